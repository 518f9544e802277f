"""Small caves of Infection drawn as text, and runs that a bot has played."""

from itertools import count

import numpy as np

from games.engine.codec import Bits
from games.parasites.infection.bot import CarefulBot
from games.parasites.infection.defenders import add_defender
from games.parasites.infection.mutations import mutate
from games.parasites.infection.numbers import BREEDS
from games.parasites.infection.state import NEVER, Body, Cave, Journey, State
from games.parasites.infection.tiles import each, point_of, tiles_of
from tests.support.playing import new_run

MARKS = {"o": "antibody", "M": "macrophage", "K": "killer", "G": "breeder"}


def arena(picture, *mutations, organ="bone", strain=1):
    """Make a cave to which the host sends nothing, and whose way on is far from opening.

    `#` is flesh, `B` bone, `X` wall, `~` the organ's feature and `@` the body. `o`, `M`, `K` and
    `G` are the top left of an antibody, a macrophage, a killer cell and a breeder.
    """
    marks = np.pad(np.array([list(row) for row in picture.split()]), 1, constant_values="X")

    def tiles(mark):
        return Bits(tiles_of(marks == mark))

    cave = Cave(
        organ,
        marks.shape[::-1],
        inside=Bits(tiles_of(marks != "X")),
        flesh=tiles("#"),
        tissue=tiles("#"),
        total=10_000,
        bone=tiles("B"),
        feature=tiles("~"),
        next_wave=NEVER,
        next_volley=NEVER,
    )
    body = Body(0, 0, size=round(tiles("@").bit_count() ** 0.5), has_shell="shell" in mutations)
    body.place(next(each(tiles("@"))))
    for name in mutations:
        mutate(body, name)
    state = State(1, Journey(strain, [organ]), cave, body)
    for mark, kind in MARKS.items():
        for at in each(tiles(mark)):
            add_defender(state, kind, at, warning=0).doing = "hunting"
    return state


def room(width, height, size, *mutations, at=(0, 0), fill=".", things=(), **more):
    """Make a plain arena. Places are counted inside its wall; `things` are marks with theirs."""
    marks = np.full((height, width), fill)
    marks[at[1] : at[1] + size, at[0] : at[0] + size] = "@"
    for mark, x, y in things:
        marks[y, x] = mark
    return arena(" ".join(map("".join, marks)), *mutations, **more)


def where(thing):
    x, y = point_of(thing.at)
    return x - 1, y - 1


def cues(events):
    return [event.cue for event in events]


def ticks_of(kind, steps):
    return BREEDS[kind].step * steps


def infection_run(seed=1, **options):
    return new_run("parasites", seed, mode="infection", **options)


def let_bot_infect(run, until=lambda view: False):
    bot = CarefulBot(run.setup.seed)
    while not (run.over or until(run.view())):
        if action := bot.choose(run.view()):
            run.act(action)
        run.advance()
    return run


def at_the_cards(**options):
    runs = (infection_run(seed, **options) for seed in count(1))
    played = (let_bot_infect(run, until=lambda view: view.journey.offers) for run in runs)
    return next(run for run in played if not run.over)


def won_infection():
    runs = (let_bot_infect(infection_run(seed)) for seed in count(1))
    return next(run for run in runs if run.status.outcome == "won")
