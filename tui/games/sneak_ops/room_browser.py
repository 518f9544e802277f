"""The frame of a page that lists rooms, with a picture and a card for the one that is marked."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from games.sneak_ops import INFO
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item, Menu
from tui.screens.base import Page, panel


class RoomBrowser(Page):
    """To choose from its list is to give the keys to the short menu beside it."""

    def __init__(self, heading: str) -> None:
        super().__init__(INFO.title, heading)
        self.listing = Menu(self.list_items, self.marker_moved)
        self.actions = Menu(self.action_items, partial(self.give_keys, to_list=False))
        self.actions.active = False
        self.canvas = Canvas(self.draw, point=lambda _: self.attempt(self.picture_clicked))
        self.facts = Caption(self.facts_shown, classes="figures")
        self.idea = Caption(self.idea_shown, classes="idea")
        self.card = panel("", self.facts, self.actions, self.idea, classes="card")

    def list_items(self) -> Sequence[Item]:
        raise NotImplementedError

    def action_items(self) -> Sequence[Item]:
        raise NotImplementedError

    def has_actions(self) -> bool:
        raise NotImplementedError

    def card_title(self) -> str:
        raise NotImplementedError

    def facts_shown(self) -> Content:
        raise NotImplementedError

    def idea_shown(self) -> Content:
        raise NotImplementedError

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def picture_clicked(self) -> None:
        self.listing.choose(self.listing.index)

    def marker_moved(self) -> None:
        self.give_keys(to_list=True)

    def on_mount(self) -> None:
        self.give_keys(to_list=True)

    def controls(self) -> Controls:
        menu = self.listing if self.listing.active else self.actions
        across: Controls = {
            "left": partial(self.give_keys, to_list=True),
            "right": partial(self.give_keys, to_list=False),
        }
        return menu.controls() | across | super().controls()

    def back(self) -> None:
        if self.actions.active:
            self.give_keys(to_list=True)
        else:
            self.leave()

    def leave(self) -> None:
        self.arcade.go_to_title(INFO.id, "More")

    def give_keys(self, to_list: bool) -> None:
        to_list = to_list or not self.has_actions()
        self.listing.active, self.actions.active = to_list, not to_list
        if to_list:
            self.actions.index = 0
        self.actions.display = self.has_actions()
        self.card.border_title = Content(self.card_title())
        self.listing.refresh()  # Its 200 items are not made again for each move.
        self.actions.restyle()
        self.canvas.restyle()
        self.facts.refresh(layout=True)
        self.idea.refresh(layout=True)
