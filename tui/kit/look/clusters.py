"""Text as grapheme clusters, each a letter with its marks: measuring, shortening and wrapping it.

Terminals disagree about a cluster's width. Rich and kitty give कि one cell, while xterm and tmux
give its vowel a second. So a cluster gets the most cells that any of those gives it.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise

from rich.cells import cell_len, get_character_cell_size, split_graphemes

from tui.kit.look.glyphs import printable

EMOJI_SELECTOR = "\ufe0f"
DOTTED_CIRCLE = "◌"
VIRAMA_CLASS = 9
FIRST_EMOJI, LAST_EMOJI = "\U0001f000", "\U0001faff"

may_have_clusters = re.compile("[^\x00-\u02ff\u2010-\u20cf\u2100-\u2bff]").search
"""Finds anything but Latin letters, punctuation and the glyphs that pictures are made of."""

# A launch needs neither of these, so `re` compiles them on first use.
_LOOSE_JOINERS = "(?<![^ ])[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]+"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_SPACING_LETTERS = "\u0e33\u0eb3\uff9e\uff9f"
"""Thai's and Lao's AM and the half-width voicing marks, which belong to the letter before."""


def drawable(text: str) -> str:
    """Compose text, replace its controls, and put a mark that has no letter on a dotted circle."""
    text = printable(unicodedata.normalize("NFC", text))
    if not may_have_clusters(text):
        return text
    return " ".join(
        DOTTED_CIRCLE + word if word and not cell_len(word[0]) else word
        for word in re.sub(_LOOSE_JOINERS, "", text).split(" ")
    )


def split_clusters(text: str) -> list[str]:
    """Split text as Rich does, but keep conjuncts, flags and spacing vowels whole."""
    if not may_have_clusters(text):
        return list(text)
    clusters: list[str] = []
    # Rich would join a space to a joiner before it.
    for word in re.split("( )", text):
        for start, end, _ in split_graphemes(word)[0]:
            if start and _belong_together(clusters[-1], word[start:end]):
                clusters[-1] += word[start:end]
            else:
                clusters.append(word[start:end])
    return clusters


def _belong_together(before: str, after: str) -> bool:
    is_conjunct = unicodedata.combining(before[-1]) == VIRAMA_CLASS and after[0].isalpha()
    return is_conjunct or after[0] in _SPACING_LETTERS or bool(re.fullmatch(_FLAG, before + after))


def varies_in_width(cluster: str) -> bool:
    """Tell whether terminals disagree: about several code points, or an emoji new to some."""
    return len(cluster) > 1 or FIRST_EMOJI <= cluster <= LAST_EMOJI


@lru_cache(maxsize=4096)
def cells_needed(clusters: str) -> int:
    """Count the cells for these clusters, with room for each spacing mark and each joined emoji."""
    return sum(
        _width_alone(before) < 2 if character == EMOJI_SELECTOR else _width_alone(character)
        for before, character in pairwise(" " + clusters)
    )


def _width_alone(character: str) -> int:
    """Measure a code point. Rich gives nothing to spacing marks and skin tones."""
    if unicodedata.category(character) in ("Mc", "Sk"):
        return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
    return get_character_cell_size(character)


def text_width(text: str) -> int:
    """Count the cells that `Frame.text` gives this text."""
    return cells_needed(drawable(text))


def shortened(text: str, width: int) -> str:
    """Cut text that is too wide between two clusters, and end it with an ellipsis."""
    if text_width(text) <= width:
        return text
    return _fitting(drawable(text), width - 1) + "…" if width > 0 else ""


def wrapped(text: str, width: int) -> list[str]:
    """Break text into lines at spaces, and a word that is too wide between two clusters."""
    lines: list[str] = []
    for word in map(drawable, text.split()):
        if lines and cells_needed(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
            continue
        rest = word
        while rest:
            lines.append(_fitting(rest, width) or split_clusters(rest)[0])
            rest = rest.removeprefix(lines[-1])
    return lines


def _fitting(text: str, width: int) -> str:
    kept = ""
    for cluster in split_clusters(text):
        width -= cells_needed(cluster)
        if width < 0:
            break
        kept += cluster
    return kept


def split_words(text: str) -> Iterator[tuple[str, bool]]:
    """Yield each word and each gap, and whether it has a cluster that varies in width.

    Such a word goes to the terminal in one piece, to be laid out in the terminal's own way.
    """
    for _, group in groupby(split_clusters(text), lambda it: it.isalpha() or varies_in_width(it)):
        clusters = list(group)
        yield "".join(clusters), any(map(varies_in_width, clusters))


def padding(word: str) -> str:
    """Return the spaces after which Rich measures a word as the cells that it needs."""
    # Rich does not count whatever follows a final joiner.
    return " " * (cells_needed(word) + 1 - cell_len(word + " "))


@lru_cache(maxsize=1024)
def padded(text: str) -> str:
    """Add each word's padding, for text that Textual lays out."""
    return "".join(
        word + padding(word) if is_marked else word for word, is_marked in split_words(text)
    )
