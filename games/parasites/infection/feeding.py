"""Eating, feasting, growing and being wounded."""

from games.engine.codec import Bits
from games.engine.game import Event
from games.parasites.events import Died, Grew
from games.parasites.infection import numbers
from games.parasites.infection.events import FeastGrew, Fed, ShellBroke, Wounded
from games.parasites.infection.secretions import leave_decoy, release_spores
from games.parasites.infection.state import Body, Cave, State
from games.parasites.infection.tiles import SQUARES, tile_at

_SHIFTS = sorted(
    ((dx, dy) for dy in range(-4, 4) for dx in range(-4, 4)),
    key=lambda shift: (2 * shift[0] + 1) ** 2 + (2 * shift[1] + 1) ** 2,
)
"""Where a growing body may put its top left, nearest first."""


def has_room(cave: Cave, body: Body, tiles: int) -> bool:
    """Tell whether the body could be on these tiles, once it had eaten them."""
    return tiles & cave.inside == tiles and not (tiles & cave.bone and not body.is_large)


def eat(state: State, tiles: int, events: list[Event]) -> bool:
    """Eat what the body can of these tiles as one bite, and say if there was anything."""
    cave, body = state.cave, state.body
    flesh, bone = tiles & cave.flesh, tiles & cave.bone
    if bone and body.is_large:
        cave.bone = Bits(cave.bone ^ bone)
    elif flesh:
        bone = 0
    else:
        return False
    cave.flesh = Bits(cave.flesh ^ flesh)
    count = flesh.bit_count()
    cave.eaten += count
    points = nourish(state, count + numbers.BONE_WORTH * bone.bit_count(), events)
    events.append(Fed(flesh | bone, points))
    return True


def nourish(state: State, worth: int, events: list[Event]) -> int:
    """Add a bite to the feast, the score and the body's growth. Returns its points."""
    cave, body = state.cave, state.body
    before = body.multiple
    body.feast += 1
    body.fed_at = cave.tick
    if (multiple := body.multiple) > before:
        events.append(FeastGrew(multiple))
    points = worth * multiple * (numbers.STAYING_MULTIPLE if cave.exit else 1)
    state.journey.score += points
    if body.size < numbers.LARGEST:
        body.growth += worth
    return points


def grow_if_fed(state: State, events: list[Event]) -> None:
    """Grow a size into the nearest place with room, eating what is there."""
    cave, body = state.cave, state.body
    if not 0 < numbers.TILES_TO_GROW[body.size] <= body.growth:
        return
    for dx, dy in _SHIFTS:
        at = tile_at(body.x + dx, body.y + dy)
        if at > 0 and has_room(cave, body, SQUARES[body.size + 1] << at):
            if "moult" in body.mutations:
                leave_decoy(cave, body)
            body.growth -= numbers.TILES_TO_GROW[body.size]
            body.size += 1
            body.place(at)
            # It did not choose to touch whatever it has swollen into.
            body.blink = max(body.blink, numbers.GROWING_BLINK)
            eat(state, body.tiles, events)
            events.append(Grew(body.size))
            return


def wound(state: State, cause: str, events: list[Event]) -> None:
    """Break the shell or else halve the body, rounding up. At size 1 it dies."""
    body = state.body
    body.blink = numbers.BLINK
    if "reflex" in body.mutations:
        release_spores(state.cave, body.tiles, numbers.SPORE_REACH)
    if body.has_shell:
        body.has_shell = False
        events.append(ShellBroke())
    elif body.size == 1:
        body.alive, state.journey.killed_by = False, cause
        state.begin("lost")
        events += Wounded(cause, 0), Died()
    else:
        inset = body.size // 2 // 2
        body.size = (body.size + 1) // 2
        body.place(tile_at(body.x + inset, body.y + inset))
        body.growth = body.feast = 0
        events.append(Wounded(cause, body.size))
