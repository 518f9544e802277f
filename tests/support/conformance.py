"""What the conformance suite needs to know of each game: things that a player might try."""

import re
from itertools import groupby
from random import Random

from hypothesis import strategies as st

from games.engine.game import IllegalAction
from games.espionage import GRADES
from games.nichimoto import SHIPPED_SETS
from games.once_a_pawn.options import BOARD_NAMES
from games.parasites.infection.mutations import MUTATIONS
from games.parasites.infection.organs import ORGANS
from tests.support.missions import shipped_rooms

TILES = st.integers(0, 60)

OPTIONS = {
    "sneak-ops": st.fixed_dictionaries({"pace": st.sampled_from(["real", "turns"])})
    | st.just({"level": "tutorial"})
    | st.sampled_from(shipped_rooms()).map(lambda path: {"chunk": path.read_text()}),
    "parasites": st.fixed_dictionaries({"level": st.integers(1, 25)})
    | st.fixed_dictionaries(
        {
            "mode": st.just("infection"),
            "organ": st.sampled_from(list(ORGANS)),
            "strain": st.integers(1, 5),
            "mutations": st.sampled_from(list(MUTATIONS)),
        }
    ),
    "once-a-pawn": st.fixed_dictionaries(
        {"players": st.integers(1, 2), "board": st.sampled_from(BOARD_NAMES)}
    ),
    "espionage": st.fixed_dictionaries({"spies": st.integers(1, 4), "players": st.integers(1, 2)})
    | st.just({"command": "team"})
    | st.fixed_dictionaries({"case": st.sampled_from(GRADES)}),
    "nichimoto": st.fixed_dictionaries(
        {
            "set": st.sampled_from(SHIPPED_SETS),
            "level": st.integers(1, 12),
            "course": st.sampled_from(["on", "off"]),
        }
    ),
}


def a_right_letter(run):
    """Random letters would hardly ever move Nichimoto's cat."""
    room = run.state.room
    spellings = [it for offer in room.offers for it in offer.card.spellings] if room else []
    rests = [it.removeprefix(room.typed) for it in spellings if it.startswith(room.typed)]
    return f"type {rests[0][0]}" if rests else "go on"


OTHER_ACTIONS = {
    "sneak-ops": st.just("run n") | st.builds("go {} {}".format, st.integers(0, 12), TILES),
    "parasites": st.builds("go {} {}".format, TILES, TILES),
    "once-a-pawn": st.sampled_from(["undo", "hint"]),
    "espionage": st.sampled_from(
        ["mark 7 suspect", "mark 7 none", "hint", "mark ada pip spy", "pin 2", "clock 9"]
    ),
    "nichimoto": st.just(a_right_letter),
}
"""What `legal_actions` leaves out, or chance would seldom pick, to get a game somewhere."""


def plays(game_id):
    """Lists of an action to try, good or not, and the ticks to wait after it.

    A number stands for one of the actions that are legal when it is tried.
    """
    actions = st.integers(0, 9) | st.integers(10, 9999) | OTHER_ACTIONS[game_id]
    step = st.tuples(actions | st.text(max_size=5), st.integers(0, 40))
    return st.lists(step, min_size=5, max_size=40)


def any_legal_action(run, chance):
    """Each verb is as likely as another, so that `end` is not lost among 36 baits."""

    def verb(action):
        return re.match(r"([a-z]+\b)?", action)[0]

    legal = sorted(run.legal_actions(run.status.to_act or 0), key=verb)
    kinds = [list(actions) for _, actions in groupby(legal, verb)]
    return chance.choice(chance.choice(kinds)) if kinds else None


def try_steps(run, steps):
    for action, ticks in steps:
        seat = run.status.to_act or 0
        if not isinstance(action, int):
            _try(run, action(run) if callable(action) else action, seat)
        elif legal := any_legal_action(run, Random(action)):
            run.act(legal, seat)
        for _ in range(ticks):
            run.advance()
    return run


def _try(run, action, seat):
    before = run.digest(), list(run.log)
    try:
        run.act(action, seat)
    except IllegalAction:
        assert (run.digest(), run.log) == before, "a refused action changed something"
