"""What a spy can do, and how that is written."""

from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from games.engine.game import Action, MalformedAction
from games.espionage import crowd
from games.espionage.crowd import CROWD, Area, Person
from games.espionage.numbers import DECK, MOST_SPIES, SIDE, Card
from textfiles.text import quoted

Note: TypeAlias = Literal["suspect", "innocent"]

END: Action = "end"


class Play(NamedTuple):
    card: Card
    target: int | None = None
    """The person aimed at or, for Interference, the seat."""
    area: Area = ()


class Discard(NamedTuple):
    card: Card


class Mark(NamedTuple):
    """A mark in the group's notebook. It takes no turn."""

    person: Person
    note: Note | None


Choice: TypeAlias = Play | Discard | Mark | None
"""A parsed action. `None` ends the turn."""

_SYNONYMS = {
    "col": "column",
    "3x3": "block",
    "surroundings": "around",
    "kill": "assassinate",
    "interference": "interfere",
    "pass": END,
    "identity": "",
    "turn": "",
}


def aimed(card: Card, person: Person, rising: bool = False) -> Action:
    """Write the action that plays a card, aimed at `person` if it is a card that is aimed."""
    x, y = crowd.place_of(person)
    aims: dict[Card, object] = {
        "row": y + 1,
        "column": x + 1,
        "block": crowd.block(person)[4],
        "diagonal": f"{crowd.rising(person)[0]} up"
        if rising
        else f"{crowd.falling(person)[0]} down",
        "assassinate": person,
        "bait": person,
    }
    return f"{card} {aims.get(card, '')}".strip()


@cache
def _choices() -> dict[Action, Choice]:
    choices: dict[Action, Choice] = {END: None}
    choices |= {card: Play(card) for card in DECK if card in ("around", "disguise", "change")}
    choices |= {f"discard {card}": Discard(card) for card in DECK}
    choices |= {f"interfere {seat + 1}": Play("interfere", seat) for seat in range(2 * MOST_SPIES)}
    for line in range(SIDE):
        choices[f"row {line + 1}"] = Play("row", area=crowd.row(crowd.person_at(0, line)))
        choices[f"column {line + 1}"] = Play("column", area=crowd.column(crowd.person_at(line, 0)))
    for person in CROWD:
        choices |= {
            f"block {person}": Play("block", area=crowd.block(person)),
            f"diagonal {person} up": Play("diagonal", area=crowd.rising(person)),
            f"diagonal {person} down": Play("diagonal", area=crowd.falling(person)),
            f"assassinate {person}": Play("assassinate", person),
            f"bait {person}": Play("bait", person),
            f"mark {person} suspect": Mark(person, "suspect"),
            f"mark {person} innocent": Mark(person, "innocent"),
            f"mark {person} none": Mark(person, None),
        }
    return choices


def parse(action: Action) -> Choice:
    words = (_SYNONYMS.get(word, word) for word in action.lower().split())
    try:
        return _choices()[" ".join(filter(None, words))]
    except KeyError:
        raise MalformedAction(f"{quoted(action, 14)} is not like row 3, block 15 or end") from None


@cache
def ways_to_play(card: Card) -> dict[Action, Play]:
    """List one action for each different thing that the card can do."""
    if card == "interfere":
        actions = [f"interfere {seat + 1}" for seat in range(2 * MOST_SPIES)]
    else:
        actions = [aimed(card, person, rising) for rising in (False, True) for person in CROWD]
    return {action: play for action in actions if isinstance(play := parse(action), Play)}
