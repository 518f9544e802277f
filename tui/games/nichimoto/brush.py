"""Symbols drawn large, from the strokes in strokes/. kana.toml explains the notation."""

import tomllib
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parent / "strokes"
GRID, GAP = 14, 2
SMALL_KANA = dict(zip("ゃゅょャュョ", "やゆよヤユヨ", strict=True))
Line = NDArray[np.complex128]  # points, as x + yj


@lru_cache(maxsize=256)
def brushed(symbol: str, width: int, height: int) -> NDArray[np.bool_] | None:
    """Rasterize a symbol to a read-only mask, or return None if any character has no strokes."""
    lines: list[Line] = []
    span = -GAP
    for character in unicodedata.normalize("NFC", symbol):
        if not (own := _character(character)):
            return None
        xs = np.concatenate(own).real
        lines += [line + span + GAP - xs.min() for line in own]
        span += GAP + int(np.ptp(xs))
    if not lines:
        return None
    pen = max(1, int(min(height / GRID, width / (span + 1)) + 0.25))
    scale = min((height - pen) / GRID, (width - pen) / max(span, 1))
    scale = 1 if 1 < scale < 1.25 else scale  # so slight a stretch would only space bars unevenly
    # Rounding outwards from a middle pixel keeps the two halves of a letter alike.
    middle = complex(round((width - pen - span % 2 * scale) / 2), (height - pen) // 2)
    mask = np.zeros((height, width), np.bool_)
    for line in lines:
        for at in _pixels(np.round((line - complex(span // 2, GRID // 2)) * scale) + middle):
            x, y = int(max(0, min(at.real, width - pen))), int(max(0, min(at.imag, height - pen)))
            mask[y : y + pen, x : x + pen] = True
    mask.flags.writeable = False
    return mask


@cache
def _strokes() -> dict[str, str]:
    files = [tomllib.loads(path.read_text("utf-8")) for path in FOLDER.glob("*.toml")]
    return {character: text for file in files for character, text in file.items()}


def _character(character: str) -> list[Line]:
    if character in SMALL_KANA:
        return [np.round(line * 5 / 7 + 4j) for line in _character(SMALL_KANA[character])]
    base, *mark = list(unicodedata.normalize("NFD", character))
    if character not in _strokes() and mark and {base, *mark} <= _strokes().keys():
        shrunk = [np.round(line * 13 / GRID + 1j) for line in _character(base)]
        corner = max([12, *(at.real + 2 for at in np.concatenate(shrunk) if at.imag < 6)])
        return shrunk + [line + corner for line in _character(mark[0])]
    lines = []
    for stroke in _strokes().get(character, "").split():
        last: list[Line] = []
        for curve in stroke.split("-"):
            points = np.array([complex(*divmod(int(it, 16), 16)) for it in curve.split("~")])
            lines += [np.array([it[-1], points[0]]) for it in last] + [points]
            last = [points]
    return lines


def _pixels(points: Line) -> list[complex]:
    """Rasterize a smooth curve through the points, one pixel thick."""
    if len(points) == 1:
        return list(points)
    # A Hermite spline, heading at each point halfway between the chords that meet there.
    chords = np.diff(points)[:, None]
    ways = np.exp(1j * np.angle(chords))
    ways = np.exp(1j * np.angle(np.vstack([ways, ways[-1:]]) + np.vstack([ways[:1], ways])))
    t = np.linspace(0, 1, 8 * int(abs(chords).max()) + 2)
    bend = abs(chords) * t * (1 - t) * (ways[:-1] * (1 - t) - ways[1:] * t)
    path = (points[:-1, None] + chords * t * t * (3 - 2 * t) + bend).ravel()
    starts = np.flatnonzero(np.diff(np.round(path), prepend=np.inf))
    pixels = dict(enumerate(np.round(path)[starts]))
    misses = np.minimum.reduceat(abs(path - np.round(path)), starts)
    kept = list(pixels)
    # A pixel whose neighbours touch only thickens the line. The farthest from the curve go first.
    for number in np.argsort(-misses, kind="stable"):
        at = kept.index(number)
        if 0 < at < len(kept) - 1 and abs(pixels[kept[at - 1]] - pixels[kept[at + 1]]) < 2:
            del kept[at]
    return [pixels[number] for number in kept]
