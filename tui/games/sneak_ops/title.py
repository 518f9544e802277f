"""The title screen of Sneak Ops."""

import textwrap
from contextlib import suppress
from functools import lru_cache, partial
from pkgutil import resolve_name

from textual.content import Content
from textual.widget import Widget

from chunks.generator import GENERATORS
from games.engine.game import BadOption
from games.engine.run import AnyRun, Run
from games.sneak_ops import SneakOpsSettings
from games.sneak_ops.options import FIRST_TUTORIALS, level_on
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.rules import GAME
from games.sneak_ops.versions import generator_of
from saves.database import StoreError
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.calendar import Calendar
from tui.games.sneak_ops.levels import levels_on
from tui.games.sneak_ops.more import More
from tui.games.sneak_ops.poster import SWEEP_FRAMES, TICKS_A_SWEEP_FRAME, sweeping_poster
from tui.games.sneak_ops.tutorials import open_tutorial, play_mission
from tui.games.sneak_ops.twists import TWIST_WORDS
from tui.games.sneak_ops.ui import PACES
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import show_picture
from tui.kit.look.chrome import chrome
from tui.kit.today import today
from tui.kit.widgets.menu import Item
from tui.kit.window import is_too_small
from tui.screens.base import panel
from tui.screens.game_ui import GameUi
from tui.screens.title import TitleScreen

BLINK_FRAMES = 4
DAYS_OF_NEWS = 7
TURNS = "Time moves only when you do."


@lru_cache(maxsize=4)
def even_lines(words: str, width: int) -> list[str]:
    """Wrap words as narrowly as takes no more lines, so that the last is not left with one."""
    lines = textwrap.wrap(words, width)
    if len(lines) < 2:
        return lines
    wrappings = (textwrap.wrap(words, it) for it in range(len(words) // len(lines), width))
    return next((it for it in wrappings if len(it) == len(lines)), lines)


class Title(TitleScreen):
    def __init__(self, ui: GameUi) -> None:
        super().__init__(ui)
        self.career = CareerStore(self.context.profile).career()
        self.card = panel(ui.tagline, self.canvas, classes="stage")
        self.about_twist = ""

    def stage(self) -> Widget:
        return self.card

    def ways_to_start(self) -> list[Item]:
        context, state = self.context, self.ui.today_words(self.context.profile, self.game_id)
        daily = Item("Daily mission", self._play_daily, state)
        pace = PACES[context.settings_of(SneakOpsSettings).pace]
        middle = [
            Item("Calendar", lambda: self.arcade.go(Calendar(self.ui)), "days, rewards"),
            Item("Pace", self._change_pace, pace, adjust=self._change_pace),
            Item("Practice", lambda: play_mission(self, starting.practice(context)), "a new level"),
        ]
        tutorial = Item("Tutorial", partial(open_tutorial, self))
        others = "Gauntlet, Workshop" if context.online else "Gauntlet, editor"
        more = Item("More", lambda: self.app.push_screen(More(self.ui)), others)
        if not self._needs_tutorial():
            return [daily, *middle, tutorial, more]
        start = Item("Start", self._play_tutorial, "tutorial")
        # Key scripts count on the places of the first five.
        return (
            [start, *middle, tutorial, more] if context.scripted else [start, daily, *middle, more]
        )

    def _needs_tutorial(self) -> bool:
        """Tell whether the tutorial comes first. One who has begun a daily has passed it by."""
        if self.career.tutorial_done or self.context.scripted:
            return not self.career.tutorial_done
        return not CareerStore(self.context.profile).levels(last=today())

    def _change_pace(self, _: int = 1) -> None:
        to_turns = self.context.settings_of(SneakOpsSettings).pace == "real"
        self.arcade.change_setting("pace", "turns" if to_turns else "real")
        self.tell(TURNS if to_turns else "", good=True)

    def _play_tutorial(self) -> None:
        """Play the first tutorial, from wherever it was left."""
        games = self.context.profile.suspended.all(self.game_id)
        if begun := [it for it in games if it.setup.options["level"] in FIRST_TUTORIALS]:
            self.arcade.resume(begun[0])
        else:
            self.arcade.play(starting.tutorial(self.context))

    def _play_daily(self) -> None:
        """Play today's level, from wherever it was left."""
        own, *earlier = levels_on(self.context.profile, today())
        if own.under_way:
            self.arcade.resume(own.under_way)
        elif own.record.save if own.record else any(level.can_go_on for level in earlier):
            self.arcade.go(Calendar(self.ui, today(), open_details=True))
        else:
            play_mission(self, starting.from_the_start(self.context, today()))

    def on_mount(self) -> None:
        self._name_twist()
        self.call_after_refresh(self._prepare_missions)

    def begin_new_day(self) -> None:
        super().begin_new_day()
        self._name_twist()

    def _name_twist(self) -> None:
        generator = GENERATORS[generator_of(today())]
        heading, self.about_twist = self.ui.tagline, ""
        if generator.version > 1:
            twist = level_on(today()).plan.twist
            name, self.about_twist = TWIST_WORDS[twist] if twist else ("none", "")
            heading = f"Today's twist: {name}"
            if (today() - generator.first_day).days < DAYS_OF_NEWS:
                heading = f"New rooms and rules! {heading}"
        self.card.border_title = Content(heading)
        self.canvas.restyle()

    def _prepare_missions(self) -> None:
        """Draw what the daily and Continue open on, to fill the caches while the menu is read."""
        resolve_name(self.ui.play)
        self.fetch(self._open_latest, self._draw_unseen)

    def _open_latest(self) -> list[AnyRun]:
        suspended = self.context.profile.suspended
        with suppress(BadOption, StoreError):
            slots = map(suspended.resume, suspended.all(self.game_id)[:1])
            return [slot.run for slot in slots if slot]
        return []

    def _draw_unseen(self, latest: list[AnyRun]) -> None:
        context, (width, height) = self.context, self.app.size
        frame = Frame.blank(width, height - 2)
        with suppress(BadOption, StoreError):
            runs = [Run(GAME, starting.from_the_start(context, today())), *latest]
            for run in () if is_too_small(width, height) else runs:
                self.ui.new_renderer(context, run).draw(frame)

    def picture_clicked(self) -> None:
        self.ways_to_start()[0].choose()

    def draw(self, frame: Frame) -> None:
        look, number = self.context.look, self.ticks // TICKS_A_SWEEP_FRAME % SWEEP_FRAMES
        lines = even_lines(self.about_twist, max(frame.width, 1))[: frame.height // 2]
        width, height = frame.width, frame.height - len(lines)
        poster = sweeping_poster(look, width, height, number, self.career.skin)
        show_picture(frame.window(0, 0, width, height), poster)
        if number % (BLINK_FRAMES + 2) < BLINK_FRAMES:
            frame.text(
                frame.width * 3 // 5, 1, "  START  ", chrome(look)["night"], chrome(look)["gold"]
            )
        for y, line in enumerate(lines, height):
            frame.text(0, y, line.center(width), chrome(look)["gold"], chrome(look)["night"])
