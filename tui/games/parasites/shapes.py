"""The creatures as pixel art, at any size. The parasite is drawn facing right."""

import math
from collections.abc import Callable

from maps.grid import Direction
from tui.kit.look.picture import Rows

LEGEND = {
    "g": "body-0",
    "G": "body-1",
    "L": "body-2",
    "W": "white",
    "e": "pupil",
    ":": "antibody-edge",
    "o": "antibody-0",
    "O": "antibody-1",
    "p": "pill-0",
    "P": "pill-1",
    "!": "warning",
}
HURT_LEGEND = LEGEND | dict.fromkeys("gGL", "hurt")

# Too small for a formula: jaws shut, then open.
_SMALL_PARASITES = {
    2: (["GG", "GG"], ["GG", "GG"]),
    3: (["LLL", "GGe", "ggg"], ["LLL", "Ge.", "ggg"]),
    4: ([".LL.", "GGeG", "GGGG", ".gg."], [".LLL", "GeG.", "GG..", ".ggg"]),
    5: (
        [".LLL.", "GGGeG", "GGGGG", "GGGgg", ".ggg."],
        [".LLLL", "GGeGW", "GGG..", "GGGGW", ".ggg."],
    ),
    6: (
        [".LLLL.", "LGGWeG", "GGGGGG", "GGGggg", "gGGGGG", ".gggg."],
        [".LLLL.", "LGWeGG", "GGGG.W", "GGG...", "gGGGGW", ".gggg."],
    ),
    8: (
        [
            "..LLLL..",
            ".LGGWWG.",
            "LGGGWeGG",
            "LGgGGGGG",
            "GGGGgggg",
            "gGGGGWGW",
            ".gGGGGG.",
            "..gggg..",
        ],
        [
            "..LLLLL.",
            ".LGWWGGG",
            "LGGWeGGW",
            "LGGGGG..",
            "GgGGg...",
            "gGGGGG.W",
            ".gGGGGGG",
            "..ggggg.",
        ],
    ),
}
_SMALL_PILLS = (
    ["....", "ppPP", "ppPP", "...."],
    ["pp..", "ppp.", ".PPP", "..PP"],
    [".pp.", ".pp.", ".PP.", ".PP."],
    ["..pp", ".ppp", "PPP.", "PP.."],
)
PILL_TURNS = 8


def parasite(side: int, facing: Direction, jaws_open: bool) -> Rows:
    art = _SMALL_PARASITES[side][jaws_open] if side in _SMALL_PARASITES else _big(side, jaws_open)
    return turned(art, facing)


def _big(side: int, jaws_open: bool) -> list[str]:
    pixel, gape = 2 / side, 0.5 if jaws_open else 0.0

    def mark(u: float, v: float) -> str:
        reach = (abs(u) ** 2.8 + abs(v) ** 2.8) ** (1 / 2.8)
        lip = abs(v - 0.22) - max(u + 0.1, 0) * gape
        if reach > 1.02:
            return "."
        if u > -0.05 and lip < 0:
            fang = int((u + 1) / max(pixel, 0.11)) % 2 and u > 0.3 and lip > -max(pixel, 0.14)
            return "W" if fang else "."
        if u > 0 and lip < pixel * 0.55:
            return "g"
        if math.hypot(u - 0.22, v + 0.44) < max(0.13, pixel * 0.62):
            return "e"
        if math.hypot(u - 0.12, v + 0.44) < 0.31:
            return "W"
        if reach > 1 - max(pixel, 0.13):
            return "L" if u + 2 * v < -0.4 else "g"
        spots = ((-0.5, 0.1, 0.15), (-0.28, 0.52, 0.1), (-0.45, -0.4, 0.08))
        return "g" if any(math.hypot(u - x, v - y) < size for x, y, size in spots) else "G"

    return drawn(mark, side)


def antibody(side: int) -> Rows:
    def mark(u: float, v: float) -> str:
        if math.hypot(u, v) > 1.02:
            return "."
        return "o" if math.hypot(u + 0.25, v + 0.3) > 1.1 else "O"

    return drawn(mark, side)


def ball(side: int) -> Rows:
    """Draw an antibody with a soft edge, which makes a few pixels look round."""

    def mark(u: float, v: float) -> str:
        inside = (0.95 - math.hypot(u, v)) * side / 2
        if inside < 0.1:
            return ":" if inside > -0.3 else "."
        return "o" if math.hypot(u + 0.25, v + 0.3) > 0.95 else "O"

    return drawn(mark, side)


def warning(side: int) -> Rows:
    """Draw the outline of an antibody that is about to be there."""
    inner = 1 - 2.2 / side
    return [
        "".join("!" if inner < math.hypot(u, v) <= 1.02 else "." for u in _across(side))
        for v in _across(side)
    ]


def pill(side: int, turn: int) -> Rows:
    if side == 4:
        art = _SMALL_PILLS[turn % 4]
        return [row.swapcase() for row in art] if turn % PILL_TURNS >= 4 else art
    angle = turn * math.tau / PILL_TURNS
    cos, sin = math.cos(angle), math.sin(angle)

    def mark(u: float, v: float) -> str:
        along, aside = u * cos + v * sin, v * cos - u * sin
        if math.hypot(max(abs(along) - 0.6, 0), aside) > 0.48:
            return "."
        return "p" if along < 0.01 else "P"

    return drawn(mark, side)


def drawn(mark: Callable[[float, float], str], side: int) -> list[str]:
    """Draw a square picture from the mark at each place, across and down from -1 to 1."""
    return ["".join(mark(u, v) for u in _across(side)) for v in _across(side)]


def turned(art: Rows, facing: Direction) -> Rows:
    """Turn art that faces right."""
    if facing in (Direction.LEFT, Direction.UP):
        art = [row[::-1] for row in art]
    return ["".join(column) for column in zip(*art, strict=True)] if facing.dy else art


def _across(side: int) -> list[float]:
    """Return the centre of each pixel, from -1 to 1."""
    return [(2 * pixel + 1) / side - 1 for pixel in range(side)]
