"""Espionage: a card game of hidden identities."""

from typing import Literal

from msgspec import Struct

from games.engine.game import GameInfo
from games.engine.spec import GameSpec, Seats
from games.espionage.numbers import DECK, MOST_SPIES
from games.espionage.seats import group_of, people, seat_count

GRADES = ("easy", "medium", "hard")
INFO = GameInfo(
    id="espionage",
    title="Espionage",
    rules_version=1,
    generator_version=1,
    turn_based=True,
    counts_wins=True,
    score_words="{} won",
    has_daily=True,
    daily_has_one_try=True,
    has_secrets=True,
    leaderboards_of_single_wins=tuple(f"{grade} cases" for grade in GRADES),
)
LEVELS = ("random", "easy", "normal", "hard", "master")
HINT = "hint"
TAKE_OVERS = {f"take over {seat + 1}": seat for seat in range(2 * MOST_SPIES)}


class EspionageSettings(Struct, frozen=True):
    spy_level: Literal["random", "easy", "normal", "hard", "master"] = "normal"
    spies: Literal[1, 2, 3, 4] = 2
    spy_command: Literal["team", "spy"] = "team"


SPEC = GameSpec(
    INFO,
    rules="games.espionage.rules:GAME",
    bot="games.espionage.bots:choose",
    bot_levels=LEVELS,
    other_bots=tuple(f"hard-no-{card}" for card in DECK),
    seats=Seats(
        count=seat_count,
        people=people,
        team_of=group_of,
        solo_actions=(HINT, *TAKE_OVERS),
        are_rated=True,
    ),
    settings=EspionageSettings,
    daily_names={"": "Case"},
)
