"""The opponents. Each looks at a match and names an action; none changes anything."""

from collections.abc import Callable
from functools import partial

from numpy.random import RandomState

from games.engine.chance import Purpose, stream
from games.engine.game import Action
from games.once_a_pawn.actions import Ply, notation
from games.once_a_pawn.bots import casual, planner, simple, styles
from games.once_a_pawn.puzzles import solving
from games.once_a_pawn.state import State

BOTS: dict[str, Callable[[State, RandomState, Callable[[], object]], Ply]] = {
    "rush": lambda state, chance, _: simple.rush(state.position, chance),
    "classic": lambda state, chance, _: simple.classic(state.position, chance),
    "casual": casual.decide,
    "normal": partial(planner.decide, styles.NORMAL),
    "hard": partial(planner.decide, styles.HARD),
    "master": partial(planner.decide, styles.MASTER),
}
BOTS["easy"] = BOTS["classic"]


def choose(
    state: State, level: str, seed: int, yield_to_ui: Callable[[], object] = lambda: None
) -> Action:
    """Choose an action, calling `yield_to_ui` about every millisecond. That may raise to cancel."""
    if state.puzzle:
        return notation(solving.best_ply(state))
    chance = stream(seed, Purpose.BOTS, len(state.history))
    return notation(BOTS[level](state, chance, yield_to_ui))
