"""The colours of the frame, menus and dialogs, and the filter that fits them to the terminal."""

from functools import lru_cache

from rich.color import ColorType
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from tui.kit.look.depth import Depth, Look, cell_style
from tui.kit.look.glyphs import to_ascii
from tui.kit.look.palette import Ink, palettes_of

INKS = {
    "night": Ink(0x0E0B16, 233, "black"),
    "card": Ink(0x1B1529, 235, "black"),
    "rule": Ink(0x544878, 60, "BLUE"),
    "muted": Ink(0x9A91B8, 103, "white"),
    "paper": Ink(0xECE8F6, 255, "WHITE"),
    "mint": Ink(0x5EE6D0, 80, "CYAN"),
    "sky": Ink(0x84CBFF, 117, "CYAN"),
    "alarm": Ink(0xFF7A70, 210, "RED"),
    "logo-shadow": Ink(0x3A2260, 54, "black"),
    "logo-0": Ink(0xFFF0A8, 229, "YELLOW", "█"),
    "gold": Ink(0xFFC857, 221, "YELLOW", "█"),
    "logo-2": Ink(0xFF9F50, 215, "YELLOW", "█"),
    "logo-3": Ink(0xFF6F61, 209, "RED", "█"),
    "logo-4": Ink(0xE84A8A, 204, "RED", "█"),
}
LOGO_RAMP = ("logo-0", "gold", "logo-2", "logo-3", "logo-4")


chrome = palettes_of(INKS)


def css_variables(look: Look) -> dict[str, str]:
    variables = {name: f"#{ink.rgb(look):06x}" for name, ink in INKS.items()}
    # Dimming makes colours that only a true-colour terminal has.
    return variables | {"veil": variables["night"] + ("66" if look.depth == "true" else "00")}


class LookFilter(LineFilter):
    """Fits colours to the terminal in place of Rich's downgrade, which ruins dark tones."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.changes_anything = look.ascii or look.depth != "true"

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        depth, ascii_only = self.look.depth, self.look.ascii
        return [
            Segment(to_ascii(text) if ascii_only else text, style and _fitted(style, depth))
            for text, style, _ in segments
        ]


@lru_cache(maxsize=1024)
def _fitted(style: Style, depth: Depth) -> Style:
    colors = [color for color in (style.color or style.bgcolor, style.bgcolor) if color]
    if depth == "true" or [color.type for color in colors] != [ColorType.TRUECOLOR] * 2:
        return style
    foreground, background = (int(color.get_truecolor().hex[1:], 16) for color in colors)
    return style.without_color + cell_style(foreground, background, depth)
