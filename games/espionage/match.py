"""One game between two groups of bots."""

from collections import Counter
from functools import partial

from games.engine.matches import Result
from games.espionage import informer
from games.espionage.bots import BOTS, chance_for, deducer
from games.espionage.numbers import DECK, LAST_TURN
from games.espionage.rules import GAME
from games.espionage.state import group_of

PLAYERS = BOTS | {f"hard-no-{card}": partial(deducer.deduce, denied=card) for card in DECK}
"""Besides the four levels: `hard`, denied each kind of card."""


def play_game(spies: int, names: tuple[str, str], seed: int) -> Result:
    table = informer.deal(seed, spies, "hard")
    while (seat := GAME.status(table).to_act) is not None:
        view, player = GAME.view(table, seat), PLAYERS[names[group_of(seat) != table.black]]
        GAME.apply(table, seat, player(view, chance_for(view, seed)))
    winner = None if table.loser is None else int(table.loser == table.black)
    played = (deed.kind for deed in table.record if group_of(deed.seat) != table.loser)
    return Result(winner, min(table.turn, LAST_TURN), Counter(it for it in played if it in DECK))
