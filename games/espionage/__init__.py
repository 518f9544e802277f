"""Espionage: a card game of hidden identities."""

from typing import Literal

from msgspec import Struct

from games.engine.game import GameInfo
from games.engine.spec import GameSpec, Seats
from games.espionage.numbers import DECK
from games.espionage.seats import group_of, people, seat_count

INFO = GameInfo(
    id="espionage",
    title="Espionage",
    rules_version=1,
    generator_version=1,
    turn_based=True,
    counts_wins=True,
    score_words="{} won",
)
LEVELS = ("random", "easy", "normal", "hard")


class EspionageSettings(Struct, frozen=True):
    spy_level: Literal["random", "easy", "normal", "hard"] = "normal"
    spies: Literal[1, 2, 3, 4] = 2


SPEC = GameSpec(
    INFO,
    rules="games.espionage.rules:GAME",
    bot="games.espionage.bots:choose",
    bot_levels=LEVELS,
    other_bots=tuple(f"hard-no-{card}" for card in DECK),
    seats=Seats(count=seat_count, people=people, team_of=group_of),
    settings=EspionageSettings,
)
