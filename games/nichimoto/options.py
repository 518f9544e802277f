"""What a level can be started with."""

import datetime
from collections import Counter
from enum import StrEnum
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from games.engine.game import BadOption, Options
from games.engine.options import one_of, whole_number, with_defaults
from games.engine.unranked import Unranked
from games.nichimoto import DIFFICULTIES, PRACTICE, SHIPPED_SETS, numbers
from games.nichimoto.charsets import shipped_set
from games.nichimoto.deck import MOST_CARDS, Card
from games.nichimoto.items import fault_of_set, most_apart
from games.nichimoto.learner import Learner
from games.nichimoto.selection import deck_for
from games.nichimoto.state import Mode

MOST_LEVELS = 1000
DEFAULTS = {
    "set": SHIPPED_SETS[0],
    "difficulty": "normal",
    "level": 1,
    "levels": numbers.LEAST_LEVELS,
    "lap": 0,
    "course": "off",
    "deck": None,
    "mode": "level",
    "length": "short",
    "tones": "off",
}
"""A level of the player's `course` opens on its map and cards, and moves them on when it is won."""


class LevelUnranked(StrEnum):
    OWN_SET = "own set"
    UNTIMED_PRACTICE = "untimed practice"
    REVIEW = "review"
    DRILL = "drill"
    PLACEMENT = "placement"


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
    cards, mode = cards_in(deck), one_of(options, "mode", get_args(Mode))
    _require_questions(cards, mode)
    return {
        "set": name[:60],
        "difficulty": one_of(options, "difficulty", (*DIFFICULTIES, PRACTICE)),
        "level": level,
        "levels": levels,
        "lap": whole_number(options, "lap", 0, 10**6),
        "course": one_of(options, "course", ("on", "off")),
        "deck": msgspec.json.decode(msgspec.json.encode(cards)),
        "mode": mode,
        "length": one_of(options, "length", tuple(numbers.MOST_ROOMS)),
        "tones": one_of(options, "tones", ("on", "off")),
    }


def _require_questions(cards: list[Card], mode: str) -> None:
    sizes = Counter(card.lesson for card in cards if card.lesson)
    is_numbered = sorted(sizes) == list(range(1, len(sizes) + 1))
    can_place = sizes and is_numbered and max(sizes.values()) <= numbers.LONGEST_CORRIDOR
    if mode != "level" and not (can_place if mode == "placement" else any(it.owed for it in cards)):
        raise BadOption(f"the deck has nothing for a {mode} to ask")


def fair_deck(options: Options) -> list[Card] | None:
    """Return the deck of these checked options as rules 2 judge it, if enough answers differ."""
    judged = "with tones" if options["tones"] == "on" else "fairly"
    deck = [replace(card, judged=judged) for card in cards_in(options["deck"])]
    apart = most_apart([card for card in deck if card.weight], numbers.CHOICES)
    return deck if len(apart) == numbers.CHOICES else None


def cards_in(deck: object) -> list[Card]:
    try:
        shape = Annotated[list[Card], Meta(max_length=MOST_CARDS)]
        cards: list[Card] = msgspec.convert(msgspec.to_builtins(deck), shape)
    except msgspec.ValidationError as error:
        raise BadOption(f"the deck is not a list of cards: {error}") from None
    cards = [replace(card, judged="as written") for card in cards]
    if fault := fault_of_set(cards) or fault_of_set([card for card in cards if card.weight]):
        raise BadOption(f"the deck will not do: {fault}")
    return cards


def why_unranked(options: Options) -> str | None:
    if options["mode"] != "level":
        return LevelUnranked(options["mode"])
    if options["set"] not in SHIPPED_SETS:
        return LevelUnranked.OWN_SET
    if options["difficulty"] == PRACTICE:
        return LevelUnranked.UNTIMED_PRACTICE
    return Unranked.PRACTICE_LEVEL if options["course"] == "off" and options["level"] > 1 else None
