"""Ghost routes: every disk and no alert. The search finds them, and the real rules prove them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from chunks import chunk as marks
from chunks import route
from games.engine.game import Action, IllegalAction
from games.engine.run import Run
from games.sneak_ops import orders
from games.sneak_ops.checkpoints import SKIP
from games.sneak_ops.mission import Mission
from games.sneak_ops.numbers import BEAT, PLAYER_O2_MAX_CHARGE
from games.sneak_ops.search import Moment, Search, resources_of
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import State
from games.sneak_ops.tiles import Tiles, points_of, tile, tiles_of
from games.sneak_ops.timetable import new_room
from games.sneak_ops.work import spend
from maps.grid import COMPASS, COMPASS_NAMES, Point, beside

MissionRun: TypeAlias = Run[State, Mission]

BUDGET = 600
"""How many times the search for one chunk may set out for a next disk."""


class Unsolved(Exception):
    def __init__(self, cause: str, at: Point) -> None:
        """Record the cause, and the tile of the chunk that the trouble is `at`."""
        super().__init__(cause)
        self.at = at


def moment_now(mission: Mission) -> Moment:
    room, player = mission.room(mission.here), mission.state.player
    assert room
    resources = resources_of(mission.level.stage(room.index), room, player.oxygen)
    return Moment(room.clock // BEAT, mission.level.local(room.index, player.at), resources)


def goal_of(stage: Stage) -> Point:
    return next(iter(stage.chunk.find(marks.HELIPAD)), stage.chunk.exit)


def ghost_route(search: Search, start: Moment, disks: Tiles, budget: int = BUDGET) -> list[Moment]:
    """Find a ghost route: take whichever disk can be had soonest, and backtrack at a dead end."""
    goal = tile(goal_of(search.stage))
    tried: set[tuple[Tiles, int, Point, tuple[int, ...]]] = set()

    def onwards(here: Moment, left: Tiles) -> list[Moment] | None:
        key = left, here.beat % search.cycle, here.at, here.resources
        if key in tried or len(tried) >= budget:
            return None
        tried.add(key)
        if search.out_of_reach(here, left | goal):
            return None
        for way in search.arrivals(here, left or goal):
            if not left:
                return way
            if rest := onwards(way[-1], left & ~tiles_of(moment.at for moment in way)):
                return way[:-1] + rest
            if len(tried) >= budget:
                break
        return None

    if way := onwards(start, disks):
        return way
    raise _why_unsolved(search, start, disks | goal)


def _why_unsolved(search: Search, start: Moment, wanted: Tiles) -> Unsolved:
    carefully = "unseen without noise or a punch"
    for how, attempt in (("at all", careless_search(search.stage)), (carefully, search)):
        if missed := points_of(attempt.out_of_reach(start, wanted)):
            what = "this disk" if search.stage.chunk.mark(missed[-1]) == marks.DISK else "the exit"
            return Unsolved(f"{what} cannot be reached {how}", missed[-1])
    cause = "each disk can be reached unseen, but no way was found to take them all and leave"
    return Unsolved(cause, goal_of(search.stage))


def careless_search(stage: Stage) -> Search:
    """Make a search that minds no watcher, and finds a guard's keycard anywhere on his patrol."""
    search = Search(stage, careful=False)
    for patrol, legs in zip(stage.chunk.patrols, stage.legs, strict=True):
        if patrol.has_card:
            search.cards |= tiles_of([*patrol.waypoints, *(at for leg in legs for at in leg)])
    return search


def place_to_be_shut_in(stage: Stage, start: Moment) -> Point | None:
    """Find a reachable tile from which, once every switch has run out, the exit is cut off."""
    chunk, search, goal = stage.chunk, careless_search(stage), tile(goal_of(stage))
    doors = chunk.find(marks.UP_DOOR + marks.DOWN_DOOR + marks.POWER_DOORS + marks.CARD_DOOR)
    # Only these doors can cut a way, so only the tiles beside them need trying.
    sides = tiles_of(at for door in doors for at in beside(door) if chunk.mark(at) in marks.GROUND)
    reached = sides & ~search.out_of_reach(start, sides)
    # A room forgets its card while it sleeps, so one may come back in by the exit without it.
    cardless = Search(stage, careful=False)
    cardless.cards = 0
    ends = start, start._replace(at=chunk.exit)
    needs_card = sides
    for end in ends if chunk.find(marks.CARD_DOOR) else ():
        needs_card &= cardless.out_of_reach(end, sides)
    for at in points_of(reached | sides & ~needs_card):
        room = new_room(stage, 0)
        room.switches = [it.duration * BEAT if it.at == at else 0 for it in chunk.switches]
        room.has_card = bool(needs_card & tile(at))
        if search.out_of_reach(Moment(0, at, resources_of(stage, room, start.resources[0])), goal):
            return at
    return None


