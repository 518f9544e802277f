"""Drawing the guards and the agent, and the signs over their heads."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeAlias

from msgspec import Struct

from chunks import chunk as marks
from games.sneak_ops import numbers
from games.sneak_ops.guards import is_stirring
from games.sneak_ops.mission import Mission
from games.sneak_ops.routes import hugs_wall
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Doing, Guard, Player, Room, State
from maps.grid import COMPASS
from maps.sight import FACINGS
from tui.games.sneak_ops import things
from tui.games.sneak_ops.skins import Outfit

GAUGE_CELLS = 4
SPARKS = ("*··", "·*·", "··*", "·*·")
SNORES, TICKS_A_SNORE = ("zZ", "Zz"), 20


Place: TypeAlias = tuple[float, float]
"""A place of the level, in tiles. A walker's may be between two."""
UNDERFOOT = 2
"""The rows from over a head to under the feet."""


class Sign(Struct, frozen=True):
    """Text centred on a place of the level."""

    x: float
    y: float
    text: str
    ink: str
    paper: str | None = None
    dodge: int = 0
    """How many rows down it goes if it would hide someone. With none, it is left out."""


Words: TypeAlias = tuple[str, str, str | None]
"""A sign's text, ink and paper."""

HEAD_SIGNS: dict[Doing, Words] = {
    Doing.CHECK_SIDES: ("‹›", "steel-1", None),
    Doing.RESET_PATROL: ("··", "steel-1", None),
    Doing.REACT_TO_SIGNAL: (" ? ", "black", "beam"),
    Doing.GO_TO_SIGNAL: ("?", "beam", None),
    Doing.CONFUSED: ("??", "beam", None),
    Doing.CHASE: (" ! ", "white", "red"),
    Doing.IMMOBILIZED: ("!?", "white", None),
    Doing.FLINCH: ("POW", "black", "beam"),
    Doing.GET_UP: ("grr", "guard-1", None),
}
POSES = {
    Doing.IMMOBILIZED: things.GRABBED_GUARD,
    Doing.FLINCH: things.GRABBED_GUARD,
    Doing.STUNNED: things.FALLEN_GUARD,
    Doing.GET_UP: things.RISING_GUARD,
}


