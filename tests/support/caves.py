"""Small games of Parasites, drawn as text."""

import numpy as np

from games.parasites.levels import cave_of
from games.parasites.rules import GAME
from games.parasites.state import BOUNDARY, FLESH, OPEN, Antibody, Parasite, Pill, State


def state_of(picture, level=1, score=0):
    """`#` is flesh, `@` the parasite, `o` an antibody and `p` a pill. A boundary is added."""
    marks = np.pad(np.array([list(row) for row in picture.split()]), 1, constant_values="X")
    tiles = np.select([marks == "X", marks == "#"], [BOUNDARY, FLESH], OPEN).astype(np.uint8)

    def places(mark):
        return [(x, y) for y, x in np.argwhere(marks == mark).tolist()]

    body = places("@")
    return State(
        seed=1,
        level=level,
        cave=cave_of(tiles),
        parasite=Parasite(*body[0], size=round(len(body) ** 0.5)),
        antibodies=[Antibody(*place, came_from=place, warning=0) for place in places("o")],
        pills=[Pill(*place, life=150) for place in places("p")],
        score=score,
    )


def play(state, *steps):
    """Each step is an action, or a number of ticks. Returns the events."""
    events = []
    for step in steps:
        if isinstance(step, str):
            events += GAME.apply(state, 0, step)
        else:
            events += [event for _ in range(step) for event in GAME.tick(state)]
    return events


def place(thing):
    return thing.x, thing.y
