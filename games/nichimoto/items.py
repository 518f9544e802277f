"""A symbol and its reading, and which can be told apart."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Annotated, TypeAlias, TypeVar

from msgspec import Meta, Struct
from rich.cells import cell_len

from games.nichimoto.numbers import CHOICES

WIDEST_SYMBOL = 20
"""The limit of a symbol's width in terminal cells, of which a kana takes two."""
LONGEST_SYMBOL = 4 * WIDEST_SYMBOL
"""The limit of its characters, which include marks that take no cell."""
LONGEST_READING = 60
MOST_ALSO = 16
JOINERS = re.compile("[\u200c\u200d]")
"""ZWNJ and ZWJ: unprintable, but part of the spelling of Persian, Indic scripts and emoji."""

Reading: TypeAlias = Annotated[str, Meta(min_length=1, max_length=LONGEST_READING)]


class Item(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    symbol: Annotated[str, Meta(min_length=1, max_length=LONGEST_SYMBOL)]
    reading: Reading
    also: Annotated[tuple[Reading, ...], Meta(max_length=MOST_ALSO)] = ()
    """Other spellings that are accepted."""
    near: Annotated[tuple[Reading, ...], Meta(max_length=8)] = ()
    """Spellings in use that chiefly name another symbol. They are neither right nor wrong."""
    meaning: Annotated[str, Meta(max_length=LONGEST_READING)] = ""
    """What a word means, where that is not its answer."""

    @property
    def spellings(self) -> tuple[str, ...]:
        return _spellings((self.reading, *self.also))


Some = TypeVar("Some", bound=Item)


def as_typed(text: str) -> str:
    """Normalize an answer, so that letter case and spaces make no difference."""
    return "".join(unicodedata.normalize("NFC", text.casefold()).split())


@lru_cache(maxsize=512)
def _spellings(readings: tuple[str, ...]) -> tuple[str, ...]:
    typed = [as_typed(reading) for reading in readings]
    return tuple(dict.fromkeys([*typed, *map(without_accents, typed)]))


def without_accents(text: str) -> str:
    """Strip accents so that `ō` can be typed on any keyboard. Other scripts keep their marks."""
    bare = "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return bare if bare and bare.isascii() else text


def clash(one: Item, other: Item) -> bool:
    """Tell whether typing could not tell two items apart: `ji` and `ji`, or `n` and `na`."""
    ours, theirs = one.spellings, other.spellings
    return any(it.startswith(theirs) for it in ours) or any(it.startswith(ours) for it in theirs)


def first_apart(items: Iterable[Some], count: int, beside: Sequence[Item] = ()) -> list[Some]:
    """Take the first `count` items that clash neither with each other nor with those `beside`."""
    found: list[Some] = []
    for item in items:
        if len(found) == count:
            break
        others: list[Item] = [*beside, *found]
        if not any(clash(item, other) for other in others):
            found.append(item)
    return found


def most_apart(items: Iterable[Some], count: int) -> list[Some]:
    """Take up to `count` items that do not clash, longest first since short readings begin many."""
    return first_apart(sorted(items, key=lambda item: -min(map(len, item.spellings))), count)


def width_of(text: str) -> int:
    """Count cells as the screens do, but whatever version of Unicode the environment names."""
    return cell_len(text, "latest")


def fault_of(item: Item) -> str | None:
    words = "".join((item.symbol, item.reading, *item.also, *item.near, item.meaning))
    if not JOINERS.sub("", words).isprintable():
        return "it holds a control character"
    if all(unicodedata.category(c) in ("Mn", "Me", "Cf") for c in item.symbol):
        return "the symbol has no letter to carry its marks"
    if len(item.symbol) > LONGEST_SYMBOL or width_of(item.symbol) > WIDEST_SYMBOL:
        return f"the symbol is too wide for a tile, which holds {WIDEST_SYMBOL} cells"
    if len(item.reading) > LONGEST_READING:
        return f"the reading is longer than {LONGEST_READING} characters"
    return None if all(item.spellings) else "it has no reading"


def fault_of_set(items: Sequence[Item]) -> str | None:
    if fault := next(filter(None, map(fault_of, items)), None):
        return fault
    if len({item.symbol for item in items}) < len(items):
        return "it holds a symbol twice"
    if (apart := len(most_apart(items, CHOICES))) < CHOICES:
        return f"too few items: it needs {CHOICES} with readings unlike each other, and has {apart}"
    return None