def gauge(part: int, whole: int, cells: int = GAUGE_CELLS, glyphs: str = "■·") -> str:
    full = -(-part * cells // whole)
    return glyphs[0] * full + glyphs[1] * (cells - full)


def place_of(walker: Guard | Player) -> Place:
    """Interpolate a walker's place. It glides in early, to be drawn where it can be seen or hit."""
    at, stride, rest = walker.at, walker.stride, walker.rest
    if not (stride and rest):
        return at
    if stride == numbers.VENT_CRAWL_TIME:
        behind = rest / stride
    else:
        behind = max(1 - (stride - rest) / min(stride, numbers.BEAT), 0)
    (x, y), (from_x, from_y) = at, walker.came_from
    return x + (from_x - x) * behind, y + (from_y - y) * behind


def _stride_of(walker: Guard | Player) -> int:
    return 1 + sum(walker.at) % 2 if walker.rest and walker.stride else 0


def guard_pose(guard: Guard, stage: Stage, room: Room, gliding: bool) -> things.Thing:
    patrol, stride = stage.chunk.patrols[guard.number], _stride_of(guard) if gliding else 0
    if guard.doing is Doing.ASLEEP:
        pose = things.sleeper(guard.facing, patrol.immune, is_stirring(guard, stage, room))
    else:
        pose = POSES.get(guard.doing) or things.guard(
            guard.facing, patrol.immune, stride, patrol.kind
        )
    return things.with_card(pose) if patrol.has_card and not room.has_card else pose


def sign_over_sleeper(guard: Guard, stage: Stage, room: Room, top: int, still: bool) -> Sign:
    x, y = guard.at[0], guard.at[1] + top - 1
    if is_stirring(guard, stage, room):
        return Sign(x, y, " z! ", "black", "amber", UNDERFOOT)
    snore = SNORES[0 if still else room.clock // TICKS_A_SNORE % len(SNORES)]
    return Sign(x, y, snore, "ice", None, UNDERFOOT)


def cards_carried(stage: Stage, room: Room, top: int, gliding: bool) -> Iterator[Sign]:
    """Show a card beside each guard who has one, since two glyphs have no room for it."""
    for guard, patrol in zip(room.guards, stage.chunk.patrols, strict=True):
        if patrol.has_card and not room.has_card:
            x, y = place_of(guard) if gliding else guard.at
            behind = -0.5 if 0 < guard.facing < len(FACINGS) // 2 else 1  # Clear of his cone.
            yield Sign(x + behind, y + top, things.CARD.glyphs[0], "keycard", "white")


def sign_over(guard: Guard, top: int, still: bool, gliding: bool = True) -> Sign | None:
    if guard.immune_sign:
        words: Words | None = "IMMUNE", "black", "ice"
    elif guard.doing in TIMED_SIGNS:
        words = TIMED_SIGNS[guard.doing](guard.timer, still)
    else:
        words = HEAD_SIGNS.get(guard.doing)
    if words is None:
        return None
    x, y = place_of(guard) if gliding else guard.at
    return Sign(x, y + (top - 1), *words, UNDERFOOT)


@cache
def _aim(ticks_left: int, still: bool) -> Words:
    return gauge(numbers.SURRENDER_TIME - ticks_left, numbers.SURRENDER_TIME), "white", "red"


def _sparks(ticks_left: int, still: bool) -> Words:
    if still:
        return gauge(ticks_left, numbers.ENEMY_STUNNED_DURATION, 3, "*·"), "beam", None
    turn = ticks_left**2 // 400  # The square of the time left turns ever more slowly.
    return SPARKS[turn % len(SPARKS)], "beam", None


TIMED_SIGNS: dict[Doing, Callable[[int, bool], Words]] = {Doing.AIM: _aim, Doing.STUNNED: _sparks}


def agent_pose(mission: Mission, outfit: Outfit) -> tuple[things.Thing, float, float]:
    """Return how the agent looks now, and where."""
    state, player = mission.state, mission.state.player
    # Time stops at a checkpoint and at the end, and would leave it in mid-step.
    x, y = player.at if state.offer or state.outcome else place_of(player)
    if state.dying:
        return things.FALLEN_AGENT, x, y
    if player.punching:
        dx, dy = COMPASS[player.facing]
        return things.agent(outfit, 1), x + dx * 0.4, y + dy * 0.4
    mark = mission.level.mark(player.at)
    if mark in marks.VENTS:
        return things.CRAWLING_AGENT, x, y
    if mark == marks.LOCKER and (not player.stride or player.rest <= player.stride // 2):
        return things.CORNERED_AGENT if player.was_seen_hiding else things.HIDDEN_AGENT, *player.at
    if wall := hugs_wall(mission):
        return things.hugging(outfit, wall), x, y
    return things.agent(outfit, _stride_of(player)), x, y


def is_between_turns(state: State) -> bool:
    """Tell whether time is waiting for the player, as it does at the turn pace."""
    return state.pace == "turns" and not state.player.is_busy


def signs_over_agent(player: Player) -> list[Sign]:
    signs = []
    if player.was_seen_hiding:
        away_from_door = -1 if player.came_from[1] >= player.at[1] else 1
        signs.append(Sign(player.at[0], player.at[1] + away_from_door, "SEEN!", "white", "red"))
    if 0 < player.oxygen < numbers.PLAYER_O2_MAX_CHARGE:
        x, y = place_of(player)
        is_low = player.oxygen < numbers.PLAYER_O2_ALERT
        air = gauge(player.oxygen, numbers.PLAYER_O2_MAX_CHARGE)
        signs.append(Sign(x, y - 1, air, "red" if is_low else "white", None, UNDERFOOT))
        if is_low:
            signs.append(Sign(x, y + 1, "AIR!", "white", "red"))
    return signs
