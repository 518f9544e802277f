"""The opponents. Each looks at a match and names an action; none changes anything."""

from collections.abc import Callable
from functools import partial

from numpy.random import RandomState

from games.engine.chance import Purpose, stream
from games.engine.game import Action
from games.once_a_pawn.actions import Deed, notation
from games.once_a_pawn.bots import planner, simple, styles
from games.once_a_pawn.state import Match

BOTS: dict[str, Callable[[Match, RandomState, Callable[[], object]], Deed]] = {
    "rush": lambda match, chance, _: simple.rush(match.position, chance),
    "classic": lambda match, chance, _: simple.classic(match.position, chance),
    "normal": partial(planner.decide, styles.NORMAL),
    "hard": partial(planner.decide, styles.HARD),
}


def choose(
    match: Match, level: str, seed: int, breathe: Callable[[], object] = lambda: None
) -> Action:
    """`breathe` is called every millisecond or so of thought, and may raise to end it."""
    chance = stream(seed, Purpose.BOTS, len(match.history))
    return notation(BOTS[level](match, chance, breathe))
