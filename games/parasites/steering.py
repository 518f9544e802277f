"""From the player's actions to the direction of the parasite's next step."""

import re

from games.engine.game import Action, IllegalAction, MalformedAction
from games.parasites.numbers import QUEUED_TURNS
from games.parasites.state import Parasite
from maps.grid import Direction, Point
from textfiles.text import quoted

STOP: Action = "stop"
HEADINGS: dict[Action, Direction | None] = {way.value: way for way in Direction} | {STOP: None}
GO_TO = re.compile(r"go ([0-9]{1,3}) ([0-9]{1,3})")


def go_to(tile: Point) -> Action:
    return f"go {tile[0]} {tile[1]}"


def steer(parasite: Parasite, cave_size: Point, action: Action) -> None:
    if action in HEADINGS:
        _turn(parasite, HEADINGS[action])
    elif goal := GO_TO.fullmatch(action):
        _head_for(parasite, cave_size, (int(goal[1]), int(goal[2])))
    else:
        raise MalformedAction(f"{quoted(action)} is not a direction, 'stop' or 'go X Y'")


def intended_heading(parasite: Parasite) -> Direction | None:
    """Return the heading that will hold once every turn asked for is taken."""
    return parasite.turns[-1] if parasite.turns else parasite.heading


def legal_turns(parasite: Parasite) -> list[Action]:
    return [action for action, way in HEADINGS.items() if not _is_heading(parasite, way)]


def _is_heading(parasite: Parasite, heading: Direction | None) -> bool:
    return parasite.goal is None and heading is intended_heading(parasite)


def _turn(parasite: Parasite, heading: Direction | None) -> None:
    """Queue a turn, so that each of two quick keys gets its step."""
    if _is_heading(parasite, heading):
        # This is what keeps a held key's repeats from piling up.
        raise IllegalAction("the parasite is doing that already")
    parasite.goal = None
    parasite.turns[QUEUED_TURNS - 1 :] = [heading]


def _head_for(parasite: Parasite, cave_size: Point, goal: Point) -> None:
    width, height = cave_size
    if goal[0] >= width or goal[1] >= height:
        raise IllegalAction("that is outside the cave")
    if goal == parasite.goal:
        raise IllegalAction("the parasite is going there already")
    parasite.goal, parasite.heading, parasite.turns = goal, None, []


def next_direction(parasite: Parasite, cave_size: Point) -> Direction | None:
    if parasite.goal is not None:
        return _towards_goal(parasite, cave_size, parasite.goal)
    if parasite.turns:
        parasite.heading = parasite.turns.pop(0)
    return parasite.heading


def _towards_goal(parasite: Parasite, cave_size: Point, goal: Point) -> Direction | None:
    """Bring the body's middle as near to the goal as the boundary allows, through anything."""
    width, height = cave_size
    half = parasite.size // 2
    dx = min(max(goal[0] - half, 1), width - 1 - parasite.size) - parasite.x
    dy = min(max(goal[1] - half, 1), height - 1 - parasite.size) - parasite.y
    if dx == dy == 0:
        # A goal on the boundary gets one bite, which shows it for what it is.
        parasite.goal = None
        x, y = parasite.nearest_part(*goal)
        dx, dy = goal[0] - x, goal[1] - y
    # One straight run and then another: a staircase would leave a crumb at every step.
    if parasite.last_step.dx * dx > 0 or parasite.last_step.dy * dy > 0:
        return parasite.last_step
    if abs(dx) > abs(dy):
        return Direction.RIGHT if dx > 0 else Direction.LEFT
    if dy:
        return Direction.DOWN if dy > 0 else Direction.UP
    return None
