"""The Textual app: which screen shows, who gets each key, and how it all ends."""

import asyncio
import gc
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter

from games.engine.log import Setup
from maps.textfile import BadFile
from saves.database import StoreError
from saves.suspended import Suspended
from tui.cabinet import cabinet_of
from tui.clock import Metronome
from tui.look.chrome import LookFilter, css_variables
from tui.look.depth import Look
from tui.screens.base import ArcadeScreen, Page
from tui.screens.boot import Boot
from tui.screens.home import Home
from tui.screens.too_small import TooSmall
from tui.sound.speaker import Speaker
from tui.terminal.internals import leave_colors_alone
from tui.visit import Visit
from tui.widgets.part import Part
from tui.window import is_too_small

STYLES = "styles.tcss"


class Arcade(App[None], inherit_bindings=False):
    TITLE = "Glyphcade"
    CSS_PATH = "arcade.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self, visit: Visit, opening: str | Setup | Callable[[], Page] | None = None
    ) -> None:
        """Open on the home screen, on a game's title screen, in a new game, or on some page."""
        self.visit = visit
        super().__init__()
        self.metronome = Metronome()
        self.speaker = Speaker(visit.no_sound, self._on_sound_trouble)
        self._has_painted = self._has_all_styles = False
        self.before_exit: list[Callable[[], None]] = []
        self.failure: Exception | None = None
        """What ended the app, or kept its last save from being made."""
        self._failed = False
        self._opening = opening
        self._filter = LookFilter(visit.look)
        leave_colors_alone(self)

    @property
    def look(self) -> Look:
        return self.visit.look

    @property
    def front(self) -> ArcadeScreen:
        return cast(ArcadeScreen, self.screen)

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from tui.terminal.posix import PosixDriver

        return PosixDriver

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | css_variables(self.look)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [self._filter]

    def on_mount(self) -> None:
        asyncio.get_running_loop().set_exception_handler(self._on_loop_error)
        self.app_resume_signal.subscribe(self, lambda _: self.front.refresh(layout=True))
        if isinstance(self._opening, Setup):
            self.play(self._opening)
        elif callable(self._opening):
            self.go(self._opening())
        elif self._opening:
            self.go_to_title(self._opening)
        else:
            self.go_home()

    def on_ready(self) -> None:
        if not self.is_headless:
            gc.freeze()
            gc.enable()
        self._has_painted = True
        self.tune()

    def tune(self) -> None:
        """Play the music of whatever shows. The first paint does not wait for it."""
        screens = (it for it in reversed(self.screen_stack) if isinstance(it, ArcadeScreen))
        deciding = next((screen for screen in screens if screen.DECIDES_MUSIC), None)
        if self._has_painted:
            self.speaker.tune(self.visit.settings, deciding.music() if deciding else None)

    def toggle_mute(self) -> None:
        self.change_setting("muted", not self.visit.settings.muted)
        self.front.tell("Muted." if self.visit.settings.muted else "No longer muted.", good=True)

    def _on_sound_trouble(self) -> None:
        self.post_message(events.Callback(self._restyle_words))

    def _restyle_words(self) -> None:
        for part in self.screen.query("Menu, Caption").results(Part):
            part.restyle()

    def load_styles(self) -> None:
        """Those of every package, which the home screen's first paint does not wait for."""
        if not self._has_all_styles:
            self._has_all_styles, shared = True, Path(__file__).parent / "screens" / STYLES
            self.stylesheet.read_all(
                [shared, *sorted({*shared.parents[1].glob(f"*/{STYLES}")} - {shared})]
            )
            self.stylesheet.parse()

    def go(self, page: Page) -> None:
        """Leave the page that shows, and all that is open over it, for another."""
        if self.visit.remote and len(self.screen_stack) > 1:
            with suppress(StoreError):
                self.visit.remote.presence.idle()
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(page)
        else:
            self.push_screen(page)
        self._fit_window(*self.size)

    def go_home(self, game_id: str | None = None) -> None:
        self.go(Home(game_id))

    def go_to_title(self, game_id: str) -> None:
        cabinet = cabinet_of(game_id)
        at_once = cabinet.is_loaded or self.visit.scripted or is_too_small(*self.size)
        self.go(cabinet.title_screen() if at_once else Boot(cabinet))

    def play(self, setup: Setup) -> None:
        self.go(cabinet_of(setup.game).play_screen(self.visit.begin(setup)))

    def resume(self, game: Suspended) -> None:
        if slot := self.visit.resume(game):
            self.go(cabinet_of(game.setup.game).play_screen(slot))
            self.front.perform("pause")
        else:
            self.front.tell("That game has since been ended in another window.")

    def change_setting(self, name: str, value: object) -> None:
        self.visit.change_setting(name, value)
        self.restyle()
        self.tune()

    def restyle(self) -> None:
        if self._filter.look != self.look:
            self._filter = LookFilter(self.look)
            self.refresh_css(animate=False)
        for screen in self.screen_stack:
            for part in screen.query(Part):
                part.restyle()

    def save_game(self, *, trust_state: bool = True) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, ArcadeScreen):
                screen.save(trust_state=trust_state)

    async def on_event(self, event: events.Event) -> None:
        """Keys skip the queues, so each goes to the screen that the key before it opened."""
        if isinstance(event, events.InputEvent) and not event.is_forwarded:
            if not isinstance(self.screen, ArcadeScreen):
                return
            waited_for = None
            while waited_for is not self.front:
                waited_for = self.front
                await waited_for.takes_input.wait()
            if isinstance(event, events.Key):
                self.front.take_key(event)
                return
        await super().on_event(event)

    def on_resize(self, event: events.Resize) -> None:
        if len(self.screen_stack) > 1:
            self._fit_window(*event.size)

    def _fit_window(self, width: int, height: int) -> None:
        covered = isinstance(self.screen, TooSmall)
        if is_too_small(width, height) and not covered:
            self.push_screen(TooSmall())
        elif covered and not is_too_small(width, height):
            self.pop_screen()

    def exit(self, *arguments: Any, **options: Any) -> None:
        """Every way out comes through here: a key, a signal, or the terminal going away."""
        if not self._failed:
            self.metronome.hold(True)
            self.save_game()
            self._say_goodbye()
        super().exit(*arguments, **options)

    def fail(self, error: Exception) -> None:
        """Save what can be saved and leave quietly: the command line has the last word."""
        if self._failed:
            return
        self._failed = True
        self.metronome.hold(True)
        # A bug may have struck in the middle of a tick. The log is sound even then.
        with suppress(Exception):
            self.save_game(trust_state=isinstance(error, StoreError | BadFile))
            self._say_goodbye()
        self.failure = error
        self.exit()
        self.panic()

    def _say_goodbye(self) -> None:
        while self.before_exit:
            self.before_exit.pop()()

    def _on_loop_error(self, _: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if isinstance(error := context.get("exception"), Exception):
            self.fail(error)

    def _handle_exception(self, error: Exception) -> None:
        self.fail(error)
