"""A game of each mode, and key scripts, for a release to keep."""

from pathlib import Path
from random import Random

from chunks.generator import GENERATORS
from chunks.writer import text_of
from games import GAME_IDS, load_game
from games.engine.run import Run
from games.sneak_ops.solver import solve_chunk
from saves.recordings import read_recording
from tests.support.missions import daily_run
from tests.support.playing import new_run
from tests.support.workshop import corridor

REPLAYS = Path(__file__).parents[1] / "replays"
STORED = {
    **{game: f"{game}.jsonl" for game in GAME_IDS},
    "parasites-infection": "parasites-infection.jsonl",
    "once-a-pawn-battle": "battles/4.jsonl",
}
BY_CHANCE = {
    "sneak-ops-gauntlet": ("sneak-ops", {"level": "gauntlet", "generator": 2}),
    "sneak-ops-training-2": ("sneak-ops", {"level": "training-2", "pace": "turns"}),
    "sneak-ops-own-room": ("sneak-ops", {"own_rooms": [text_of(corridor(length=4))]}),
    "once-a-pawn-developed": ("once-a-pawn", {"start": "developed", "players": 2}),
    "once-a-pawn-puzzle": ("once-a-pawn", {"puzzle": 200}),
    "espionage-team": ("espionage", {"command": "team"}),
    "espionage-case": ("espionage", {"case": "hard"}),
    "nichimoto-rules-2": ("nichimoto", {"level": 3, "length": "short"}),
}
ROOMS_SOLVED, TICKS_AN_ACTION = 6, 6
KEY_SCRIPTS = {
    "sneak-ops-gauntlet": (
        "sneak-ops --seed 7 --option level=gauntlet --option pace=turns",
        "press up up up left left left left left f f\npress right up up . . tab enter\nwait 3",
    ),
    "parasites-infection": (
        "parasites --seed 7 --option mode=infection --option mutations=dash",
        "press right\nwait 2\npress up enter\nwait 2\npress a\nwait 2",
    ),
    "once-a-pawn-developed": (
        "once-a-pawn --seed 7 --option start=developed --option players=2",
        "press tab up enter tab down enter\ntype :pass\npress enter",
    ),
    "espionage-case": (
        "espionage --seed 7 --option case=easy",
        "press f enter enter enter right enter enter ! down enter",
    ),
}
"""The arguments of `play`, and the keys."""


def stored(name, entries):
    recording = read_recording(REPLAYS / STORED[name])
    run = Run(load_game(recording.setup.game), recording.setup)
    for entry in recording.log[:entries]:
        run.follow(entry)
    return run


def by_chance(name, actions):
    game, options = BY_CHANCE[name]
    run, chance = new_run(game, 7, **options), Random(7)
    while len(run.log) < actions and not run.over:
        seat = run.status.to_act or 0
        if legal := run.legal_actions(seat):
            run.act(chance.choice(legal), seat)
        run.advance_to(run.tick + TICKS_AN_ACTION * run.keeps_time)
    return run


def newest_mission():
    run = daily_run(GENERATORS[max(GENERATORS)].first_day)
    for _ in range(ROOMS_SOLVED):
        solve_chunk(run)
    return run


def each_mode(entries):
    """Play about so many entries of each mode, and give the runs by name."""
    runs = {name: stored(name, entries) for name in STORED}
    return runs | {name: by_chance(name, entries) for name in BY_CHANCE}
