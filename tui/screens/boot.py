"""What shows for just as long as a game's code takes to load."""

from textual.app import ComposeResult

from tui.cabinet import Cabinet
from tui.screens.base import Page
from tui.widgets.art import Art
from tui.widgets.caption import Caption


class Boot(Page):
    HINTS = ()

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.info.title)
        self.cabinet = cabinet

    def body(self) -> ComposeResult:
        yield Art(self.cabinet.logo, classes="logo")
        yield Caption("Loading…", classes="loading")

    def open_up(self) -> None:
        """Keys typed meanwhile wait, and go to the title screen."""
        self.call_after_refresh(self._load)

    def _load(self) -> None:
        self.arcade.go(self.cabinet.title_screen())
        self.takes_input.set()
