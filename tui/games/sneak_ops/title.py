"""The title screen of Sneak Ops."""

import textwrap
from contextlib import suppress
from functools import lru_cache, partial
from pkgutil import resolve_name

from textual.content import Content
from textual.widget import Widget

from chunks.generator import GENERATORS
from games.engine.game import BadOption
from games.sneak_ops import SneakOpsSettings
from games.sneak_ops.options import FIRST_TUTORIALS, level_on
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.rules import GAME
from games.sneak_ops.versions import generator_of
from saves.database import StoreError
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.calendar import Calendar
from tui.games.sneak_ops.levels import levels_on
from tui.games.sneak_ops.poster import SWEEP_FRAMES, TICKS_A_SWEEP_FRAME, sweeping_poster
from tui.games.sneak_ops.tutorials import open_tutorial, play_mission
from tui.games.sneak_ops.twists import TWIST_WORDS
from tui.games.sneak_ops.ui import PACES
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import show_picture
from tui.kit.look.chrome import chrome
from tui.kit.today import today
from tui.kit.widgets.menu import Item
from tui.screens.base import panel
from tui.screens.game_ui import GameUi
from tui.screens.title import TitleScreen

BLINK_FRAMES = 4
DAYS_OF_NEWS = 7
MOST_ABOVE_A_GAP = 10
"""With more items, the menu needs that row to fit 24 lines."""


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
        self.add_class("-long-menu")

    def stage(self) -> Widget:
        return self.card

    def ways_to_start(self) -> list[Item]:
        context, play = self.context, partial(play_mission, self)
        state = self.ui.today_words(context.profile, self.game_id)
        return [
            Item("Start", self._start, "tutorial" if self._needs_tutorial() else state),
            Item("Calendar", lambda: self.arcade.go(Calendar(self.ui))),
            Item(
                "Pace",
                self._change_pace,
                PACES[context.settings_of(SneakOpsSettings).pace],
                adjust=self._change_pace,
            ),
            Item("Practice", lambda: play(starting.practice(context)), "a new level"),
            Item("Tutorial", partial(open_tutorial, self)),
            Item("Practice rooms", self._open_rooms),
            Item("Gauntlet", lambda: play(starting.gauntlet(context)), "one life"),
            Item("My rooms", self._open_my_rooms, "the editor"),
            *([Item("Workshop", self._open_workshop, "players' rooms")] if context.online else []),
        ]

    def has_room_for_gap(self, items_above: int) -> bool:
        return items_above <= MOST_ABOVE_A_GAP

    def _needs_tutorial(self) -> bool:
        """Tell whether Start leads to the tutorial. One who has begun a daily has chosen not to."""
        if self.career.tutorial_done or self.context.scripted:
            return not self.career.tutorial_done
        return not CareerStore(self.context.profile).levels(last=today())

    def _open_rooms(self) -> None:
        from tui.games.sneak_ops.practice import PracticeRooms  # The title opens sooner without it.

        self.arcade.go(PracticeRooms(self.ui))

    def _open_my_rooms(self) -> None:
        from tui.games.sneak_ops.editor.my_rooms import MyRoomsPage  # Likewise.

        self.arcade.go(MyRoomsPage())

    def _open_workshop(self) -> None:
        from tui.games.sneak_ops.editor.workshop.listing import WorkshopPage  # Likewise.

        self.arcade.go(WorkshopPage())

    def _change_pace(self, _: int = 1) -> None:
        self.arcade.change_setting(
            "pace", "turns" if self.context.settings_of(SneakOpsSettings).pace == "real" else "real"
        )

    def _start(self) -> None:
        """Start the tutorial until it is done, then today's level, from wherever it was left."""
        profile = self.context.profile
        own, *earlier = levels_on(profile, today())
        if self._needs_tutorial():
            begun = [
                game
                for game in profile.suspended.all(self.game_id)
                if game.setup.options["level"] in FIRST_TUTORIALS
            ]
            if begun:
                self.arcade.resume(begun[0])
            else:
                self.arcade.play(starting.tutorial(self.context))
        elif own.under_way:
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
        generator, heading, self.about_twist = (
            GENERATORS[generator_of(today())],
            self.ui.tagline,
            "",
        )
        if generator.version > 1:
            twist = level_on(today()).plan.twist
            name, self.about_twist = TWIST_WORDS[twist] if twist else ("none", "")
            heading = f"Today's twist: {name}"
            if (today() - generator.first_day).days < DAYS_OF_NEWS:
                heading = f"New rooms and rules! {heading}"
        self.card.border_title = Content(heading)
        self.canvas.restyle()

    def _prepare_missions(self) -> None:
        """Build the rooms that Start and Continue open on, while the player reads the menu."""
        resolve_name(self.ui.play)
        suspended = self.context.profile.suspended
        with suppress(BadOption, StoreError):
            GAME.start(0, starting.from_the_start(self.context, today()).options)
            for slot in filter(None, map(suspended.resume, suspended.all(self.game_id)[:1])):
                state, level = slot.run.view()
                for room in state.rooms:
                    level.stage(room.index)

    def picture_clicked(self) -> None:
        self._start()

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
