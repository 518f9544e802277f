"""Keeping Textual's lines on the grid, however wide the terminal draws a word with marks."""

import re

from rich.cells import cell_len

from tui.kit.look.clusters import cells_needed, may_have_clusters, padding, split_words
from tui.kit.terminal.codes import RESTORE_CURSOR, SAVE_CURSOR

# A launch needs none of these, so `re` compiles them on first use.
_LINE = r"\x1b\[\d+;(?P<column>\d+)H(?:[^\x1b]+|\x1b\[[\d;]*m)*"
"""Textual moves the cursor to the start of each line, and then writes only text and styles."""
_CODES = r"(\x1b\[[\d;]*[mH]|\n)"
_BORDER = "[\u2500-\u259f|+]"


def anchored(output: str) -> str:
    """Blank the cells of each padded word, write it, and put the cursor just past those cells.

    A word has no padding in a widget, or where a dialog cuts it. So as to lose no letters, it may
    push its line along, but only as far as the next border.
    """
    return re.sub(_LINE, _anchored_line, output) if may_have_clusters(output) else output


def _anchored_line(line: re.Match[str]) -> str:
    if not may_have_clusters(line[0]):
        return line[0]
    pieces = re.split(_CODES, line[0])
    column, is_pushed = int(line["column"]), False
    for at in range(0, len(pieces), 2):
        text, move = pieces[at], ""
        if is_pushed and re.match(_BORDER, text):
            move, is_pushed = f"\x1b[{column}G", False
        if may_have_clusters(text):
            pieces[at], pushes = _anchored_text(text)
            is_pushed |= pushes
        pieces[at] = move + pieces[at]
        column += cell_len(text)
    return "".join(pieces)


def _anchored_text(text: str) -> tuple[str, bool]:
    """Anchor the padded words in text of one style, and say whether any word had no padding."""
    pieces: list[str] = []
    end, spaces, pushes = 0, "", False
    for word, is_marked in split_words(text):
        end += len(word)
        if is_marked and _is_padding(padding(word), text[end:]):
            cells, spaces = cells_needed(word), padding(word)
            pieces += [SAVE_CURSOR + it + RESTORE_CURSOR for it in (" " * cells, word)]
            pieces.append(f"\x1b[{cells}C")
        else:
            pieces.append(word.removeprefix(spaces))
            spaces, pushes = "", pushes or is_marked
    return "".join(pieces), pushes


def _is_padding(spaces: str, rest: str) -> bool:
    """Tell whether the rest starts with these spaces, and not as the gap before another word."""
    return rest.startswith(spaces) and not rest.removeprefix(spaces)[:1].isalpha()
