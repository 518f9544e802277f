"""How Once A Pawn's bots do against a passive side, and how games go from the developed start."""

import statistics
from unittest import mock

from games.once_a_pawn import bots
from games.once_a_pawn.numbers import NUMBERS, Goods
from games.once_a_pawn.rules import GAME
from tests.bench.report import Row
from tests.support.matches import turns_to_beat_a_passive_side

PASSIVE_SEEDS, MOST_TURNS = range(9000, 9030), 45
DEVELOPED_SEEDS, BUYING_SEEDS = range(32000, 32060), range(33000, 33030)
FIRST_CAPTURE, MEDIAN_END, FIRST_MOVER = 12, 50, 0.58
UNAFFORDABLE = Goods(10**6, 10**6)


def passive(folder):
    for level in ("normal", "hard"):
        turns = [turns_to_beat_a_passive_side(level, seed) for seed in PASSIVE_SEEDS]
        won = sum(it <= MOST_TURNS for it in turns)
        yield Row(
            f"`{level}` beats a passive side within {MOST_TURNS} turns",
            *(f"{won} of {len(turns)}", f"median {statistics.median(turns):g} turns"),
            *(f"{won / len(turns):.0%}", "≥ 90%", won >= 0.9 * len(turns)),
        )


def _developed_game(seed, abstainer=None, kind=None):
    """Play `normal` against itself. The abstainer buys no `kind`, but to replace its last city."""
    state = GAME.start(seed, GAME.check_options({"players": 2, "start": "developed"}))
    rules = state.position.rules
    dear = NUMBERS[rules]._replace(prices={**NUMBERS[rules].prices, kind: UNAFFORDABLE})
    while (side := GAME.status(state).to_act) is not None:
        abstains = side == abstainer and "city" in state.position.mover.buildings.values()
        with mock.patch.dict(NUMBERS, {rules: dear} if abstains else {}):
            action = bots.choose(state, "normal", seed)
        GAME.apply(state, side, action)
    return state


def _points(state, side):
    return 0.5 if state.loser is None else state.loser != side


def _bought(games, kind):
    orders = sum(it.action.startswith(f"{kind}@") for game in games for it in game.history)
    return orders / len(games) / 2


def developed(folder):
    games = [_developed_game(seed) for seed in DEVELOPED_SEEDS]
    captures = [next(it.turn for it in game.history if it.took) for game in games]
    capture, end = map(statistics.median, (captures, (it.position.turn for it in games)))
    early = sum(it <= FIRST_CAPTURE for it in captures)
    blue = statistics.mean(_points(it, 0) for it in games)
    yield Row(
        f"The first capture, in {len(games)} games",
        *(f"by turn {FIRST_CAPTURE} in {early}", "", f"median {capture:g}"),
        *(f"≤ {FIRST_CAPTURE}", capture <= FIRST_CAPTURE),
    )
    yield Row("The last turn", "", "", f"median {end:g}", f"≤ {MEDIAN_END}", end <= MEDIAN_END)
    yield Row("Blue's points", "", "", f"{blue:.0%}", f"< {FIRST_MOVER:.0%}", blue < FIRST_MOVER)
    heavy = f"{_bought(games, 'rook'):.1f} rooks, {_bought(games, 'queen'):.1f} queens"
    for kind in ("knight", "city"):
        points = [
            _points(_developed_game(seed, 1 - buyer, kind), buyer)
            for seed in BUYING_SEEDS
            for buyer in (0, 1)
        ]
        share = statistics.mean(points)
        yield Row(
            f"A side that may buy a {kind}, against one that may not, in {len(points)} games",
            *(f"buys {_bought(games, kind):.1f} a game", heavy, f"{share:.0%} of the points"),
            *("> 50%", share > 0.5),
        )
