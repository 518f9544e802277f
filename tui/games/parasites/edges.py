"""Marks at the screen's edge, for things that are out of view."""

from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Rgb


def mark_edge(
    frame: Frame, cell: tuple[int, int], sign: str, color: Rgb, back: Rgb, inset: int = 0
) -> None:
    """Point at a cell that is off the frame, or within `inset` rows of its top or bottom."""
    x, y = cell
    if x < 0:
        mark = "◀" + sign
    elif x >= frame.width:
        mark = sign + "▶"
    elif not inset <= y < frame.height - inset:
        mark = sign + ("▲" if y < inset else "▼")
    else:
        return
    column, row = min(max(x - 1, 0), frame.width - 2), min(max(y, inset), frame.height - 1 - inset)
    frame.text(column, row, mark, color, back)
