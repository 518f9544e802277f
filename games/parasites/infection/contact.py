"""What happens when things touch."""

from games.engine.game import Event
from games.parasites.events import Burst
from games.parasites.infection import numbers
from games.parasites.infection.defenders import daze
from games.parasites.infection.events import Dissolved, Swallowed
from games.parasites.infection.feeding import nourish, wound
from games.parasites.infection.secretions import release_spores
from games.parasites.infection.state import Body, Defender, Patch, State
from games.parasites.infection.tiles import SQUARES, each, point_of


def can_swallow(body: Body, kind: str, doing: str) -> bool:
    return doing == "dazed" or kind == "breeder" or (kind == "antibody" and body.is_large)


def touch_body(state: State, events: list[Event]) -> None:
    """Let the body swallow what it can of all that it touches, and be wounded by the rest."""
    cave, body = state.cave, state.body
    tiles = body.tiles
    for defender in [it for it in cave.defenders if tiles >> it.at & SQUARES[it.side]]:
        if defender.doing == "coming":
            continue
        if can_swallow(body, defender.kind, defender.doing):
            swallow(state, defender, events)
        elif not body.blink:
            cave.defenders.remove(defender)
            events.append(Burst(point_of(defender.at)))
            wound(state, "breeder" if defender.is_bred else defender.kind, events)
    for threat in cave.threats:
        if threat.begins <= cave.tick and threat.tiles & body.tiles:
            _touch_threat(state, threat, events)
            return


def swallow(state: State, defender: Defender, events: list[Event]) -> None:
    points = _feed_on(state, defender, events)
    events.append(Swallowed(defender.kind, defender.at, points, defender.doing == "dazed"))
    _remove(state, defender)


def _touch_threat(state: State, threat: Patch, events: list[Event]) -> None:
    body = state.body
    if threat.kind == "pill" and body.resists_pills:
        state.cave.threats.remove(threat)
        points = nourish(state, threat.tiles.bit_count(), events)
        events.append(Swallowed("pill", next(each(threat.tiles)), points))
    elif not body.blink:
        wound(state, threat.kind, events)


def touch_defenders(state: State, events: list[Event]) -> None:
    """Let acid dissolve defenders, all but the macrophage, and spores and decoys daze them."""
    cave = state.cave
    acid = dazing = 0
    for patch in cave.secretions:
        if patch.kind == "bile":
            acid |= patch.tiles
        else:
            dazing |= patch.tiles
    for patch in cave.threats:
        if patch.kind == "acid" and patch.begins <= cave.tick:
            acid |= patch.tiles
    either = acid | dazing
    for defender in [it for it in cave.defenders if either >> it.at & SQUARES[it.side]]:
        if defender.doing == "coming":
            continue
        if acid & defender.tiles and defender.kind != "macrophage":
            events.append(Dissolved(defender.kind, defender.at))
            if "scavenger" in state.body.mutations:
                _feed_on(state, defender, events)
            _remove(state, defender)
        elif defender.doing != "dazed":
            daze(defender, cave.tick + numbers.DAZE)


def _feed_on(state: State, defender: Defender, events: list[Event]) -> int:
    """At the highest fever they are worth nothing, or a cave could be farmed for ever."""
    if state.cave.fever == numbers.HIGHEST_FEVER:
        return 0
    worth = numbers.BREEDS[defender.kind].worth
    return nourish(state, worth * (2 if "scavenger" in state.body.mutations else 1), events)


def _remove(state: State, defender: Defender) -> None:
    cave, body = state.cave, state.body
    cave.defenders.remove(defender)
    if "contagion" in body.mutations:
        release_spores(cave, defender.tiles, numbers.CONTAGION_REACH)
    if "adrenaline" in body.mutations:
        body.ready_at = min(body.ready_at, cave.tick + (body.ready_at - cave.tick) // 2)
