"""From the player's actions to what the agent means to do next."""

import re

from games.engine.game import Action, Event, IllegalAction, MalformedAction
from games.sneak_ops import numbers
from games.sneak_ops.events import Denied, Forbidden
from games.sneak_ops.mission import Mission
from games.sneak_ops.routes import Routes, barrier
from games.sneak_ops.state import Player
from maps.grid import COMPASS, Point
from textfiles.text import quoted

WAIT: Action = "wait"
STOP: Action = "stop"
_GO_TO = re.compile(r"go ([0-9]{1,2}) ([0-9]{1,5})")


def step(direction: str) -> Action:
    return f"step {direction}"


def run(direction: str) -> Action:
    return f"run {direction}"


def go_to(tile: Point) -> Action:
    return f"go {tile[0]} {tile[1]}"


def give_order(mission: Mission, action: Action) -> list[Event]:
    player = mission.state.player
    verb, _, direction = action.partition(" ")
    goal = _GO_TO.fullmatch(action)
    if not (goal or action in (WAIT, STOP) or (verb in ("step", "run") and direction in COMPASS)):
        raise MalformedAction(f"{quoted(action)} is not an action of Sneak Ops")
    if mission.is_frozen:
        raise IllegalAction("the agent cannot move now")
    if goal:
        return _click(mission, (int(goal[1]), int(goal[2])))
    if action == WAIT or verb == "step":
        _queue(player, direction or WAIT)
    elif verb == "run" and player.running != direction:
        halt(player)
        player.running = player.facing = direction
    elif action == STOP and player.has_plans:
        halt(player)
    else:
        raise IllegalAction("the agent is doing that already")
    return []


def halt(player: Player) -> None:
    player.steps, player.path, player.running, player.quarry = [], [], None, None


def _queue(player: Player, step: str) -> None:
    repeats = player.steps[-numbers.QUEUED_REPEATS :].count(step)
    if len(player.steps) >= numbers.QUEUED_STEPS or repeats == numbers.QUEUED_REPEATS:
        raise IllegalAction("too many steps are waiting")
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
