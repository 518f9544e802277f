"""`python -m tests.released.lock` adds to content.lock what it lacks. Run it at each release.

It never changes a line: released chunks, boards and generators decide how old games play.
"""

import hashlib
from datetime import date, timedelta
from importlib.metadata import version
from pathlib import Path

import msgspec

import glyphcade
from chunks.gauntlet import gauntlet
from chunks.generator import GENERATORS, generate, second_training, training, tutorial
from chunks.pars import par_seconds
from games.espionage import GRADES
from games.espionage.cases.generator import deal_case
from games.once_a_pawn import puzzle_number_on
from games.once_a_pawn.boards import generated_board
from games.parasites.infection.organs import ORGANS
from games.parasites.levels import cave_rows, new_level

CHECKOUT = Path(__file__).parents[2]
LOCK = Path(__file__).with_name("content.lock")
FILES = (
    "chunks/*/*.toml",
    "maps/chessboard/designed/*.toml",
    "games/once_a_pawn/campaign/boards/*.toml",
    "games/once_a_pawn/puzzles/*.jsonl",
)
SEEDS = [*range(8), 20260314, 2**63 - 1]


def sneak_ops_levels(generator):
    """Its own table, every day of its first year, some far later days, and some seeds."""
    first = generator.first_day
    days = [first + timedelta(offset) for offset in range(365)] + [date(2035, 6, 1), date.max]
    plans = [generate(generator.version, 0, day) for day in days]
    plans += [generate(generator.version, seed, None) for seed in SEEDS]
    table = [generator.first_day, generator.tiers, generator.finals]
    if generator.version > 1:
        table += [generator.mechanics, [it.twist for it in plans]]
    return [table, [[it.theme, it.mechanics, names_in(it.chunks)] for it in plans]]


def names_in(chunks):
    return [f"{chunk.id} {chunk.variant}".strip() for chunk in chunks]


def gauntlets(generator):
    plans = (gauntlet(generator, seed) for seed in SEEDS)
    return [[it.theme, len(it.chunks), names_in(it.chunks[:200])] for it in plans]


def boards():
    return [
        [
            it.name,
            it.terrain,
            [[realm.wood, realm.metal, realm.units, realm.buildings] for realm in it.realms],
        ]
        for it in map(generated_board, SEEDS)
    ]


def caves():
    states = (new_level(seed, level, rules=1) for seed in SEEDS for level in (1, 2, 9))
    return [[cave_rows(it.cave), it.parasite.x, it.parasite.y] for it in states]


def cases():
    return [deal_case(seed, grade, seed % 2 == 0) for seed in SEEDS[-3:] for grade in GRADES]


def starts(game, **options):
    return [glyphcade.new_run(game, seed, **options).digest() for seed in SEEDS[-3:]]


def a_week(game, **options):
    days = (date(2026, 3, day) for day in range(1, 8))
    return [glyphcade.daily_run(game, day, **options).digest() for day in days]


def hashes(checkout=CHECKOUT):
    paths = sorted(path for pattern in FILES for path in checkout.glob(pattern))
    contents = {path.relative_to(checkout).as_posix(): path.read_text("utf-8") for path in paths}
    contents |= {f"sneak-ops generator {at}": sneak_ops_levels(it) for at, it in GENERATORS.items()}
    contents["sneak-ops tutorial"] = [chunk.id for chunk in tutorial().chunks]
    contents["sneak-ops training"] = [chunk.id for chunk in training().chunks]
    contents["sneak-ops training 2"] = [chunk.id for chunk in second_training().chunks]
    contents |= {f"sneak-ops gauntlet {at}": gauntlets(at) for at in GENERATORS}
    contents |= {f"sneak-ops par {room}": seconds for room, seconds in par_seconds().items()}
    contents["once-a-pawn generator 1"], contents["parasites generator 1"] = boards(), caves()
    contents["espionage generator 1"], contents["espionage dailies"] = cases(), a_week("espionage")
    contents["once-a-pawn developed start"] = starts("once-a-pawn", start="developed")
    contents["once-a-pawn puzzle days"] = [puzzle_number_on(date(it, 1, 1)) for it in (2027, 2031)]
    contents["parasites infection dailies"] = a_week("parasites", mode="infection")
    for organ in ORGANS:
        contents[f"parasites {organ}"] = starts("parasites", mode="infection", organ=organ)
    return {
        name: hashlib.sha256(msgspec.json.encode(content)).hexdigest()[:32]
        for name, content in contents.items()
    }


def locked(lock=LOCK):
    lines = (line for line in lock.read_text("utf-8").splitlines() if line[:1] not in "#")
    return [tuple(reversed(line.split("  "))) for line in lines]


def changed(checkout=CHECKOUT):
    now = hashes(checkout)
    return [name for name, digest in locked() if now.get(name) != digest]


def append_new(lock=LOCK, checkout=CHECKOUT):
    known = dict(locked(lock))
    lines = [
        f"{digest}  {name}\n" for name, digest in hashes(checkout).items() if name not in known
    ]
    with lock.open("a", encoding="utf-8", newline="\n") as file:
        file.writelines([f"# {version('glyphcade')}\n", *lines] if lines else [])


if __name__ == "__main__":
    append_new()
