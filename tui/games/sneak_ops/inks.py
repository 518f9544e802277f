"""The palette of Sneak Ops: what every theme shares, each theme's own tiles, and the skin.

Inks are numbered from the ground up: floors, glows, cones, and then things. The greater of two
numbers is therefore what shows, and lighting a floor is one `maximum`.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from chunks.chunk import Twist
from games.sneak_ops.career import SKINS, Skin
from tui.games.sneak_ops.skins import WARDROBE
from tui.kit.look import chrome
from tui.kit.look.depth import Look, blend
from tui.kit.look.palette import Ink, Palette

THEMES = {
    "bunker": {
        "floor-0": Ink(0x1A1F2B, 233, "black"),
        "floor-1": Ink(0x1E2432, 234, "black"),
        "scuff": Ink(0x39435A, 239, "grey"),
        "wall-0": Ink(0x2F3A52, 238, "grey", "▓"),
        "wall-top": Ink(0x454E63, 240, "grey", "▓"),
        "wall-1": Ink(0x4C5C80, 60, "grey", "▓"),
        "wall-2": Ink(0x5B6D95, 67, "white", "▓"),
        "wall-rim": Ink(0x75819E, 103, "white", "▓"),
    },
    "arctic": {
        "floor-0": Ink(0x1A2126, 233, "black"),
        "floor-1": Ink(0x1E272D, 234, "black"),
        "scuff": Ink(0x3F505A, 239, "grey"),
        "wall-0": Ink(0x3D505A, 239, "grey", "▓"),
        "wall-top": Ink(0x6C858E, 244, "grey", "▓"),
        "wall-1": Ink(0x79939C, 245, "grey", "▓"),
        "wall-2": Ink(0x5A727C, 66, "white", "▓"),
        "wall-rim": Ink(0xA6C0C8, 109, "white", "▓"),
    },
    "jungle": {
        "floor-0": Ink(0x1A1F1A, 233, "black"),
        "floor-1": Ink(0x1F251E, 234, "black"),
        "scuff": Ink(0x414C36, 239, "grey"),
        "wall-0": Ink(0x2E3A31, 237, "grey", "▓"),
        "wall-top": Ink(0x47564A, 240, "grey", "▓"),
        "wall-1": Ink(0x4E6A4C, 65, "grey", "▓"),
        "wall-2": Ink(0x566A58, 65, "white", "▓"),
        "wall-rim": Ink(0x7A917A, 108, "white", "▓"),
    },
    "foundry": {
        "floor-0": Ink(0x201B1C, 233, "black"),
        "floor-1": Ink(0x262021, 234, "black"),
        "scuff": Ink(0x524444, 239, "grey"),
        "wall-0": Ink(0x3A2F2E, 237, "grey", "▓"),
        "wall-top": Ink(0x564A47, 240, "grey", "▓"),
        "wall-1": Ink(0x66524A, 95, "grey", "▓"),
        "wall-2": Ink(0x6E564C, 95, "white", "▓"),
        "wall-rim": Ink(0x96806F, 138, "white", "▓"),
    },
}

BACKDROPS = {
    "void": Ink(0x06070B, 16, "black"),
    "night": chrome.INKS["night"],
    "card": chrome.INKS["card"],
    "sky-0": Ink(0x0B1030, 233, "black"),
    "sky-1": Ink(0x141C48, 17, "black"),
    "sky-2": Ink(0x232E66, 18, "blue"),
}
FLOORS = {
    "vault-0": Ink(0x211733, 233, "black"),
    "vault-1": Ink(0x271B3C, 234, "black"),
    "grass-0": Ink(0x1C3A24, 22, "black"),
    "grass-1": Ink(0x21432A, 22, "black"),
    "shadow": Ink(0x11131A, 232, "black"),
}
UNLIT = {
    "rain": Ink(0x40587C, 60, "blue"),
    "pit": Ink(0x040508, 16, "black"),
    "gas-0": Ink(0x1F4A2C, 22, "green", "≈"),
}
"""Ground that a cone lights, but that no glow does."""

THINGS = {
    "cone": Ink(0x6B5C22, 58, "yellow", "░"),
    "gas-1": Ink(0x86D048, 113, "GREEN", "≈"),
    "creak": Ink(0xA87A48, 137, "yellow", ","),
    "wood-0": Ink(0x6B4423, 94, "grey", "▒"),
    "wood-1": Ink(0x9C6B38, 137, "white", "▒"),
    "steel-0": Ink(0x39404D, 238, "grey", "▒"),
    "casing": Ink(0x5A6478, 241, "grey", "▒"),
    "steel-1": Ink(0x7D8799, 245, "white", "▒"),
    "leaf-0": Ink(0x1F5C33, 23, "grey", "▒"),
    "leaf-1": Ink(0x38A860, 35, "green", "▒"),
    "ice": Ink(0xB4D8E8, 152, "white", "▒"),
    "ember": Ink(0xD9682B, 166, "red", "▒"),
    "hazard": Ink(0xB89A28, 136, "yellow"),
    "wire": Ink(0x8A3A78, 96, "magenta"),
    "trail-0": Ink(0x7D8799, 245, "white"),
    "trail-1": Ink(0x7D8799, 245, "white"),
    "trail-2": Ink(0x7D8799, 245, "white"),
    "rival": Ink(0x7F8FB8, 103, "BLUE", "o"),
    "pink": Ink(0xFF6AD5, 206, "MAGENTA", "═"),
    "red-0": Ink(0x8F1F28, 124, "red", "▓"),
    "red": Ink(0xFF4545, 196, "RED", "━"),
    "teal": Ink(0x2FBFA8, 37, "cyan", "▓"),
    "amber": Ink(0xE0A63A, 178, "yellow", "▓"),
    "violet": Ink(0xA78BFA, 141, "BLUE", "▓"),
    "lime": Ink(0x9BE35A, 119, "GREEN", "▓"),
    "locker-0": Ink(0x17505F, 23, "blue", "▒"),
    "locker-1": Ink(0x48CCE0, 45, "CYAN", "▒"),
    "keycard": Ink(0x14B850, 35, "green", "▭"),
    "door": Ink(0xF0B440, 221, "YELLOW", "+"),
    "vent": Ink(0x2FBFA8, 37, "cyan", "≡"),
    "disk": Ink(0x4DB8FF, 75, "CYAN", "▣"),
    "beam": Ink(0xFFE98A, 228, "YELLOW", "░"),
    "lens": Ink(0x2858FF, 21, "BLUE", "C"),
    "camera": Ink(0xE4ECF4, 254, "WHITE", "C"),
    "guard-0": Ink(0x8A2F1A, 124, "red", "G"),
    "guard-1": Ink(0xFF7A3C, 208, "RED", "G"),
    "dozer": Ink(0xFFA860, 215, "RED", "Z"),
    "marksman": Ink(0xFF4F8A, 204, "RED", "M"),
    "armour": Ink(0xA428F0, 129, "magenta", "I"),
    "black": Ink(0x0C0E14, 16, "black"),
    "face": Ink(0xFFD2A8, 223, "YELLOW", "█"),
    "white": Ink(0xFFFFFF, 231, "WHITE", "█"),
}

COLOR_BLIND = {
    "gas-0": Ink(0x3E2A56, 53, "magenta", "≈"),
    "gas-1": Ink(0xC890E8, 177, "MAGENTA", "≈"),
    "red": Ink(0xFF9A1F, 214, "YELLOW", "━"),
    "lime": Ink(0xF5F0A0, 229, "WHITE", "▓"),
}


class Light(NamedTuple):
    """A light that falls on the floor, with its colour at each of its strengths, weakest first."""

    color: int
    xterm: tuple[int, ...]
    ansi: str = "black"


GLOW_STRENGTHS = 0.05, 0.10, 0.17
GLOWS = {
    "lamp": Light(0xFFF0D0, (234, 235, 235)),
    "screen": Light(0x40F0D0, (234, 235, 236)),
    "furnace": Light(0xFF9030, (234, 235, 236)),
    "pink-beam": Light(0xFF50E0, (234, 235, 53)),
    "red-beam": Light(0xFF2020, (234, 235, 52)),
}
CONE_STRENGTHS = 0.17, 0.36, 0.42, 0.49, 0.56, 0.64
"""The first is for a hole, and the rest run from a cone's far end to its watcher."""
CONES = {
    "camera-cone": Light(0x2878FF, (17, 24, 24, 25, 25, 26), "blue"),
    "guard-cone": Light(0xE8D238, (236, 58, 58, 100, 100, 142), "yellow"),
    "alert-cone": Light(0xFF2030, (52, 88, 88, 124, 124, 124), "red"),
}
COLOR_BLIND_CONES = {"alert-cone": Light(0xFF7A00, (236, 130, 130, 130, 166, 166), "red")}

