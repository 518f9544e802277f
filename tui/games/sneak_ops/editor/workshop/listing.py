"""The Workshop's lists: the newest rooms, the most liked, the hardest, and one author's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from chunks.writer import text_of
from games.sneak_ops import INFO
from games.sneak_ops.editor.preview import preview_of
from games.sneak_ops.editor.starters import new_room
from games.sneak_ops.my_rooms import OwnRoom
from saves.database import Refused
from saves.workshop.plays import cleared_among
from saves.workshop.rooms import TOP, Order, Place, Room, published_room
from tui.games.sneak_ops.editor.saving import DraftSaver
from tui.games.sneak_ops.editor.screen import Editor
from tui.games.sneak_ops.editor.workshop.publishing import RoomToPublish, publish
from tui.games.sneak_ops.editor.workshop.room_page import RoomPage, room_facts
from tui.games.sneak_ops.editor.workshop.words import (
    FEW_PLAYERS,
    clear_rate,
    is_in_doubt,
)
from tui.games.sneak_ops.poster import words
from tui.games.sneak_ops.room_picture import draw_preview
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.look.clusters import shortened, wrapped
from tui.kit.look.glyphs import printable
from tui.kit.today import today
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption, spread
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, Menu
from tui.kit.widgets.tabs import TabLine
from tui.screens.base import BACK_HINT, HELP_HINT, LOADING, ArcadeScreen, Page, panel
from tui.screens.context import PlayerContext
from tui.screens.dialogs import MenuDialog
from tui.screens.prompt import StorePrompt

ORDERS: dict[str, Order] = {"New": "number", "Liked": "likes", "Hardest": "hardness"}
AUTHORS_TAB = len(ORDERS)
HEADINGS = "The newest rooms", "The most liked", "The lowest clear rates"
IF_EMPTY = (
    "No room yet. Yours could be the first.",
    "No room has a like yet.",
    "No room has been played yet.",
    "None is published.",
)
ROOMS_A_PAGE = {"-short": 9, "-tall": 15}
AUTHOR_COLUMNS, FIGURE_COLUMNS, IDEA_ROWS = 14, 7, 3
LONGEST_ADDRESS, MOST_FOUND = 200, 10
NOT_FOUND = "No room has that name or ID. An ID looks like k7m2x9."


class Bookmark(NamedTuple):
    """Where a player is in the Workshop."""

    tab: int = 0
    author: tuple[int, str] | None = None
    """Whose rooms the last tab lists, if not the player's own."""
    pages: tuple[Place, ...] = ()
    """The last room of each earlier page."""
    chosen: str = ""

    @property
    def order(self) -> Order:
        return [*ORDERS.values(), ORDERS["New"]][self.tab]


_bookmarks: WeakKeyDictionary[PlayerContext, Bookmark] = WeakKeyDictionary()
"""These outlast the page, so that a game ends where it was chosen."""


