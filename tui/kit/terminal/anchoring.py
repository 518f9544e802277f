"""Keeping Textual's lines on the grid, however wide the terminal draws a word with marks."""

import re

from tui.kit.look.clusters import cells_needed, may_have_clusters, padding, split_words
from tui.kit.terminal.codes import RESTORE_CURSOR, SAVE_CURSOR

_CONTROLS = re.compile(r"(\x1b\][^\x07\x1b]*|\x1b\[[0-?]*[ -/]*[@-~]|\x1b.|[\x00-\x1f])")


def anchored(output: str) -> str:
    """Blank the cells of each padded word, write it, and put the cursor just past those cells.

    A word without its padding is left alone: it is better to push a row along than to lose letters.
    """
    if not may_have_clusters(output):
        return output
    pieces = _CONTROLS.split(output)
    pieces[::2] = [
        _anchored_text(text) if may_have_clusters(text) else text for text in pieces[::2]
    ]
    return "".join(pieces)


def _anchored_text(text: str) -> str:
    pieces: list[str] = []
    end, spaces = 0, ""
    for word, is_marked in split_words(text):
        end += len(word)
        if is_marked and text.startswith(padding(word), end):
            cells, spaces = cells_needed(word), padding(word)
            pieces += [SAVE_CURSOR + it + RESTORE_CURSOR for it in (" " * cells, word)]
            pieces.append(f"\x1b[{cells}C")
        else:
            pieces.append(word.removeprefix(spaces))
            spaces = ""
    return "".join(pieces)
