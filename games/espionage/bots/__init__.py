"""The bots. Each is given its group's view and nothing else."""

from collections.abc import Callable
from functools import partial

from numpy.random import RandomState

from games.engine.chance import Purpose, stream
from games.engine.game import Action
from games.espionage.bots import deducer, simple
from games.espionage.numbers import DECK
from games.espionage.view import View

BOTS: dict[str, Callable[[View, RandomState], Action]] = {
    "random": simple.at_random,
    "easy": partial(simple.by_crossing_off, memory=simple.EASY_MEMORY),
    "normal": simple.by_crossing_off,
    "hard": deducer.deduce,
    # Matches against these measure what each kind of card is worth.
    **{f"hard-no-{card}": partial(deducer.deduce, denied=card) for card in DECK},
}


def chance_for(view: View, seed: int) -> RandomState:
    return stream(seed, Purpose.BOTS, len(view.record))


def choose(view: View, level: str, seed: int, yield_to_ui: Callable[[], object]) -> Action:
    """Choose for the seat whose turn it is. No level thinks long enough to need to yield."""
    return BOTS[level](view, chance_for(view, seed))
