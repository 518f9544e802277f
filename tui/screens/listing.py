"""A page that is mostly a list, beside the poster of the game that the marker is on."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games import GAME_IDS
from tui.kit.keys import Controls
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item
from tui.screens.base import Page, panel
from tui.screens.fetched_menu import FetchedMenu


class Listing(Page):
    def __init__(self, heading: str, *trail: str, footnote: str = "") -> None:
        super().__init__(*trail)
        self.heading, self.footnote = heading, footnote
        self.menu = FetchedMenu(self, self.items, self.show_current)
        self.about = Caption(lambda: Content(self.menu.current.about), classes="blurb")
        self.poster = Art(self.arcade.ui_of(GAME_IDS[0]).poster)
        self.card = panel("", self.poster, self.about, classes="stage")

    def items(self) -> Sequence[Item]:
        """List the items. It is the store's worker that asks."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        listing = panel(self.heading, self.menu, classes="listing")
        yield Horizontal(listing, self.card, classes="floor")
        if self.footnote:
            yield Caption(self.footnote, classes="footnote")

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def show_current(self) -> None:
        if game_id := self.menu.current.subject:
            ui = self.arcade.ui_of(game_id)
            self.card.border_title = ui.info.title
            self.poster.show(ui.poster)
        self.about.refresh()
