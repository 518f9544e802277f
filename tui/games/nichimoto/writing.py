"""How a symbol is written: its strokes, read from strokes/. kana.toml explains the notation."""

import tomllib
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.nichimoto.notes import letters_of
from tui.games.nichimoto.hangul import Box, boxes_for

FOLDER = Path(__file__).parent / "strokes"
GRID, GAP = 14, 3
SMALL_KANA = dict(zip("ゃゅょっャュョッァィゥェォ", "やゆよつヤユヨツアイウエオ", strict=True))
VOICING_MARKS = "\u3099\u309a"
Values = NDArray[np.float64]
Line = NDArray[np.complex128]  # points, as x + yj
Stroke = list[Line]
"""The curves and straight lines that are drawn without lifting the pen."""


class Writing(NamedTuple):
    strokes: list[Stroke]
    span: int
    """The steps from its leftmost point, which is at 0, to its rightmost. It is `GRID` tall."""


@lru_cache(maxsize=1024)
def writing_of(symbol: str) -> Writing | None:
    """Set a symbol's characters side by side, or return None if any has no strokes."""
    strokes: list[Stroke] = []
    span = -GAP
    for character in unicodedata.normalize("NFC", symbol):
        if not (own := _character(character)):
            return None
        xs = _points(own).real
        span -= 1 if strokes and character in SMALL_KANA else 0
        strokes += _moved(own, span + GAP - xs.min())
        span += GAP + int(np.ptp(xs))
    return Writing(strokes, span) if strokes else None


@cache
def _notations() -> dict[str, str]:
    files = [tomllib.loads(path.read_text("utf-8")) for path in FOLDER.glob("*.toml")]
    return {character: text for file in files for character, text in file.items()}


def _character(character: str) -> list[Stroke]:
    if character in SMALL_KANA:
        return _moved(_character(SMALL_KANA[character]), 4j, scale=5 / 7)
    if character in _notations():
        return [_stroke(text) for text in _notations()[character].split()]
    if len(letters := letters_of(character)) > 1:
        return _block(letters)
    base, *marks = list(unicodedata.normalize("NFD", character))
    if len(marks) != 1 or not {base, *marks} <= _notations().keys():
        return []
    letter, mark = _character(base), _character(marks[0])
    if marks[0] in VOICING_MARKS:
        letter = _moved(letter, 1j, scale=13 / GRID)
        corner = max([12, *(at.real + 2 for at in _points(letter) if at.imag < 6)])
        return letter + _moved(mark, corner)
    has_room_above = _points(letter).imag.min() > _points(mark).imag.max() + 1
    return letter + mark if has_room_above else []


def _block(letters: list[str]) -> list[Stroke]:
    """Build a Hangul syllable from its letters, which are written one after another."""
    if not set(letters) <= _notations().keys():
        return []
    placed = zip(letters, boxes_for(*letters), strict=False)
    return [stroke for letter, box in placed for stroke in _fitted(_character(letter), box)]


def _fitted(strokes: list[Stroke], box: Box) -> list[Stroke]:
    def spread(values: Values, own: Values, low: int, high: int) -> Values:
        shares = (values - own.min()) / np.ptp(own) if np.ptp(own) else np.full_like(values, 0.5)
        return np.round(low + shares * (high - low))

    points = _points(strokes)
    return [
        [
            spread(line.real, points.real, box.left, box.right)
            + spread(line.imag, points.imag, box.top, box.bottom) * np.complex128(1j)
            for line in stroke
        ]
        for stroke in strokes
    ]


def _stroke(text: str) -> Stroke:
    lines: Stroke = []
    for curve in text.split("-"):
        points = np.array([complex(*divmod(int(it, 16), 16)) for it in curve.split("~")])
        lines += [np.array([lines[-1][-1], points[0]]), points] if lines else [points]
    return lines


def _points(strokes: list[Stroke]) -> Line:
    return np.concatenate([line for stroke in strokes for line in stroke])


def _moved(strokes: list[Stroke], by: complex, scale: float = 1) -> list[Stroke]:
    return [[np.round(line * scale + by) for line in stroke] for stroke in strokes]
