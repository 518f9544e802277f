"""Three bots that pay no heed to being seen. How often they die is a chunk's difficulty."""

from typing import NamedTuple

from chunks import chunk as marks
from games.engine.game import TICKS_PER_SECOND, Action
from games.sneak_ops import orders
from games.sneak_ops.mission import Mission
from games.sneak_ops.routes import cuts_corner
from games.sneak_ops.search import Search
from games.sneak_ops.solver import MissionRun, actions_along, goal_of, moment_now, play_beat
from games.sneak_ops.tiles import tile, tiles_of
from maps.grid import COMPASS, Point

STARTING_MOMENTS = 20
PATIENCE = 45 * TICKS_PER_SECOND
"""A bot that is still alive and shut in after this long counts as a survivor."""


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
    waiting = at_threshold.copy()
    stage = waiting.view().level.stage(waiting.view().here)
    search, runners, brawlers, collectors = Search(stage, careful=False), [], [], []
    for moment in range(STARTING_MOMENTS):
        waiting.advance_to(at_threshold.tick + stage.period * moment // STARTING_MOMENTS)
        runners.append(rush(waiting.copy(), search, punches=False).state)
        brawlers.append(rush(waiting.copy(), search, punches=True).state)
        collectors.append(rush(waiting.copy(), search, punches=False, collects=True).state)
    return Rating(
        sum(state.deaths > 0 for state in runners) / STARTING_MOMENTS,
        sum(state.deaths > 0 for state in brawlers) / STARTING_MOMENTS,
        sum(state.alerts > 0 for state in runners) / STARTING_MOMENTS,
        sum(state.deaths > 0 for state in collectors) / STARTING_MOMENTS,
    )


def rush(run: MissionRun, search: Search, punches: bool, collects: bool = False) -> MissionRun:
    """Take the shortest path to the exit, and replan after anything that gets in the way."""
    mission, stage, deadline = run.view(), search.stage, run.tick + PATIENCE
    player, index, way_out = run.state.player, mission.here, goal_of(stage)
    wanted = stage.chunk.find(marks.DISK) if collects else []
    plan: list[tuple[Point, Action | None]] = []
    while not run.state.deaths and run.tick < deadline:
        now = moment_now(mission)
        if now.at == way_out:
            break
        if punches and not player.rest and (punch := _punch_within_reach(mission)):
            play_beat(run, punch)
            plan = []
            continue
        if not plan and not player.rest:
            disks = (at for at in wanted if mission.level.place(index, at) not in run.state.taken)
            goals = tiles_of(disks), tile(way_out)
            way = next((way for goal in goals if goal for way in search.arrivals(now, goal)), [now])
            plan = list(
                zip((moment.at for moment in way[1:]), actions_along(stage, way), strict=True)
            )
        goal, action = plan.pop(0) if plan else (now.at, None)
        target = mission.level.place(index, goal)
        play_beat(run, None if mission.guard_at(target) or action == orders.STOP else action)
        if player.at != target:
            plan = []
    return run


def _punch_within_reach(mission: Mission) -> Action | None:
    x, y = at = mission.state.player.at
    for direction, (dx, dy) in COMPASS.items():
        guard_id = mission.guard_at((x + dx, y + dy))
        guard = mission.guard(guard_id) if guard_id else None
        if guard and not guard.immune_sign and not cuts_corner(mission, at, (x + dx, y + dy)):
            return orders.step(direction)
    return None
