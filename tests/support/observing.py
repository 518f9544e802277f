"""What `legal_actions` and `observe` promise in any state of any game."""

import json

from games import spec_of
from games.engine import codec
from games.engine.game import IllegalAction
from tests.support.candidates import CANDIDATES, MEANINGS


def seats_of(run):
    return range(spec_of(run.setup.game).seats.count(run.setup.options))


def accepted(run, seat, actions):
    """A refusal changes nothing, so only an action that is accepted uses up a copy."""
    trial, found = run.copy(), []
    for action in actions:
        try:
            trial.act(action, seat)
        except IllegalAction:
            continue
        trial, found = run.copy(), [*found, action]
    return found


def check_legal_actions(run):
    before, seat = codec.encode(run.state), run.status.to_act or 0
    listed, meaning = run.legal_actions(seat), MEANINGS.get(run.setup.game, str)
    assert accepted(run, seat, listed) == listed
    meanings = set(map(meaning, listed))
    assert len(meanings) == len(listed), "an action is listed twice"
    others = [it for it in dict.fromkeys(CANDIDATES[run.setup.game](run)) if it not in listed]
    assert [it for it in accepted(run, seat, others) if meaning(it) not in meanings] == []
    assert not any(run.legal_actions(other) for other in seats_of(run) if other != seat)

    run.legal_actions(seat).clear()
    assert run.legal_actions(seat) == run.copy().legal_actions(seat) == listed
    assert codec.encode(run.state) == before


def check_observation(run):
    before = codec.encode(run.state), run.digest()
    for seat in seats_of(run):
        observation = run.observe(seat)
        kept = json.loads(json.dumps(observation, allow_nan=False))
        assert kept == observation
        parts = list(parts_of(observation))
        assert set(map(type, parts)) <= {dict, list, str, int, bool, type(None)}
        for part in parts:
            if isinstance(part, list | dict):
                part.clear()
        assert run.observe(seat) == kept
    assert (codec.encode(run.state), run.digest()) == before


def parts_of(data):
    yield data
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from parts_of(part)


def observed(run):
    """Observe a game of one seat, and hold this state to every promise on the way."""
    check_legal_actions(run)
    check_observation(run)
    return run.observe()


def keys_of(data, prefix=""):
    """Each key after those that lead to it, as in `room.tiles.way`."""
    if isinstance(data, list):
        return {key for part in data for key in keys_of(part, prefix)}
    parts = data.items() if isinstance(data, dict) else ()
    return {it for key, part in parts for it in (prefix + key, *keys_of(part, f"{prefix}{key}."))}
