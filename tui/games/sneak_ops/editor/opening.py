"""The page that `sneak-ops edit` opens on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from chunks.draft import UNNAMED, empty_room, one_line, read_draft
from chunks.library import CHUNK_FOLDERS, FOLDER
from chunks.reader import SIZE_LIMIT
from chunks.source import LONGEST_NAME
from chunks.writer import text_of
from games.sneak_ops.editor.starters import EXAMPLES, new_room
from textfiles.text import BadFile, read_text
from tui.games.sneak_ops.editor.my_rooms import MyRoomsPage, leave_editor
from tui.games.sneak_ops.editor.saving import DraftSaver, my_rooms
from tui.games.sneak_ops.editor.screen import Editor
from tui.screens.base import ArcadeScreen
from tui.screens.context import PlayerContext

SHIPPED = {path.resolve() for path in (EXAMPLES, *(FOLDER / it for it in CHUNK_FOLDERS))}


def opening_on(context: PlayerContext, path: Path | None) -> Callable[[], ArcadeScreen]:
    """Read the file, before the screen is taken over. With none, it is My rooms or a first room."""
    if path is None and my_rooms(context).rooms():
        return MyRoomsPage
    if path is None:
        return partial(_editor, DraftSaver(context, text_of(new_room(set()))))
    text = read_text(path, SIZE_LIMIT) if path.exists() else _new_text(path)
    read_draft(text, str(path))
    # Old games are made of the shipped rooms, so changes to one go to My rooms.
    is_shipped = path.exists() and path.resolve().parent in SHIPPED
    saver = DraftSaver(context, text, file=None if is_shipped else path)
    if is_shipped:
        saver.first_notice = "Kept in My rooms: a room that ships is never changed."
    return partial(_editor, saver)


def _new_text(path: Path) -> str:
    if not path.parent.is_dir():
        raise BadFile(path, "cannot be written: there is no such folder")
    name = one_line(path.stem.replace("-", " ").replace("_", " ").title())[:LONGEST_NAME]
    return text_of(empty_room(name.strip() or UNNAMED))


def _editor(saver: DraftSaver) -> ArcadeScreen:
    def leave(_: DraftSaver) -> None:
        if saver.file:
            editor.app.exit()
        else:
            leave_editor(editor.arcade.go, saver)

    editor = Editor(saver, leave)
    return editor
