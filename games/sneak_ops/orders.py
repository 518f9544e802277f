"""From the player's actions to what the agent means to do next."""

import re

from chunks import chunk as marks
from chunks.chunk import Chunk
from games.engine.game import Action, Event, IllegalAction, MalformedAction
from games.sneak_ops import numbers
from games.sneak_ops.events import Denied, Forbidden
from games.sneak_ops.mission import Mission
from games.sneak_ops.routes import Routes, barrier
from games.sneak_ops.state import Player
from maps.grid import COMPASS, Point, beside
from textfiles.text import quoted

WAIT: Action = "wait"
STOP: Action = "stop"
KNOCK: Action = "knock"
QUEUED = "step", WAIT, KNOCK
"""The verbs that wait their turn."""
_GO_TO = re.compile(r"go ([0-9]{1,2}) ([0-9]{1,6})")


def step(direction: str) -> Action:
    return f"step {direction}"


def run(direction: str) -> Action:
    return f"run {direction}"


def go_to(tile: Point) -> Action:
    return f"go {tile[0]} {tile[1]}"


ORDERS = (*map(step, COMPASS), *map(run, COMPASS), WAIT, STOP, KNOCK)
"""Every order but those that name a tile."""


def why_not_order(mission: Mission, order: Action) -> str | None:
    player = mission.state.player
    verb, _, direction = order.partition(" ")
    if mission.is_frozen:
        return "the agent cannot move now"
    if verb in QUEUED and not _has_room_for(player, direction or verb):
        return "too many steps are waiting"
    if order == KNOCK:
        return why_not_knock(mission)
    if (verb == "run" and player.running == direction) or (order == STOP and not player.has_plans):
        return "the agent is doing that already"
    return None


def why_not_knock(mission: Mission) -> str | None:
    state, level = mission
    if not state.numbers.can_knock:
        return "this level has no knocking"
    if state.ticks < state.player.next_knock:
        return "the last knock is still ringing"
    chunk, at = level.chunks[mission.here], level.local(mission.here, state.player.at)
    if can_knock_at(chunk, at):
        return None
    return "there is no wall beside you" if _is_open(chunk, at) else "you cannot knock from here"


def can_knock_at(chunk: Chunk, at: Point) -> bool:
    """Tell whether a tile is open floor inside a room, beside something solid."""
    return _is_open(chunk, at) and any(chunk.mark(near) in marks.SOLID for near in beside(at))


def _is_open(chunk: Chunk, at: Point) -> bool:
    return chunk.mark(at) in marks.GROUND and 0 < at[1] < chunk.height - 1


def give_order(mission: Mission, action: Action) -> list[Event]:
    player = mission.state.player
    verb, _, direction = action.partition(" ")
    goal = _GO_TO.fullmatch(action)
    if not (goal or action in ORDERS):
        raise MalformedAction(f"{quoted(action)} is not an action of Sneak Ops")
    if objection := why_not_order(mission, action):
        raise IllegalAction(objection)
    if goal:
        return _click(mission, (int(goal[1]), int(goal[2])))
    if verb in QUEUED:
        _queue(player, direction or verb)
    elif verb == "run":
        halt(player)
        player.running = player.facing = direction
    else:
        halt(player)
    return []


def halt(player: Player) -> None:
    player.steps, player.path, player.running, player.quarry = [], [], None, None


def _has_room_for(player: Player, step: str) -> bool:
    repeats = player.steps[-numbers.QUEUED_REPEATS :].count(step)
    return len(player.steps) < numbers.QUEUED_STEPS and repeats < numbers.QUEUED_REPEATS


def _queue(player: Player, step: str) -> None:
    steps = [*player.steps, step]
    halt(player)
    player.steps = steps


def _click(mission: Mission, tile: Point) -> list[Event]:
    player = mission.state.player
    halt(player)
    routes = Routes(mission)
    if (guard := mission.guard_at(tile)) and (path := routes.to(tile)) is not None:
        player.quarry, player.path = guard, path
        return []
    path = routes.for_click(tile)
    player.path = path or []
    if sign := barrier(mission, tile):
        return [Denied(tile, sign)]
    return [Forbidden(tile)] if path is None else []
