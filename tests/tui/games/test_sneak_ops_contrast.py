"""Nothing in the field is mistaken for anything else, in any theme, skin, zoom or colour depth."""

from functools import cache
from itertools import combinations, product

import numpy as np
import pytest

from chunks.chunk import WIDTH
from games.sneak_ops.career import SKINS
from tui.games.sneak_ops import things
from tui.games.sneak_ops.inks import CONE_STRENGTHS, CONES, THEMES, TINTS, inks, number_of
from tui.games.sneak_ops.layout import ZOOMS
from tui.games.sneak_ops.props import PROPS
from tui.games.sneak_ops.sheets import new_sheet
from tui.games.sneak_ops.skins import WARDROBE
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look, channels

pytestmark = pytest.mark.slow

LEAST_DIFFERENCE = 20
"""In CIE 1976 units, of which about 2 can just be seen."""
COVERAGE = {" ": 0, "░": 0.25, "▒": 0.5, "▓": 0.75, "█": 1}
LETTER_COVERAGE = 0.3
FAINTEST, BRIGHTEST = 1, len(CONE_STRENGTHS) - 1
TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])


def lab(rgb):
    linear = np.where(rgb > 10, ((rgb / 255 + 0.055) / 1.055) ** 2.4, rgb / 3295)
    xyz = linear @ TO_XYZ.T
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)]).T


