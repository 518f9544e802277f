"""One day of the calendar: how it went, and the ways to play it."""

import datetime
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from games.sneak_ops.career import AWARDS, Badge, Day
from games.sneak_ops.marks import Marks, count_marks
from games.sneak_ops.options import level_on
from games.sneak_ops.progress import CareerStore
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.briefing import Unlocking
from tui.games.sneak_ops.dialogs import Rate, stars
from tui.games.sneak_ops.ghost import watch_solver
from tui.games.sneak_ops.marks import grade_text
from tui.games.sneak_ops.race_menu import RaceMenu
from tui.kit.today import today
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog
from tui.screens.game_ui import GameUi
from tui.screens.scores import Scores
from tui.screens.standing import daily_under_way, result_words


class DayDetails(MenuDialog):
    def __init__(self, ui: GameUi, date: datetime.date) -> None:
        super().__init__(f"{date:%A} {date.day} {date:%B %Y}")
        self.ui, self.date = ui, date
        self.level = level_on(date)
        self.facts = Caption(self._facts, classes="words")

    @property
    def day(self) -> Day | None:
        """The day's record, or `None` while it is locked."""
        return CareerStore(self.context.profile).day(self.date) or (
            Day(self.date) if self.date == today() else None
        )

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
        note = "This day has gone by. A briefing unlocks it."
        if day:
            best = self.context.profile.scores.best(self.ui.info.id, self.date)
            facts["Badge"] = AWARDS.get(day.badge, "none yet")
            report = CareerStore(self.context.profile).report(self.date)
            if report.grade:
                marks = f", {count_marks(report.marks)} of {len(Marks) * len(report.rooms)} marks"
                facts["Grade"] = grade_text(report.grade) + marks
            if best:
                facts["Best"] = result_words(best)
            if day.rating:
                facts["Rating"] = stars(day.rating)
            note = "" if self.date == today() else "A past day gives badges, but no points."
            if day.save:
                note = "Restart keeps this save until you save a checkpoint again."
        lines = [
            Content.assemble((f"{name:8}", "$muted"), value).stylize_before("$mint")
            for name, value in facts.items()
        ]
        if note:
            lines.append(Content.styled(note, "$muted"))
        return Content("\n").join(lines)

    def items(self) -> Sequence[Item]:
        day, push, play = self.day, self.app.push_screen, self.arcade.play
        afresh = partial(starting.from_the_start, self.context, self.date)
        ghost = Item("Watch the ghost", lambda: watch_solver(self, afresh()), "the solver's route")
        if day is None:
            return [
                Item("Unlock with a briefing", lambda: push(Unlocking(self.date)), "15 s"),
                ghost,
                Item("Back", self.back),
            ]
        items = []
        if under_way := daily_under_way(self.context.profile, self.ui.info.id, self.date):
            items.append(
                Item("Resume", partial(self.arcade.resume, under_way), "where you left off")
            )
        if day.save:
            where = f"checkpoint {day.save.checkpoint}, {day.save.disks} disks"
            items.append(
                Item("Continue", lambda: play(starting.from_checkpoint(self.context, day)), where)
            )
        items.append(Item("Restart" if items else "Play", lambda: play(afresh())))
        if day.badge:
            items.append(Item("Rate", lambda: push(Rate(self.date))))
        if self.date < today() or day.badge >= Badge.GOLD:
            items += [Item("Race a ghost", lambda: push(RaceMenu(afresh()))), ghost]
        return [
            *items,
            Item("Scores", lambda: push(Scores(self.ui, self.date))),
            Item("Back", self.back),
        ]
