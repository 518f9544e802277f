"""Drawing a room."""

from collections.abc import Mapping

from games.nichimoto.numbers import CHOICES
from games.nichimoto.state import Offer, Room
from maps.grid import Direction, Point
from tui.games.nichimoto.floors import Floor
from tui.games.nichimoto.layout import Grid, Layout
from tui.games.nichimoto.slips import Slip, slip_cells
from tui.games.nichimoto.tiles import ground_cells
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look

ARROWS = {Direction.UP: "↑", Direction.RIGHT: "→", Direction.DOWN: "↓", Direction.LEFT: "←"}


def grid_of(room: Room, layout: Layout) -> Grid:
    """Place the tiles. A tall one that is picked grows, by a row for each reading's button."""
    grid = _floor_grid(room, layout)
    if room.picked is None or room.reveal:
        return grid
    place = room.beside_cat(room.picked)
    tile = grid.region_of(place)
    if tile.height <= CHOICES:
        return grid
    grown = tile.grow((CHOICES, 0, 0, 0) if room.picked == Direction.UP else (0, 0, CHOICES, 0))
    return Grid({**grid.regions, place: grown.translate_inside(layout.stage)})


def _floor_grid(room: Room, layout: Layout) -> Grid:
    rows, columns = room.floor.shape
    return layout.floor(columns, rows, room.cat)


def draw_room(
    frame: Frame,
    layout: Layout,
    room: Room,
    floor: Floor,
    sparkles: Mapping[Point, int],
    look: Look,
) -> None:
    grid, jewels = _floor_grid(room, layout), dict(room.jewels)
    things: dict[Point, str] = dict.fromkeys(sparkles, "sparkle")
    things |= dict.fromkeys(room.teleports, "teleport") | {**jewels, room.cat: "cat"}
    for tile, (left, top, width, height) in grid.regions.items():
        if room.has_tile(tile):
            cells = ground_cells(floor, sum(tile) % 2, things.get(tile), width, height, look)
            frame.paste(cells, left, top)
    corners = grid_of(room, layout)
    for offer in room.offers:
        tile = room.beside_cat(offer.way)
        slip = _slip(room, offer)._replace(jewel=jewels.get(tile), teleport=tile in room.teleports)
        cells = slip_cells(slip, *grid.region_of(tile).size, look)
        frame.paste(cells, *corners.region_of(tile).offset)


def _slip(room: Room, offer: Offer) -> Slip:
    card, picked = offer.card, offer.way == room.picked
    shown = card.reading if offer.hinted or room.reveal else ""
    if picked:
        return Slip(card.symbol, *("wrong", shown, "×") if room.reveal else ("gold", shown, "▸▸"))
    return Slip(card.symbol, "paper", shown, ARROWS[offer.way])