@cache
def cells_of(what, look, theme, zoom, skin=SKINS[0], twist=None):
    """Draw one tile, which is a thing or the name of a floor, a cone or a wall."""
    sheet = new_sheet(look, zoom, 4)
    floor = what if what in ("pit", "gas-0") else "gas-0" if what is things.GAS else "floor-1"
    sheet.lay_floor(np.full((4, WIDTH), number_of(floor), np.uint8))
    if what in ("wall", "wall face"):
        walls = np.zeros((4, WIDTH), np.bool_)
        walls[: 4 if what == "wall" else 2] = True
        sheet.raise_walls(walls, walls)
    elif "cone" in what:
        sheet.light(np.full((4, WIDTH), number_of(what), np.uint8), 0)
    elif isinstance(what, things.Thing):
        sheet.put(what, 1, 1)
    frame = Frame.blank(WIDTH * zoom, 2 * zoom)
    sheet.show(frame, inks(look, theme, skin, twist=twist))
    return frame.cells[:, zoom // 2 : zoom, zoom : 2 * zoom].reshape(3, -1).T.tolist()


def pixels_of(cells):
    """Two colours for each cell, as the eye blends a glyph into its paper."""
    pixels = []
    for code, *colors in cells:
        ink, paper = (np.array(channels(color), float) for color in colors)
        blended = paper + (ink - paper) * COVERAGE.get(chr(code), LETTER_COVERAGE)
        pixels += {"▀": [ink, paper], "▄": [paper, ink]}.get(chr(code), [blended, blended])
    return lab(np.array(pixels))


def difference(one, other):
    return np.linalg.norm(pixels_of(one) - pixels_of(other), axis=1).mean()


def pairs_in(theme):
    """List what a player must tell apart at a glance, each by name."""
    props = {f"prop {mark}": prop for mark, prop in PROPS[theme].items()}
    walls = {name: name for name in ("wall", "wall face")}
    cones = {name: name for name in (f"{it}-{n}" for it in CONES for n in (FAINTEST, BRIGHTEST))}
    ground = {"floor": "floor-1", "hole": "pit", "gas": things.GAS, "thin gas": "gas-0"}
    watchers = {
        "guard": things.guard(8, False, 0),
        "immune guard": things.guard(8, True, 0),
        "camera": things.camera(8),
    }
    others = {
        "dozer": things.guard(8, False, 0, "dozer"),
        "stirring dozer": things.sleeper(8, False, True),
        "marksman": things.guard(8, False, 0, "marksman"),
    }
    finds = {"locker": things.LOCKER, "card": things.CARD}
    vents = {f"vent {mark}": vent for mark, vent in things.VENTS.items()}
    names = "DOOR", "LOCKED_DOOR", "UP_DOOR", "POWER_DOOR", "CARD_DOOR", "UNLOCKED_CARD_DOOR"
    doors = {name: getattr(things, name) for name in names}
    lockers = {"empty": things.LOCKER, "hiding": things.HIDDEN_AGENT, "seen": things.CORNERED_AGENT}
    for one, other in [
        (watchers, walls | props | ground | cones | vents | doors),
        (others, walls | ground | cones | vents | finds),
        (finds, walls | props | ground | cones | watchers | {"disk": things.DISK}),
        (cones, walls | props | ground),
        (vents, doors | walls),
        (doors, walls | ground),
        (props, {"gas": things.GAS}),
    ]:
        yield from product(one.items(), other.items())
    yield from combinations(watchers.items(), 2)
    yield from combinations(doors.items(), 2)
    yield from combinations(lockers.items(), 2)
    for one, other in combinations(cones.items(), 2):
        if one[0][:5] != other[0][:5]:
            yield one, other


@pytest.mark.exhaustive
@pytest.mark.parametrize("depth", ["true", "256", "16"])
@pytest.mark.parametrize("theme", THEMES)
def test_things_that_mean_different_things_differ_in_colour(theme, depth):
    look = Look(depth)
    too_alike = {
        (name, other_name, zoom): round(gap)
        for zoom in ZOOMS[:3]
        for (name, one), (other_name, other) in pairs_in(theme)
        if (gap := difference(*(cells_of(it, look, theme, zoom) for it in (one, other))))
        < LEAST_DIFFERENCE
    }
    assert too_alike == {}


@pytest.mark.parametrize("depth", ["true", "256"])
@pytest.mark.parametrize("twist", TINTS)
def test_no_twist_hides_a_cone(twist, depth):
    look, cones = Look(depth), [f"{cone}-{FAINTEST}" for cone in CONES]
    too_alike = {
        (theme, *pair, zoom): round(gap)
        for theme, zoom in product(THEMES, ZOOMS[:2])
        for pair in product(cones, ("floor-1", "wall", "wall face"))
        if (gap := difference(*(cells_of(it, look, theme, zoom, twist=twist) for it in pair)))
        < LEAST_DIFFERENCE
    }
    assert too_alike == {}


@pytest.mark.parametrize("zoom", ZOOMS)
def test_rain_falls_only_on_bare_floor(zoom):
    def drawn(floor, thing, step):
        sheet, frame = new_sheet(Look(), zoom, 4), Frame.blank(WIDTH * zoom, 2 * zoom)
        sheet.lay_floor(np.full((4, WIDTH), number_of(floor), np.uint8))
        if thing:
            sheet.scatter(thing, product(range(WIDTH), range(4)), 0)
        if step:
            sheet.rain(step, 0)
        sheet.show(frame, inks(Look()))
        return frame.cells.tobytes()

    assert len({drawn("floor-1", None, step) for step in range(3)}) == 3
    for ground in (f"guard-cone-{FAINTEST}", None), ("pit", None), ("floor-1", things.DOOR):
        assert len({drawn(*ground, step) for step in range(3)}) == 1


@pytest.mark.parametrize("depth", ["true", "256", "16"])
def test_no_skin_is_like_a_guard_a_camera_or_a_cone(depth):
    look, others = Look(depth), [things.guard(8, immune, 0) for immune in (False, True)]
    others += [things.camera(8), things.RIVAL, *(f"{cone}-{BRIGHTEST}" for cone in CONES)]
    too_alike = {
        (skin, getattr(other, "glyphs", other), zoom): round(gap)
        for skin, other, zoom in product(SKINS, others, ZOOMS[:3])
        for agent in [cells_of(things.agent(WARDROBE[skin], 0), look, "bunker", zoom, skin)]
        if (gap := difference(agent, cells_of(other, look, "bunker", zoom)))
        < 1.5 * LEAST_DIFFERENCE
    }
    assert too_alike == {}


@pytest.mark.parametrize("look", [Look("true"), Look("256"), Look("16"), Look("none", ascii=True)])
def test_no_two_kinds_of_guard_look_the_same_awake_asleep_or_with_a_card(look):
    guards = [things.guard(8, False, 0, kind) for kind in ("plain", "dozer", "marksman")]
    guards += [things.sleeper(8, False, is_stirring) for is_stirring in (False, True)]
    for zoom in ZOOMS[:3]:
        has_sprites = zoom > 2 and not look.plain
        shown = guards + [things.with_card(it) for it in guards if has_sprites]
        drawn = {str(cells_of(it, look, "bunker", zoom)) for it in shown}
        assert len(drawn) == len(shown), zoom


@pytest.mark.parametrize("look", [Look("none"), Look("none", ascii=True), Look("16", ascii=True)])
@pytest.mark.parametrize("theme", THEMES)
def test_where_there_is_no_colour_or_no_sprite_their_glyphs_differ(theme, look):
    def glyphs(what):
        return [cell[0] for cell in cells_of(what, look, theme, ZOOMS[0])]

    alike = [
        (name, other_name)
        for (name, one), (other_name, other) in pairs_in(theme)
        if glyphs(one) == glyphs(other) and not ("cone" in name and "cone" in other_name)
    ]
    assert alike == []


@pytest.mark.parametrize("depth", ["true", "256", "16"])
@pytest.mark.parametrize("theme", THEMES)
def test_the_dots_of_the_room_panel_differ_too(theme, depth):
    dots = ["floor-1", "wall-2", "guard-1", "armour", "disk", "suit", "keycard"]
    dots += [f"{cone}-{BRIGHTEST}" for cone in CONES]
    for skin in SKINS:
        palette = inks(Look(depth), theme, skin)
        colors = {dot: lab(np.array(channels(palette[dot]), float)) for dot in dots}
        pairs = combinations(dots, 2)
        alike = [
            (a, b) for a, b in pairs if np.linalg.norm(colors[a] - colors[b]) < LEAST_DIFFERENCE
        ]
        assert alike == [], skin
