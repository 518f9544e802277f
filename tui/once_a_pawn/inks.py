"""Once A Pawn's colours. Blue is light and red is dark, so hue is not all that tells them apart."""

from functools import cache

from tui.look.depth import Look
from tui.look.palette import Ink, Palette

INKS = {
    "night": Ink(0x0E0B16, 233, "black"),
    "card": Ink(0x1B1529, 235, "black"),
    "sky-0": Ink(0x171233, 234, "black"),
    "sky-1": Ink(0x251A4A, 17, "black"),
    "sky-2": Ink(0x3D2560, 54, "blue"),
    "sky-3": Ink(0x6B3470, 96, "magenta"),
    "day-0": Ink(0x5C9BE0, 74, "BLUE"),
    "day-1": Ink(0x8CC0F0, 117, "BLUE"),
    "day-2": Ink(0xC4E2F8, 153, "CYAN"),
    "dark": Ink(0x2E313B, 236, "black"),
    "light": Ink(0x3E424F, 238, "black", "·"),
    "speck": Ink(0x565B6C, 241, "grey"),
    "tile-dark": Ink(0x3A3550, 237, "black"),
    "tile-light": Ink(0x8F8AA8, 246, "grey", "·"),
    "fire-dark": Ink(0x4A2830, 52, "black"),
    "fire-light": Ink(0x5C323A, 52, "black"),
    "move-dark": Ink(0x1F5650, 23, "green"),
    "move-light": Ink(0x286860, 23, "green"),
    "trail": Ink(0x5C5028, 58, "black"),
    "zone": Ink(0x55487E, 60, "magenta"),
    "water-0": Ink(0x16407A, 25, "blue", "~"),
    "water-1": Ink(0x1C4C8C, 25, "blue", "~"),
    "wave": Ink(0x5A96D8, 74, "BLUE", "~"),
    "meadow-0": Ink(0x3F8F45, 71, "green"),
    "meadow-1": Ink(0x5CAB4F, 77, "green"),
    "forest-0": Ink(0x14381E, 22, "black", "T"),
    "forest-1": Ink(0x27793A, 28, "green", "T"),
    "forest-2": Ink(0x52B85A, 77, "GREEN", "T"),
    "rock-0": Ink(0x4A3F3C, 239, "black", "^"),
    "rock-1": Ink(0x7D6E66, 95, "grey", "^"),
    "rock-2": Ink(0xAFA096, 145, "white", "^"),
    "snow": Ink(0xE6E2E0, 254, "WHITE", "^"),
    "plank-0": Ink(0x6B4522, 94, "yellow", "="),
    "plank-1": Ink(0xB07C40, 179, "YELLOW", "="),
    "move": Ink(0x5EE6D0, 80, "CYAN", "•"),
    "risk": Ink(0xFF9F50, 215, "RED", "×"),
    "magic": Ink(0xC77DFF, 177, "MAGENTA", "*"),
    "red-ground": Ink(0x591620, 52, "black", "▒"),
    "red-shade": Ink(0x8F1B28, 88, "red", "▒"),
    "red-dim": Ink(0xB52032, 124, "red", "▒"),
    "red": Ink(0xD0283A, 160, "red", "▒"),
    "red-light": Ink(0xFF7A78, 210, "RED", "▒"),
    "red-mark": Ink(0xFFF0EC, 231, "WHITE", "▒"),
    "blue-mark": Ink(0x061634, 16, "black"),
    "blue-ground": Ink(0x5A98E8, 68, "cyan", "█"),
    "blue-shade": Ink(0x3F86DC, 33, "BLUE", "█"),
    "blue-dim": Ink(0x78BCF5, 117, "CYAN", "█"),
    "blue": Ink(0x9AD6FF, 153, "CYAN", "█"),
    "blue-light": Ink(0xD2EEFF, 195, "WHITE", "█"),
    "gold": Ink(0xFFC857, 221, "YELLOW", "█"),
    "white": Ink(0xFFFFFF, 231, "WHITE", "█"),
}

COLOR_BLIND_INKS = {
    "red-ground": Ink(0x4F2A06, 94, "black", "▒"),
    "red-shade": Ink(0x8A4400, 130, "yellow", "▒"),
    "red-dim": Ink(0xA85200, 130, "yellow", "▒"),
    "red": Ink(0xC25E00, 166, "yellow", "▒"),
    "red-light": Ink(0xFFA64D, 215, "YELLOW", "▒"),
}


@cache
def inks(look: Look) -> Palette:
    return Palette(INKS | COLOR_BLIND_INKS if look.color_blind else INKS, look)
