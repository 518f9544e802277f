"""Writing on the editor's canvas, and noting what a click on each part of it does."""

from collections.abc import Callable
from typing import NamedTuple

from textual.geometry import Offset, Region

from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.clusters import wrapped
from tui.kit.look.depth import Look


class Target(NamedTuple):
    region: Region
    click: Callable[[], object]
    wheel: Callable[[int], object] | None = None
    about: tuple[str, str] | None = None
    """A title and a sentence, to show while the pointer is on it."""


class Surface:
    """Part of the canvas. Inks are named as in `draw_panel`: `ink`, or `ink on paper`."""

    def __init__(self, canvas: Frame, region: Region, look: Look, targets: list[Target]) -> None:
        self._canvas, self._corner, self._targets = canvas, region.offset, targets
        self.frame, self.look = canvas.window(*region), look
        self.width, self.height = region.size

    def part(self, region: Region) -> "Surface":
        return Surface(self._canvas, region.translate(self._corner), self.look, self._targets)

    def panel(self, title: str, edge: str = "rule") -> "Surface":
        """Draw a panel, and return what is inside its edge."""
        draw_panel(self.frame, title, (), self.look, edge)
        return self.part(Region(1, 1, self.width - 2, self.height - 2))

    def text(self, x: int, y: int, text: str, style: str) -> int:
        (ink, _, paper), colors = style.partition(" on "), chrome(self.look)
        return self.frame.text(x, y, text, colors[ink], colors[paper] if paper else None)

    def words(self, y: int, words: str, style: str) -> int:
        """Wrap words within a column's margin on each side, and return the row after them."""
        lines = wrapped(words, self.width - 2)
        for row, line in enumerate(lines, y):
            self.text(1, row, line, style)
        return y + len(lines)

    def target(
        self,
        region: Region,
        click: Callable[[], object],
        wheel: Callable[[int], object] | None = None,
        about: tuple[str, str] | None = None,
    ) -> None:
        self._targets.append(Target(region.translate(self._corner), click, wheel, about))


def target_at(targets: list[Target], cell: Offset) -> Target | None:
    """Find what was drawn last at a cell."""
    return next((it for it in reversed(targets) if it.region.contains(*cell)), None)
