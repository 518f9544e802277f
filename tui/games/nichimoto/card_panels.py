"""Panels that list a set's cards. They are on a canvas, which shows symbols even in ASCII."""

from collections.abc import Sequence

from games.nichimoto.items import Item
from tui.games.nichimoto.import_words import answers_of
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.clusters import shortened, text_width, wrapped
from tui.kit.look.depth import Look
from tui.kit.look.glyphs import printable


def draw_cards(frame: Frame, title: str, items: Sequence[Item], look: Look) -> None:
    shown = items[: frame.height]
    draw_pairs(frame, title, [(it.symbol, answers_of(it)) for it in shown], look, len(items))


def draw_pairs(
    frame: Frame, title: str, pairs: Sequence[tuple[str, str]], look: Look, total: int
) -> None:
    """Draw two columns, and say how many of the `total` did not fit."""
    inside, colors = _inside_panel(frame, title, look), chrome(look)
    shown = pairs[: inside.height - (total > inside.height)]
    indent = min(max((text_width(left) for left, _ in shown), default=0), inside.width // 2)
    for y, (left, right) in enumerate(shown):
        inside.text(0, y, shortened(printable(left), indent), colors["gold"], verbatim=True)
        right = shortened(printable(right), inside.width - indent - 2)
        inside.text(indent + 2, y, right, colors["paper"], verbatim=True)
    if total > len(shown):
        inside.text(0, len(shown), f"and {total - len(shown):,} more", colors["muted"])


def wrapped_for_panel(paragraphs: Sequence[str], frame: Frame) -> list[str]:
    """Wrap text to fit a panel as wide as this frame."""
    return [line for it in paragraphs for line in wrapped(printable(it), frame.width - 4) or [""]]


def draw_lines(frame: Frame, title: str, lines: Sequence[str], ink: str, look: Look) -> None:
    inside = _inside_panel(frame, title, look)
    for y, line in enumerate(lines):
        inside.text(0, y, line, chrome(look)[ink], verbatim=True)


def _inside_panel(frame: Frame, title: str, look: Look) -> Frame:
    draw_panel(frame, shortened(printable(title), frame.width - 6), (), look)
    return frame.window(2, 1, frame.width - 4, frame.height - 2)
