"""Drawing a room, and the line where it is answered."""

from collections.abc import Mapping

from games.nichimoto.state import Offer, Room
from maps.grid import Direction, Point
from tui.canvas.frame import Frame
from tui.look.depth import Look
from tui.nichimoto.inks import inks
from tui.nichimoto.layout import Grid, Layout
from tui.nichimoto.tiles import Slip, ground_cells, shortened, slip_cells

ARROWS = {Direction.UP: "↑", Direction.RIGHT: "→", Direction.DOWN: "↓", Direction.LEFT: "←"}


def grid_of(room: Room, layout: Layout) -> Grid:
    rows, columns = room.floor.shape
    return layout.floor(columns, rows)


def draw_room(
    frame: Frame, layout: Layout, room: Room, sparkles: Mapping[Point, int], look: Look
) -> None:
    grid, jewels = grid_of(room, layout), dict(room.jewels)
    things: dict[Point, str] = dict.fromkeys(sparkles, "sparkle")
    things |= dict.fromkeys(room.teleports, "teleport") | {**jewels, room.cat: "cat"}
    for y in range(grid.rows):
        for x in range(grid.columns):
            if room.has_tile((x, y)):
                left, top, width, height = grid.region_of((x, y))
                cells = ground_cells((x + y) % 2, things.get((x, y)), width, height, look)
                frame.paste(cells, left, top)
    for offer in room.offers:
        tile = room.beside_cat(offer.way)
        slip = _slip(room, offer)._replace(jewel=jewels.get(tile), teleport=tile in room.teleports)
        left, top, width, height = grid.region_of(tile)
        frame.paste(slip_cells(slip, width, height, look), left, top)


def _slip(room: Room, offer: Offer) -> Slip:
    card, picked = offer.card, offer.way == room.picked
    shown = card.reading if offer.hinted or room.reveal else ""
    if picked:
        return Slip(card.symbol, *("wrong", shown, "×") if room.reveal else ("gold", shown, "▸▸"))
    return Slip(card.symbol, "paper", shown, ARROWS[offer.way])


def draw_answers(frame: Frame, layout: Layout, room: Room, last: str, look: Look) -> None:
    """`last` is the answer just given, to say again."""
    palette, y = inks(look), layout.answers.bottom - 1
    offer = next((offer for offer in room.offers if offer.way == room.picked), None)
    if offer and room.reveal:
        lesson = shortened(f"× {offer.card.symbol} is {offer.card.reading}", frame.width)
        frame.centred(y, lesson, palette["alarm"], verbatim=True)
    elif offer:
        for number, (card, region) in enumerate(
            zip(offer.choices, layout.choices(), strict=False), 1
        ):
            button = frame.window(*region)
            button.fill(palette["paper"])
            button.text(0, 0, f" {number} ", palette["print"], palette["gold"])
            button.text(
                4, 0, shortened(card.reading, region.width - 4), palette["print"], verbatim=True
            )
    elif room.typed:
        frame.centred(y, f" {room.typed}_ ", palette["print"], palette["gold"], verbatim=True)
    elif last:
        frame.centred(y, shortened(f"✓ {last}", frame.width), palette["right"], verbatim=True)
    elif room.offers:
        frame.centred(y, "Type a reading, or pick a tile by arrow or click.", palette["muted"])
