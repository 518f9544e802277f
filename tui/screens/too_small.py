"""What shows while the window is too small to play in."""

from textual.app import ComposeResult
from textual.content import Content

from tui.kit.keys import Controls
from tui.kit.widgets.caption import Caption
from tui.kit.window import LEAST_COLUMNS, LEAST_ROWS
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
        return Content.assemble(
            ("Paused\n", "bold $gold"),
            f"Glyphcade needs {LEAST_COLUMNS}x{LEAST_ROWS}.\n",
            (f"This window is {self.app.size.width}x{self.app.size.height}.", "$muted"),
        )
