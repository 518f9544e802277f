"""A published room: its picture, its figures, its leaderboards, and all that one can do with it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from chunks.codes import code_of
from games.sneak_ops import INFO, SneakOpsSettings
from games.sneak_ops.editor.likeness import layout_of
from games.sneak_ops.editor.preview import preview_of
from games.sneak_ops.my_rooms import TooMany
from saves.boards import Row
from saves.changes import room_topic
from saves.database import Refused
from saves.workshop.plays import Best, Plays
from saves.workshop.rooms import Room, published_room
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.editor.saving import DraftSaver, my_rooms, rooms_to_add_to
from tui.games.sneak_ops.editor.screen import Editor
from tui.games.sneak_ops.editor.sharing import ShowCode
from tui.games.sneak_ops.editor.workshop.words import (
    FEW_PLAYERS,
    clear_rate,
    is_in_doubt,
    subject_of_room,
)
from tui.games.sneak_ops.facts import fact_lines, seconds_words
from tui.games.sneak_ops.room_picture import draw_preview
from tui.games.sneak_ops.ui import PACES
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.look.glyphs import printable
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.kit.widgets.tabs import TabLine
from tui.online.blocking import MuteOrReport
from tui.online.board_view import BoardView
from tui.screens.base import BACK_HINT, HELP_HINT, MENU_HINTS, Page, panel
from tui.screens.copying import copy_text
from tui.screens.dialogs import Confirm, Note
from tui.screens.fetched_menu import FetchedMenu
from tui.screens.links import Link
from tui.screens.replays.listing import watch

REFRESH_SECONDS = 1.5
NO_TIME = "No time is set yet."
WITHDRAWING = "It leaves the Workshop, with its likes and leaderboards. This cannot be undone."


class Board(NamedTuple):
    pace: str
    leaders: list[Best]
    own: Best | None


def room_facts(room: Room, width: int) -> Content:
    figures = room.figures
    facts: dict[str, str | Content] = {
        "By": Content.styled(printable(room.author_name), "bold $paper"),
        "Published": Content(f"{room.date.day} {room.date:%b %Y}"),
        "Players": f"{figures.players:,}",
        "Likes": f"{figures.likes:,}",
        "Tries": f"{figures.tries:,}",
        "Clears": f"{figures.clears:,}",
        "Clear rate": clear_rate(figures),
    }
    if is_in_doubt(figures):
        facts[""] = Content.styled(FEW_PLAYERS, "$muted")
    return fact_lines(facts, width)


def like_item(screen: Page, plays: Plays, then: Callable[[], object]) -> Item:
    """Make the item that gives a like or takes it back. It reads the store."""
    is_liked = bool((record := plays.record()) and record.liked)
    toggle = partial(screen.wait_for, partial(plays.like, not is_liked), lambda _: then())
    return Item("Like", toggle, Content.styled("liked ✓", "$mint") if is_liked else "")


def play_published(screen: Page, room_id: str) -> None:
    screen.wait_for(partial(starting.published_room, screen.context, room_id), screen.arcade.play)


class RoomPage(Page):
    HINTS = (*MENU_HINTS, Hint("right", "Replays"), Hint("next", "Pace"), HELP_HINT, BACK_HINT)

    def __init__(self, room: Room, listing: Callable[[Room | None], Page]) -> None:
        """`listing` makes the Workshop's page: as it was left, or on the author of a room."""
        super().__init__(INFO.title, "Workshop")
        self.room, self._listing, self.link = room, listing, Link("room", room.id)
        self.workshop, self.preview = self.context.workshop, preview_of(room.text)
        self.plays = Plays(self.workshop.database, self.workshop.profile, room)
        self.is_own = room.author == self.workshop.profile
        self.is_guest = bool(self.context.online and self.context.online.is_guest)
        self.menu = FetchedMenu(self, self._items, partial(self._choose_row, None))
        self.facts: Caption = Caption(
            lambda: room_facts(self.room, self.facts.size.width), classes="facts"
        )
        self.canvas = Canvas(self._draw, point=lambda _: self.attempt(self._play))
        pace = self.context.settings_of(SneakOpsSettings).pace
        self.tabs = TabLine(list(PACES.values()), self._show_board, list(PACES).index(pace))
        self.board = self._new_board()
        self._board = Board(pace, [], None)

    def body(self) -> ComposeResult:
        side = panel(printable(self.room.name), self.facts, self.menu, classes="card")
        side.border_subtitle = f"ID {self.room.id}"
        column = [panel("Leaderboard", self.tabs, self.board, classes="ranks")]
        if idea := self.preview.draft.idea:
            column.insert(0, panel("The idea", Caption(idea), classes="idea"))
        yield Horizontal(side, self.canvas, Vertical(*column), classes="floor")

    def on_mount(self) -> None:
        self.attempt(self._show_board)
        if online := self.context.online:
            topic = room_topic(self.room.number)
            self.endings.append(online.follow(topic, self._fetch_news, REFRESH_SECONDS))

    def on_screen_resume(self) -> None:
        if self.is_guest and self.context.online and not self.context.online.is_guest:
            self.arcade.go(RoomPage(self.room, self._listing))

    def controls(self) -> Controls:
        own: Controls = {
            "next": partial(self.tabs.step, +1),
            "previous": partial(self.tabs.step, -1),
            "left": partial(self._choose_row, None),
            "right": partial(self._step, 0),
        }
        if self.board.chosen is not None:
            own |= {
                "up": partial(self._step, -1),
                "down": partial(self._step, +1),
                "select": partial(self._watch, self.board.chosen),
                "back": partial(self._choose_row, None),
            }
        return self.menu.controls() | super().controls() | own

    def back(self) -> None:
        self.arcade.go(self._listing(None))

    def how_to_find(self, heading: str) -> Note:
        return Note(heading, self._directions())

    def _directions(self) -> str:
        by_id = f"In the Workshop, Find a room takes its ID: {self.room.id}"
        address = self.context.address_of(Link("room", self.room.id))
        return f"{by_id}\n\nThis address opens it in a browser:\n{address}" if address else by_id

    def _items(self) -> Sequence[Item]:
        push, room = self.app.push_screen, self.room
        items = [Item("Play", self._play, "cleared ✓" if self._is_cleared() else "")]
        if self.is_guest and (online := self.context.online) and online.is_in_browser:
            items.append(Item("Choose a name", lambda: push(online.name_prompt())))
        elif not self.is_own:
            items.append(like_item(self, self.plays, self._read_figures))
        withdraw = partial(Confirm, "Withdraw it?", WITHDRAWING, "Withdraw", self._withdraw)
        draft = self.preview.draft
        return [
            *items,
            Item("Share", self._share, after_gap=True),
            Item("Copy its code", lambda: push(ShowCode(draft, code_of(draft)))),
            Item("Add to My rooms", self._add),
            Item("Open in the editor", self._edit),
            Item("More by its author", lambda: self.arcade.go(self._listing(room))),
            Item("Withdraw", lambda: push(withdraw()))
            if self.is_own
            else Item("Block or report", lambda: push(MuteOrReport(subject_of_room(room)))),
            Item("Back", self.back, after_gap=True),
        ]

    def _is_cleared(self) -> bool:
        return bool((record := self.plays.record()) and record.cleared)

    def _read_figures(self) -> None:
        self.menu.restyle()
        self._fetch_news()

    def _fetch_news(self) -> None:
        database, room_id, pace = self.workshop.database, self.room.id, self._board.pace
        self.fetch(
            lambda: (published_room(database, room_id), self._read_board(pace)),
            self._take_news,
            key=self,
        )

    def _take_news(self, news: tuple[Room | None, Board]) -> None:
        """Show what others have done, and keep the marker on its player though the ranks change."""
        room, board = news
        if room and room != self.room:
            self.room = room
            self.facts.refresh(layout=True)
        if room and board.pace == self._board.pace and board != self._board:
            at = self.board.chosen
            marked = None if at is None else self.board.rows[at].profile
            self._put_board(board)
            rows = enumerate(self.board.rows)
            self._choose_row(next((at for at, row in rows if row.profile == marked), None))

    def _play(self) -> None:
        play_published(self, self.room.id)

    def _share(self) -> None:
        address = self.context.address_of(Link("room", self.room.id))
        copy_text(self, address or self.room.id, f"\n\n{self._directions()}")

    @property
    def _borrowed(self) -> str:
        return "" if self.is_own else layout_of(self.preview.draft)

    def _add(self) -> None:
        name, text = self.room.name, self.room.text
        try:
            rooms_to_add_to(self.context).add(name, text, is_proved=True, borrowed=self._borrowed)
        except TooMany as refusal:
            raise Refused(str(refusal)) from None
        self.tell("It is in My rooms.", good=True)

    def _edit(self) -> None:
        try:
            my_rooms(self.context).check_space()
        except TooMany as refusal:
            raise Refused(str(refusal)) from None
        arcade, page = self.arcade, partial(RoomPage, self.room, self._listing)

        def leave(saver: DraftSaver) -> None:
            arcade.go(page())
            if saver.room:
                arcade.tell("Your own edition is in My rooms.", good=True)

        arcade.go(Editor(DraftSaver(self.context, self.room.text, borrowed=self._borrowed), leave))

    def _withdraw(self) -> None:
        self.wait_for(partial(self.workshop.withdraw, self.room), lambda _: self._leave_withdrawn())

    def _leave_withdrawn(self) -> None:
        self.back()
        self.arcade.tell("Withdrawn.", good=True)

    def _new_board(self) -> BoardView:
        if not (self.is_guest or self.is_own):
            return BoardView(self._watch, "You have no time here yet.", NO_TIME)
        why = f"{'A guest' if self.is_guest else 'Its author'} is not ranked."
        return BoardView(self._watch, why, f"{NO_TIME}\n  {why}")

    def _read_board(self, pace: str) -> Board:
        return Board(pace, self.plays.leaders(pace), self.plays.best(pace))

    def _show_board(self) -> None:
        self._choose_row(None)
        self.wait_for(partial(self._read_board, list(PACES)[self.tabs.index]), self._put_board)

    def _put_board(self, board: Board) -> None:
        self._board = board
        heading = "Disks, time" if self.preview.stage.chunk.disk_count else "Time"
        own = self._row(board.own) if board.own else None
        self.board.show(heading, list(map(self._row, board.leaders)), own)

    def _row(self, best: Best) -> Row:
        disks = f"{best.score} " if self.preview.stage.chunk.disk_count else ""
        result = f"{disks}{seconds_words(best.ticks):>7}"
        return Row(best.rank, best.profile, best.player, result, replay=best.uid)

    def _choose_row(self, index: int | None) -> None:
        self.board.choose(index)
        self.menu.active = index is None
        self.menu.refresh()

    def _step(self, steps: int) -> None:
        if not self.board.rows:
            raise Refused("There is no replay until someone clears it.")
        self._choose_row(((self.board.chosen or 0) + steps) % len(self.board.rows))

    def _watch(self, index: int) -> None:
        self._choose_row(index)
        self.attempt(partial(watch, self, self.board.rows[index].replay or ""))

    def _draw(self, frame: Frame) -> None:
        draw_preview(frame, self.preview.timeline.at(0)[0], self.context.look)
