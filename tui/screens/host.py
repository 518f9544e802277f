"""What screens need from the app that shows them."""

from collections.abc import Sequence
from typing import Protocol

from textual.screen import Screen

from games.engine.log import Setup
from saves.suspended import Suspended
from tui.kit.clock import Clock
from tui.kit.sound.speaker import Speaker
from tui.kit.widgets.base import WidgetHost
from tui.kit.widgets.footer import Hint
from tui.screens.context import PlayerContext
from tui.screens.game_ui import GameUi
from tui.screens.match import Match


class Host(WidgetHost, Protocol):
    """The app, as a screen sees it. `tui.app.Arcade` explains each method."""

    context: PlayerContext
    clock: Clock
    speaker: Speaker
    failure: Exception | None

    def ui_of(self, game_id: str) -> GameUi: ...

    def go(self, page: Screen[None]) -> None: ...

    def go_home(self, game_id: str | None = None) -> None: ...

    def go_to_title(self, game_id: str, marked: str = "") -> None: ...

    def play(self, setup: Setup) -> None: ...

    def play_match(self, match: Match) -> None: ...

    def resume(self, game: Suspended) -> None: ...

    def tell(self, notice: str, good: bool = False) -> None: ...

    def announce(self, words: str) -> None: ...

    def show_call(self, words: str) -> None: ...

    def interrupt(self, dialog: Screen[None]) -> None: ...

    def save_game(self) -> None: ...

    def show_help(self, controls: Sequence[str | Hint], ui: GameUi | None = None) -> None: ...

    def change_setting(self, name: str, value: object) -> None: ...

    def toggle_mute(self) -> None: ...

    def update_music(self) -> None: ...

    def restyle(self) -> None: ...

    def load_styles(self) -> None: ...