def actions_along(stage: Stage, way: list[Moment]) -> Iterator[Action | None]:
    """Yield the action for each beat of a route; `None` is to do nothing."""
    for before, after in pairwise(way):
        (x, y), goal = before.at, after.at
        if goal == before.at:
            # Left alone, the agent would crawl straight out of a vent.
            just_crawled_in = goal in stage.vents and before.resources[1] == -1
            yield orders.STOP if just_crawled_in else None
            continue
        if goal in stage.vents:
            goal = stage.vents[goal]
        yield orders.step(COMPASS_NAMES[goal[0] - x, goal[1] - y])


def play_beat(run: MissionRun, action: Action | None, ticks: int = BEAT) -> None:
    spend(ticks * sum(1 + len(room.guards) // 4 for room in run.state.rooms))
    if action:
        run.act(action)
    for _ in range(ticks):
        run.advance()
        if run.state.offer:
            run.act(SKIP)


def action_for(move: str) -> Action | None:
    """Convert a move of a written route."""
    if move in (route.WAIT, route.TICK):
        return None
    return (
        move if move in (route.STOP, route.KNOCK) else orders.step(move.removeprefix(route.PUNCH))
    )


def ticks_of(move: str) -> int:
    return 1 if move == route.TICK else BEAT


def moves_along(stage: Stage, way: list[Moment]) -> Iterator[str]:
    """Yield the moves of a written route that takes this way."""
    return ((it or route.WAIT).removeprefix("step ") for it in actions_along(stage, way))


def solve_chunk(run: MissionRun) -> None:
    """Play from where the agent stands, through the chunk and onto the next one's threshold."""
    mission = run.view()
    level, index = mission.level, mission.here
    stage, room = level.stage(index), mission.room(index)
    assert room
    while room.clock % BEAT or run.state.player.rest:
        run.advance()
    if stage.chunk.route:
        follow_route(run, stage.chunk.route)
    else:
        try:
            way = ghost_route(Search(stage), moment_now(mission), disks_left(mission))
        except Unsolved:
            if not stage.chunk.variant:
                raise
            wait_for_period(run)  # That is the moment from which the variant was found.
            way = ghost_route(Search(stage), moment_now(mission), disks_left(mission))
        follow(run, way)
    if not run.over:
        play_beat(run, orders.step("n"))


def disks_left(mission: Mission) -> Tiles:
    level, index = mission.level, mission.here
    disks = level.chunks[index].find(marks.DISK)
    return tiles_of(it for it in disks if level.place(index, it) not in mission.state.taken)


def follow(run: MissionRun, way: list[Moment]) -> None:
    mission = run.view()
    level, index = mission.level, mission.here
    for moment, action in zip(way[1:], actions_along(level.stage(index), way), strict=True):
        play_beat(run, action)
        if run.state.alerts or run.state.player.at != level.place(index, moment.at):
            raise Unsolved("the rules did not bear out the route that the search found", moment.at)


def wait_for_period(run: MissionRun) -> None:
    """Wait on a threshold, with full lungs, for the moment at which a written route begins."""
    mission = run.view()
    room, period = mission.room(mission.here), mission.level.stage(mission.here).period
    assert room
    while room.clock % period or run.state.player.oxygen < PLAYER_O2_MAX_CHARGE:
        play_beat(run, None, ticks=1)


def follow_route(run: MissionRun, moves: Sequence[str]) -> list[Point]:
    """Play a written route from the threshold, and return the tile that each move ends on."""
    mission = run.view()
    (state, level), index = mission, mission.here
    chunk = level.chunks[index]
    wait_for_period(run)
    path = []
    for count, move in enumerate(moves, 1):
        at, fault = level.local(index, state.player.at), None
        is_punch = _would_punch(mission, move)
        try:
            play_beat(run, action_for(move), ticks_of(move))
        except IllegalAction as refusal:
            fault = f"is refused: {refusal}"
        if state.alerts or state.deaths:
            fault = "is seen" if state.alerts else "runs out of air"
        elif is_punch != move.startswith(route.PUNCH):
            fault = "walks into a guard" if is_punch else "punches nobody"
        elif mission.here != index:
            fault = "leaves the room"
        if fault:
            raise Unsolved(f"at move {count}, {move}, the route {fault}", at)
        path.append(level.local(index, state.player.at))
    for disk in points_of(disks_left(mission)):
        raise Unsolved("the route leaves this disk behind", disk)
    if (at := level.local(index, state.player.at)) != chunk.exit:
        raise Unsolved("the route ends here, and not at the exit", at)
    return path


def _would_punch(mission: Mission, move: str) -> bool:
    (x, y), way = mission.state.player.at, COMPASS.get(move.removeprefix(route.PUNCH))
    return bool(way and mission.guard_at((x + way[0], y + way[1])))


def solve(run: MissionRun) -> MissionRun:
    """Play the mission to its end as a ghost, or raise Unsolved."""
    while not run.over:
        solve_chunk(run)
    return run