PULSE_STRENGTHS = 0.0, 0.2, 0.4, 0.6
PULSING = {
    "wall-rim": Light(0xFF3838, (138, 174, 167), "RED"),
    "wall-2": Light(0xE02828, (95, 131, 131), "red"),
    "wall-0": Light(0x801018, (238, 52, 52), "grey"),
}
"""The inks that an alert's lamps redden, with each one's colour at every strength but the first."""


class Tint(NamedTuple):
    """The cast that a twist gives to the floor and the walls, and to nothing that matters more."""

    color: int
    on_floor: float
    on_walls: float
    xterm: dict[str, int]


TINTS: dict[Twist, Tint] = {
    "blackout": Tint(0x02030A, 0.5, 0.4, {"floor-0": 232, "floor-1": 233, "wall-top": 238}),
    "rain": Tint(0x2A5868, 0.1, 0.25, {"wall-rim": 67}),
    "hush": Tint(0x685468, 0.07, 0.3, {"wall-rim": 104}),
    "floodlights": Tint(0xF4F4E8, 0.045, 0.2, {"floor-0": 234, "floor-1": 235, "wall-rim": 250}),
    "goggles": Tint(0x208060, 0.07, 0.25, {"wall-rim": 72}),
    "inspection": Tint(0xB08868, 0.03, 0.25, {"wall-rim": 180}),
}


