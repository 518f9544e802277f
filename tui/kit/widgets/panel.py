"""A frame around other widgets."""

from collections.abc import Callable
from functools import cache

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


def blank_lines(render: Callable[[Region], list[Strip]], crop: Region, height: int) -> list[Strip]:
    """Render an empty widget quickly: all its lines are alike, but for the first and the last."""
    line = cache(lambda y: render(Region(crop.x, y, crop.width, 1))[0])
    return [line(y if y in (0, height - 1) else 1) for y in crop.line_range]


class Panel(Widget):
    DEFAULT_CSS = "Panel { width: 1fr; height: 1fr; layout: vertical; overflow: hidden hidden; }"

    def render_lines(self, crop: Region) -> list[Strip]:
        return blank_lines(super().render_lines, crop, self.outer_size.height)
