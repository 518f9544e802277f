"""Espionage tables, set up by hand."""

from msgspec.structs import replace

from games.espionage.bots import BOTS, chance_for
from tests.support.playing import new_run


def seated(*spies, **options):
    """Each spy as `"15 row bait"`: an identity and a hand. Everyone then draws only `change`."""
    seed = next(seed for seed in range(99) if _first_to_move(seed, len(spies) // 2) == 0)
    run = new_run("espionage", seed, spies=len(spies) // 2, **options)
    table = run.state
    for spy, written in zip(table.spies, spies, strict=True):
        identity, *spy.hand = written.split()
        spy.identity = int(identity)
    table.deck = ["change"] * 999
    table.record[0] = replace(table.record[0], identities=tuple(it.identity for it in table.spies))
    return run


def _first_to_move(seed, spies):
    return new_run("espionage", seed, spies=spies).status.to_act


def play(run, *actions):
    """Returns the last deed other than the start of a turn."""
    for action in actions:
        run.act(action, run.status.to_act)
    return next((deed for deed in reversed(run.state.record) if deed.kind != "begin"), None)


def skip(run, turns):
    for _ in range(turns):
        del run.state.spy.hand[4:]
        play(run, "end")


def let_bots_play(run, level, actions=10_000):
    while actions and (seat := run.status.to_act) is not None:
        view, actions = run.view(seat), actions - 1
        run.act(BOTS[level](view, chance_for(view, run.setup.seed)), seat)
    return run
