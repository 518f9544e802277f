"""The browser of the rooms that a player has met."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from chunks.chunk import Chunk
from chunks.generator import practice_room
from chunks.library import room_ids
from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.marks import Marks, par_of
from games.sneak_ops.practice import open_rooms, rooms_met
from games.sneak_ops.progress import CareerStore
from textfiles.text import counted
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.facts import fact_lines, seconds_words
from tui.games.sneak_ops.ghost import watch_solver
from tui.games.sneak_ops.marks import mark_label, mark_text
from tui.games.sneak_ops.room_browser import RoomBrowser
from tui.games.sneak_ops.room_picture import draw_room
from tui.games.sneak_ops.tutorials import play_mission
from tui.kit.canvas.frame import Frame
from tui.kit.look.chrome import chrome
from tui.kit.today import today
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item
from tui.screens.base import panel
from tui.screens.game_ui import GameUi

TIER_NAMES = "Very easy", "Easy", "Medium", "Hard", "Finals"
NONE_YET = "Each room that you enter in a mission or the Gauntlet can then be practised here."
ALL_WITHHELD = "The rooms that you have met are all in today's level. Finish it to practise them."


class PracticeRooms(RoomBrowser):
    def __init__(self, ui: GameUi, room_id: str | None = None) -> None:
        super().__init__("Practice rooms")
        self.ui = ui
        self._read_rooms()
        self.listing.index = next((at for at, it in enumerate(self.rooms) if it.id == room_id), 0)

    def _read_rooms(self) -> None:
        store = CareerStore(self.context.profile)
        self.bests, self.rooms = rooms_met(store), open_rooms(store, today())

    @property
    def room(self) -> Chunk | None:
        return self.rooms[self.listing.index] if self.listing.index < len(self.rooms) else None

    def body(self) -> ComposeResult:
        rooms = panel("Rooms", self.listing, classes="rooms")
        rooms.border_subtitle = f"{len(self.bests)} of {len(room_ids())} met"
        yield Horizontal(rooms, panel("", self.canvas, classes="stage"), self.card, classes="floor")
        yield Caption(self._footnote, classes="footnote")

    def begin_new_day(self) -> None:
        self._read_rooms()
        self.listing.restyle()
        self.give_keys(to_list=True)

    def has_actions(self) -> bool:
        return self.room is not None

    def card_title(self) -> str:
        return self.room.name if self.room else "Practice"

    def picture_clicked(self) -> None:
        self._play()

    def list_items(self) -> Sequence[Item]:
        items, tier = [], None
        for room in self.rooms:
            best, is_first = self.bests[room.id], room.tier != tier
            time = seconds_words(best.ticks) if best.ticks else ""
            items.append(
                Item(
                    room.name,
                    partial(self.give_keys, to_list=False),
                    Content.assemble(time, " ", mark_text(best.marks)),
                    after_gap=is_first,
                    heading=TIER_NAMES[room.tier] if is_first else "",
                )
            )
            tier = room.tier
        meet = Item("Meet some in the Gauntlet", self._play_gauntlet)
        return [*(items or [meet]), Item("Back", self.leave, after_gap=True)]

    def action_items(self) -> Sequence[Item]:
        return [Item("Play", self._play), Item("Watch the solver", self._watch)]

    def _play(self) -> None:
        if self.room:
            play_mission(self, starting.room(self.context, self.room.id))

    def _play_gauntlet(self) -> None:
        play_mission(self, starting.gauntlet(self.context))

    def _watch(self) -> None:
        if self.room:
            watch_solver(self, starting.room(self.context, self.room.id))

    def facts_shown(self) -> Content:
        if (room := self.room) is None:
            return Content(ALL_WITHHELD if self.bests else NONE_YET)
        best, par = self.bests[room.id], par_of(room)
        facts = {
            "Par": f"{par // TICKS_PER_SECOND} s" if par else "none",
            "Your best": seconds_words(best.ticks) if best.ticks else "none yet",
        }
        marks = (mark_label(mark, mark in best.marks) for mark in Marks)
        return Content("\n").join([fact_lines(facts, self.facts.size.width), *marks])

    def idea_shown(self) -> Content:
        return Content(self.room.idea if self.room else "")

    def _footnote(self) -> Content:
        if withheld := len(self.bests) - len(self.rooms):
            return Content(f"Finish today's level to practise {counted(withheld, 'more room')}.")
        return Content("A practice run is unranked. Your best one runs beside you as a ghost.")

    def draw(self, frame: Frame) -> None:
        if room := self.room:
            draw_room(frame, room, self.context.look, practice_room(room.id).theme)
        else:
            frame.fill(chrome(self.context.look)["night"])
