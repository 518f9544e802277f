"""The still art of Nichimoto: its logo, its poster and its icons."""

import math
from functools import lru_cache

from tui.games.nichimoto.figures import JEWELS, LEGEND, SITTING_CAT
from tui.games.nichimoto.inks import inks
from tui.kit.look import lettering
from tui.kit.look.depth import Look
from tui.kit.look.picture import Painter, Picture, enlarged, painter_of

FLOATING_KANA = {
    "に": "w......... w..wwwww.. w......... w......... w......... w..w...... ww..wwwww.".split(),
    "こ": ".wwwww. .....w. ....... ....... w...... .wwwwww".split(),
}


def logo(look: Look, columns: int, rows: int) -> Picture:
    ramp = ("cream", "blossom", "blossom", "fur")
    return lettering.logo("Nichimoto", inks(look), columns, rows, ramp, "dusk-1")


def icon(art: str) -> Painter:
    return painter_of(art.split(), LEGEND, inks)


@lru_cache(maxsize=1)
def nightscape(look: Look, columns: int, rows: int) -> Picture:
    """Paint petals on a night sky over hills, as a background for the map and the cards."""
    picture = Picture(inks(look), columns, rows, "night" if look.plain else "dusk-0")
    for x in range(columns):
        far = picture.height * (0.8 + 0.05 * math.sin(x * 9 / columns) + 0.02 * math.sin(x / 3))
        for y in range(picture.height):
            if y > far:
                picture.plot(x, y, "dusk-1" if y < picture.height - 6 else "card")
            elif (x * x * 7 + y * y * y * 3 + x * y) % 151 == 0 and not look.plain:
                picture.plot(x, y, "blossom" if x % 3 else "rule")
    return picture


def poster(look: Look, columns: int, rows: int) -> Picture:
    """Paint the cat on a tiled roof, among letters that it has called up."""
    picture = Picture(inks(look), columns, rows, "dusk-0")
    height = picture.height
    scale = max(min(columns // 44, height // 20), 1)
    roof, middle = height - 3 * scale, columns // 2
    for y in range(height):
        for x in range(columns):
            glow = math.hypot(x - middle, y - roof + 9 * scale) / scale
            if y >= roof:
                picture.plot(x, y, "rule" if (x // scale + y // scale) % 4 else "tile-edge")
            elif glow < 13 or (glow < 15 and (x + y) % 2):
                picture.plot(x, y, "dusk-1")
            elif (x * 7 + y * y * 3) % 89 == 0:
                picture.plot(x, y, "blossom")
    things = (
        (SITTING_CAT, -7, 16),
        (FLOATING_KANA["に"], -21, 17),
        (FLOATING_KANA["こ"], 12, 18),
        (JEWELS["basic"], -18, 7),
        (JEWELS["jump"], 13, 8),
    )
    for art, across, up in things:
        picture.stamp(middle + across * scale, roof - up * scale, enlarged(art, scale), LEGEND)
    return picture
