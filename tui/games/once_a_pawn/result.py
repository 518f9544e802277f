"""The end of a puzzle or a battle, which has no score to rank."""

from collections.abc import Sequence

from textual.app import ComposeResult

from tui.kit.look.lettering import arcade_logo
from tui.kit.widgets.art import Art
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog
from tui.screens.play.game_over import Ending


class Result(MenuDialog):
    """Offers an ending's items. The last is the way out."""

    def __init__(self, ending: Ending) -> None:
        super().__init__(ending.heading, ending.summary)
        self._ending = ending

    def body(self) -> ComposeResult:
        yield Art(arcade_logo(self._ending.banner, "card"), classes="big-score")
        yield from super().body()

    def items(self) -> Sequence[Item]:
        return self._ending.items

    def back(self) -> None:
        self._ending.items[-1].choose()
