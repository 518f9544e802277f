"""The still art of Parasites: its logo, its poster and the icons of its instructions."""

import math

from maps.grid import Direction
from tui.games.parasites import shapes
from tui.games.parasites.inks import inks
from tui.kit.look import lettering
from tui.kit.look.depth import Look
from tui.kit.look.picture import Painter, Picture, Rows, painter_of

ICON_LEGEND = shapes.LEGEND | {
    "1": "flesh-1",
    "3": "flesh-3",
    "5": "flesh-5",
    "x": "gristle-0",
    "X": "gristle-1",
}


def logo(look: Look, columns: int, rows: int) -> Picture:
    ramp = ("body-2", "body-1", "body-1", "body-0")
    return lettering.logo(
        "Parasites", inks(look), columns, rows, ramp, "host-2" if look.plain else "flesh-1"
    )


def icon(art: Rows) -> Painter:
    return painter_of(art, ICON_LEGEND, inks)


def poster(look: Look, columns: int, rows: int) -> Picture:
    """Paint a parasite biting into a wall of flesh, with antibodies on its tail."""
    picture = Picture(inks(look), columns, rows, "ground-1")
    width, height = picture.width, picture.height
    side = max(min(height * 3 // 5, width * 3 // 10), 8)
    left, top = width * 12 // 25, (height - side) // 2
    _paint_tunnel(picture, left + side // 2, side)

    ball = max(side // 3, 4)
    for across, down in ((0.05, 0.42), (0.17, 0.6), (0.29, 0.4)):
        x, y = int(width * across), int(height * down) - ball // 2
        picture.stamp(x, y, shapes.antibody(ball), shapes.LEGEND)
    picture.stamp(left, top, shapes.parasite(side, Direction.RIGHT, jaws_open=True), shapes.LEGEND)
    for across, down in ((0.95, 0.55), (1.1, 0.4), (1.12, 0.75), (0.82, 0.64)):
        picture.plot(left + int(side * across), top + int(side * down), "crumb")
    return picture


def _paint_tunnel(picture: Picture, glow_x: int, side: int) -> None:
    height = picture.height
    tunnel_end, wave = glow_x + side * 0.85, 14 / height
    across = [math.sin(x * wave * 1.3) for x in range(picture.width)]
    down = [math.sin(y * wave * 1.7) for y in range(height)]
    for x in range(picture.width):
        narrowing = max(1 - (max(x - glow_x, 0) / (tunnel_end - glow_x)) ** 2.5, 0) ** 0.5
        roof = height * (0.5 - (0.33 + 0.06 * math.sin(x * wave * 0.55 + 1)) * narrowing)
        floor = height * (0.5 + (0.33 + 0.06 * math.sin(x * wave * 0.4 + 4)) * narrowing)
        for y in range(height):
            distance = math.hypot(x - glow_x, y - height / 2) / side
            light = (distance < 1.05) + (distance < 1.65)
            if roof <= y < floor:
                picture.plot(x, y, f"ground-{1 + light}")
                continue
            rim = narrowing and min(abs(y + 1 - roof), abs(y - floor)) < 1
            lump = across[x] * down[y] + 0.4 * across[(x + y) % picture.width]
            picture.plot(x, y, f"flesh-{(4 if rim else 1 + (lump > -0.45) + (lump > 0.5)) + light}")
