"""The bots. Each is given its group's view and nothing else."""

from collections.abc import Callable
from functools import partial

from numpy.random import RandomState

from games.engine.chance import Purpose, stream
from games.engine.game import Action
from games.espionage.bots import deducer, simple
from games.espionage.cases.rules import accusation_of
from games.espionage.cases.solver import answer_to
from games.espionage.cases.state import CaseView
from games.espionage.numbers import DECK
from games.espionage.view import View

STYLES = {
    "hard": deducer.HARD,
    "master": deducer.MASTER,
    # Matches against these measure what each kind of card is worth.
    **{f"hard-no-{card}": deducer.HARD._replace(denied=card) for card in DECK},
}
BOTS: dict[str, Callable[[View, RandomState], Action]] = {
    "random": simple.at_random,
    "easy": partial(simple.by_crossing_off, memory=simple.EASY_MEMORY),
    "normal": simple.by_crossing_off,
    **{level: partial(deducer.deduce, style=style) for level, style in STYLES.items()},
}


def chance_for(view: View, seed: int) -> RandomState:
    return stream(seed, Purpose.BOTS, len(view.record))


def choose(
    view: View | CaseView, level: str, seed: int, yield_to_ui: Callable[[], object]
) -> Action:
    """Choose for the seat whose turn it is. Every level solves a case file."""
    if isinstance(view, CaseView):
        return accusation_of(answer_to(view.case))
    if level in STYLES:
        return deducer.deduce(view, chance_for(view, seed), yield_to_ui, STYLES[level])
    return BOTS[level](view, chance_for(view, seed))
