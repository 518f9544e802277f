"""Whether readers win Nichimoto, and nobody else does."""

from itertools import product
from statistics import median

from games.nichimoto import DIFFICULTIES, SCRIPTS, SHIPPED_SETS, numbers
from tests.bench.report import Row
from tests.support.learners import Student
from tests.support.playing import new_run, run_by_rules
from tests.support.readers import (
    HUMAN_PACE,
    Copier,
    Guesser,
    Masher,
    Reader,
    RulingOut,
    attempt,
    play_level,
)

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
        for seed, (name, level) in enumerate(product(SHIPPED_SETS, LEVELS)):
            run = new_run("nichimoto", seed, set=name, level=level, difficulty=difficulty, lap=lap)
            losses += play_level(run, Reader(accuracy, seed=seed))
            stops, cleared = stops + run.state.rooms + 1, cleared + run.over
        measure = f"{accuracy:.0%} right, {difficulty}, lap {lap + 1}: levels cleared"
        retries = f"{losses} of {stops + losses} tries lost"
        yield Row(measure, f"{cleared} of {seed + 1}", retries, "", "all", cleared == seed + 1)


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
    cleared = dict.fromkeys((1, 2), 0)
    for rules, level, seed in product(cleared, (2, 3), range(20)):
        run = run_by_rules("nichimoto", rules, seed, level=level, difficulty="easy", course="on")
        play_level(run, RulingOut(seed=seed))
        cleared[rules] += run.over
    measure = "Knowing ten kana, with 20 tries on easy: levels 2 and 3 cleared"
    yield Row(
        measure, f"{cleared[2]} of 40", f"{cleared[1]} by rules 1", "", "≤ 10%", cleared[2] <= 4
    )


def lengths(_):
    for accuracy in (1, 0.87):
        counts = []
        for seed, (name, level) in enumerate(product(SCRIPTS, LEVELS)):
            run = new_run("nichimoto", seed, set=name, level=level, difficulty="easy")
            play_level(run, Reader(accuracy, seed=seed))
            counts.append(sum(it.right for it in run.state.answers))
        measure = f"{accuracy:.0%} right: right answers in the longest of {len(counts)} levels"
        yield Row(
            measure, f"{max(counts)}", f"median {median(counts):g}", "", "≤ 120", max(counts) <= 120
        )


def learners(_):
    for seed, name in enumerate(SCRIPTS):
        student = Student(name, seed)
        days = [student.play_a_day(day) for day in range(30)]
        first = next((day for day, it in enumerate(days, 1) if it.words), None)
        right = sum(it.right for it in days) / sum(it.answers for it in days)
        yield Row(
            f"{name.title()}, 30 days of ten minutes, {right:.0%} right: most due after a day",
            f"{max(it.left for it in days)}",
            f"{max(it.due for it in days)} before one",
            f"words from day {first}, {days[-1].words} met",
            "≤ 60, and words",
            max(it.left for it in days) <= 60 and first is not None,
        )
