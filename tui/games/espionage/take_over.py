"""What a dead player is asked, while bots of their group fight on."""

from collections.abc import Callable, Sequence
from functools import partial

from games.espionage.seats import Seat
from games.espionage.view import View
from textfiles.text import counted
from tui.games.espionage import words
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog


class TakeOverDialog(MenuDialog):
    def __init__(
        self,
        news: str,
        view: View,
        bots: Sequence[Seat],
        take_over: Callable[[Seat], None],
        skip: Callable[[], None] | None,
    ) -> None:
        """`skip` plays on to the end, unless someone at this keyboard is still alive."""
        super().__init__("Out of the game", f"{news} The group fights on.".strip())
        self.view, self.bots, self.take_over, self.skip = view, bots, take_over, skip

    def items(self) -> Sequence[Item]:
        items = [
            Item(
                f"Take over {words.spy_name(seat)}",
                partial(self._close_and, partial(self.take_over, seat)),
                counted(self.view.spies[seat].cards, "card"),
            )
            for seat in self.bots
        ]
        skips = [Item("Skip to the end", partial(self._close_and, self.skip))] if self.skip else []
        return [*items, *skips, Item("Watch", self.back)]

    def _close_and(self, proceed: Callable[[], None]) -> None:
        self.back()
        proceed()
