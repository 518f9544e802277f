"""My rooms: what a player has made or been given, their missions, and the examples."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from chunks.draft import Draft, read_draft
from chunks.rewriter import rewritten
from chunks.source import LONGEST_NAME
from chunks.writer import text_of
from games.engine.game import BadOption
from games.sneak_ops.editor.likeness import layout_of
from games.sneak_ops.editor.preview import Preview, preview_of
from games.sneak_ops.editor.proof import Proof, Unproved
from games.sneak_ops.editor.starters import examples, name_of_copy, new_room
from games.sneak_ops.my_rooms import OwnMission, OwnRoom, TooMany, new_id
from textfiles.text import BadFile, counted
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.editor.checker import Checker
from tui.games.sneak_ops.editor.files import file_name_of
from tui.games.sneak_ops.editor.menu import ask_for_text
from tui.games.sneak_ops.editor.missions import MissionRooms
from tui.games.sneak_ops.editor.saving import DraftSaver, my_rooms, rooms_to_add_to
from tui.games.sneak_ops.editor.screen import Editor
from tui.games.sneak_ops.editor.sharing import Proving, TakeCode, share
from tui.games.sneak_ops.editor.verdict import in_words
from tui.games.sneak_ops.editor.workshop.listing import publish_and_show
from tui.games.sneak_ops.room_browser import RoomBrowser
from tui.games.sneak_ops.room_picture import draw_preview
from tui.kit.canvas.frame import Frame
from tui.kit.look.chrome import chrome
from tui.kit.look.glyphs import printable, sentence
from tui.kit.widgets.menu import Item
from tui.screens.base import Page, panel
from tui.screens.context import PlayerContext
from tui.screens.copying import save_file
from tui.screens.dialogs import Confirm, Note

ABOUT = {
    "New room": "Paint walls, post guards, and play it at any moment. It is saved as you go.",
    "Add a code": "Paste a code that a friend has sent, and their room is yours to play or change.",
    "New mission": "String proved rooms together, with a checkpoint between each two.",
}
FOR_GUESTS = "\n\nA guest's rooms go when the guest does. Share one to keep its code."
Entry = OwnRoom | OwnMission | None


def _preview_if_readable(text: str) -> Preview | None:
    try:
        return preview_of(text)
    except BadFile:
        return None


class MyRoomsPage(RoomBrowser):
    def __init__(self, chosen_id: str | None = None) -> None:
        super().__init__("My rooms")
        self.store = my_rooms(self.context)
        self._read()
        self._checker: Checker | None = None
        self._checked: OwnRoom | None = None
        self._go_to(chosen_id)

    def _read(self) -> None:
        self.rooms, self.missions = self.store.rooms(), self.store.missions()
        self.entries: list[Entry] = [*[None] * len(ABOUT), *self.rooms, *self.missions]
        self.entries += [*examples(), None]

    def _go_to(self, chosen_id: str | None) -> None:
        found = (at for at, it in enumerate(self.entries) if it and it.id == chosen_id)
        self.listing.index = next(found, min(self.listing.index, len(self.entries) - 1))

    def _reload(self, chosen_id: str | None = None) -> None:
        self._read()
        self._go_to(chosen_id)
        self.listing.restyle()
        self.give_keys(to_list=True)

    @property
    def entry(self) -> Entry:
        return self.entries[self.listing.index]

    def body(self) -> ComposeResult:
        rooms = panel("My rooms", self.listing, classes="rooms")
        yield Horizontal(rooms, self.canvas, self.card, classes="floor")

    def on_mount(self) -> None:
        self.call_later(self._check_room, self.entry or next(iter(self.rooms), None))

    def on_screen_resume(self) -> None:
        self.attempt(self._read_again)  # Sharing or publishing may have renamed a room.

    def on_unmount(self) -> None:
        if self._checker:
            self._checker.stop()

    def marker_moved(self) -> None:
        super().marker_moved()
        self._check_room(self.entry)

    def _check_room(self, room: Entry) -> None:
        """Try to prove a room, which may have been left before its verdict."""
        if not isinstance(room, OwnRoom) or room.is_proved or room == self._checked:
            return
        if preview := _preview_if_readable(room.text):
            if self._checker:
                self._checker.stop()
            on_news = partial(self.attempt, partial(self._take_verdict, room))
            self._checked, self._checker = room, Checker(self.context, preview.draft, on_news)
            self._checker.begin()

    def _take_verdict(self, room: OwnRoom) -> None:
        if self._checker and self._checker.findings.verdict:
            self._checker.stop()
            if self._checker.findings.proof:
                self.store.mark_proved(room)
            self._read_again()

    def _read_again(self) -> None:
        chosen = self.entry
        self._read()
        self._go_to(chosen.id if chosen else None)
        self.listing.restyle()
        self.give_keys(to_list=self.listing.active)

    def _choose_entry(self) -> None:
        self.give_keys(to_list=False)

    def on_paste(self, event: events.Paste) -> None:
        if self.in_front and event.text.strip():
            self.app.push_screen(TakeCode(self._prove_and_add, event.text))

    def has_actions(self) -> bool:
        return self.entry is not None

    def card_title(self) -> str:
        start = [*ABOUT, ""][min(self.listing.index, len(ABOUT))]
        return printable(self.entry.name) if self.entry else start

    def give_keys(self, to_list: bool) -> None:
        self.facts.display = self.has_actions()
        super().give_keys(to_list)

    def list_items(self) -> Sequence[Item]:
        starts = self._new_room, self._take_code, self._new_mission
        items = [Item(name, self._guarded(it)) for name, it in zip(ABOUT, starts, strict=True)]
        groups: dict[str, Sequence[OwnRoom | OwnMission]] = {
            "Rooms": self.rooms,
            "Missions": self.missions,
            "Examples": examples(),
        }
        for heading, group in groups.items():
            for at, entry in enumerate(group):
                item = Item(printable(entry.name), self._choose_entry, _standing(entry))
                items.append(item if at else item._replace(after_gap=True, heading=heading))
        return [*items, Item("Back", self.leave, after_gap=True)]

    def action_items(self) -> Sequence[Item]:
        entry = self.entry
        actions: dict[str, Callable[[], object]] = {"Back": self.leave}
        if isinstance(entry, OwnMission):
            actions = {
                "Play": partial(self._play, self._rooms_of(entry)),
                "Choose its rooms": partial(self._choose_rooms, entry),
                "Rename": partial(self._rename, entry),
                "Delete": partial(self._ask_to_delete, entry, self.store.delete_mission),
            }
        elif entry:
            is_own = entry in self.rooms
            actions = {"Play": partial(self._play, [entry])}
            if is_own:
                actions["Edit"] = partial(self._edit, entry.text, entry)
            actions["Edit a copy"] = partial(self._edit_copy, entry)
            actions["Share"] = partial(self._share, entry)
            if self.context.online and is_own:
                actions["Publish"] = partial(publish_and_show, self, entry)
            if not self.context.online:
                name = Path("rooms", file_name_of(entry.name))
                actions["Save as a file"] = partial(save_file, self, name, entry.text, "Saved")
            if is_own:
                actions["Delete"] = partial(self._ask_to_delete, entry, self.store.delete)
        return [Item(label, self._guarded(action)) for label, action in actions.items()]

    def _guarded(self, action: Callable[..., object]) -> Callable[..., None]:
        """Make an action tell of its refusal, whichever screen is then in front."""

        def guarded(*arguments: object) -> None:
            try:
                action(*arguments)
            except TooMany as refusal:
                self.arcade.tell(str(refusal))
            except BadFile as error:
                self.arcade.tell(sentence(f"that room is damaged: {error.cause}"))

        return guarded

    def _rooms_of(self, mission: OwnMission) -> list[OwnRoom]:
        known = {room.id: room for room in (*self.rooms, *examples())}
        return [known[it] for it in mission.rooms if it in known]

    def _play(self, rooms: Sequence[OwnRoom]) -> None:
        for room in rooms:
            if (preview := _preview_if_readable(room.text)) and preview.faults:
                self.app.push_screen(
                    Note("Not playable yet", f"{preview.draft.name}: {in_words(preview.faults[0])}")
                )
                return
        if not rooms:
            raise BadOption("choose its rooms first")
        self.arcade.play(starting.own_rooms(self.context, [room.text for room in rooms]))

    def _new_room(self) -> None:
        self._edit(text_of(new_room({room.name for room in self.rooms})))

    def _edit_copy(self, room: OwnRoom) -> None:
        draft, names = read_draft(room.text), {it.name for it in (*self.rooms, *examples())}
        text = rewritten(room.text, replace(draft, name=name_of_copy(draft.name, names)))
        self._edit(text, borrowed=room.borrowed if room in self.rooms else layout_of(draft))

    def _share(self, room: OwnRoom) -> None:
        def beat_it() -> None:
            self._edit(room.text, room).prove(then_share=True)

        saver = DraftSaver(self.context, room.text, room)
        rename = saver.rename if room in self.rooms else None
        share(self, saver.saved, beat_it=beat_it, rename=rename)

    def _edit(self, text: str, room: OwnRoom | None = None, borrowed: str = "") -> Editor:
        if room is None:
            self.store.check_space()
        saver = DraftSaver(self.context, text, room, borrowed=borrowed)
        editor = Editor(saver, partial(leave_editor, self.arcade.go), publish_and_show)
        self.arcade.go(editor)
        return editor

    def _take_code(self) -> None:
        self.app.push_screen(TakeCode(self._prove_and_add))

    def _prove_and_add(self, draft: Draft) -> None:
        self.app.push_screen(Proving(draft, self._guarded(self._add)))

    def _add(self, verdict: Proof | Unproved) -> None:
        if isinstance(verdict, Unproved):
            words = f"That room cannot be proved. {in_words(verdict.fault)}"
            self.app.push_screen(Note("Not added", words))
            return
        draft = verdict.draft
        room = rooms_to_add_to(self.context).add(
            draft.name, text_of(draft), is_proved=True, borrowed=layout_of(draft)
        )
        self.tell("You have that room already." if room in self.rooms else "Added.", good=True)
        self._reload(room.id)
        self.give_keys(to_list=False)

    def _new_mission(self) -> None:
        names = (f"Mission {number}" for number in range(1, len(self.missions) + 2))
        name = next(it for it in names if all(it != other.name for other in self.missions))
        self._choose_rooms(OwnMission(new_id(), name))

    def _choose_rooms(self, mission: OwnMission) -> None:
        rooms = [*self.rooms, *examples()]
        self.app.push_screen(MissionRooms(mission, rooms, self._guarded(self._keep_mission)))

    def _keep_mission(self, mission: OwnMission) -> None:
        rooms_to_add_to(self.context).keep_mission(mission)
        self._reload(mission.id)

    def _rename(self, mission: OwnMission) -> None:
        def accept(name: str) -> None:
            self._keep_mission(replace(mission, name=name or mission.name))

        question = "What is the mission called?"
        prompt = ask_for_text("Name", question, LONGEST_NAME, mission.name, self._guarded(accept))
        self.app.push_screen(prompt)

    def _ask_to_delete(self, entry: OwnRoom | OwnMission, delete: Callable[[str], None]) -> None:
        def proceed() -> None:
            delete(entry.id)
            self._reload()

        rest = "Its rooms stay." if isinstance(entry, OwnMission) else "This cannot be undone."
        words = f"{printable(entry.name)} will be gone. {rest}"
        self.app.push_screen(Confirm("Delete it?", words, "Delete", proceed))

    def facts_shown(self) -> Content:
        entry = self.entry
        if isinstance(entry, OwnMission):
            return Content.styled(counted(len(self._rooms_of(entry)), "room"), "$mint")
        if not (preview := entry and _preview_if_readable(entry.text)):
            return Content.styled("Damaged", "$alarm")
        chunk = preview.stage.chunk
        size = f"{counted(chunk.height, 'row')}, {counted(chunk.disk_count, 'disk')}"
        proved = ("Proved ✓", "$mint") if entry and entry.is_proved else ("Not proved yet", "$gold")
        if entry == self._checked and self._checker and not self._checker.findings.verdict:
            proved = "Checking…", "$muted"
        return Content.assemble(proved, "\n", (size, "$muted"))

    def idea_shown(self) -> Content:
        entry = self.entry
        if isinstance(entry, OwnMission):
            names = (
                f"{at:2} {printable(it.name)}" for at, it in enumerate(self._rooms_of(entry), 1)
            )
            return Content("\n".join(names))
        if entry is None:
            about, online = [*ABOUT.values(), ""], self.context.online
            warning = FOR_GUESTS if online and online.is_guest else ""
            return Content(about[min(self.listing.index, len(ABOUT))] + warning)
        return Content(preview.draft.idea if (preview := _preview_if_readable(entry.text)) else "")

    def draw(self, frame: Frame) -> None:
        entry = self.entry
        rooms = self._rooms_of(entry) if isinstance(entry, OwnMission) else [entry] if entry else []
        shown = [*rooms, *examples()[self.listing.index % len(ABOUT) :]]
        if shown and (preview := _preview_if_readable(shown[0].text)):
            draw_preview(frame, preview.timeline.at(0)[0], self.context.look)
        else:
            frame.fill(chrome(self.context.look)["night"])


def _standing(entry: OwnRoom | OwnMission) -> str | Content:
    if isinstance(entry, OwnMission):
        return str(len(entry.rooms))
    return Content.styled("✓", "$mint") if entry.is_proved else ""


def page_after(context: PlayerContext, texts: list[str]) -> MyRoomsPage:
    """Open the list at the room or the mission that has these texts."""
    store = my_rooms(context)
    text_by_id = {room.id: room.text for room in (*store.rooms(), *examples())}
    played = [room_id for room_id, text in text_by_id.items() if [text] == texts]
    played += [it.id for it in store.missions() if list(map(text_by_id.get, it.rooms)) == texts]
    return MyRoomsPage(next(iter(played), None))


def leave_editor(go: Callable[[Page], object], saver: DraftSaver) -> None:
    go(MyRoomsPage(saver.room.id if saver.room else None))
