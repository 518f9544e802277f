"""The words and marks over the field that help a player to plan."""

from collections.abc import Iterator
from functools import lru_cache

from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.dangers import Hazard, hazards_along
from games.sneak_ops.mission import Mission
from games.sneak_ops.numbers import PILOT_WARNING
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room
from maps.grid import Point
from tui.games.sneak_ops import things
from tui.games.sneak_ops.aids import Earshot, Preview
from tui.games.sneak_ops.effects import ring
from tui.games.sneak_ops.people import UNDERFOOT, Sign

WATCHED = "×"
HAZARD_SIGNS: dict[Hazard, tuple[str, str, str]] = {
    "cone": ("!!", "black", "white"),
    "beam": ("╳╳", "black", "white"),
    "noise": ("()", "black", "amber"),
    "gas": ("≈≈", "black", "gas-1"),
}
HAZARD_WORDS: dict[Hazard, str] = {
    "cone": "in a cone",
    "beam": "beam",
    "noise": "noisy",
    "gas": "gas",
}


def preview_signs(mission: Mission, preview: Preview) -> Iterator[Sign]:
    """Mark each hazard on the path, and name them at its end."""
    x, y = preview.tile
    if preview.path is None:
        yield Sign(x, y, "⊘ ", "red")
        return
    hazards = hazards_along(mission, preview.path)
    yield from (Sign(*point, *HAZARD_SIGNS[hazard]) for point, hazard in hazards.items())
    if words := [word for hazard, word in HAZARD_WORDS.items() if hazard in hazards.values()]:
        away_from_path = 1 if y > mission.state.player.at[1] else -1
        text = f" {', '.join(words)} "
        yield Sign(x, y + away_from_path, text, "white", "red-0", dodge=away_from_path)


def earshot_signs(mission: Mission, earshot: Earshot, zoom: int) -> Iterator[Sign]:
    """Ring how far a knock carries, which is never beyond its room, and mark who would hear."""
    level, index = mission.level, mission.here
    reach, top = level.stage(index).numbers.sound_distance, level.tops[index]
    for sign in ring(mission.state.player.at, reach, "white", count=3 * zoom * reach):
        if 0 <= round(sign.y) - top < level.chunks[index].height:
            yield sign
    yield from (Sign(x, y - 1, "HEARS", "black", "white", UNDERFOOT) for x, y in earshot.hearers)


def switch_timers(stage: Stage, room: Room, top: int) -> Iterator[Sign]:
    """Show each switch's time left over it, and beside all that it works, which may be far off."""
    for places, left in zip(_timer_places(stage), room.switches, strict=True):
        if left:
            tenths = -(-10 * left // TICKS_PER_SECOND)
            colors = ("white", "red-0") if left <= PILOT_WARNING else ("black", "pink")
            time = f"{tenths / 10:.1f}s"
            yield from (Sign(x, y + top, time, *colors, UNDERFOOT) for x, y in places)


@lru_cache(maxsize=8)
def _timer_places(stage: Stage) -> list[list[Point]]:
    chunk = stage.chunk
    return [
        [(x, y - 1) for x, y in (switch.at, *chunk.find("".join(sorted(switch.opens))))]
        for switch in chunk.switches
    ]


def vent_numbers(stage: Stage, top: int) -> Iterator[Sign]:
    """Label the vents, since a sprite is too small to carry the mark that pairs them."""
    for x, y in stage.vents:
        vent = things.VENTS[stage.chunk.mark((x, y))]
        yield Sign(x, y + top, vent.glyphs, vent.ink, vent.paper)
