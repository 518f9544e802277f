"""The Level Map, which shows between rooms."""

from functools import lru_cache

from games.nichimoto import numbers
from games.nichimoto.state import Level
from tui.games.nichimoto.floors import Floor, floor_of
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.poster import nightscape
from tui.games.nichimoto.tiles import ground_cells
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import show_picture
from tui.kit.look import lettering
from tui.kit.look.depth import Look

TWISTS = {
    "plain": "Collect every jewel for the cat's Collar, before the time runs out.",
    "teleport": "Teleport tiles drop the cat somewhere else.",
    "jump": "A Jump jewel scatters all the others.",
    "anti": f"Get {numbers.OF_EACH_KIND} of one kind. Each knocks the other off the Collar.",
}
EMBLEMS = {"plain": "basic", "teleport": "teleport", "jump": "jump", "anti": "anti"}
STOPS_ABREAST = 5


def draw_map(frame: Frame, level: Level, look: Look) -> None:
    size = frame.width, frame.height
    if level.mode == "level":
        frame.cells[:] = _map(level.number, level.rooms, level.stop, floor_of(level), *size, look)
    else:
        show_picture(frame, nightscape(look, *size))


@lru_cache(maxsize=1)
def _map(
    number: int, rooms: int, stop: int, floor: Floor, width: int, height: int, look: Look
) -> Cells:
    """Draw the map. The rooms run left to right, and on a second row back again to the door."""
    frame, palette = Frame.blank(width, height, look.ascii), inks(look)
    scale = max(min(width // 68, height // 20), 1)
    sky = "night" if look.plain else "dusk-0"
    show_picture(frame, nightscape(look, width, height))
    ramp = ("cream", "blossom", "fur")
    title = lettering.logo(
        f"Level {number}", palette, width, 4 * scale + 1, ramp=ramp, shadow="dusk-1", ground=sky
    )
    show_picture(frame.window(0, 1, width, 4 * scale + 1), title)
    frame.centred(4 * scale + 2, floor.place, palette["blossom"])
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
        thing, label, ink = _stop_on_map(number, rooms, stop, at)
        frame.paste(ground_cells(floor, 1, thing, across, down, look), x, y)
        frame.window(x, y + down, across, 1).centred(0, label, palette[ink])
    aim = "Open the door's locks." if stop == rooms else TWISTS[numbers.twist(number, stop)]
    frame.centred(height - 2, aim, palette["paper"])
    return frame.cells


def _stop_on_map(number: int, rooms: int, stop: int, at: int) -> tuple[str | None, str, str]:
    """Return what stands on a room's tile or the door's, its label, and the label's ink."""
    label = "Door" if at == rooms else f"Room {at + 1}"
    if at < stop:
        return None, "✓", "right"
    if at == stop:
        return "cat", label, "gold"
    return "door" if at == rooms else EMBLEMS[numbers.twist(number, at)], label, "muted"
