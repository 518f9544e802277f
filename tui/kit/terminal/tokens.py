"""Splitting a terminal's input into text and whole escape codes, however slowly it comes.

No part of a code ever comes out as text. Textual's own parser gives up on a code after 100 ms or
32 characters and types it, which in a game is a string of moves.
"""

import codecs
import re
from typing import NamedTuple, TypeAlias

ESC = b"\x1b"
ESCAPE_SECONDS = 0.1
"""An ESC with nothing after it for this long is the Esc key."""
TAIL_SECONDS = 1.0
"""The rest of a code that comes this soon after such an ESC is dropped."""
LONGEST_CODE = 256
LONGEST_PASTE = 100_000
PASTE_START, PASTE_END = b"\x1b[200~", b"\x1b[201~"
WAYS_OUT = b"\x03", b"\x11"
"""Ctrl+C and Ctrl+Q, which by themselves end a paste whose closing mark never comes."""

_CODE = re.compile(
    rb"""\x1b(?:
        \[M...                                 # a mouse report in the old encoding: raw bytes
      | \[\[[A-E]                              # the Linux console's F1 to F5
      | \[[0-9]+\$                             # rxvt's keys with Shift
      | \[(?![M\[])[\x20-\x3f]*[\x40-\x7e]     # CSI
      | O[0-9;]*[\x40-\x7e]                    # SS3
      | [\]P_^X][^\x03\x07\x11\x18\x1a\x1b]*(?:\x07|\x1b\\)  # a string, such as OSC or DCS
    )""",
    re.VERBOSE | re.DOTALL,
)
_START_OF_CODE = re.compile(
    rb"""\x1b(?:
        \[M.{0,2} | \[\[ | \[[\x20-\x3f]* | O[0-9;]*
      | [\]P_^X][^\x03\x07\x11\x18\x1a\x1b]*(?:\x1b\Z)?
    )""",
    re.VERBOSE | re.DOTALL,
)
_START_OF_TAIL = re.compile(rb"[\[O]|\](?:[0-9]|\Z)|P(?:[0-9>!+$=]|\Z)|_(?:G|\Z)")
"""How real codes go on after their ESC. Anything else that follows the Esc key was typed."""


class Text(NamedTuple):
    text: str


class Alt(NamedTuple):
    """A character with ESC just before it."""

    character: str


class Code(NamedTuple):
    """A whole escape code, without its ESC. Each byte is one character."""

    body: str


class Pasted(NamedTuple):
    text: str


Token: TypeAlias = Text | Alt | Code | Pasted


class Tokenizer:
    """Takes bytes with the time that they came, and gives the tokens that are complete."""

    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        self._pending = b""
        self._paste: bytes | None = None
        self._last_input = self._escape_at = -TAIL_SECONDS
        self._may_be_tail = False
        """Whether the next byte is the first since a lone ESC."""
        self._is_tail = False
        """Whether what is pending began with an ESC that has been given as a key."""

    @property
    def deadline(self) -> float | None:
        """When silence would settle what is pending, so that `feed` should be called with none."""
        if self._paste is not None:
            return None
        if self._pending == ESC:
            return self._last_input + ESCAPE_SECONDS
        if len(self._pending) == 2 and self._is_tail:
            is_usual = self._pending[1:] in b"[O"
            return self._escape_at + TAIL_SECONDS if is_usual else self._last_input + ESCAPE_SECONDS
        if len(self._pending) == 2 and self._pending[1:] not in b"[O":
            return self._last_input + TAIL_SECONDS
        return None

    def feed(self, data: bytes, now: float) -> list[Token]:
        if not data:
            is_due = self.deadline is not None and now >= self.deadline
            return self._settle(now) if is_due else []
        if self._paste is not None and data in WAYS_OUT:
            self._paste, self._pending = None, b""
        if self._may_be_tail and now <= self._escape_at + TAIL_SECONDS:
            self._pending, self._is_tail = ESC, True
        self._pending, self._last_input, self._may_be_tail = self._pending + data, now, False
        tokens: list[Token] = []
        while self._pending and (taken := self._take()) is not None:
            tokens += taken
        return tokens

    def _settle(self, now: float) -> list[Token]:
        """Decide that what is pending was typed, since nothing has followed it."""
        pending, was_tail = self._pending, self._is_tail
        self._pending, self._is_tail = b"", False
        if pending == ESC:
            self._escape_at, self._may_be_tail = now, True
            return [Text("\x1b")]
        return [Text(pending[1:].decode()) if was_tail else Alt(pending[1:].decode())]

    def _take(self) -> list[Token] | None:
        """Take something from the front of what is pending, or return `None` to wait for more."""
        pending = self._pending
        if self._paste is not None:
            return self._take_paste(self._paste)
        if self._is_tail and not _START_OF_TAIL.match(pending, 1):
            pending, self._is_tail = pending[1:], False
        if not pending.startswith(ESC):
            text, mark, rest = pending.partition(ESC)
            self._pending = mark + rest
            return [Text(self._decode(text))]
        if code := _CODE.match(pending):
            return self._take_code(code[0], pending[code.end() :])
        start = _START_OF_CODE.match(pending)
        if start and start.end() < len(pending):  # Something has cut the code short.
            self._pending, self._is_tail = pending[start.end() :], False
            return []
        if start or pending == ESC:
            self._pending = _shortened(pending)
            return None
        self._pending = pending[2:]
        if pending[1:2] == b"\t":  # The Linux console's Shift+Tab.
            return [Code("[Z")]
        if 0x20 <= pending[1] < 0x7F:
            return [Alt(chr(pending[1]))]
        self._pending = pending[1:]
        return [Text("\x1b")]

    def _take_code(self, code: bytes, rest: bytes) -> list[Token]:
        is_dropped = self._is_tail or len(code) > LONGEST_CODE
        self._pending, self._is_tail = rest, False
        if code == PASTE_START:
            self._paste = b""
            return []
        return [] if is_dropped else [Code(code[1:].decode("latin-1"))]

    def _take_paste(self, so_far: bytes) -> list[Token] | None:
        text, end, rest = self._pending.partition(PASTE_END)
        if not end:
            kept = len(PASTE_END) - 1  # These may be the start of the closing mark.
            self._paste, self._pending = (so_far + text[:-kept])[:LONGEST_PASTE], text[-kept:]
            return None
        self._paste, self._pending = None, rest
        return [Pasted((so_far + text)[:LONGEST_PASTE].decode(errors="ignore"))]


def _shortened(start: bytes) -> bytes:
    """Drop the middle of an endless code. It stays too long to be used, and still finds its end."""
    return start[:LONGEST_CODE] + start[-1:] if len(start) > LONGEST_CODE else start
