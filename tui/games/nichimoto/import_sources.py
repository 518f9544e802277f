"""The dialogs that ask where a list comes from: a file, or pasted text."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from games.nichimoto.importing.files import SIZE_LIMIT, read_tables
from games.nichimoto.importing.tables import Table
from games.nichimoto.importing.text import table_in_text
from games.nichimoto.library import name_for
from textfiles.text import BadFile, counted
from tui.kit.look.glyphs import printable, sentence
from tui.kit.terminal.tokens import LONGEST_PASTE
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog, Note
from tui.screens.prompt import Prompt

Preview: TypeAlias = Callable[[list[Table], str | None], object]
"""Shows tables in place of the dialog, given the name that they suggest for the set."""

LONGEST_PATH = 1000
CANNOT = "Cannot import"
FILE_WORDS = (
    "Type or paste the path of a text file, an .xlsx or .ods spreadsheet, or an Anki .apkg."
)
PASTE_WORDS = "Copy rows from a spreadsheet or a list, a card to a line, and paste them now."
SERVER_WORDS = " A server takes only so much at once, so paste at most 500 lines at a time."


class FilePrompt(Prompt):
    """Reads a file of the machine that the app runs on, so a server must never offer it."""

    def __init__(self, preview: Preview) -> None:
        super().__init__("Import a file", FILE_WORDS, LONGEST_PATH, self._read)
        self.preview = preview
        self.field.select_on_focus = False  # Or mending a path that was refused would erase it.

    def _read(self, typed: str) -> None:
        try:
            path = _file_named(typed)
            self.preview(read_tables(path), name_for(path))
        except BadFile as error:
            self.app.push_screen(Note(CANNOT, printable(f"{error}.")))


def _file_named(typed: str) -> Path:
    """Find a file, whose path is in quotes or has its spaces escaped if it was dragged in."""
    text = typed.strip().strip("'\"")
    for spelling in (text, text.replace("\\ ", " ")):
        try:
            if (path := Path(spelling).expanduser()).is_file():
                return path
        except (OSError, RuntimeError):  # The name is too long, or the user after ~ is unknown.
            break
    raise BadFile(repr(text), "there is no such file")


class PasteDialog(MenuDialog):
    """Gathers one paste or several."""

    def __init__(self, preview: Preview) -> None:
        super().__init__("Paste a list")
        self.preview, self.text = preview, ""
        self.tally = Caption(self._tally, classes="words")

    def body(self) -> ComposeResult:
        yield Caption(PASTE_WORDS + (SERVER_WORDS if self.context.online else ""), classes="words")
        yield self.tally
        yield self.menu

    def items(self) -> Sequence[Item]:
        return [Item("Preview", self._read), Item("Clear", self._clear), Item("Cancel", self.back)]

    def on_paste(self, event: events.Paste) -> None:
        # The terminal's reader cuts a longer paste short, perhaps by a part of a character too.
        if len(event.text.encode()) > LONGEST_PASTE - 4:
            self.tell("That is too much at once. Paste it in parts.")
        elif len(self.text.encode()) > SIZE_LIMIT:
            self.tell("That is more than a set can hold.")
        else:
            self.text += event.text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n") + "\n"
            self.tally.restyle()
            self.menu.move_to(0)

    def _tally(self) -> Content:
        if lines := sum(bool(line.strip()) for line in self.text.split("\n")):
            return Content.styled(f"{counted(lines, 'line')} so far.", "bold $mint")
        return Content.styled("Nothing is pasted yet.", "$muted")

    def _clear(self) -> None:
        self.text = ""
        self.tally.restyle()

    def _read(self) -> None:
        if not self.text.strip():
            self.tell("Paste a list first.")
            return
        try:
            self.preview([table_in_text("the pasted text", self.text)], None)
        except BadFile as error:
            self.app.push_screen(Note(CANNOT, printable(sentence(error.cause))))
