"""The title screen of Sneak Ops."""

from contextlib import suppress
from importlib import import_module

from textual.widget import Widget

from games.engine.game import BadOption
from games.sneak_ops.keeping import CareerStore
from games.sneak_ops.rules import GAME
from saves.database import StoreError
from tui.cabinet import Cabinet
from tui.canvas.frame import Frame
from tui.canvas.pixels import show_picture
from tui.look.chrome import chrome
from tui.screens.base import panel
from tui.screens.standing import daily_under_way
from tui.screens.title import TitleScreen
from tui.sneak_ops import starting
from tui.sneak_ops.cabinet import PACES
from tui.sneak_ops.calendar import Calendar
from tui.sneak_ops.poster import SWEEP_FRAMES, TICKS_A_SWEEP_FRAME, sweeping_poster
from tui.today import today
from tui.widgets.menu import Item

BLINK_FRAMES = 4


class Title(TitleScreen):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet)
        self.career = CareerStore(self.visit.profile).career()

    def stage(self) -> Widget:
        return panel(self.cabinet.tagline, self.canvas, classes="stage")

    def ways_to_start(self) -> list[Item]:
        visit, play = self.visit, self.arcade.play
        state = self.cabinet.today_words(visit.profile, self.game_id)
        return [
            Item("Start", self._start, state if self.career.tutorial_done else "tutorial"),
            Item("Calendar", lambda: self.arcade.go(Calendar(self.cabinet))),
            Item("Pace", self._change_pace, PACES[visit.settings.pace], adjust=self._change_pace),
            Item(
                "Practice",
                lambda: play(visit.fresh_game(self.game_id, starting.preferred_options(visit))),
            ),
            Item("Tutorial", lambda: play(starting.tutorial(visit))),
        ]

    def _change_pace(self, _: int = 1) -> None:
        self.arcade.change_setting(
            "pace", "turns" if self.visit.settings.pace == "real" else "real"
        )

    def _start(self) -> None:
        """The tutorial until it is done, and then today's level, from wherever it was left."""
        profile = self.visit.profile
        if not self.career.tutorial_done:
            begun = [
                game
                for game in profile.suspended.all(self.game_id)
                if game.setup.options["level"] == "tutorial"
            ]
            if begun:
                self.arcade.resume(begun[0])
            else:
                self.arcade.play(starting.tutorial(self.visit))
        elif under_way := daily_under_way(profile, self.game_id, today()):
            self.arcade.resume(under_way)
        elif (day := CareerStore(profile).day(today())) and day.save:
            self.arcade.go(Calendar(self.cabinet, today(), open_details=True))
        else:
            self.arcade.play(starting.from_the_start(self.visit, today()))

    def on_mount(self) -> None:
        self.call_after_refresh(self._prepare_missions)

    def _prepare_missions(self) -> None:
        """Build the rooms that Start and Continue open on, while the player reads the menu."""
        import_module("tui.sneak_ops.play")
        suspended = self.visit.profile.suspended
        with suppress(BadOption, StoreError):
            GAME.start(0, starting.from_the_start(self.visit, today()).options)
            for slot in filter(None, map(suspended.resume, suspended.all(self.game_id)[:1])):
                state, level = slot.run.view()
                for room in state.rooms:
                    level.stage(room.index)

    def picture_clicked(self) -> None:
        self._start()

    def draw(self, frame: Frame) -> None:
        look, number = self.visit.look, self.ticks // TICKS_A_SWEEP_FRAME % SWEEP_FRAMES
        show_picture(
            frame, sweeping_poster(look, frame.width, frame.height, number, self.career.skin)
        )
        if number % (BLINK_FRAMES + 2) < BLINK_FRAMES:
            frame.text(
                frame.width * 3 // 5, 1, "  START  ", chrome(look)["night"], chrome(look)["gold"]
            )
