"""What each glyph becomes in ASCII, and text made safe to show."""

import re
import unicodedata

from rich.cells import cell_len

EIGHTHS = " ▁▂▃▄▅▆▇█"
"""A cell filled from below, by how many eighths."""

_STAND_INS = {
    "@": "█",
    "#": "▒▮⌂",
    "X": "▓╳⊘",
    ":": "░",
    '"': "▀▔“”",
    "_": "▁▂▃",
    ",": "▄▅▆▇",
    "-": "─–—−╌",
    "=": "━▬≡═",
    "|": "│▌▐┃▎▕",
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛†",
    ".": "·…∙",
    "*": "◆★•■",
    "o": "○□◔°",
    "D": "◐",
    "K": "▭",
    "B": "╓╖",
    "O": "●⬤",
    "$": "◇▣",
    "(": "◖",
    ")": "◗",
    "x": "×",
    "<": "◀←‹◂",
    ">": "▶→›▸»",
    "^": "▲↑",
    "v": "▼↓✓",
    "/": "╱◥◣",
    "~": "≈",
    "d": "♪♫",
    "3": "♡",
    "!": "┆",
    "%": "╬╪",
    "\\": "╲◢◤",
}


class _AsciiMap(dict[int, str]):
    def __missing__(self, codepoint: int) -> str:
        return chr(codepoint) if codepoint < 128 else "?" * cell_len(chr(codepoint))


_DRAWING = {ord(glyph): stand_in for stand_in, glyphs in _STAND_INS.items() for glyph in glyphs}
_ASCII = _AsciiMap(_DRAWING)
_SEQUENCES = re.compile("[^\x00-\x1f]\ufe0f|\u200d[^\x00-\x1f]?")
"""The pairs that Rich does not measure as the sum of their parts."""
_JOINERS = frozenset(map(chr, [0x200C, 0x200D, *range(0xE0020, 0xE0080)]))
"""What is unseen but part of a spelling: the non-joiner, the joiner, and the tags of flags."""


def to_ascii(text: str, keeping_letters: bool = False) -> str:
    """Convert text to ASCII of just the same width."""
    if text.isascii():
        return text
    if keeping_letters:
        return text.translate(_DRAWING)
    if "\u200d" in text or "\ufe0f" in text:
        text = _SEQUENCES.sub(lambda found: "?" * cell_len(found[0]), text)
    return text.translate(_ASCII)


def printable(text: str) -> str:
    """Replace the control characters in untrusted text, which a terminal would obey."""
    return text if text.isprintable() else "".join(map(_printable_character, text))


def _printable_character(character: str) -> str:
    if character.isprintable() or character in _JOINERS:
        return character
    return " " if unicodedata.category(character) == "Zs" else "?"


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
