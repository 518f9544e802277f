"""The guards' states. `STATES`, at the end, is the table of them."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from chunks.chunk import Nap
from games.sneak_ops import numbers
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Doing, Guard, Room, Signal
from games.sneak_ops.tiles import Tiles, tile
from maps.grid import Point, distance_squared
from maps.sight import FACINGS, facing_towards, turn_between

QUARTER_TURN = len(FACINGS) // 4


class Surroundings(Struct, frozen=True):
    """Where a guard works, and where the intruder is in that chunk's coordinates."""

    stage: Stage
    room: Room
    intruder: Point


def new_guard(stage: Stage, number: int) -> Guard:
    spawn = stage.chunk.patrols[number].waypoints[0]
    guard = Guard(number, spawn, spawn, _facing_on_leg(stage, number, 0))
    guard.hand = -1 if stage.chunk.mirrored else 1
    if (nap := stage.chunk.patrols[number].nap) and sleep_left(nap, 1):
        guard.doing = Doing.ASLEEP
    return guard


def cone_of(guard: Guard, stage: Stage) -> Tiles:
    """Return the tiles that a guard sees. It also notices anyone that it bumps into."""
    if guard.doing in BLIND:
        return 0
    return stage.cone(guard.at, guard.facing, False, stage.sights[guard.number]) | tile(guard.at)


def sleep_left(nap: Nap, clock: int) -> int:
    """Return how many ticks a dozer who is left alone will sleep for, which is 0 if he is awake."""
    phase = (clock - 1 - nap.delay * numbers.BEAT) % ((nap.asleep + nap.awake) * numbers.BEAT)
    return max(nap.asleep * numbers.BEAT - phase, 0)


def is_stirring(guard: Guard, stage: Stage, room: Room) -> bool:
    """Tell whether a guard is asleep, but about to wake."""
    nap = stage.chunk.patrols[guard.number].nap
    if nap is None or guard.doing is not Doing.ASLEEP:
        return False
    return sleep_left(nap, max(room.clock, 1)) <= numbers.STIRRING_TIME


def act(guard: Guard, surroundings: Surroundings) -> None:
    if guard.immune_sign:
        guard.immune_sign -= 1
    if guard.rest:
        guard.rest -= 1
    STATES[guard.doing].act(guard, surroundings)


def begin(guard: Guard, doing: Doing, timer: int = 0) -> None:
    guard.doing, guard.timer = doing, timer
    guard.route, guard.turns = [], [guard.hand * turn for turn in STATES[doing].turns]


def would_heed(guard: Guard, signal: Signal) -> bool:
    perceives, last = STATES[guard.doing].perceives, guard.signal
    if perceives is Perceives.BETTER_SIGNALS:
        return last is not None and _supersedes(signal, last)
    return perceives is Perceives.ALL_SIGNALS


def receive(guard: Guard, signal: Signal) -> None:
    if would_heed(guard, signal):
        guard.signal = signal
        begin(guard, Doing.REACT_TO_SIGNAL, numbers.REACT_TIME)


def _supersedes(new: Signal, old: Signal) -> bool:
    far_enough = distance_squared(new.at, old.at) > numbers.NEW_SOUND_DISTANCE**2
    return new.priority > old.priority or (new.priority == old.priority and far_enough)


def heed_alert(guard: Guard, sees_intruder: bool) -> None:
    """Aim for as long as the intruder is in sight, and otherwise give chase."""
    wanted = Doing.AIM if sees_intruder else Doing.CHASE
    if guard.doing is not wanted and STATES[guard.doing].perceives is not Perceives.NOTHING:
        begin(guard, wanted, numbers.SURRENDER_TIME if sees_intruder else 0)


def stand_down(guard: Guard, last_seen: Signal) -> None:
    if guard.doing in (Doing.CHASE, Doing.AIM):
        begin(guard, Doing.CONFUSED)
    receive(guard, last_seen)


def is_ready_for_lap(guard: Guard, stage: Stage) -> bool:
    idle = guard.doing is Doing.PATROL and not (
        guard.leg or guard.route or guard.timer or guard.rest
    )
    return idle and guard.facing == _facing_on_leg(stage, guard.number, 0)