@lru_cache(maxsize=32)
def inks(
    look: Look,
    theme: str = "bunker",
    skin: Skin = SKINS[0],
    trail: tuple[Ink, ...] = (),
    pulse: int = 0,
    twist: Twist | None = None,
) -> Palette:
    """Make a palette. Each ink has the same number in every one."""
    outfit, plain_floor = WARDROBE[skin], THEMES[theme]["floor-1"]
    dark, light, *walls = _tinted(THEMES[theme], twist).items()
    cones = CONES | COLOR_BLIND_CONES if look.color_blind else CONES
    table = (
        BACKDROPS
        | dict((dark, light))
        | _tinted(FLOORS, twist)
        | _on_floor(GLOWS, GLOW_STRENGTHS, light[1], " ")
        | UNLIT
        | _on_floor(cones, CONE_STRENGTHS, plain_floor, "░")
        | dict(walls)
        | THINGS
        | {"suit": outfit.suit, "trim": outfit.trim}
        | {f"trail-{age}": ink for age, ink in enumerate(trail)}
    )
    for name, lamp in PULSING.items() if pulse else ():
        color = blend(table[name].true, lamp.color, PULSE_STRENGTHS[pulse])
        ansi = lamp.ansi if pulse > 1 else table[name].ansi
        table[name] = Ink(color, lamp.xterm[pulse - 1], ansi, table[name].pattern)
    return Palette(table | COLOR_BLIND if look.color_blind else table, look)


def _tinted(table: dict[str, Ink], twist: Twist | None) -> dict[str, Ink]:
    if twist is None:
        return table
    tint = TINTS[twist]
    return {
        name: ink._replace(
            true=blend(ink.true, tint.color, tint.on_walls if "wall" in name else tint.on_floor),
            xterm=tint.xterm.get(name, ink.xterm),
        )
        for name, ink in table.items()
    }


def _on_floor(
    lights: dict[str, Light], strengths: tuple[float, ...], floor: Ink, pattern: str
) -> dict[str, Ink]:
    """List the inks of some lights by strength, so that the stronger shows where two cross."""
    return {
        f"{name}-{level}": Ink(
            blend(floor.true, light.color, strength), light.xterm[level], light.ansi, pattern
        )
        for level, strength in enumerate(strengths)
        for name, light in lights.items()
    }


@cache
def number_of(ink: str) -> int:
    return inks(Look()).numbers[ink]
