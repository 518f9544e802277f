"""What shows while the window is too small to play in."""

from textual.app import ComposeResult
from textual.content import Content

from tui.kit.keys import Controls
from tui.kit.widgets.caption import Caption
from tui.kit.window import LEAST_COLUMNS, LEAST_ROWS, TMUX_ADVICE
from tui.screens.base import ArcadeScreen


class TooSmall(ArcadeScreen):
    DECIDES_MUSIC = True

    def compose(self) -> ComposeResult:
        yield Caption(self._message)

    def controls(self) -> Controls:
        return {"quit": self.app.exit}

    def on_resize(self) -> None:
        self.query(Caption).refresh(layout=True)

    def _message(self) -> Content:
        columns, rows = self.app.size
        is_status_line = "TMUX" in self.context.environment and rows == LEAST_ROWS - 1
        return Content.assemble(
            ("Paused\n", "bold $gold"),
            f"Glyphcade needs {LEAST_COLUMNS}x{LEAST_ROWS}.\n",
            (f"This window is {columns}x{rows}.", "$muted"),
            (f"\n{TMUX_ADVICE}" if is_status_line else "", "$muted"),
        )