def _facing_on_leg(stage: Stage, number: int, leg: int) -> int:
    patrol, path = stage.chunk.patrols[number], stage.legs[number][leg]
    return facing_towards(patrol.waypoints[leg], path[0]) if path else patrol.facing


def _turn_to(guard: Guard, facing: int, ticks: int = numbers.GUARD_TURN) -> bool:
    """Turn a notch nearer. Returns whether it was facing that way already."""
    if guard.facing == facing:
        return True
    notches = turn_between(guard.facing, facing)
    clockwise = guard.hand < 0 if abs(notches) == 2 * QUARTER_TURN else notches > 0
    guard.facing = (guard.facing + (1 if clockwise else -1)) % len(FACINGS)
    if ticks:
        guard.rest, guard.stride = ticks, 0
    return False


def _step(guard: Guard, ticks: int) -> None:
    guard.came_from, guard.at = guard.at, guard.route.pop(0)
    guard.rest = guard.stride = ticks


def _walk(guard: Guard, surroundings: Surroundings) -> bool:
    """Follow the route, looking where it goes. Returns whether it has arrived."""
    if guard.rest:
        return False
    if not guard.route:
        return True
    if _turn_to(guard, facing_towards(guard.at, guard.route[0])):
        _step(guard, surroundings.stage.numbers.guard_step)
    return False


def _look_around(guard: Guard) -> bool:
    """Make the turns of this state, with a glance after each. Returns whether they are done."""
    if guard.rest or not guard.turns:
        return not guard.rest
    notch = 1 if guard.turns[0] > 0 else -1
    _turn_to(guard, (guard.facing + notch) % len(FACINGS))
    guard.turns[0] -= notch
    if guard.turns[0] == 0:
        del guard.turns[0]
        guard.rest += numbers.GUARD_GLANCE
    return False


def _time_is_up(guard: Guard) -> bool:
    guard.timer -= 1
    return guard.timer <= 0


def _patrol(guard: Guard, surroundings: Surroundings) -> None:
    if guard.rest:
        return
    stage, patrol = surroundings.stage, surroundings.stage.chunk.patrols[guard.number]
    if not guard.route:
        if not _turn_to(guard, _facing_on_leg(stage, guard.number, guard.leg)):
            return
        if patrol.nap:
            if sleep_left(patrol.nap, surroundings.room.clock):
                begin(guard, Doing.ASLEEP)
            return
        if guard.timer:
            guard.timer -= 1
            return
        # Laps start on the chunk's timetable, so that even a guard who was led astray gets back
        # in step with the rest.
        if guard.leg == 0 and (surroundings.room.clock - 1) % stage.laps[guard.number]:
            return
        guard.route = list(stage.legs[guard.number][guard.leg])
    _walk(guard, surroundings)
    if not guard.route:
        guard.leg = (guard.leg + 1) % len(patrol.waypoints)
        if guard.at in patrol.waits:
            guard.timer = surroundings.stage.numbers.wait_waypoint_time
        else:
            begin(guard, Doing.CHECK_SIDES)


def _sleep(guard: Guard, surroundings: Surroundings) -> None:
    nap = surroundings.stage.chunk.patrols[guard.number].nap
    if not (nap and sleep_left(nap, surroundings.room.clock)):
        begin(guard, Doing.PATROL)


def _check_sides(guard: Guard, surroundings: Surroundings) -> None:
    if _look_around(guard):
        is_sentry = len(surroundings.stage.legs[guard.number]) == 1
        begin(guard, Doing.PATROL, surroundings.stage.numbers.sentry_rest if is_sentry else 0)


def _react_to_signal(guard: Guard, surroundings: Surroundings) -> None:
    if not _time_is_up(guard) or guard.signal is None:
        return
    stage, origin = surroundings.stage, guard.signal.at
    in_chunk = 0 <= origin[1] < stage.chunk.height
    cone = stage.cone(guard.at, facing_towards(guard.at, origin), False, stage.sights[guard.number])
    in_sight = in_chunk and cone & tile(origin)
    route = [] if in_sight else stage.guard_paths.path(guard.at, origin)
    if route is None:
        begin(guard, Doing.CONFUSED)
    else:
        begin(guard, Doing.GO_TO_SIGNAL, numbers.REACT_TIME if in_sight else 0)
        guard.route = route


