"""Where a draft is saved: in My rooms, or in a file."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from chunks.draft import Draft, read_draft
from chunks.reader import SIZE_LIMIT
from chunks.rewriter import rewritten
from games.sneak_ops.editor.history import History
from games.sneak_ops.my_rooms import LAST_FILE, MyRooms, OwnRoom, new_id
from games.sneak_ops.progress import CareerStore
from saves.database import StoreError
from textfiles.replacing import replacing
from textfiles.text import BadFile, read_text
from tui.screens.context import PlayerContext


def my_rooms(context: PlayerContext) -> MyRooms:
    return CareerStore(context.profile).my_rooms


def rooms_to_add_to(context: PlayerContext) -> MyRooms:
    """Return the player's rooms, or raise StoreError if their share of a server is full."""
    if context.online:
        context.online.check_quota()
    return my_rooms(context)


class DraftSaver:
    """Saves one draft. Each save starts from the first text, so undo restores its layout too."""

    def __init__(
        self,
        context: PlayerContext,
        text: str,
        room: OwnRoom | None = None,
        file: Path | None = None,
        borrowed: str = "",
    ) -> None:
        """With neither a `room` nor a `file`, it enters My rooms at its first change."""
        self._context, self._first_text, self._text = context, text, text
        self.room, self.file = room, file
        self._borrowed = room.borrowed if room else borrowed
        self.first_notice: str | None = None
        """What to tell the player at the first save."""
        self.saved = read_draft(text, str(file or "the room"))
        self._packed = b""

    def save(self, draft: Draft, is_proved: bool | None) -> str | None:
        """Save if there is any change, and return what the player should be told, if anything.

        `is_proved` is `None` until that is known.
        """
        is_changed = draft != self.saved
        is_news = self.room and is_proved not in (None, self.room.is_proved)
        if not (is_changed or is_news or (self.file and not self.file.exists())):
            return None
        text, trouble = rewritten(self._first_text, draft), self.first_notice
        if self.file:
            try:
                self._write(self.file, text)
            except BadFile as error:
                trouble, self.file = f"Kept in My rooms: the file {error.cause}", None
        if not self.file:
            room_id = self.room.id if self.room else new_id()
            room = OwnRoom(room_id, draft.name, text, bool(is_proved), borrowed=self._borrowed)
            self.room = rooms_to_add_to(self._context).keep(room, replacing=self._text)
            if self.room.id != room.id:
                trouble = "Another window has changed this room. Both are kept."
        self._text, self.saved, self.first_notice = text, draft, None
        return trouble

    def history(self) -> History:
        """Read the steps of undo and redo that the last sitting left."""
        if name := self._history_name:
            with suppress(StoreError):  # The room can be edited without them.
                self._packed = my_rooms(self._context).history(name)
        return History.unpacked(self.saved, self._packed)

    def save_history(self, history: History) -> None:
        name, has_steps = self._history_name, history.can_undo or history.can_redo
        if name and has_steps and (packed := history.packed()) != self._packed:
            my_rooms(self._context).keep_history(name, packed)
            self._packed = packed

    @property
    def _history_name(self) -> str | None:
        return LAST_FILE if self.file else self.room.id if self.room else None

    def rename(self, name: str) -> None:
        self.save(replace(self.saved, name=name), self.room.is_proved if self.room else None)

    def _write(self, path: Path, text: str) -> None:
        exists = path.exists()
        if exists and read_text(path, SIZE_LIMIT) != self._text:
            raise BadFile(path, "has been changed by something else")
        with replacing(path) as spare:
            line_end = "\r\n" if exists and b"\r\n" in path.read_bytes() else "\n"
            spare.write_text(text, encoding="utf-8", newline=line_end)
