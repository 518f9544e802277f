"""Dimming the screen behind a dialog, once for each style instead of once for each segment."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.app import RenderResult
from textual.color import Color
from textual.css.styles import RulesMap
from textual.renderables.background_screen import BackgroundScreen
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from tui.kit.terminal.internals import strips_of


class _DimmedScreen(Visual):
    """Tints another screen's finished lines, which Rich would join and then split again."""

    def __init__(self, behind: BackgroundScreen) -> None:
        self._screen, self._color = behind.screen, behind.color

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        base, color = style.rich_style, self._color

        def dim(strip: Strip) -> Strip:
            segments = [Segment(it.text, _tinted(it.style, color, base)) for it in strip]
            return Strip(segments, strip.cell_length).crop(0, width)

        return [dim(strip) for strip in strips_of(self._screen)[:height]]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._screen.outer_size.height


@lru_cache(maxsize=2048)
def _tinted(style: RichStyle | None, color: Color, base: RichStyle) -> RichStyle:
    (segment,) = BackgroundScreen.process_segments([Segment("", style)], color)
    return base + segment.style


def with_quick_tint(rendered: RenderResult) -> RenderResult:
    return _DimmedScreen(rendered) if isinstance(rendered, BackgroundScreen) else rendered
