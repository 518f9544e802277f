"""A menu whose items come from the store."""

from collections.abc import Callable, Sequence

from textual.content import Content

from tui.kit.widgets.menu import Item, Menu
from tui.screens.base import LOADING, ArcadeScreen


class FetchedMenu(Menu):
    """Has the store's worker list its items. Keys wait for the first list, and for no later one."""

    def __init__(
        self,
        screen: ArcadeScreen,
        items: Callable[[], Sequence[Item]],
        on_move: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(lambda: self._fetched, on_move)
        self._owner, self._read_items = screen, items
        self._fetched: Sequence[Item] = ()
        self.items = [Item(LOADING, lambda: None)]
        self._has_asked = False

    def restyle(self) -> None:
        self._owner.attempt(self._ask)

    def render(self) -> Content:
        return super().render() if self._fetched else Content.styled(f"  {LOADING}", "$muted")

    def _ask(self) -> None:
        if self._has_asked:
            self._owner.fetch(self._read_items, self._show, key=self)
        else:
            self._has_asked = True
            self._owner.wait_for(self._read_items, self._show)

    def _show(self, items: Sequence[Item]) -> None:
        is_first, before, self._fetched = not self._fetched, self.current, items
        super().restyle()
        if not is_first:
            self.find(before)
        self._on_move()
