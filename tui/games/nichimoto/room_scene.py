"""Drawing a room, and the line where it is answered."""

from collections.abc import Mapping

from textual.geometry import Region

from games.nichimoto.numbers import CHOICES
from games.nichimoto.state import Offer, Room
from maps.grid import Direction, Point
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.layout import Grid, Layout
from tui.games.nichimoto.tiles import Slip, ground_cells, shortened, slip_cells
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look

ARROWS = {Direction.UP: "↑", Direction.RIGHT: "→", Direction.DOWN: "↓", Direction.LEFT: "←"}


def grid_of(room: Room, layout: Layout) -> Grid:
    rows, columns = room.floor.shape
    return layout.floor(columns, rows)


def buttons(room: Room, layout: Layout) -> dict[Region, int]:
    """Place each reading's button. A tall tile has them too, to spare the mouse the journey."""
    if room.picked is None or room.reveal:
        return {}
    places = list(enumerate(layout.choices(), 1))
    tile = grid_of(room, layout).region_of(room.beside_cat(room.picked))
    if tile.height > CHOICES:
        rows = range(tile.bottom - CHOICES, tile.bottom)
        places += enumerate((Region(tile.x, y, tile.width, 1) for y in rows), 1)
    return {region: number for number, region in places}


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


def draw_answers(
    frame: Frame, layout: Layout, room: Room, last: str, prompts: bool, look: Look
) -> None:
    """Draw the answer line. `last` is the answer just given, to say again."""
    palette, y = inks(look), layout.answers.bottom - 1
    offer = next((offer for offer in room.offers if offer.way == room.picked), None)
    if offer and room.reveal:
        lesson = shortened(f"× {offer.card.symbol} is {offer.card.reading}", frame.width)
        frame.centred(y, lesson, palette["alarm"], verbatim=True)
    elif offer:
        for region, number in buttons(room, layout).items():
            card = offer.choices[number - 1]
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
    elif room.offers and prompts:
        frame.centred(y, "Type a reading, or pick a tile by arrow or click.", palette["muted"])
