"""The defenders and the way on as pixel art, at any size."""

import math

from maps.grid import Direction
from tui.games.parasites import shapes
from tui.games.parasites.shapes import drawn, turned
from tui.kit.look.picture import Rows

LEGEND = shapes.LEGEND | {
    "_": "outline",
    "m": "macrophage-0",
    "M": "macrophage-1",
    "k": "killer-0",
    "K": "killer-1",
    "B": "breeder-0",
    "b": "breeder-1",
    "x": "exit-0",
    "X": "exit-1",
}
DAZED_LEGEND = LEGEND | dict.fromkeys("MkBO", "dazed-1") | dict.fromkeys("mKbo:", "dazed-0")
FAINT_LEGEND = {"_": "outline"} | dict.fromkeys("MkKB", "warning") | dict.fromkeys("mb", "outline")
SHELL_LEGEND = LEGEND | dict.fromkeys("gL", "shell")
DECOY_LEGEND = LEGEND | dict.fromkeys("gGLW", "decoy")
WOBBLES = 4
OUTLINED = 8
"""The least side that has room for a dark edge."""


def macrophage(side: int, wobble: int) -> Rows:
    def mark(u: float, v: float) -> str:
        lobes = math.sin(5 * math.atan2(v, u) + wobble * math.tau / WOBBLES)
        edge = 1.04 + 0.16 * lobes - math.hypot(u, v)
        if edge < 0:
            return "."
        if side >= OUTLINED and edge < 2 / side:
            return "_"
        in_nucleus = math.hypot(u, v) < 0.5 and math.hypot(u - 0.3, v + 0.3) > 0.3
        return "m" if in_nucleus else "M"

    return drawn(mark, side)


def killer(side: int, facing: Direction) -> Rows:
    def mark(u: float, v: float) -> str:
        behind_tip = 1.15 - u - 1.7 * abs(v)
        if behind_tip < 0 or u < -0.45 - abs(v):
            return "."
        return "K" if behind_tip < 0.55 else "k"

    small = {2: ["kK", "kK"], 4: ["kK..", "kkKK", "kkKK", "kK.."]}
    return turned(small.get(side) or drawn(mark, side), facing)


def breeder(side: int, is_swollen: bool) -> Rows:
    def mark(u: float, v: float) -> str:
        reach = max(abs(u), abs(v))
        if side >= OUTLINED and abs(u) + abs(v) > 1.6:
            return "."
        if reach > 0.6 or side < 4:
            return "B"
        is_egg = math.hypot(abs(u) - 0.3, abs(v) - 0.3) < 0.26
        return "O" if is_egg and (is_swollen or (u > 0) == (v > 0)) else "b"

    return drawn(mark, side)


def way_on(side: int, ripple: int) -> Rows:
    """Draw rings that sink towards their middle."""

    def mark(u: float, v: float) -> str:
        reach = math.hypot(u, v)
        return "." if reach > 1.15 else "X_x"[int(reach * 3.2 + ripple) % 3]

    return drawn(mark, side)
