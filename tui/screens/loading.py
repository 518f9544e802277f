"""What shows for just as long as a game's code takes to load."""

from textual.app import ComposeResult

from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.screens.base import Page
from tui.screens.game_ui import GameUi


class Loading(Page):
    HINTS = ()

    def __init__(self, ui: GameUi, marked: str = "") -> None:
        super().__init__(ui.info.title)
        self.ui, self._marked = ui, marked

    def body(self) -> ComposeResult:
        yield Art(self.ui.logo, classes="logo")
        yield Caption("Loading…", classes="loading")

    def accept_input(self) -> None:
        """Load the game first. Keys typed meanwhile wait, and go to the title screen."""
        self.call_after_refresh(self._load)

    def _load(self) -> None:
        self.arcade.go(self.ui.new_title_screen(self._marked))
        self.takes_input.set()