class WorkshopPage(Page):
    HINTS = (
        Hint("up down", "Choose"),
        Hint("select", "Open"),
        Hint("next", "List"),
        Hint("left right", "Page"),
        HELP_HINT,
        BACK_HINT,
    )

    def __init__(self, author_of: Room | None = None) -> None:
        """Open where the player left off or, given a room, on the rooms of its author."""
        super().__init__(INFO.title, "Workshop")
        self.workshop, self.place = self.context.workshop, _bookmarks.get(self.context, Bookmark())
        if room := author_of:
            self.place = Bookmark(AUTHORS_TAB, (room.author, room.author_name), chosen=room.id)
        self.tabs = TabLine([], self._open_tab, self.place.tab)
        self.menu = Menu(self._items, self._show_room)
        self.heading: Caption = Caption(self._heading)
        self.idea = Caption(self._idea, classes="idea")
        self.facts = Caption(self._facts, classes="facts")
        self.canvas = Canvas(self._draw, point=lambda _: self.menu.choose(self.menu.index))
        self.frame = panel("", self.heading, Vertical(self.menu), self.idea, classes="stage")
        self.card = panel("", self.facts, classes="card")
        self.rooms: list[Room] = []
        self.cleared: set[int] | None = None
        """Those that the player has cleared, once the list has been read."""
        self.has_more = self.canvas.display = False
        self._name_tabs(self.place)

    @property
    def room(self) -> Room | None:
        return next(iter(self.rooms[self.menu.index :]), None)

    def body(self) -> ComposeResult:
        yield Art(words("Workshop"), classes="logo")
        yield self.tabs
        yield Horizontal(self.frame, self.canvas, self.card, classes="floor")

    def on_mount(self) -> None:
        self.fill_in(partial(self._read, self.place), self._take)

    def controls(self) -> Controls:
        own: Controls = {
            "next": partial(self.tabs.step, +1),
            "previous": partial(self.tabs.step, -1),
            "left": self._previous_page,
            "right": self._next_page,
        }
        return self.menu.controls() | super().controls() | own

    def back(self) -> None:
        _bookmarks.pop(self.context, None)
        self.arcade.go_to_title(INFO.id, "More")

    def _name_tabs(self, place: Bookmark) -> None:
        own = self.context.profile.id
        author, name = place.author or (own, "")
        self.tabs.labels = [*ORDERS, "Yours" if author == own else f"By {printable(name)}"]

    @property
    def _page_size(self) -> int:
        return ROOMS_A_PAGE["-tall" if self.has_class("-tall") else "-short"]

    def _read(self, place: Bookmark) -> tuple[Bookmark, list[Room], set[int]]:
        own, after, size = self.context.profile.id, (TOP, *place.pages)[-1], self._page_size
        if place.tab == AUTHORS_TAB:
            author = place.author[0] if place.author else own
            rooms = [it for it in self.workshop.rooms_of(author, INFO.id) if it.number < after[0]]
        else:
            rooms = self.workshop.page(INFO.id, place.order, size + 1, after)
        if place.pages and not rooms:  # The last room of this page has gone.
            return self._read(place._replace(pages=place.pages[:-1]))
        return place, rooms, cleared_among(self.workshop.database, own, rooms[:size])

    def _take(self, found: tuple[Bookmark, list[Room], set[int]]) -> None:
        (place, rooms, self.cleared), size = found, self._page_size
        self.place, self.rooms, self.has_more = place, rooms[:size], len(rooms) > size
        self._name_tabs(place)
        self.menu.index = next((at for at, it in enumerate(self.rooms) if it.id == place.chosen), 0)
        self.frame.border_title = Content([*HEADINGS, self.tabs.labels[-1]][place.tab])
        extent = f"page {len(place.pages) + 1}" if place.pages or self.has_more else ""
        if self.tabs.labels[place.tab] == "Yours" and not place.pages:
            extent = f"{len(rooms)} of {self.workshop.allowance.rooms}"
        key = FEW_PLAYERS if any(is_in_doubt(it.figures) for it in self.rooms) else ""
        self.frame.border_subtitle = " · ".join(filter(None, (key, extent)))
        self.canvas.display = bool(self.rooms)
        self.menu.restyle()
        self.tabs.refresh()
        self.heading.refresh(layout=True)
        self._show_room()

    def _turn_to(self, place: Bookmark) -> None:
        self.wait_for(partial(self._read, place._replace(chosen="")), self._take)

    def _open_tab(self) -> None:
        self._turn_to(Bookmark(self.tabs.index))

    def _next_page(self) -> None:
        if self.has_more:
            last = self.rooms[-1].place_in(self.place.order)
            self._turn_to(self.place._replace(pages=(*self.place.pages, last)))

    def _previous_page(self) -> None:
        if self.place.pages:
            self._turn_to(self.place._replace(pages=self.place.pages[:-1]))

    def _items(self) -> Sequence[Item]:
        rooms = [
            Item(printable(it.name), partial(self._open, it), self._figures(it))
            for it in self.rooms
        ]
        others = [Item("Next page", self._next_page)] if self.has_more else []
        if self.place.pages:
            others.append(Item("Previous page", self._previous_page))
        else:
            others += [
                Item("Publish a room", self._pick_room),
                Item("Find a room", self._ask_for_room),
            ]
        first, *rest = *others, Item("Back", self.back)
        return [*rooms, first._replace(after_gap=True), *rest]

    def _figures(self, room: Room) -> Content:
        author = Content(shortened(printable(room.author_name), AUTHOR_COLUMNS))
        likes = (
            Content.styled(str(room.figures.likes), "$paper")
            if room.figures.likes
            else Content("-")
        )
        tick = Content.styled("✓" if room.number in (self.cleared or ()) else "", "$mint")
        return _columns(tick, author, likes, clear_rate(room.figures))

    def _heading(self) -> Content:
        if not self.rooms:
            why = LOADING if self.cleared is None else IF_EMPTY[self.place.tab]
            return Content.styled(f"\n  {why}\n", "$muted")
        titles = _columns(*map(Content, ("", "By", "Likes", "Clear")))
        return spread(Content("  Room"), titles + " ", self.heading.size.width).stylize("$muted")

    def _show_room(self) -> None:
        self.card.border_title = Content(printable(self.room.name) if self.room else "")
        self.canvas.restyle()
        self.idea.refresh()
        self.facts.refresh(layout=True)

    def _about(self) -> str:
        if self.room:
            return preview_of(self.room.text).draft.idea
        return {
            "Publish a room": "Put one of My rooms here, for everyone to play.",
            "Find a room": "Go to a room by a word of its name, by its ID or by its address.",
        }.get(self.menu.current.label, "")

    def _idea(self) -> Content:
        width = self.idea.size.width
        lines = wrapped(self._about(), max(width, 1))
        last = shortened(" ".join(lines[IDEA_ROWS - 1 :]), width)
        return Content("\n".join([*lines[: IDEA_ROWS - 1], last]))

    def _facts(self) -> Content:
        about = Content.styled(self._about(), "$muted")
        return room_facts(self.room, self.facts.size.width) + "\n\n" + about if self.room else about

    def _draw(self, frame: Frame) -> None:
        if self.rooms:
            text = (self.room or self.rooms[-1]).text
            draw_preview(frame, preview_of(text).timeline.at(0)[0], self.context.look)

    def _open(self, room: Room) -> None:
        _bookmarks[self.context] = self.place._replace(chosen=room.id)
        self._go_to(room.id)

    def _go_to(self, room_id: str) -> None:
        self.wait_for(partial(self.workshop.room, room_id), self._show)

    def _show(self, room: Room) -> None:
        self.arcade.go(page_of_room(room))

    def _ask_for_room(self) -> None:
        question = "Type a word of its name, its ID or its address."
        self.app.push_screen(
            StorePrompt("Find a room", question, LONGEST_ADDRESS, self._find, self._show_found)
        )

    def _find(self, typed: str) -> list[Room]:
        with_id = published_room(self.workshop.database, typed)
        rooms = [with_id] if with_id else self.workshop.named(INFO.id, typed, MOST_FOUND)
        if not rooms:
            raise Refused(NOT_FOUND)
        return rooms

    def _show_found(self, rooms: list[Room]) -> None:
        if len(rooms) == 1:
            self._show(rooms[0])
        else:
            self.app.push_screen(RoomsFound(rooms, self._go_to))

    def _pick_room(self) -> None:
        choice = partial(RoomToPublish, partial(publish_and_show, self), self._make_room)
        check = partial(self.workshop.check_allowance, today())
        self.wait_for(check, lambda _: self.app.push_screen(choice()))

    def _make_room(self) -> None:
        go, saver = self.arcade.go, DraftSaver(self.context, text_of(new_room(set())))
        go(Editor(saver, lambda _: go(WorkshopPage()), publish_and_show))


