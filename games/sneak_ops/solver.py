"""Ghost routes: every disk and no alert. The search finds them, and the real rules prove them."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from chunks import chunk as marks
from games.engine.game import Action
from games.engine.run import Run
from games.sneak_ops import orders
from games.sneak_ops.checkpoints import SKIP
from games.sneak_ops.mission import Mission
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.search import Moment, Search
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import State
from games.sneak_ops.tiles import Tiles, points_of, tile, tiles_of
from maps.grid import COMPASS_NAMES, Point, beside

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
    resources = player.oxygen, 0, *(left // BEAT for left in room.switches)
    return Moment(room.clock // BEAT, mission.level.local(room.index, player.at), resources)


def goal_of(stage: Stage) -> Point:
    return next(iter(stage.chunk.find(marks.HELIPAD)), stage.chunk.exit)


def ghost_route(stage: Stage, start: Moment, disks: Tiles) -> list[Moment]:
    """Find a ghost route: take whichever disk can be had soonest, and backtrack at a dead end."""
    search, goal = Search(stage), tile(goal_of(stage))
    tried: set[tuple[Tiles, int, Point, tuple[int, ...]]] = set()

    def onwards(here: Moment, left: Tiles) -> list[Moment] | None:
        key = left, here.beat % len(search.hazards), here.at, here.resources
        if key in tried or len(tried) >= BUDGET:
            return None
        tried.add(key)
        if search.out_of_reach(here, left | goal):
            return None
        for way in search.arrivals(here, left or goal):
            if not left:
                return way
            if rest := onwards(way[-1], left & ~tiles_of(moment.at for moment in way)):
                return way[:-1] + rest
            if len(tried) >= BUDGET:
                break
        return None

    if route := onwards(start, disks):
        return route
    raise _why_unsolved(search, start, disks | goal)


def _why_unsolved(search: Search, start: Moment, wanted: Tiles) -> Unsolved:
    for how, attempt in (("at all", Search(search.stage, careful=False)), ("unseen", search)):
        if missed := points_of(attempt.out_of_reach(start, wanted)):
            what = "this disk" if search.stage.chunk.mark(missed[-1]) == marks.DISK else "the exit"
            return Unsolved(f"{what} cannot be reached {how}", missed[-1])
    cause = "each disk can be reached unseen, but no way was found to take them all and leave"
    return Unsolved(cause, goal_of(search.stage))


def place_to_be_shut_in(stage: Stage, start: Moment) -> Point | None:
    """Find a reachable tile from which, once every switch has run out, the exit is cut off."""
    search, goal = Search(stage, careful=False), tile(goal_of(stage))
    doors = stage.chunk.find(marks.UP_DOOR + marks.DOWN_DOOR + marks.POWER_DOORS)
    # Only these doors can cut a way, so only the tiles beside them need trying.
    sides = tiles_of(
        at for door in doors for at in beside(door) if stage.chunk.mark(at) in marks.GROUND
    )
    for at in points_of(sides & ~search.out_of_reach(start, sides)):
        timers = (it.duration if it.at == at else 0 for it in stage.chunk.switches)
        if search.out_of_reach(Moment(0, at, (*start.resources[:2], *timers)), goal):
            return at
    return None


def actions_along(stage: Stage, route: list[Moment]) -> Iterator[Action | None]:
    """Yield the action for each beat of a route; `None` is to do nothing."""
    for before, after in pairwise(route):
        (x, y), goal = before.at, after.at
        if goal == before.at:
            # Left alone, the agent would crawl straight out of a vent.
            just_crawled_in = goal in stage.vents and before.resources[1] == -1
            yield orders.STOP if just_crawled_in else None
            continue
        if goal in stage.vents:
            goal = stage.vents[goal]
        yield orders.step(COMPASS_NAMES[goal[0] - x, goal[1] - y])


def play_beat(run: MissionRun, action: Action | None) -> None:
    if action:
        run.act(action)
    for _ in range(BEAT):
        run.advance()
        if run.state.offer:
            run.act(SKIP)


def solve_chunk(run: MissionRun) -> None:
    """Play from where the agent stands, through the chunk and onto the next one's threshold."""
    mission = run.view()
    level, index = mission.level, mission.here
    stage, room = level.stage(index), mission.room(index)
    assert room
    while room.clock % BEAT or run.state.player.rest:
        run.advance()
    disks = [
        disk
        for disk in stage.chunk.find(marks.DISK)
        if level.place(index, disk) not in run.state.taken
    ]
    route = ghost_route(stage, moment_now(mission), tiles_of(disks))
    for moment, action in zip(route[1:], actions_along(stage, route), strict=True):
        play_beat(run, action)
        if run.state.alerts or run.state.player.at != level.place(index, moment.at):
            raise Unsolved("the rules did not bear out the route that the search found", moment.at)
    if not run.over:
        play_beat(run, orders.step("n"))


def solve(run: MissionRun) -> MissionRun:
    """Play the mission to its end as a ghost, or raise Unsolved."""
    while not run.over:
        solve_chunk(run)
    return run
