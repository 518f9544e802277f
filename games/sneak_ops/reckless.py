"""Three bots that pay no heed to being seen. How often they die is a chunk's difficulty."""

from bisect import bisect
from functools import lru_cache
from statistics import mean
from typing import NamedTuple

from games.engine.game import TICKS_PER_SECOND, Action
from games.sneak_ops import orders
from games.sneak_ops.mission import Mission
from games.sneak_ops.routes import cuts_corner
from games.sneak_ops.search import Moment, Resources
from games.sneak_ops.solver import (
    MissionRun,
    actions_along,
    careless_search,
    disks_left,
    goal_of,
    moment_now,
    play_beat,
)
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import State
from games.sneak_ops.tiles import Tiles, tile
from maps.grid import COMPASS, Point

STARTING_MOMENTS = 20
PATIENCE = 45 * TICKS_PER_SECOND
"""A bot that is still alive and shut in after this long counts as a survivor."""
MOST_HELD_UP = 25
"""After so many beats behind a guard who does not move, even the runner punches him."""
MOST_DEATHS_BY_TIER = 0.38, 0.64, 0.86
"""Half way between the mean difficulties of the shipped rooms of each tier and the next."""


class Rating(NamedTuple):
    """How the reckless bots fare in a chunk, each as a share of the starting moments."""

    runner_dies: float
    brawler_dies: float
    runner_seen: float
    collector_dies: float
    """The bot that goes for every disk. The tiers are not held to this, since disks may be left."""

    @property
    def deaths(self) -> float:
        return (self.runner_dies + self.brawler_dies) / 2


def rate(at_threshold: MissionRun) -> Rating:
    """Send the bots through the chunk that the agent is entering, all round its period."""
    runners, brawlers = _runners_and_brawlers(at_threshold, STARTING_MOMENTS)
    collectors = _rushes(at_threshold, STARTING_MOMENTS, collects=True)
    seen = sum(state.alerts > 0 for state in runners) / len(runners)
    return Rating(_died(runners), _died(brawlers), seen, _died(collectors))


def difficulty(at_threshold: MissionRun, moments: int = STARTING_MOMENTS) -> float:
    """Work out just a rating's `deaths`."""
    return mean(map(_died, _runners_and_brawlers(at_threshold, moments)))


def tier_for(deaths: float) -> int:
    """Suggest a tier for a room of this difficulty."""
    return bisect(MOST_DEATHS_BY_TIER, deaths)


def tier_warning(tier: int, deaths: float) -> str | None:
    """Say if a normal room's tier is far out. The tiers overlap, so the next one is near enough."""
    if abs(tier - tier_for(deaths)) < 2:
        return None
    return (
        f"it is tier {tier}, but {deaths:.0%} of reckless bots die, as in tier {tier_for(deaths)}"
    )


def knocker_dies(at_threshold: MissionRun, moments: int = STARTING_MOMENTS) -> float:
    """Rate a runner who knocks whenever it can."""
    return _died(_rushes(at_threshold, moments, knocks=True))


def _died(states: list[State]) -> float:
    return sum(state.deaths > 0 for state in states) / len(states)


def _runners_and_brawlers(
    at_threshold: MissionRun, moments: int
) -> tuple[list[State], list[State]]:
    mission, runners = at_threshold.view(), _rushes(at_threshold, moments)
    has_guards = bool(mission.level.chunks[mission.here].patrols)
    return runners, _rushes(at_threshold, moments, punches=True) if has_guards else runners


def _rushes(at_threshold: MissionRun, moments: int, **habits: bool) -> list[State]:
    waiting, states = at_threshold.copy(), []
    period = waiting.view().level.stage(waiting.view().here).period
    for moment in range(moments):
        play_beat(waiting, None, at_threshold.tick + period * moment // moments - waiting.tick)
        states.append(rush(waiting.copy(), **habits).state)
    return states


def rush(
    run: MissionRun, *, punches: bool = False, collects: bool = False, knocks: bool = False
) -> MissionRun:
    """Take the shortest path to the exit, and replan after anything that gets in the way."""
    mission, deadline = run.view(), run.tick + PATIENCE
    player, level, index = run.state.player, mission.level, mission.here
    stage = level.stage(index)
    way_out = goal_of(stage)
    plan: list[tuple[Point, Action | None]] = []
    held_up = 0
    while not run.state.deaths and run.tick < deadline:
        at, carrier = level.local(index, player.at), _card_carrier(mission)
        if at == way_out:
            break
        punch = _punch_within_reach(mission, punches or held_up >= MOST_HELD_UP, carrier)
        knock = orders.KNOCK if knocks and not orders.why_not_knock(mission) else None
        if not player.rest and (punch or knock):
            play_beat(run, punch or knock)
            plan = []
            continue
        if not plan and not player.rest:
            resources = moment_now(mission).resources
            if carrier:  # He moves, so each step is planned afresh.
                plan = _shortest(stage, at, resources, tile(level.local(index, carrier)))[:1]
            else:
                disks = disks_left(mission) if collects else 0
                plan = list(_shortest(stage, at, resources, disks)) if disks else []
                plan = plan or list(_shortest(stage, at, resources, tile(way_out)))
        goal, action = plan.pop(0) if plan else (at, None)
        target = level.place(index, goal)
        held_up = held_up + 1 if mission.guard_at(target) else 0
        play_beat(run, None if held_up or action == orders.STOP else action)
        if player.at != target:
            plan = []
    return run


@lru_cache(maxsize=256)
def _shortest(
    stage: Stage, start: Point, resources: Resources, goals: Tiles
) -> list[tuple[Point, Action | None]]:
    """Plan each beat of the way to the nearest goal, with the tile that it should end on."""
    way = next(_careless(stage).arrivals(Moment(0, start, resources), goals), [])
    return list(zip((moment.at for moment in way[1:]), actions_along(stage, way), strict=True))


_careless = lru_cache(maxsize=2)(careless_search)


def _card_carrier(mission: Mission) -> Point | None:
    """Find the guard who has this room's keycard, until it has been taken."""
    room, level = mission.room(mission.here), mission.level
    assert room
    patrols = level.chunks[room.index].patrols
    carriers = (it for it in room.guards if patrols[it.number].has_card and not room.has_card)
    return next((level.place(room.index, guard.at) for guard in carriers), None)


def _punch_within_reach(mission: Mission, anyone: bool, carrier: Point | None) -> Action | None:
    if not (anyone or carrier):
        return None
    x, y = at = mission.state.player.at
    for direction, (dx, dy) in COMPASS.items():
        guard_id = mission.guard_at((x + dx, y + dy))
        guard = (
            mission.guard(guard_id)
            if guard_id and (anyone or carrier == (x + dx, y + dy))
            else None
        )
        if guard and not guard.immune_sign and not cuts_corner(mission, at, (x + dx, y + dy)):
            return orders.step(direction)
    return None
