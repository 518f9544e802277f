"""An opponent that plays well against a rich rival, and grows careless against a poor one."""

from collections.abc import Callable

from numpy.random import RandomState

from games.once_a_pawn.actions import Ply
from games.once_a_pawn.bots import planner, simple
from games.once_a_pawn.bots.context import SearchContext
from games.once_a_pawn.bots.styles import CASUAL
from games.once_a_pawn.economy import income
from games.once_a_pawn.state import State

SETTLED = 14
"""By this turn an opponent has had the time to build."""
POOR, RICH = 28, 48
"""Against an income of `POOR` it plays every turn as `classic` does, and against `RICH` none."""
WORRYING = 200
"""When it is this far behind, it pays attention whatever the opponent earns."""


def decide(state: State, chance: RandomState, yield_to_ui: Callable[[], object]) -> Ply:
    position = state.position
    context, earned = SearchContext(position, CASUAL), sum(income(position, position.opponent))
    is_at_ease = position.turn >= SETTLED and context.them.worth - context.us.worth < WORRYING
    if is_at_ease and earned <= chance.randint(POOR, RICH):
        return simple.classic(state.position, chance)
    return planner.decide(CASUAL, state, chance, yield_to_ui)
