"""A still picture, painted to fit the room that it is given."""

from textual.geometry import Size
from textual.strip import Strip

from tui.kit.look.depth import Look
from tui.kit.look.picture import Painter
from tui.kit.widgets.base import ArcadeWidget


class Art(ArcadeWidget):
    def __init__(self, painter: Painter | None = None, classes: str = "") -> None:
        super().__init__(classes=classes)
        self.painter = painter
        self._painted: tuple[Painter, Look, Size] | None = None
        self._strips: list[Strip] = []

    def show(self, painter: Painter) -> None:
        if painter is not self.painter:
            self.painter = painter
            self.refresh()

    def render_line(self, y: int) -> Strip:
        if self.painter is None:
            return Strip.blank(self.size.width, self.rich_style)
        wanted = self.painter, self.arcade.look, self.size
        if wanted != self._painted:
            self._painted = wanted
            self._strips = self.painter(self.arcade.look, *self.size).strips()
        return self._strips[y]
