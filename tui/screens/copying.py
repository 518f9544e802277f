"""Copying text to the clipboard, which no terminal confirms and some quietly refuse."""

from collections.abc import Sequence
from pathlib import Path

from textual.content import Content

from saves.sharing import save_to_share
from textfiles.text import BadFile
from tui.kit.look.glyphs import printable
from tui.kit.widgets.menu import Item
from tui.screens.base import ArcadeScreen
from tui.screens.dialogs import Note

ASKED = "Your terminal has been asked to copy it. Some refuse, as tmux and screen do by default."
ASKED_OF_BROWSER = "Your browser has been asked to copy it."


def copy_text(
    screen: ArcadeScreen, text: str, otherwise: str, file_name: Path | None = None
) -> None:
    """Ask the terminal to copy `text`, and show how else to get it."""
    screen.app.copy_to_clipboard(text)
    online = screen.context.online
    asked = ASKED_OF_BROWSER if online and online.is_in_browser else ASKED
    words = Content.assemble(otherwise, "\n\n" if otherwise else "", (asked, "$muted"))
    screen.app.push_screen(Copied(text, words, None if online else file_name))


def save_file(screen: ArcadeScreen, name: Path, text: str, heading: str, words: str = "") -> None:
    """Write a file in the data folder, and say where it is or why it could not be written."""
    try:
        path = save_to_share(screen.context.profile, name, text)
    except BadFile as error:
        screen.tell(f"Not saved: it {error.cause}")
    else:
        screen.app.push_screen(Note(heading, words + printable(str(path))))


class Copied(Note):
    def __init__(self, text: str, words: Content, file_name: Path | None) -> None:
        super().__init__("Copy", words)
        self.text, self.file_name = text, file_name

    def items(self) -> Sequence[Item]:
        if (name := self.file_name) is None:
            return super().items()
        save = Item("Save it as a file", lambda: save_file(self, name, f"{self.text}\n", "Saved"))
        return [*super().items(), save]
