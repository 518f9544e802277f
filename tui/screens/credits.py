"""Whose game this is after, and the tools that it is made with."""

from textual.app import ComposeResult
from textual.content import Content

from tui.kit.widgets.caption import Caption
from tui.screens.game_ui import GameUi
from tui.screens.help import Notice

TOOLS = {
    "Python": "the Python Software Foundation",
    "Textual, Rich": "Will McGugan and Textualize",
    "NumPy": "the NumPy developers",
    "tcod": "Kyle Benesch; libtcod by Jice and contributors",
    "SQLite": "D. Richard Hipp and the SQLite team",
    "msgspec": "Jim Crist-Harif",
    "Typer": "Sebastián Ramírez",
    "FSRS": "Jarrett Ye, Joshua Hamilton and contributors",
    "pytest": "Holger Krekel and contributors",
}


class Credits(Notice):
    def __init__(self, ui: GameUi) -> None:
        super().__init__("Credits")
        self.ui = ui

    def body(self) -> ComposeResult:
        yield Caption(self.ui.credit, classes="words")
        yield Caption(Content.styled("Made with", "$muted"))
        rows = (Content.assemble((f"{tool:15}", "$mint"), by) for tool, by in TOOLS.items())
        yield Caption(Content("\n").join(rows))
