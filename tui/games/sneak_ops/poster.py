"""The pictures of Sneak Ops: its logo, the base by night, the helicopter and the portraits."""

import math
from functools import lru_cache

from games.sneak_ops.career import SKINS, Skin
from tui.games.sneak_ops import skins
from tui.games.sneak_ops.figures import CRATE, HELICOPTER, PADLOCK, ROTORS, SENTRY, SNEAKER, TOWER
from tui.games.sneak_ops.inks import inks
from tui.games.sneak_ops.things import LEGEND, Thing
from tui.kit.look import lettering
from tui.kit.look.depth import Look
from tui.kit.look.picture import Painter, Picture, Rows, enlarged

SWEEP_FRAMES, TICKS_A_SWEEP_FRAME = 24, 5


def words(text: str) -> Painter:
    def paint(look: Look, columns: int, rows: int) -> Picture:
        return lettering.logo(
            text, inks(look), columns, rows, ("white", "suit", "suit", "teal", "teal"), "sky-2"
        )

    return paint


def icon(thing: Thing) -> Painter:
    return framed(thing.art.split())


def framed(
    art: Rows, skin: Skin = SKINS[0], legend: dict[str, str] = LEGEND, badge: Rows = ()
) -> Painter:
    """Make a painter of art as large as fits, in the middle of a dialog's paper."""

    def paint(look: Look, columns: int, rows: int) -> Picture:
        picture = Picture(inks(look, skin=skin), columns, rows, "card")
        scale = max(min(columns // len(art[0]), picture.height // len(art)), 1)
        for layer, key in ((art, legend), (badge, LEGEND)):
            if big := enlarged(layer, scale):
                picture.stamp(
                    (columns - len(big[0])) // 2, (picture.height - len(big)) // 2, big, key
                )
        return picture

    return paint


def portrait(skin: Skin, locked: bool = False) -> Painter:
    art = skins.WARDROBE[skin].portrait.split()
    if locked:
        return framed(art, skin, dict.fromkeys(skins.LEGEND, "steel-0"), PADLOCK)
    return framed(art, skin)


def night(look: Look, columns: int, rows: int, skin: Skin = SKINS[0]) -> tuple[Picture, int, int]:
    """Paint sky, hills and a wall. Return the picture, its scale for art, and the ground's row."""
    picture = Picture(inks(look, skin=skin), columns, rows, "sky-0")
    height = picture.height
    scale = max(min(height // 22, columns // 44), 1)
    ground = height - 2 * scale
    bands = {"sky-1": height // 4, "sky-2": math.ceil(height * 0.42)}
    for x in range(columns):
        hill = 0.55 + 0.07 * math.sin(x * 3 / height) + 0.04 * math.sin(x * 8 / height + 2)
        wall = ground if look.plain else ground - (6 if x // (3 * scale) % 2 else 7) * scale
        picture.fill_column(
            x, bands | {"void": int(height * hill) + 1, "wall-0": wall, "floor-1": ground}
        )
        if x * 7 % 11 == 3:
            picture.plot(x, x**3 % 97 % (height // 3 + 1), "scuff" if look.plain else "steel-1")
    return picture, scale, ground


def poster(look: Look, columns: int, rows: int, frame: int = 5, skin: Skin = SKINS[0]) -> Picture:
    """Paint the agent waiting behind a crate while a searchlight sweeps the yard."""
    picture, scale, ground = night(look, columns, rows, skin)

    def stand(art: Rows, across: float) -> int:
        big, left = enlarged(art, scale), int(columns * across)
        picture.stamp(left, ground - len(big), big, LEGEND)
        return left

    lamp_x, lamp_y = int(columns * 0.82) + 3.5 * scale, ground - len(TOWER) * scale
    spot = columns * (0.55 + 0.13 * math.cos(frame * math.tau / SWEEP_FRAMES))
    for y in range(lamp_y, picture.height):
        along = (y - lamp_y) / (ground - lamp_y)
        middle, half = lamp_x + (spot - lamp_x) * along, scale + along * columns * 0.11
        for x in range(int(middle - half), int(middle + half) + 1):
            picture.plot(x, y, "amber" if y >= ground else "cone")
    tower = [row.replace("0", "1") for row in (*TOWER, *TOWER[-4:])]
    stand(tower, 0.82)
    stand(SENTRY, 0.66)
    stand(CRATE, 0.25)
    stand([*SNEAKER[:4], *SNEAKER[4 + frame // 6 % 2 :]], 0.08)
    draw_helicopter(picture, int(columns * 0.06), scale + (frame // 6 % 2), scale, frame)
    return picture


sweeping_poster = lru_cache(maxsize=SWEEP_FRAMES)(poster)


def draw_helicopter(picture: Picture, x: int, y: int, scale: int, frame: int) -> None:
    picture.stamp(x, y, enlarged([ROTORS[frame % 2], *HELICOPTER], scale), LEGEND)


def getaway(
    look: Look, columns: int, rows: int, skin: Skin, progress: float, frame: int
) -> Picture:
    """Paint the getaway at `progress`, from 0 to 1.

    The helicopter comes in, winches the agent up, and leaves their portrait.
    """
    picture, scale, ground = night(look, columns, rows, skin)
    hover_x, width = columns // 2 - 11 * scale, len(ROTORS[0]) * scale
    arriving, winching, leaving = (min(max(3 * progress - part, 0), 1) for part in range(3))
    x = int(hover_x - (1 - arriving) ** 2 * (hover_x + width) + leaving**2 * (columns - hover_x))
    door_x, door_y = x + 9 * scale, 8 * scale
    agent = enlarged(skins.WARDROBE[skin].sprite.split(), scale)
    agent_y = int(ground - len(agent) - winching * (ground - len(agent) - door_y - 2 * scale))
    if arriving == 1:
        for y in range(door_y, agent_y):
            picture.plot(door_x + 2 * scale, y, "steel-1")
    picture.stamp(door_x if arriving == 1 else hover_x + 9 * scale, agent_y, agent, LEGEND)
    draw_helicopter(picture, x, 0, scale, frame)
    if leaving == 1:
        face = enlarged(skins.WARDROBE[skin].portrait.split(), max(picture.height // 18, 1))
        picture.stamp((columns - len(face[0])) // 2, ground - len(face), face, LEGEND)
    return picture
