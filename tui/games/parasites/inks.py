"""The palette of Parasites. Numbered inks are ramps, from shadow to full light."""

from tui.kit.look import chrome
from tui.kit.look.palette import Ink, palettes_of

INKS = {
    "ground-0": Ink(0x12060F, 232, "black"),
    "ground-1": Ink(0x1B0A17, 233, "black"),
    "ground-2": Ink(0x240E1E, 234, "black"),
    "ground-3": Ink(0x2F1427, 235, "black"),
    "ground-4": Ink(0x3B1B31, 236, "black"),
    "ground-5": Ink(0x48233C, 237, "black"),
    "ground-6": Ink(0x562C48, 238, "black"),
    "night": chrome.INKS["night"],
    "card": chrome.INKS["card"],
    "speck": Ink(0x4A3054, 238, "grey", "·"),
    "host-0": Ink(0x1C0812, 232, "black"),
    "host-1": Ink(0x2A0D1B, 234, "black"),
    "host-2": Ink(0x331021, 235, "black"),
    "flesh-0": Ink(0x5A1533, 52, "red", "▒"),
    "flesh-1": Ink(0x7C2142, 89, "magenta", "▒"),
    "flesh-2": Ink(0x982C4F, 125, "red", "▒"),
    "flesh-3": Ink(0xB13C5D, 125, "red", "▒"),
    "flesh-4": Ink(0xCB5470, 168, "RED", "▒"),
    "flesh-5": Ink(0xE07386, 168, "RED", "▒"),
    "flesh-6": Ink(0xF29AA2, 211, "RED", "▒"),
    "gristle-0": Ink(0x5F5A55, 240, "grey", "▓"),
    "gristle-1": Ink(0xA39B86, 144, "white", "▓"),
    "morsel-0": Ink(0xF28C5A, 209, "MAGENTA", "◆"),
    "morsel-1": Ink(0xFFD98A, 222, "YELLOW", "◇"),
    "crumb": Ink(0xFFA9B4, 217, "RED", "·"),
    "warning": Ink(0x7C8FC4, 104, "BLUE", "!"),
    "pill-0": Ink(0xFFB020, 214, "YELLOW", "="),
    "pill-1": Ink(0x38C8FF, 45, "CYAN", "="),
    "antibody-edge": Ink(0x6F6C92, 60, "grey", "O"),
    "antibody-0": Ink(0x9FAED6, 146, "white", "O"),
    "antibody-1": Ink(0xEEF3FF, 255, "WHITE", "O"),
    "body-0": Ink(0x2E9B3E, 34, "green", "█"),
    "body-1": Ink(0x7CF03C, 118, "GREEN", "█"),
    "body-2": Ink(0xD2FF7A, 192, "GREEN", "█"),
    "hurt": Ink(0xFFE9E0, 224, "YELLOW", "░"),
    "white": Ink(0xFFFFFF, 231, "WHITE", "█"),
    "pupil": Ink(0x0A2410, 16, "black", "●"),
}

COLOR_BLIND_INKS = {
    "host-0": Ink(0x080D20, 232, "black"),
    "host-1": Ink(0x0E1530, 234, "black"),
    "host-2": Ink(0x121B3B, 235, "black"),
    "flesh-0": Ink(0x17296B, 17, "blue", "▒"),
    "flesh-1": Ink(0x203A8C, 25, "blue", "▒"),
    "flesh-2": Ink(0x2A4CA8, 26, "blue", "▒"),
    "flesh-3": Ink(0x385FC0, 26, "blue", "▒"),
    "flesh-4": Ink(0x4F78D4, 69, "BLUE", "▒"),
    "flesh-5": Ink(0x6C93E4, 69, "BLUE", "▒"),
    "flesh-6": Ink(0x93B2F2, 111, "BLUE", "▒"),
    "crumb": Ink(0xB0C8FF, 153, "BLUE", "·"),
    "body-0": Ink(0xC08A00, 172, "yellow", "█"),
    "body-1": Ink(0xFFD61F, 220, "YELLOW", "█"),
    "body-2": Ink(0xFFF59A, 229, "YELLOW", "█"),
    "pill-0": Ink(0xFF7A1A, 208, "RED", "="),
}


inks = palettes_of(INKS, COLOR_BLIND_INKS)
