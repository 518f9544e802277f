"""The palette of Sneak Ops: what every theme shares, each theme's own tiles, and the skin."""

from functools import lru_cache

from games.sneak_ops.career import SKINS, Skin
from tui.games.sneak_ops.skins import WARDROBE
from tui.kit.look import chrome
from tui.kit.look.depth import Look
from tui.kit.look.palette import Ink, Palette

THEMES = {
    "bunker": {
        "floor-0": Ink(0x1A1F2B, 233, "black"),
        "floor-1": Ink(0x1E2432, 234, "black"),
        "scuff": Ink(0x39435A, 239, "grey"),
        "wall-0": Ink(0x2F3A52, 238, "grey", "▓"),
        "wall-1": Ink(0x4C5C80, 60, "grey", "▓"),
        "wall-2": Ink(0x5B6D95, 67, "white", "▓"),
    },
    "arctic": {
        "floor-0": Ink(0x14242F, 233, "black"),
        "floor-1": Ink(0x182A37, 234, "black"),
        "scuff": Ink(0x35546A, 239, "grey"),
        "wall-0": Ink(0x35607A, 24, "grey", "▓"),
        "wall-1": Ink(0x5E93AE, 67, "grey", "▓"),
        "wall-2": Ink(0x86B6CC, 110, "white", "▓"),
    },
    "jungle": {
        "floor-0": Ink(0x1B2118, 233, "black"),
        "floor-1": Ink(0x20271C, 234, "black"),
        "scuff": Ink(0x414C36, 239, "grey"),
        "wall-0": Ink(0x39452F, 238, "grey", "▓"),
        "wall-1": Ink(0x5C6E4A, 65, "grey", "▓"),
        "wall-2": Ink(0x748759, 101, "white", "▓"),
    },
    "foundry": {
        "floor-0": Ink(0x231B1C, 233, "black"),
        "floor-1": Ink(0x292021, 234, "black"),
        "scuff": Ink(0x524040, 239, "grey"),
        "wall-0": Ink(0x4A312C, 238, "grey", "▓"),
        "wall-1": Ink(0x744A3F, 95, "grey", "▓"),
        "wall-2": Ink(0x8C5C4A, 131, "white", "▓"),
    },
}

GROUND = {
    "void": Ink(0x06070B, 16, "black"),
    "night": chrome.INKS["night"],
    "card": chrome.INKS["card"],
    "vault-0": Ink(0x211733, 233, "black"),
    "vault-1": Ink(0x2B1D42, 53, "black"),
    "grass-0": Ink(0x1C3A24, 22, "black"),
    "grass-1": Ink(0x21432A, 22, "black"),
    "gas-0": Ink(0x1F4A2C, 22, "green"),
    "gas-1": Ink(0x5DB04A, 71, "GREEN"),
    "sky-0": Ink(0x0B1030, 233, "black"),
    "sky-1": Ink(0x141C48, 17, "black"),
    "sky-2": Ink(0x232E66, 18, "blue"),
}

THINGS = {
    "cone": Ink(0x6B5C22, 58, "yellow", "░"),
    "camera-cone": Ink(0x1F5566, 24, "blue", "░"),
    "alert-cone": Ink(0x7A2229, 88, "red", "░"),
    "wood-0": Ink(0x6B4423, 94, "grey", "▒"),
    "wood-1": Ink(0x9C6B38, 137, "white", "▒"),
    "steel-0": Ink(0x39404D, 238, "grey", "▒"),
    "casing": Ink(0x5A6478, 241, "grey", "▒"),
    "steel-1": Ink(0x7D8799, 245, "white", "▒"),
    "leaf-0": Ink(0x1F5C33, 23, "grey", "▒"),
    "leaf-1": Ink(0x3C9450, 29, "green", "▒"),
    "ice": Ink(0xB4D8E8, 152, "white", "▒"),
    "ember": Ink(0xD9682B, 166, "red", "▒"),
    "hazard": Ink(0xB89A28, 136, "yellow"),
    "wire": Ink(0x8A3A78, 96, "magenta"),
    "pink": Ink(0xFF6AD5, 206, "MAGENTA", "═"),
    "red-0": Ink(0x8F1F28, 124, "red", "▓"),
    "red": Ink(0xFF4545, 196, "RED", "━"),
    "teal": Ink(0x2FBFA8, 37, "cyan", "▓"),
    "amber": Ink(0xE0A63A, 178, "yellow", "▓"),
    "violet": Ink(0xA78BFA, 141, "BLUE", "▓"),
    "lime": Ink(0x9BE35A, 149, "GREEN", "▓"),
    "disk": Ink(0x4DB8FF, 75, "CYAN", "▣"),
    "beam": Ink(0xFFE98A, 228, "YELLOW", "░"),
    "guard-0": Ink(0x8A2F1A, 124, "red", "G"),
    "guard-1": Ink(0xFF7A3C, 208, "RED", "G"),
    "black": Ink(0x0C0E14, 16, "black"),
    "face": Ink(0xFFD2A8, 223, "YELLOW", "█"),
    "white": Ink(0xFFFFFF, 231, "WHITE", "█"),
}

COLOR_BLIND = {
    "gas-0": Ink(0x34306B, 54, "magenta"),
    "gas-1": Ink(0x9A90F0, 141, "MAGENTA"),
    "alert-cone": Ink(0x96500A, 130, "red", "░"),
    "red": Ink(0xFF9A1F, 214, "YELLOW", "━"),
    "lime": Ink(0xF5F0A0, 229, "WHITE", "▓"),
}


@lru_cache(maxsize=32)
def inks(look: Look, theme: str = "bunker", skin: Skin = SKINS[0]) -> Palette:
    outfit = WARDROBE[skin]
    table = GROUND | THEMES[theme] | THINGS | {"suit": outfit.suit, "trim": outfit.trim}
    return Palette(table | COLOR_BLIND if look.color_blind else table, look)
