"""The player's own rules: stepping, opening, crawling, punching, and what is underfoot."""

from bisect import insort

from chunks import chunk as marks
from games.engine.game import Event
from games.sneak_ops import events, guards, numbers
from games.sneak_ops.alert import knock, make_noise
from games.sneak_ops.checkpoints import extract, reach_checkpoint
from games.sneak_ops.mission import Mission
from games.sneak_ops.orders import KNOCK, WAIT, halt, why_not_knock
from games.sneak_ops.routes import Routes, barrier, cuts_corner, is_free
from games.sneak_ops.state import Doing, GuardId, Player
from maps.grid import COMPASS, COMPASS_NAMES, Point, distance_squared
from maps.sight import facing_towards


def move_agent(mission: Mission) -> list[Event]:
    """Start the next thing that was asked for, if the last is over."""
    player = mission.state.player
    if player.rest:
        return []
    player.punching = False
    if player.steps:
        direction = player.steps.pop(0)
        if direction in (WAIT, KNOCK):
            player.rest, player.stride = numbers.BEAT, 0
            return knock(mission) if direction == KNOCK and not why_not_knock(mission) else []
        return _step(mission, _ahead(player, direction), may_punch=True)
    if player.running:
        return _step(mission, _ahead(player, player.running))
    if player.quarry:
        return _hunt(mission, player.quarry)
    return _step(mission, player.path.pop(0)) if player.path else []


def _ahead(player: Player, direction: str) -> Point:
    dx, dy = COMPASS[direction]
    return player.at[0] + dx, player.at[1] + dy


def _hunt(mission: Mission, quarry: GuardId) -> list[Event]:
    player, guard = mission.state.player, mission.guard(quarry)
    path = None
    if guard and not guard.is_down:
        path = Routes(mission).to(mission.level.place(quarry[0], guard.at))
    if not path:
        halt(player)
        return []
    player.path = path[1:]
    in_range = distance_squared(player.at, path[-1]) < numbers.PLAYER_ATTACK_RANGE**2
    return _step(mission, path[0], may_punch=in_range)


def _step(mission: Mission, goal: Point, may_punch: bool = False) -> list[Event]:
    state, level = mission
    player = state.player
    player.facing = COMPASS_NAMES[goal[0] - player.at[0], goal[1] - player.at[1]]
    blocked, guard = cuts_corner(mission, player.at, goal), mission.guard_at(goal)
    if guard and may_punch and not blocked:
        return _punch(mission, guard, goal)
    if level.mark(goal) in marks.VENTS and _is_at_mouth(mission, goal):
        return _crawl(mission, goal)
    if blocked or guard or not is_free(mission, goal):
        halt(player)
        sign = barrier(mission, goal)
        return [events.Denied(goal, sign)] if sign else []
    player.came_from, player.at, player.was_seen_hiding = player.at, goal, False
    player.rest = player.stride = numbers.BEAT
    state.has_moved = True
    return [events.Stepped(player.came_from), *_arrive(mission)]


def _is_at_mouth(mission: Mission, vent: Point) -> bool:
    level, index = mission.level, mission.level.index_at(vent[1])
    mouth = level.stage(index).mouths[level.local(index, vent)]
    return level.place(index, mouth) == mission.state.player.at


def _crawl(mission: Mission, vent: Point) -> list[Event]:
    """Crawl to the far vent. The agent comes out unless told to stop, and is unseen until then."""
    player, level, index = mission.state.player, mission.level, mission.here
    stage = level.stage(index)
    far_vent = stage.vents[level.local(index, vent)]
    halt(player)
    player.came_from, player.at = vent, level.place(index, far_vent)
    player.rest = player.stride = numbers.VENT_CRAWL_TIME
    player.path = [level.place(index, stage.mouths[far_vent])]
    return [events.Crawled()]


def _punch(mission: Mission, guard_id: GuardId, at: Point) -> list[Event]:
    state, guard = mission.state, mission.guard(guard_id)
    assert guard
    halt(state.player)
    state.player.punching = True
    state.player.rest, state.player.stride = numbers.ATTACK_DURATION, 0
    patrol = mission.level.chunks[guard_id[0]].patrols[guard.number]
    if patrol.immune:
        if guard.doing is Doing.ASLEEP:
            guards.begin(guard, Doing.CONFUSED)
        guard.facing = facing_towards(at, state.player.at)
        guard.immune_sign, guard.rest, guard.stride = numbers.IMMUNE_SIGN_TIME, numbers.BEAT, 0
    else:
        guards.begin(guard, Doing.IMMOBILIZED, numbers.ATTACK_DURATION)
        guard.rest, state.has_punched = 0, True
    card = _take_card(mission, guard_id[0], at) if patrol.has_card else []
    return [events.Punched(at, patrol.immune), *card]


def _take_card(mission: Mission, index: int, at: Point) -> list[Event]:
    room = mission.room(index)
    assert room
    had_one, room.has_card = room.has_card, True
    return [] if had_one else [events.CardTaken(at)]


def _hide(mission: Mission) -> list[Event]:
    """Shut a locker's door. A guard who is aiming has seen that, and so knows where to look."""
    room, player = mission.room(mission.here), mission.state.player
    assert room
    player.was_seen_hiding = any(guard.doing is Doing.AIM for guard in room.guards)
    return [events.Hid(player.was_seen_hiding)]


def _arrive(mission: Mission) -> list[Event]:
    state, level = mission
    at = state.player.at
    mark = level.mark(at)
    if mark == marks.DISK and at not in state.taken:
        insort(state.taken, at)
        state.disks += 1
        return [events.DiskTaken(at)]
    if mark in marks.DOORS:
        state.has_opened = True
        return [events.DoorOpened(at)]
    if mark in marks.SWITCHES:
        return [events.SwitchPressed(at)]
    if mark == marks.NOISY:
        return make_noise(mission)
    if mark == marks.LOCKER:
        return _hide(mission)
    if mark == marks.CARD:
        return _take_card(mission, mission.here, at)
    if mark == marks.CHECKPOINT:
        return reach_checkpoint(mission)
    return extract(mission) if mark == marks.HELIPAD else []


def use_oxygen(mission: Mission) -> bool:
    """Drain or refill the agent's oxygen, and return whether any is left."""
    player, level, index = mission.state.player, mission.level, mission.here
    if level.local(index, player.at) in level.chunks[index].gas:
        player.oxygen = max(player.oxygen - mission.state.numbers.player_o2_discharge_rate, 0)
    else:
        refilled = player.oxygen + mission.state.numbers.player_o2_recharge_rate
        player.oxygen = min(refilled, numbers.PLAYER_O2_MAX_CHARGE)
    return player.oxygen > 0
