"""Drawing a room."""

from collections.abc import Mapping

from games.nichimoto.numbers import CHOICES
from games.nichimoto.state import Offer, Room
from maps.grid import Direction, Point
from tui.games.nichimoto.layout import Grid, Layout
from tui.games.nichimoto.tiles import Slip, ground_cells, slip_cells
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look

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
        if offer.way == room.picked and not room.reveal and height > CHOICES:
            slip, height = (
                slip._replace(symbol=f"{slip.symbol} {slip.under}".strip(), under=""),
                height - CHOICES,
            )
        frame.paste(slip_cells(slip, width, height, look), left, top)


def _slip(room: Room, offer: Offer) -> Slip:
    card, picked = offer.card, offer.way == room.picked
    shown = card.reading if offer.hinted or room.reveal else ""
    if picked:
        return Slip(card.symbol, *("wrong", shown, "×") if room.reveal else ("gold", shown, "▸▸"))
    return Slip(card.symbol, "paper", shown, ARROWS[offer.way])
