"""Character sets: the scripts and words that ship, and a player's own."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec
from msgspec import Struct

from games.nichimoto import numbers
from games.nichimoto.items import Item, most_apart

FOLDER = Path(__file__).parent / "sets"
GAP = "."
OWN_CHART_COLUMNS = 8
WORD_CHART_COLUMNS = 5
SMALLEST_LESSON = 6


class Charset(Struct, frozen=True):
    id: str
    name: str
    lessons: list[list[Item]]
    """The new items of each level, in teaching order."""
    chart: list[list[str | None]]
    look_alikes: list[list[str]] = []

    @property
    def items(self) -> list[Item]:
        return [item for lesson in self.lessons for item in lesson]

    @property
    def levels(self) -> int:
        return max(len(self.lessons), numbers.LEAST_LEVELS)


class _SetFile(Struct):
    """A shipped set's file.

    In `lessons`, a blank line ends a lesson, a line that begins with `#` is a heading, and two
    spaces or a new line end an item. An item is `symbol=reading/also~near: meaning`, with any
    number of each kind of other spelling. A set with no `chart` is charted in teaching order.
    """

    name: str
    lessons: str
    look_alikes: str
    chart: str = ""


@cache
def shipped_set(set_id: str) -> Charset:
    file = msgspec.toml.decode((FOLDER / f"{set_id}.toml").read_bytes(), type=_SetFile)
    lessons = [_lesson(text) for text in file.lessons.split("\n\n")]
    chart = [[None if it == GAP else it for it in row.split()] for row in file.chart.splitlines()]
    groups = [group.split() for group in re.split(r"[,\n]", file.look_alikes.strip())]
    return Charset(
        set_id,
        file.name,
        lessons,
        chart or [row for lesson in lessons for row in _rows(lesson, WORD_CHART_COLUMNS)],
        [*groups, *_word_pairs(lessons)],
    )


def _lesson(text: str) -> list[Item]:
    lines = (line for line in text.splitlines() if not line.startswith("#"))
    return [parse_item(entry) for line in lines for entry in line.split("  ")]


def parse_item(entry: str) -> Item:
    answers, _, meaning = entry.partition(": ")
    right, *near = answers.split("~")
    symbol, reading, *also = re.split("[=/]", right)
    return Item(symbol, reading, tuple(also), tuple(near), meaning)


def _word_pairs(lessons: list[list[Item]]) -> Iterator[list[str]]:
    """Pair each word with those taught by then that begin or end most like it.

    With these as the wrong choices, neither its first letter nor its last gives a word away.
    """
    letters: dict[str, str] = {}
    for lesson in lessons:
        new = {it.symbol: unicodedata.normalize("NFD", it.symbol) for it in lesson if it.meaning}
        letters |= new
        for step in (1, -1):
            ordered = sorted((spelled[::step], word) for word, spelled in letters.items())
            for (spelled, word), (next_spelled, next_word) in pairwise(ordered):
                if spelled[0] == next_spelled[0] and (word in new or next_word in new):
                    yield [word, next_word]


def _rows(items: list[Item], columns: int) -> list[list[str | None]]:
    starts = range(0, len(items), columns)
    return [[item.symbol for item in items[at : at + columns]] for at in starts]


def own_set(name: str, items: list[Item]) -> Charset:
    """Build a player's set, taught in file order except that level 1 needs four unlike readings."""
    size = min(max(-(-len(items) // numbers.LEAST_LEVELS), SMALLEST_LESSON), numbers.MOST_NEW)
    taught = items
    if len(most_apart(items[:size], numbers.CHOICES)) < numbers.CHOICES:
        taught = list(dict.fromkeys([*most_apart(items, numbers.CHOICES), *items]))
    return Charset(
        name,
        name,
        [taught[at : at + size] for at in range(0, len(taught), size)],
        _rows(items, OWN_CHART_COLUMNS),
    )
