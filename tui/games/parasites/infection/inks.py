"""The palette of each organ. Inks have the same names and numbers in all of them."""

from functools import cache
from typing import NamedTuple

from tui.games.parasites.inks import COLOR_BLIND_INKS, INKS
from tui.kit.look.depth import Look, Rgb
from tui.kit.look.glyphs import to_ascii
from tui.kit.look.palette import Cell, Ink, Palette


class Tint(NamedTuple):
    dark: Rgb
    middle: Rgb
    light: Rgb
    xterm: tuple[int, ...]
    """The seven steps of its flesh, in 256 colours."""
    ansi: str


TINTS = {
    "throat": Tint(0x5E1C3C, 0xC2507A, 0xFFB3C4, (53, 89, 132, 168, 175, 211, 218), "magenta"),
    "gut": Tint(0x5A2410, 0xB85E2E, 0xF5B88A, (52, 94, 130, 166, 173, 209, 216), "red"),
    "lungs": Tint(0x3C3060, 0x8A70B0, 0xDCC4EE, (54, 60, 97, 103, 140, 146, 183), "magenta"),
    "veins": Tint(0x161E58, 0x3C4CAC, 0x96A6EE, (17, 18, 25, 61, 62, 68, 111), "blue"),
    "liver": Tint(0x3A1414, 0x84382E, 0xCC8468, (52, 52, 88, 95, 131, 137, 174), "red"),
    "bone": Tint(0x48300E, 0x94682A, 0xD8B060, (58, 58, 94, 136, 137, 143, 179), "yellow"),
    "nerves": Tint(0x0E3440, 0x266E7C, 0x70B8BC, (23, 23, 24, 30, 31, 37, 73), "cyan"),
    "heart": Tint(0x4A0812, 0xAC1A2C, 0xF47870, (52, 88, 124, 124, 160, 167, 203), "red"),
}

_FLOORS = {
    "mucus": Ink(0x39482A, 58, "black", "~"),
    "stream-right": Ink(0x4A0E20, 52, "black"),
    "stream-left": Ink(0x4A0E20, 52, "black"),
    "fibre": Ink(0x1C2830, 235, "black", "·"),
    "sheath": Ink(0x46929C, 66, "cyan", "≡"),
    "regrowth": Ink(0x4C1E1C, 236, "black", ","),
    "flow-right": Ink(0x4A0E20, 52, "black", "›"),
    "flow-left": Ink(0x4A0E20, 52, "black", "‹"),
    "wind-right": Ink(0x2C2640, 236, "black", "▶"),
    "wind-left": Ink(0x2C2640, 236, "black", "◀"),
    "bone-0": Ink(0xCFC6AC, 187, "white", "╬"),
    "bone-1": Ink(0xF2ECD8, 230, "white", "╬"),
    "core-0": Ink(0x5A2C8C, 54, "blue", "▣"),
    "core-1": Ink(0x8C58C8, 98, "magenta", "▣"),
    "bile": Ink(0x1E6034, 22, "green", "+"),
    "spores": Ink(0x26386C, 17, "blue", "∙"),
    "exit-0": Ink(0x1C8468, 29, "cyan", "◇"),
    "exit-1": Ink(0x7CFFD8, 122, "CYAN", "◆"),
    "acid-mark": Ink(0x46460C, 58, "black", "°"),
    "acid": Ink(0xD8D820, 184, "YELLOW", "≈"),
    "pill-mark": Ink(0x301800, 16, "black", "×"),
    "shock-mark": Ink(0x100C30, 16, "black", "!"),
    "lane-up": Ink(0x200408, 16, "black", "▲"),
    "lane-right": Ink(0x200408, 16, "black", "▶"),
    "lane-down": Ink(0x200408, 16, "black", "▼"),
    "lane-left": Ink(0x200408, 16, "black", "◀"),
    "spark": Ink(0xFFF680, 228, "YELLOW", "%"),
}
_SIGNS = {
    "mucus": Ink(0x9CB860, 149, "GREEN"),
    "fibre": Ink(0xB8B060, 143, "yellow"),
    "sheath": Ink(0xE0D890, 186, "YELLOW"),
    "regrowth": Ink(0xE09878, 174, "RED"),
    "flow-right": Ink(0xFF8890, 210, "RED"),
    "flow-left": Ink(0xFF8890, 210, "RED"),
    "wind-right": Ink(0xD8F0FF, 195, "WHITE"),
    "wind-left": Ink(0xD8F0FF, 195, "WHITE"),
    "bile": Ink(0x9CFF70, 155, "GREEN"),
    "spores": Ink(0xB8D0FF, 153, "WHITE"),
    "acid-mark": Ink(0xFFFF50, 227, "YELLOW"),
    "acid": Ink(0x6C7400, 64, "yellow"),
    "pill-mark": Ink(0xFFC030, 214, "YELLOW"),
    "shock-mark": Ink(0xFFF680, 228, "YELLOW"),
    **{f"lane-{way}": Ink(0xFF6070, 203, "RED") for way in ("up", "right", "down", "left")},
}
"""The inks whose pattern shows in colour too, each with the colour of that pattern."""
_CREATURES = {
    "outline": Ink(0x0C0614, 16, "black"),
    "decoy": Ink(0x5C9C50, 71, "green", "░"),
    "dazed-0": Ink(0x2440C8, 26, "blue", "z"),
    "dazed-1": Ink(0x58A0FF, 75, "BLUE", "z"),
    "breeder-0": Ink(0xFFC020, 220, "YELLOW", "B"),
    "breeder-1": Ink(0x6A3C00, 94, "black", "B"),
    "macrophage-0": Ink(0x70208C, 90, "magenta", "M"),
    "macrophage-1": Ink(0xF6D8FF, 225, "WHITE", "M"),
    "killer-0": Ink(0xFF3C50, 197, "RED", "K"),
    "killer-1": Ink(0xFFFFFF, 231, "WHITE", "K"),
    "shell": Ink(0xFFF4D0, 230, "WHITE", "█"),
}
_MAP = {
    "skin-0": Ink(0x261C38, 235, "black"),
    "skin-1": Ink(0x544878, 60, "BLUE", "·"),
    **{f"organ-{name}": Ink(it.middle, it.xterm[3], it.ansi, "▒") for name, it in TINTS.items()},
}


