"""The line where a room is answered: what is being typed, or the readings to choose from."""

from textual.geometry import Region

from games.nichimoto.numbers import CHOICES
from games.nichimoto.state import Room
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.layout import Layout
from tui.games.nichimoto.room_scene import grid_of
from tui.kit.canvas.frame import Frame
from tui.kit.look.clusters import shortened
from tui.kit.look.depth import Look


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
