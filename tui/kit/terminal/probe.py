"""Finding out how a terminal draws text, by asking where its cursor is after some."""

from enum import Enum

ROW = 2
"""A report from row 1 could be F3 with a modifier."""
SAMPLE = "££·"
"""Each is two bytes, none a control in Latin-1. Only the dot is wide where ambiguous glyphs are."""
ON_THIS_ROW = f"\r{SAMPLE}\x1b[6n\r\x1b[K"
PROBE = f"\x1b[{ROW};1H{ON_THIS_ROW}"


class TextSupport(Enum):
    UTF8 = "UTF-8"
    WIDE_LINES = "UTF-8, but line and block glyphs are drawn two cells wide"
    NOT_UTF8 = "not UTF-8"


def text_support(column: int) -> TextSupport:
    """Read the answer to `PROBE`: the cursor's column, counted from 1."""
    widths = {len(SAMPLE): TextSupport.UTF8, len(SAMPLE) + 1: TextSupport.WIDE_LINES}
    return widths.get(column - 1, TextSupport.NOT_UTF8)