class RoomsFound(MenuDialog):
    def __init__(self, rooms: Sequence[Room], go_to: Callable[[str], object]) -> None:
        words = f"These are the newest {MOST_FOUND}. More words find fewer."
        super().__init__("Rooms with that name", words if len(rooms) == MOST_FOUND else "")
        self._rooms, self._go_to = rooms, go_to

    def items(self) -> Sequence[Item]:
        rooms = (
            Item(
                printable(it.name),
                partial(self._go_to, it.id),
                Content(shortened(printable(it.author_name), AUTHOR_COLUMNS)),
            )
            for it in self._rooms
        )
        return [*rooms, Item("Back", self.back, after_gap=True)]


def _columns(tick: Content, author: Content, *figures: Content) -> Content:
    padded = (it.pad_left(FIGURE_COLUMNS - it.cell_length) for it in figures)
    name = author.pad_right(AUTHOR_COLUMNS - author.cell_length)
    return Content().join((tick.pad_right(2 - tick.cell_length), name, *padded))


def page_of_room(room: Room) -> RoomPage:
    return RoomPage(room, WorkshopPage)


def publish_and_show(screen: ArcadeScreen, own: OwnRoom) -> None:
    def show(room: Room) -> None:
        _bookmarks[screen.context] = Bookmark(chosen=room.id)
        screen.arcade.go(page := page_of_room(room))
        page.app.push_screen(page.how_to_find("Published"))

    publish(screen, own, show)
