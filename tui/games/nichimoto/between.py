"""What shows between rooms: the Level Map, and the card of a new symbol."""

from functools import lru_cache

from rich.cells import cell_len

from games.nichimoto import numbers
from games.nichimoto.deck import Card
from games.nichimoto.state import Level
from tui.games.nichimoto import figures
from tui.games.nichimoto.brush import brushed
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.poster import nightscape
from tui.games.nichimoto.tiles import Slip, ground_cells, shortened, slip_cells
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import show_picture
from tui.kit.look import lettering
from tui.kit.look.depth import Look
from tui.kit.look.picture import Picture, enlarged

TWISTS = {
    "plain": "Collect every jewel.",
    "teleport": "Teleport tiles drop the cat somewhere else.",
    "jump": "A Jump jewel scatters all the others.",
    "anti": f"Get {numbers.OF_EACH_KIND} of one kind. Each knocks the other off the Collar.",
}
EMBLEMS = {"plain": "basic", "teleport": "teleport", "jump": "jump", "anti": "anti"}
STOPS_ABREAST = 5


def draw_map(frame: Frame, level: Level, look: Look) -> None:
    frame.cells[:] = _map(level.number, level.stop, frame.width, frame.height, look)


@lru_cache(maxsize=1)
def _map(number: int, stop: int, width: int, height: int, look: Look) -> Cells:
    """Draw the map. The rooms run left to right, and on a second row back again to the door."""
    frame, palette, rooms = (
        Frame.blank(width, height, look.ascii),
        inks(look),
        numbers.rooms(number),
    )
    scale = max(min(width // 68, height // 20), 1)
    sky = "night" if look.plain else "dusk-0"
    show_picture(frame, nightscape(look, width, height))
    ramp = ("cream", "blossom", "fur")
    title = lettering.logo(
        f"Level {number}", palette, width, 4 * scale + 1, ramp=ramp, shadow="dusk-1", ground=sky
    )
    show_picture(frame.window(0, 1, width, 4 * scale + 1), title)
    across, down = 8 * scale, 3 * scale
    abreast, pitch = min(rooms + 1, STOPS_ABREAST), across + 6 * scale - (2 if scale > 1 else 0)
    lines = -(-(rooms + 1) // STOPS_ABREAST)
    left, top = (
        (width - (abreast - 1) * pitch - across) // 2,
        (height + 3 * scale - lines * (down + 2)) // 2 + 1,
    )
    for at in range(rooms + 1):
        line, place = divmod(at, STOPS_ABREAST)
        x, y = left + pitch * (abreast - 1 - place if line else place), top + line * (down + 3)
        trail = palette["gold" if at <= stop else "rule"]
        if place:
            frame.text(
                x + across if line else x + across - pitch,
                y + down // 2,
                "·" * (pitch - across),
                trail,
            )
        elif line:
            frame.text(x + across // 2, y - 1, "·", trail)
            frame.text(x + across // 2, y - 2, "·", trail)
        thing = (
            "cat"
            if at == stop
            else "door"
            if at == rooms
            else None
            if at < stop
            else EMBLEMS[numbers.twist(number, at)]
        )
        frame.paste(ground_cells(1, thing, across, down, look), x, y)
        label = "Door" if at == rooms else "✓" if at < stop else f"Room {at + 1}"
        frame.window(x, y + down, across, 1).centred(
            0, label, palette["gold" if at == stop else "right" if at < stop else "muted"]
        )
    aim = "Open the door's locks." if stop == rooms else TWISTS[numbers.twist(number, stop)]
    frame.centred(height - 2, aim, palette["paper"])
    return frame.cells


def draw_card(frame: Frame, level: Level, typed: str, look: Look) -> None:
    palette, card = inks(look), level.cards[0]
    scale = max(min(frame.width // 68, frame.height // 20), 1)
    width, height, cat = 30 * scale, 9 * scale + 3, 18 * scale
    left, top = (frame.width - width + cat) // 2, (frame.height * 3 // 4 - height) // 2
    sky = "night" if look.plain else "dusk-0"
    show_picture(frame, nightscape(look, frame.width, frame.height))
    picture = Picture(palette, cat, 8 * scale, sky)
    picture.stamp(0, 0, enlarged(figures.SITTING_CAT, scale), figures.LEGEND)
    show_picture(frame.window(left - cat, top + 1, cat, 8 * scale), picture)
    paper = frame.window(left, top, width, height)
    _draw_symbol(paper, card, look)
    y = frame.height - 3
    prompt = (
        f" {typed}_ "
        if typed
        else shortened(f"Type “{card.reading}”, or press Enter.", frame.width)
    )
    frame.centred(y, prompt, palette["gold" if typed else "paper"], verbatim=True)
    waiting = "   ".join(each.symbol for each in level.cards[1:])
    if waiting and cell_len(waiting) < frame.width - 8:
        frame.centred(y + 1, f"Next:  {waiting}", palette["muted"], verbatim=True)


def _draw_symbol(paper: Frame, card: Card, look: Look) -> None:
    """Draw a symbol large if its strokes are known, above the font's glyph that tiles show."""
    palette, rows = inks(look), paper.height - 4
    paper.paste(slip_cells(Slip("", corner=" New"), paper.width, paper.height, look), 0, 0)
    strokes = brushed(card.symbol, paper.width, 2 * rows)
    y = paper.height // 2 - 1 if strokes is None else rows + 1
    if strokes is not None:
        for row, halves in enumerate(2 * strokes[::2] + strokes[1::2], 1):
            paper.text(0, row, "".join(" ▄▀█"[half] for half in halves), palette["print"])
    paper.centred(y, card.symbol, palette["print"], verbatim=True)
    reading = f"{card.reading} (or {', '.join(card.also)})" if card.also else card.reading
    paper.centred(y + 1, shortened(reading, paper.width), palette["print-red"], verbatim=True)
