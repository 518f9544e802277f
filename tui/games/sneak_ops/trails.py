"""The trails that the agent can leave. None shares a glyph with a danger or a disk."""

from typing import NamedTuple

from games.sneak_ops.extras import Trail
from tui.kit.look.palette import Ink


class TrailLook(NamedTuple):
    name: str
    motto: str
    glyphs: str
    """Three glyphs of one cell each, the newest first."""
    inks: tuple[Ink, Ink, Ink]


MINT = Ink(0x7DFFB0, 121, "GREEN"), Ink(0x58B882, 72, "green"), Ink(0x3C7A5A, 65, "grey")
WATER = Ink(0xB8F0FF, 159, "WHITE"), Ink(0x7FB8D0, 110, "cyan"), Ink(0x4E7890, 66, "grey")
BREAD = Ink(0xE8D0A8, 187, "WHITE"), Ink(0xB09870, 144, "white"), Ink(0x786850, 101, "grey")
ROSE = Ink(0xFFC8DC, 218, "WHITE"), Ink(0xC890A8, 175, "white"), Ink(0x886478, 96, "grey")
SNOW = Ink(0xFFFFFF, 231, "WHITE"), Ink(0xB8C8E0, 152, "white"), Ink(0x707C98, 103, "grey")
FIRE = Ink(0xFFE8C0, 223, "WHITE"), Ink(0xD8A070, 180, "yellow"), Ink(0x886858, 95, "grey")
LILAC = Ink(0xD8C8FF, 183, "WHITE"), Ink(0xA090D8, 140, "BLUE"), Ink(0x6C6098, 97, "grey")
PRISM = Ink(0xFFD8A0, 223, "YELLOW"), Ink(0x90E8C0, 115, "CYAN"), Ink(0xA090F0, 141, "BLUE")

TRAILS: dict[Trail, TrailLook] = {
    "dots": TrailLook("Dots", "Standard issue.", "···", MINT),
    "bubbles": TrailLook("Bubbles", "Someone has been in the tank.", "°°·", WATER),
    "crumbs": TrailLook("Crumbs", "To find the way home.", ";,.", BREAD),
    "petals": TrailLook("Petals", "Spring comes to the base.", ",'`", ROSE),
    "frost": TrailLook("Frost", "Cold feet.", "*+·", SNOW),
    "ripples": TrailLook("Ripples", "Walks on water, quietly.", "(),", WATER),
    "embers": TrailLook("Embers", "Hot on your own heels.", "^'.", FIRE),
    "notes": TrailLook("Notes", "Hums the theme tune.", "♫♪·", LILAC),
    "binary": TrailLook("Binary", "The disks are leaking.", "101", SNOW),
    "snooze": TrailLook("Snooze", "Could do this asleep.", "Zz.", LILAC),
    "hearts": TrailLook("Hearts", "From the base, with love.", "♡♡·", ROSE),
    "rainbow": TrailLook("Rainbow", "Not strictly camouflage.", "•••", PRISM),
    "stardust": TrailLook("Stardust", "Shaken from a year of stars.", "★*·", PRISM),
    "comet": TrailLook("Comet", "Seen once in a lifetime.", "◆•·", SNOW),
}
