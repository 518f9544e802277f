"""What a level can be started with."""

import datetime
from enum import StrEnum
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from games.engine.game import BadOption, Options
from games.engine.options import one_of, whole_number, with_defaults
from games.engine.unranked import Unranked
from games.nichimoto import DIFFICULTIES, PRACTICE, SHIPPED_SETS, numbers
from games.nichimoto.charsets import shipped_set
from games.nichimoto.deck import MOST_CARDS, Card
from games.nichimoto.items import fault_of_set
from games.nichimoto.learner import Learner
from games.nichimoto.schedule import deck_for

MOST_LEVELS = 1000
DEFAULTS = {
    "set": SHIPPED_SETS[0],
    "difficulty": "normal",
    "level": 1,
    "levels": numbers.LEAST_LEVELS,
    "lap": 0,
    "course": "off",
    "deck": None,
}
"""A level of the player's `course` opens on its map and cards, and moves them on when it is won."""


class LevelUnranked(StrEnum):
    OWN_SET = "own set"
    UNTIMED_PRACTICE = "untimed practice"


def checked(options: Options) -> dict[str, Any]:
    options = with_defaults(options, DEFAULTS)
    levels = whole_number(options, "levels", numbers.LEAST_LEVELS, MOST_LEVELS)
    level, deck, name = (
        whole_number(options, "level", 1, levels),
        options["deck"],
        str(options["set"]),
    )
    if deck is None:
        name = one_of(options, "set", SHIPPED_SETS)
        deck = deck_for(shipped_set(name), level, Learner(), datetime.date.min)
    return {
        "set": name[:60],
        "difficulty": one_of(options, "difficulty", (*DIFFICULTIES, PRACTICE)),
        "level": level,
        "levels": levels,
        "lap": whole_number(options, "lap", 0, 10**6),
        "course": one_of(options, "course", ("on", "off")),
        "deck": msgspec.json.decode(msgspec.json.encode(cards_in(deck))),
    }


def cards_in(deck: object) -> list[Card]:
    try:
        shape = Annotated[list[Card], Meta(max_length=MOST_CARDS)]
        cards: list[Card] = msgspec.convert(msgspec.to_builtins(deck), shape)
    except msgspec.ValidationError as error:
        raise BadOption(f"the deck is not a list of cards: {error}") from None
    if fault := fault_of_set(cards) or fault_of_set([card for card in cards if card.weight]):
        raise BadOption(f"the deck will not do: {fault}")
    return cards


def why_unranked(options: Options) -> str | None:
    if options["set"] not in SHIPPED_SETS:
        return LevelUnranked.OWN_SET
    if options["difficulty"] == PRACTICE:
        return LevelUnranked.UNTIMED_PRACTICE
    return Unranked.PRACTICE_LEVEL if options["course"] == "off" and options["level"] > 1 else None
