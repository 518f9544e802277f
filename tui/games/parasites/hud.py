"""The line of figures above the cave."""

from functools import lru_cache
from typing import NamedTuple

from games.parasites.body import points_to_growth
from games.parasites.numbers import Numbers
from games.parasites.state import View
from tui.games.parasites.inks import inks
from tui.kit.canvas.frame import Frame
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

SIZES = (1, 2, 4, 5)
TEXT_COLUMNS = 66
"""The width of the line without its two gauges."""


class Figures(NamedTuple):
    score: int
    level: int
    size: int
    hurt: bool
    flesh: int
    at_first: int


def draw_hud(frame: Frame, view: View, look: Look) -> None:
    cave, body = view.cave, view.parasite
    figures = Figures(
        score=view.score,
        level=view.level,
        size=body.size,
        hurt=body.blink > 0,
        flesh=cave.flesh_left,
        at_first=cave.flesh_at_first,
    )
    frame.cells[:] = _hud(frame.width, look, figures, view.numbers).cells


@lru_cache(maxsize=1)
def _hud(width: int, look: Look, figures: Figures, numbers: Numbers) -> Frame:
    score, level, size, hurt, flesh, at_first = figures
    colors, palette = chrome(look), inks(look)
    line = Frame.blank(width, 1, look.ascii)
    line.fill(colors["night"])
    gauge = min((width - TEXT_COLUMNS) // 2, 24)
    gap = 2 + (width - TEXT_COLUMNS - 2 * gauge) // 4
    x = 1

    def write(*pieces: tuple[str, int]) -> None:
        nonlocal x
        for text, color in pieces:
            x = line.text(x, 0, text, color)
        x += gap

    def bar(part: int, whole: int, color: int) -> list[tuple[str, int]]:
        full = -(-part * gauge // max(whole, 1))
        return [("━" * full, color), ("·" * (gauge - full), colors["rule"])]

    label, figure = colors["muted"], colors["paper"]
    skin = colors["alarm"] if hurt else palette["body-1"]
    pips = sum(size >= each for each in SIZES)
    to_grow = points_to_growth(score, numbers)
    growth = bar(numbers.points_per_growth - to_grow, numbers.points_per_growth, palette["body-0"])
    to_grow_text = f" {to_grow:<4}" if size < numbers.largest_size else " full"
    write(("Score ", label), (f"{score:<6}", colors["gold"]))
    write(("Level ", label), (f"{level:<2}", figure))
    write(
        ("Size ", label),
        (f"{size} " + "■" * pips, skin),
        ("□" * (len(SIZES) - pips), colors["rule"]),
    )
    write(("Grow ", label), *growth, (to_grow_text, figure))
    write(("Flesh ", label), *bar(flesh, at_first, palette["flesh-5"]), (f" {flesh}", figure))
    return line
