"""What the conformance suite needs to know of each game: things that a player might try."""

from hypothesis import strategies as st

from games.engine.game import IllegalAction
from games.espionage.legality import legal_actions
from games.nichimoto import SHIPPED_SETS
from games.once_a_pawn.options import BOARD_NAMES
from tests.support.boards import actions
from tests.support.missions import shipped_rooms

TILES = st.integers(0, 60)

WAYS = st.sampled_from(["n", "n", "ne", "e", "se", "s", "sw", "w", "nw"])

OPTIONS = {
    "sneak-ops": st.fixed_dictionaries({"pace": st.sampled_from(["real", "turns"])})
    | st.just({"level": "tutorial"})
    | st.sampled_from(shipped_rooms()).map(lambda path: {"chunk": path.read_text()}),
    "parasites": st.fixed_dictionaries({"level": st.integers(1, 25)}),
    "once-a-pawn": st.fixed_dictionaries(
        {"players": st.integers(1, 2), "board": st.sampled_from(BOARD_NAMES)}
    ),
    "espionage": st.fixed_dictionaries({"spies": st.integers(1, 4), "players": st.integers(1, 2)}),
    "nichimoto": st.fixed_dictionaries(
        {
            "set": st.sampled_from(SHIPPED_SETS),
            "level": st.integers(1, 12),
            "course": st.sampled_from(["on", "off"]),
        }
    ),
}
ACTIONS = {
    "sneak-ops": st.just("run n")
    | WAYS.map("step {}".format)
    | WAYS.map("run {}".format)
    | st.builds("go {} {}".format, st.integers(0, 12), TILES)
    | st.sampled_from(["wait", "stop", "retry", "skip", "save disks", "save briefing"]),
    "parasites": st.sampled_from(["up", "down", "left", "right", "stop"])
    | st.builds("go {} {}".format, TILES, TILES),
    "once-a-pawn": st.integers(0, 999)
    | st.integers(0, 9)
    | st.sampled_from(["undo", "hint", "pass"]),
    "espionage": st.integers(0, 999) | st.sampled_from(["end", "mark 7 suspect", "mark 7 none"]),
    "nichimoto": st.integers(0, 9)
    | st.sampled_from(["go on", "pick up", "choose 1", "type k", "erase"]),
}
"""A number stands for one of the actions that are legal when it is tried."""
LEGAL_ACTIONS = {
    "once-a-pawn": lambda run: sorted(actions(run.state.position)),
    "espionage": lambda run: legal_actions(run.view(run.state.seat)),
    "nichimoto": lambda run: (
        [f"type {it.card.reading[0]}" for it in run.state.room.offers]
        if run.state.room
        else ["go on"]
    ),
}


def plays(game_id):
    """Lists of an action to try, good or not, and the ticks to wait after it."""
    step = st.tuples(ACTIONS[game_id] | st.text(max_size=5), st.integers(0, 40))
    return st.lists(step, min_size=5, max_size=40)


def try_steps(run, steps):
    for action, ticks in steps:
        before = run.digest(), list(run.log)
        if isinstance(action, int):
            legal = LEGAL_ACTIONS[run.setup.game](run) or ["nothing"]
            action = legal[-action % len(legal)]
        try:
            run.act(action, run.status.to_act or 0)
        except IllegalAction:
            assert (run.digest(), run.log) == before, "a refused action changed something"
        for _ in range(ticks):
            run.advance()
    return run
