"""One game between two groups of bots."""

from collections import Counter
from functools import partial

from games.engine.matches import Result
from games.espionage import informer
from games.espionage.bots import BOTS, chance_for, deducer
from games.espionage.numbers import DECK, LAST_TURN
from games.espionage.rules import GAME
from games.espionage.seats import group_of

PLAYERS = BOTS | {f"hard-no-{card}": partial(deducer.deduce, denied=card) for card in DECK}
"""The bots that a match can use: the four levels, and `hard` denied each kind of card."""


def play_game(spies: int, names: tuple[str, str], seed: int) -> Result:
    state = informer.deal(seed, spies, "hard", GAME.info.rules_version)
    while (seat := GAME.status(state).to_act) is not None:
        view, player = GAME.view(state, seat), PLAYERS[names[group_of(seat) != state.black]]
        GAME.apply(state, seat, player(view, chance_for(view, seed)))
    winner = None if state.loser is None else int(state.loser == state.black)
    played = (deed.kind for deed in state.record if group_of(deed.seat) != state.loser)
    return Result(winner, min(state.turn, LAST_TURN), Counter(it for it in played if it in DECK))
