"""Espionage's colours."""

from tui.kit.look.palette import Ink, palettes_of

INKS = {
    "night": Ink(0x0E0B16, 233, "black"),
    "card": Ink(0x1B1529, 235, "black"),
    "floor-0": Ink(0x221D30, 234, "black"),
    "floor-1": Ink(0x2C2640, 236, "black"),
    "faded-dark": Ink(0x38324C, 237, "black"),
    "faded": Ink(0x453E5C, 239, "grey", "·"),
    "warm": Ink(0x4A2C34, 52, "black"),
    "hot": Ink(0x7A2C38, 88, "red"),
    "lit": Ink(0x1F6A66, 23, "blue"),
    "lit-cursor": Ink(0x2F968E, 30, "cyan"),
    "hostile": Ink(0x8A4E1C, 130, "yellow"),
    "outline": Ink(0xFFA040, 215, "YELLOW", "▒"),
    "pointed": Ink(0x6A5520, 58, "magenta"),
    "ally": Ink(0x274A86, 25, "black"),
    "street-0": Ink(0x101826, 233, "black"),
    "street-1": Ink(0x1A2638, 235, "black"),
    "street-2": Ink(0x27374E, 237, "blue", "·"),
    "beam-0": Ink(0x4A5250, 240, "grey", "·"),
    "beam-1": Ink(0x8A8660, 101, "yellow", ":"),
    "coat-0": Ink(0x77603C, 94, "yellow", "▒"),
    "coat-1": Ink(0xC2A268, 179, "YELLOW", "█"),
    "print": Ink(0x241C30, 234, "black"),
    "print-faint": Ink(0xB8AC94, 144, "grey"),
    "print-red": Ink(0xB3202C, 124, "red", "▒"),
    "print-teal": Ink(0x0E6E6A, 23, "blue", "▒"),
    "print-violet": Ink(0x6A3AA8, 55, "magenta", "▒"),
    "stock-dull": Ink(0x6C667A, 242, "grey"),
    "stock": Ink(0xE8DFC8, 187, "white", "█"),
    "muted": Ink(0x9A91B8, 103, "white"),
    "alarm": Ink(0xFF7A70, 210, "RED", "▒"),
    "mint": Ink(0x5EE6D0, 80, "CYAN"),
    "gold": Ink(0xFFC857, 221, "YELLOW", "█"),
    "paper": Ink(0xF6F2E8, 255, "WHITE", "█"),
}


inks = palettes_of(INKS)
