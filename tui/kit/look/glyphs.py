"""What each glyph becomes in ASCII, and text made safe to show."""

from rich.cells import cell_len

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


def to_ascii(text: str, keeping_letters: bool = False) -> str:
    """Convert text to ASCII of just the same width."""
    return text if text.isascii() else text.translate(_DRAWING if keeping_letters else _ASCII)


def printable(text: str) -> str:
    """Replace the control characters in untrusted text, which a terminal would obey."""
    return text if text.isprintable() else "".join(c if c.isprintable() else "?" for c in text)


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