class SignPalette(Palette):
    """A palette in which warnings are written as well as coloured, to show on any organ."""

    def __init__(self, inks: dict[str, Ink], look: Look) -> None:
        super().__init__(inks, look)
        self._signs = {self.numbers[name]: ink.rgb(look) for name, ink in _SIGNS.items()}

    def cell(self, upper: int, lower: int) -> Cell:
        major = max(upper, lower)
        if major not in self._signs or (upper != lower and not self.look.plain):
            return super().cell(upper, lower)
        glyph = to_ascii(self.patterns[major]) if self.look.ascii else self.patterns[major]
        return Cell(glyph, self._signs[major], self.colors[major])


def _mix(one: Rgb, other: Rgb, share: float) -> Rgb:
    pairs = zip(one.to_bytes(3), other.to_bytes(3), strict=True)
    return int.from_bytes(bytes(round(a + (b - a) * share) for a, b in pairs))


def _tinted(tint: Tint) -> dict[str, Ink]:
    inks = {}
    for step, xterm in enumerate(tint.xterm):
        ends = (tint.dark, tint.middle) if step < 3 else (tint.middle, tint.light)
        ansi = tint.ansi.upper() if step > 3 else tint.ansi
        inks[f"flesh-{step}"] = Ink(_mix(*ends, step / 3 - (step >= 3)), xterm, ansi, "▒")
        ground = _mix(0x07050C, _mix(tint.dark, tint.middle, 0.25), 0.1 + step * 0.095)
        inks[f"ground-{step}"] = INKS[f"ground-{step}"]._replace(true=ground)
    for step in range(3):
        wall = _mix(0x141218, tint.dark, 0.05 + step * 0.12)
        inks[f"host-{step}"] = INKS[f"host-{step}"]._replace(true=wall, xterm=232 + step // 2)
    inks["crumb"] = INKS["crumb"]._replace(true=tint.light, xterm=tint.xterm[-1])
    return inks


def inks_of(organ: str, color_blind: bool = False) -> dict[str, Ink]:
    """List an organ's inks from least important to most, with Infection's among Classic's."""
    shared = INKS | _tinted(TINTS[organ]) | (COLOR_BLIND_INKS if color_blind else {})
    names = list(shared)
    ground = {name: shared[name] for name in names[: names.index("morsel-0")]}
    middle = {name: shared[name] for name in names[: names.index("body-0")]}
    return ground | _MAP | _FLOORS | middle | _CREATURES | shared


@cache
def palette_of(organ: str, look: Look) -> Palette:
    return SignPalette(inks_of(organ, look.color_blind), look)


def common_palette(look: Look) -> Palette:
    """Return the palette of whatever is in no organ."""
    return palette_of("throat", look)
