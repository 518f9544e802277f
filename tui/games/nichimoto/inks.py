"""Nichimoto's colours."""

from tui.kit.look.palette import Ink, palettes_of

INKS = {
    "night": Ink(0x0E0B16, 233, "black"),
    "card": Ink(0x1B1529, 235, "black"),
    "dusk-0": Ink(0x191640, 17, "black"),
    "dusk-1": Ink(0x2E2260, 54, "blue"),
    "tile-0": Ink(0x2A2C4E, 236, "blue"),
    "tile-1": Ink(0x353862, 238, "blue"),
    "tile-edge": Ink(0x1C1D38, 234, "black"),
    "rule": Ink(0x544878, 60, "BLUE", "·"),
    "swirl-0": Ink(0x14504E, 23, "black"),
    "swirl-1": Ink(0x36C2B0, 37, "cyan", "≈"),
    "wood-0": Ink(0x4A2A1C, 52, "black", "│"),
    "wood-1": Ink(0x7C4826, 94, "yellow", "▒"),
    "iron": Ink(0x8A8FA8, 103, "white", "▓"),
    "hat": Ink(0x6A58E0, 62, "BLUE", "▒"),
    "print": Ink(0x16101E, 16, "black"),
    "print-soft": Ink(0x6A5A48, 95, "grey"),
    "print-red": Ink(0xB3202C, 124, "red"),
    "print-teal": Ink(0x0A6660, 23, "blue"),
    "print-gold": Ink(0x94600A, 130, "yellow"),
    "print-violet": Ink(0x8A2AA8, 91, "magenta"),
    "collar": Ink(0xC8283A, 160, "red", "="),
    "wrong": Ink(0xB02434, 124, "red"),
    "right": Ink(0x62D67A, 78, "GREEN", "█"),
    "muted": Ink(0x9A91B8, 103, "white"),
    "blossom": Ink(0xFF9EC4, 218, "MAGENTA", "*"),
    "basic-0": Ink(0x2596D8, 32, "cyan", "◆"),
    "basic": Ink(0x6EE0FF, 87, "CYAN", "◆"),
    "anti": Ink(0xF07AF0, 213, "MAGENTA", "○"),
    "jump": Ink(0xFFD23F, 220, "YELLOW", "▲"),
    "alarm": Ink(0xFF7A70, 210, "RED", "█"),
    "mint": Ink(0x5EE6D0, 80, "CYAN", "█"),
    "fur-0": Ink(0xC86018, 166, "yellow", "█"),
    "fur": Ink(0xFF9A30, 214, "YELLOW", "█"),
    "cream": Ink(0xFFE8C0, 223, "WHITE", "█"),
    "gold": Ink(0xFFC857, 221, "YELLOW", "█"),
    "paper": Ink(0xF8F0DC, 230, "WHITE", "█"),
    "eye": Ink(0x1C5A28, 22, "black", "o"),
}
COLOR_BLIND_INKS = {"right": Ink(0x6CB8FF, 75, "CYAN", "█"), "wrong": Ink(0x9A4A00, 130, "yellow")}


inks = palettes_of(INKS, COLOR_BLIND_INKS)
