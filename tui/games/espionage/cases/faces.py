"""A suspect's tile: one plain face, dressed in whatever the case has dealt them."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.espionage.cases.state import Mark
from games.espionage.cases.suspects import NAMES, Garment, Suspect, column_of, row_of
from maps.grid import Point
from tui.games.espionage.cast import cast, portrait_inks
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import Sprite, show_pixels
from tui.kit.look.depth import Look

LARGE_TILE = 14, 7
SKINS = "fftfttufftuftfutfftfuftuf"
HAIRS = "chPhcledclghPlgchhecdLchn"
"""An ink of the cast's for each suspect. None is green, cyan or red, as the accessories are."""
LONG_HAIRED = frozenset("ACEGILMORTVXY")

# In a head, `S` is skin and `H` hair. Each layer is drawn over those before it.
SMALL = {
    "head": "...... .HHHH. SkSSkS SSSSSS .ShhS. .dddd.",
    "long hair": "...... HHHHHH ...... H....H H....H ......",
    "hat": ".GGGG. GGGGGG ...... ...... ...... ......",
    "glasses": "...... ...... CkCCkC ...... ...... ......",
    "scarf": "...... ...... ...... ...... ...... rrrrrr",
}
LARGE = {
    "head": """............ ............ ...HHHHHH... ..HHHHHHHH.. ..HSSSSSSH.. ..SSkSSkSS..
               ..SSSSSSSS.. ..SSSSSSSS.. ..SSShhSSS.. ...SSSSSS... ..dddSSddd.. .dddddddddd.""",
    "long hair": """............ ............ ............ .H........H. .H........H. .H........H.
               .H........H. .H........H. .H........H. .HH......HH. ............ ............""",
    "hat": """...GGGGGG... ...GGGGGG... ...FFFFFF... GGGGGGGGGGGG""",
    "glasses": """............ ............ ............ ............ ...CCCCCC... .CCCkCCkCCC.
               ...CC..CC...""",
    "scarf": """............ ............ ............ ............ ............ ............
               ............ ............ ............ ..r......r.. .rrrrrrrrrr. ..mmmmmrrm..""",
}
IN_TEXT: dict[Garment, tuple[str, str, str, str]] = {
    "hat": ("_[##]_", " .--. ", "  /\\  ", ""),
    "glasses": ("(O--O)", "( .. )", " o--o ", "  ..  "),
    "scarf": ("=%%%%=", " \\__/ ", "  ==  ", ""),
}
"""A line of a face in text: with the accessory, without it, and both again for the cleared."""
SIGNS: dict[Mark, tuple[str, str]] = {
    "cleared": ("×", "muted"),
    "spy": ("★", "gold"),
    "maybe": ("?", "gold"),
}
GARMENT_INKS: dict[Garment, str] = {"hat": "G", "glasses": "C", "scarf": "r"}
PIN_INKS = "gold", "mint", "alarm"


class Portrait(NamedTuple):
    who: Suspect
    outfit: tuple[Garment, ...]
    mark: Mark = "none"
    is_lit: bool = False
    is_pointed: bool = False
    pins: tuple[str, ...] = ()
    """For each pinned clue, its number if it describes this suspect."""


def draw_key(frame: Frame, look: Look) -> None:
    """Show what each accessory looks like, in the middle of one row."""
    palette = portrait_inks(look)
    samples = {it: IN_TEXT[it][0] if look.plain else "██" for it in GARMENT_INKS}
    x = (frame.width - sum(len(f" {sample} {it}") for it, sample in samples.items())) // 2
    for garment, sample in samples.items():
        x = frame.text(
            x, 0, f" {sample} ", palette["stock" if look.plain else GARMENT_INKS[garment]]
        )
        x = frame.text(x, 0, f"{garment} ", palette["muted"]) - 1


@lru_cache(maxsize=256)
def portrait_cells(portrait: Portrait, tile: Point, look: Look) -> Cells:
    """Draw a tile. Its last column has the pinned clues' numbers, and its last row the name."""
    (width, height), palette, who = tile, portrait_inks(look), portrait.who
    whole = Frame.blank(width, height, look.ascii)
    whole.fill(palette["night"])
    is_large = width >= LARGE_TILE[0] and height >= LARGE_TILE[1] and not look.plain
    side = 12 if is_large else 6
    frame = whole.window(0, 0, width - 1, side // 2 + 1)
    ground = f"floor-{(row_of(who) + column_of(who)) % 2}"
    ground = "lit" if portrait.is_lit else "hot" if portrait.mark == "spy" else ground
    frame.fill(palette["paper" if look.depth == "none" and portrait.is_lit else ground])
    face = frame.window((frame.width - side) // 2, 0, side, side // 2)
    is_cleared = portrait.mark == "cleared"
    if look.plain:
        for y, (garment, ways) in enumerate(IN_TEXT.items()):
            line = ways[2 * is_cleared + (garment not in portrait.outfit)]
            face.text(0, y, line, palette["muted" if is_cleared else "stock"])
    else:
        _draw_in_pixels(face, portrait, LARGE if is_large else SMALL, ground, look)
    shade = int(frame.background[-1, 0])
    if portrait.mark in SIGNS:
        sign, ink = SIGNS[portrait.mark]
        frame.text(0, 0, sign, palette[ink], shade)
    name, y = NAMES[who], frame.height - 1
    if portrait.is_pointed:
        frame.text(0, y, name.center(frame.width), palette["night"], palette["gold"])
        whole.text(frame.width, y, "◂", palette["gold"])
    elif portrait.mark == "spy":
        frame.text(0, y, name.upper().center(frame.width), palette["gold"], palette["hot"])
    else:
        ink = "stock-dull" if is_cleared else "paper"
        frame.centred(y, name, palette["muted" if is_cleared and portrait.is_lit else ink])
    for y, (number, ink) in enumerate(zip(portrait.pins, PIN_INKS, strict=False)):
        colors = (palette[ink],) if look.depth == "none" else (palette["night"], palette[ink])
        whole.text(frame.width, y, number, *colors)
    return whole.cells


def _draw_in_pixels(
    frame: Frame, portrait: Portrait, layers: dict[str, str], ground: str, look: Look
) -> None:
    palette, who = portrait_inks(look), portrait.who
    legend = {mark: mark for mark in cast().inks} | {"S": SKINS[who], "H": HAIRS[who]}
    if portrait.mark == "cleared":
        legend = {mark: f"dim {ink}" for mark, ink in legend.items()}
    pixels = np.full((2 * frame.height, frame.width), palette.numbers[ground], np.uint8)
    hair = ["long hair"] if NAMES[who][0] in LONG_HAIRED else []
    for layer in ("head", *hair, *portrait.outfit):
        Sprite(layers[layer].split(), legend, palette).stamp(pixels, 0, 0)
    show_pixels(frame, pixels, palette)
