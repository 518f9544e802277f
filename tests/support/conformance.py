"""What the conformance suite needs to know of each game: things that a player might try."""

from hypothesis import strategies as st

from games.engine.game import IllegalAction

TILES = st.integers(0, 60)

OPTIONS = {
    "parasites": st.fixed_dictionaries({"level": st.integers(1, 25)}),
}
ACTIONS = {
    "parasites": st.sampled_from(["up", "down", "left", "right", "stop"])
    | st.builds("go {} {}".format, TILES, TILES),
}


def plays(game_id):
    """Lists of an action to try, good or not, and the ticks to wait after it."""
    step = st.tuples(ACTIONS[game_id] | st.text(max_size=5), st.integers(0, 40))
    return st.lists(step, min_size=5, max_size=40)


def try_steps(run, steps):
    for action, ticks in steps:
        before = run.digest(), list(run.log)
        try:
            run.act(action)
        except IllegalAction:
            assert (run.digest(), run.log) == before, "a refused action changed something"
        for _ in range(ticks):
            run.advance()
    return run
