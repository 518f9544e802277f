"""Drawing cards."""

from functools import lru_cache

from games.espionage.numbers import SEARCHES, Card
from tui.games.espionage.inks import inks
from tui.games.espionage.words import CARD_NAMES
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.look.depth import Look

DESIGNS: dict[Card, tuple[str, str, str]] = {
    "row": ("· · ·", "■ ■ ■", "· · ·"),
    "column": ("· ■ ·", "· ■ ·", "· ■ ·"),
    "block": ("■ ■ ■", "■ ■ ■", "■ ■ ■"),
    "diagonal": ("■ · ·", "· ■ ·", "· · ■"),
    "around": ("■ ■ ■", "■ ○ ■", "■ ■ ■"),
    "assassinate": ("╭─┼─╮", "┼ ● ┼", "╰─┼─╯"),
    "interfere": ("┌╲ ╱┐", "│ ╳ │", "└╱ ╲┘"),
    "disguise": ("▄███▄", "─○─○─", " ≈≈≈ "),
    "bait": ("  ○  ", "▲ │  ", "╰─╯  "),
    "change": ("●──▶ ", "     ", " ◀──○"),
}
SHORT_NAMES: dict[Card, str] = {
    "assassinate": "Kill",
    "interfere": "Interfere",
    "change": "Change",
}
CARD_INKS: dict[Card, str] = {"assassinate": "print-red", **dict.fromkeys(SEARCHES, "print-teal")}
SHORTEST_NAMES: dict[Card, str] = {"diagonal": "Diag", "interfere": "Intf", "disguise": "Disg"}


@lru_cache(maxsize=128)
def card_cells(card: Card, stock: str, width: int, height: int, look: Look) -> Cells:
    """Draw a card. `stock` is its paper's ink: gold if chosen, and dull if it cannot be played."""
    names = CARD_NAMES[card], SHORT_NAMES.get(card), SHORTEST_NAMES.get(card)
    room = width - 2 if look.depth == "none" else width
    name = next(it for it in names if it and len(it) <= room)
    return _card(
        DESIGNS[card],
        name=name,
        ink="print" if stock == "stock-dull" else CARD_INKS.get(card, "print-violet"),
        stock=stock,
        width=width,
        height=height,
        look=look,
    )


@lru_cache(maxsize=8)
def button_cells(stock: str, width: int, height: int, look: Look) -> Cells:
    return _card(
        ("", "End", "turn"),
        name="",
        ink="print",
        stock=stock,
        width=width,
        height=height,
        look=look,
    )


def _card(
    design: tuple[str, ...], name: str, ink: str, stock: str, width: int, height: int, look: Look
) -> Cells:
    frame, palette = Frame.blank(width, height, look.ascii), inks(look)
    outlined = look.depth == "none" and stock != "gold"
    frame.fill(palette["night" if outlined else stock])
    top = (height - len(design)) // 2
    if outlined:
        for y in range(height):
            frame.text(0, y, "│" + " " * (width - 2) + "│", palette[ink])
    if height > len(design) + 2:
        edge = "─" if outlined else "" if look.plain else "▀"
        frame.text(0, 0, edge * width, palette["night"])
    for y, line in enumerate(design, top):
        frame.centred(y, line, palette[ink])
        row = frame.glyphs[y]
        frame.foreground[y, row == ord("·")] = palette["print-faint"]
    frame.centred(top + len(design) + (height > 5), name, palette["print"])
    return frame.cells
