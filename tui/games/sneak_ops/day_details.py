"""One day of the calendar: how it went, and the ways to play it."""

import datetime
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from games.engine.daily import Daily
from games.sneak_ops.career import AWARDS, Badge, Day, leaderboard_of
from games.sneak_ops.marks import Marks, count_marks
from games.sneak_ops.options import level_on
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.versions import generator_of
from saves.scores import Leaderboard, Score
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.briefing import Unlocking
from tui.games.sneak_ops.dialogs import Rate, stars
from tui.games.sneak_ops.ghost import watch_solver
from tui.games.sneak_ops.levels import DaysLevel, levels_on
from tui.games.sneak_ops.marks import grade_text
from tui.games.sneak_ops.race_menu import RaceMenu
from tui.games.sneak_ops.tutorials import play_mission
from tui.games.sneak_ops.twists import TWIST_WORDS
from tui.games.sneak_ops.ui import PACES
from tui.kit.today import today
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog
from tui.screens.game_ui import GameUi
from tui.screens.scores import open_scores
from tui.screens.standing import result_words


class DayDetails(MenuDialog):
    def __init__(self, ui: GameUi, date: datetime.date, generator: int | None = None) -> None:
        """With no generator it shows the date's own level, unless only an earlier one is begun."""
        super().__init__(f"{date:%A} {date.day} {date:%B %Y}")
        self.ui, self.date = ui, date
        levels = levels_on(self.context.profile, date)
        self.generator = (
            generator or next((it for it in levels if it.is_begun), levels[0]).generator
        )
        self.others = [it for it in levels if it.generator != self.generator]
        self.level = level_on(date, self.generator)
        self.facts = Caption(self._facts, classes="words")

    @property
    def day(self) -> Day | None:
        """The day's record, or `None` while it is locked."""
        if stored := CareerStore(self.context.profile).day(self.date, self.generator):
            return stored
        is_open = self.date == today() or self.others
        return Day(self.date, generator=self.generator) if is_open else None

    def body(self) -> ComposeResult:
        yield self.facts
        yield self.menu

    def on_screen_resume(self) -> None:
        self.facts.refresh(layout=True)

    def begin_new_day(self) -> None:
        self.facts.refresh(layout=True)

    def _facts(self) -> Content:
        day, plan = self.day, self.level.plan
        facts: dict[str, str | Content] = {
            "Base": f"{plan.theme}; {' and '.join(plan.mechanics)}",
            "Disks": str(self.level.disk_count),
        }
        if plan.twist:
            facts["Twist"] = TWIST_WORDS[plan.twist][0]
        if self.others:
            is_own = self.generator == generator_of(self.date)
            about = "this day's own" if is_own else "from before you upgraded"
            facts = {"Level": f"v{self.generator}, {about}", **facts}
        note = "This day has gone by. A briefing unlocks it."
        if day:
            facts["Badge"] = AWARDS.get(day.badge, "none yet")
            report = CareerStore(self.context.profile).report(self.date, self.generator)
            if report.grade:
                marks = f", {count_marks(report.marks)} of {len(Marks) * len(report.rooms)} marks"
                facts["Grade"] = grade_text(report.grade) + marks
            if best := self._best():
                facts["Best"] = result_words(best)
            if day.rating:
                facts["Rating"] = stars(day.rating)
            note = "" if self.date == today() else "A past day gives badges, but no points."
            if self.others:
                note = ""  # With a second level's rows, the smallest window has no room for one.
            elif day.save:
                note = "Restart keeps this save until you save a checkpoint again."
        lines = [
            Content.assemble((f"{name:8}", "$muted"), value).stylize_before("$mint")
            for name, value in facts.items()
        ]
        if note:
            lines.append(Content.styled(note, "$muted"))
        return Content("\n").join(lines)

    def _best(self) -> Score | None:
        names = (leaderboard_of(self.date, pace) for pace in PACES)
        boards = (Leaderboard(self.ui.info.id, name, rules=self.level.rules) for name in names)
        bests = filter(None, map(self.context.profile.scores.own, boards))
        return min(bests, key=lambda it: (-it.score, it.tiebreak), default=None)

    def _switch_to(self, level: DaysLevel) -> Item:
        details = partial(DayDetails, self.ui, self.date, level.generator)
        is_own = level.generator == generator_of(self.date)
        return Item(
            f"The v{level.generator} level",
            lambda: self.app.switch_screen(details()),
            "this day's own" if is_own else "the earlier one",
        )

    def items(self) -> Sequence[Item]:
        day, push, play = self.day, self.app.push_screen, partial(play_mission, self)
        afresh = partial(starting.from_the_start, self.context, self.date, self.generator)
        ghost = Item("Watch the ghost", lambda: watch_solver(self, afresh()), "the solver's route")
        if day is None:
            return [
                Item("Unlock with a briefing", lambda: push(Unlocking(self.date)), "15 s"),
                ghost,
                Item("Back", self.back),
            ]
        items = []
        daily = Daily(self.ui.info.id, self.date, generator=self.generator)
        for under_way in self.context.profile.suspended.tries_at(daily)[:1]:
            items.append(
                Item("Continue", partial(self.arcade.resume, under_way), "where you left off")
            )
        if day.save:
            where = f"checkpoint {day.save.checkpoint}, {day.save.disks} disks"
            go_on = partial(starting.from_checkpoint, self.context, day)
            label = "Last save" if items else "Continue"
            items.append(Item(label, lambda: play(go_on()), where))
        items.append(Item("Restart" if items else "Play", lambda: play(afresh())))
        items += map(self._switch_to, self.others)
        if day.badge:
            items.append(Item("Rate", lambda: push(Rate(self.date, self.generator))))
        if self.date < today() or day.badge >= Badge.GOLD:
            items += [Item("Race a ghost", lambda: push(RaceMenu(afresh()))), ghost]
        return [
            *items,
            Item("Scores", lambda: open_scores(self, self.ui, self.date)),
            Item("Back", self.back),
        ]
