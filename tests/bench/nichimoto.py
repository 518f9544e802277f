"""Whether readers win Nichimoto, and nobody else does."""

from itertools import product

from games.nichimoto import DIFFICULTIES, SCRIPTS, numbers
from tests.bench.report import Row
from tests.support.playing import new_run
from tests.support.readers import HUMAN_PACE, Copier, Guesser, Masher, Reader, attempt, play_level

LEVELS = range(1, numbers.LEAST_LEVELS + 1)


def unhinted(seed, level, stop, difficulty="easy", **options):
    """A level taken up at one of its rooms, or its door, with no hints left."""
    run = new_run("nichimoto", seed, level=level, difficulty=difficulty, course="on", **options)
    state = run.state
    if stop or level > 1:
        state.unmet = []
    state.stop, state.hints = min(stop, state.rooms), {}
    run.act("go on")
    return run


def readers(_):
    most_laps = numbers.MOST_LAPS_COUNTED
    cases = [(1, "normal", 0), *((1, it, most_laps) for it in DIFFICULTIES), (0.8, "easy", 0)]
    for accuracy, difficulty, lap in cases:
        losses = stops = cleared = 0
        for seed, (name, level) in enumerate(product(SCRIPTS, LEVELS)):
            run = new_run("nichimoto", seed, set=name, level=level, difficulty=difficulty, lap=lap)
            losses += play_level(run, Reader(accuracy, seed=seed))
            stops, cleared = stops + run.state.rooms + 1, cleared + run.over
        measure = f"{accuracy:.0%} right, {difficulty}, lap {lap + 1}: levels cleared"
        retries = f"{losses} of {stops + losses} tries lost"
        yield Row(measure, f"{cleared} of 72", retries, "", "all", cleared == 72)


def cheats(_):
    for kind, pace, at_door in product((Guesser, Copier, Masher), (HUMAN_PACE, 1), (False, True)):
        tries = list(product(LEVELS, range(20)))
        won = sum(
            attempt(
                unhinted(seed, level, 9 if at_door else seed % numbers.rooms(level)),
                kind(pace=pace, seed=seed + 99 * level),
            )
            for level, seed in tries
        )
        speed = "a human pace" if pace > 1 else "full speed"
        measure = f"{kind.__name__} at {speed}, on easy: {'doors' if at_door else 'rooms'} won"
        yield Row(measure, f"{won} of {len(tries)}", "", "", "≤ 10%", won * 10 <= len(tries))
