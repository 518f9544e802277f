"""A page that is mostly a list, beside the poster of the game that the marker is on."""

from collections.abc import Sequence
from typing import TypeAlias

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games import GAME_IDS
from tui.kit.keys import Controls
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item, Menu
from tui.screens.base import Page, panel

Row: TypeAlias = tuple[str | None, Item]
"""An item, after the game that it is about, if any."""


class Listing(Page):
    def __init__(self, heading: str, *trail: str, footnote: str = "") -> None:
        super().__init__(*trail)
        self.heading, self.footnote = heading, footnote
        self.menu = Menu(self._items, self._show_current)
        self.about = Caption(lambda: Content(self.menu.current.about), classes="blurb")
        self.poster = Art(self.arcade.ui_of(GAME_IDS[0]).poster)
        self.card = panel("", self.poster, self.about, classes="stage")
        self._games: list[str | None] = []
        self._fetched: Sequence[Row] | None = None

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def poll(self) -> None:
        """List the rows again, and keep no key waiting for them."""
        self.fetch(self.rows, self._show_rows, key=self)

    def _show_rows(self, rows: Sequence[Row]) -> None:
        self._fetched = rows
        self.menu.update()
        self._show_current()

    def body(self) -> ComposeResult:
        listing = panel(self.heading, self.menu, classes="listing")
        yield Horizontal(listing, self.card, classes="floor")
        if self.footnote:
            yield Caption(self.footnote, classes="footnote")

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def on_mount(self) -> None:
        self.menu.restyle()
        self._show_current()

    def _items(self) -> Sequence[Item]:
        rows, self._fetched = self._fetched or self.rows(), None
        self._games = [game_id for game_id, _ in rows]
        return [item for _, item in rows]

    def _show_current(self) -> None:
        if game_id := self._games[self.menu.index]:
            ui = self.arcade.ui_of(game_id)
            self.card.border_title = ui.info.title
            self.poster.show(ui.poster)
        self.about.refresh()