def _go_to_signal(guard: Guard, surroundings: Surroundings) -> None:
    origin = guard.signal.at if guard.signal else guard.at
    looking = _walk(guard, surroundings) and (
        guard.at == origin or _turn_to(guard, facing_towards(guard.at, origin))
    )
    if looking and _time_is_up(guard):
        begin(guard, Doing.CONFUSED)


def _confused(guard: Guard, surroundings: Surroundings) -> None:
    if _look_around(guard):
        begin(guard, Doing.RESET_PATROL)
        spawn = surroundings.stage.chunk.patrols[guard.number].waypoints[0]
        guard.route, guard.signal = surroundings.stage.path_towards(guard.at, spawn), None


def _reset_patrol(guard: Guard, surroundings: Surroundings) -> None:
    if _walk(guard, surroundings):
        begin(guard, Doing.PATROL)
        guard.leg = 0


def _chase(guard: Guard, surroundings: Surroundings) -> None:
    if not guard.rest:
        guard.route = surroundings.stage.path_towards(guard.at, surroundings.intruder)[:2]
        if guard.route and guard.route[0] != surroundings.intruder:
            _step(guard, surroundings.stage.numbers.guard_chase_step)
        else:
            guard.rest, guard.stride = surroundings.stage.numbers.guard_chase_step, 0
    ahead = guard.route[0] if guard.route else surroundings.intruder
    _turn_to(guard, facing_towards(guard.at, ahead), ticks=0)


def _aim(guard: Guard, surroundings: Surroundings) -> None:
    """Track the intruder. The alert fires the shot, when this timer reaches 0."""
    guard.timer -= 1
    if guard.at != surroundings.intruder:
        guard.facing = facing_towards(guard.at, surroundings.intruder)


def _full_reset(guard: Guard, surroundings: Surroundings) -> None:
    surroundings.room.guards[guard.number] = new_guard(surroundings.stage, guard.number)


def _wait_then(doing: Doing, timer: int = 0) -> Callable[[Guard, Surroundings], None]:
    def wait(guard: Guard, surroundings: Surroundings) -> None:
        if _time_is_up(guard):
            begin(guard, doing, timer)

    return wait


class Perceives(Enum):
    ALL_SIGNALS = auto()
    BETTER_SIGNALS = auto()
    """Signals that outrank the last, or equal it and are NEW_SOUND_DISTANCE from it."""
    THE_PLAYER = auto()
    NOTHING = auto()


class Row(NamedTuple):
    perceives: Perceives
    act: Callable[[Guard, Surroundings], None]
    turns: tuple[int, ...] = ()


ALL, BETTER, THE_PLAYER, NOTHING = Perceives
RIGHT, ABOUT_LEFT = QUARTER_TURN, -2 * QUARTER_TURN

STATES: dict[Doing, Row] = {
    Doing.PATROL: Row(ALL, _patrol),
    Doing.RESET_PATROL: Row(ALL, _reset_patrol),
    Doing.CHECK_SIDES: Row(ALL, _check_sides, (RIGHT, ABOUT_LEFT)),
    Doing.GO_TO_SIGNAL: Row(BETTER, _go_to_signal),
    Doing.CONFUSED: Row(ALL, _confused, (RIGHT, ABOUT_LEFT, RIGHT)),
    Doing.REACT_TO_SIGNAL: Row(BETTER, _react_to_signal),
    Doing.CHASE: Row(THE_PLAYER, _chase),
    Doing.AIM: Row(THE_PLAYER, _aim),
    Doing.FULL_RESET: Row(NOTHING, _full_reset),
    Doing.IMMOBILIZED: Row(NOTHING, _wait_then(Doing.FLINCH, numbers.ENEMY_FLINCH_DURATION)),
    Doing.FLINCH: Row(NOTHING, _wait_then(Doing.STUNNED, numbers.ENEMY_STUNNED_DURATION)),
    Doing.STUNNED: Row(NOTHING, _wait_then(Doing.GET_UP, numbers.ENEMY_GET_UP_DURATION)),
    Doing.GET_UP: Row(NOTHING, _wait_then(Doing.CONFUSED)),
    Doing.ASLEEP: Row(ALL, _sleep),
}
BLIND = {Doing.ASLEEP, *(doing for doing, row in STATES.items() if row.perceives is NOTHING)}
