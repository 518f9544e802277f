"""Dimming the screen behind a dialog, once for each style instead of once for each segment."""

from collections.abc import Iterable
from functools import lru_cache

from rich.console import RenderableType
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.renderables.background_screen import BackgroundScreen


class _DimmedScreen(BackgroundScreen):
    @classmethod
    def process_segments(cls, segments: Iterable[Segment], color: Color) -> Iterable[Segment]:
        return (Segment(text, _tinted(style, color), control) for text, style, control in segments)


@lru_cache(maxsize=2048)
def _tinted(style: Style | None, color: Color) -> Style | None:
    (segment,) = BackgroundScreen.process_segments([Segment("", style)], color)
    return segment.style


def with_quick_tint(rendered: RenderableType) -> RenderableType:
    if isinstance(rendered, BackgroundScreen):
        return _DimmedScreen(rendered.screen, rendered.color)
    return rendered
