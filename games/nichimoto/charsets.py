"""Character sets: the six that ship, and a player's own."""

import re
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from games.nichimoto import numbers
from games.nichimoto.items import Item, most_apart

FOLDER = Path(__file__).parent / "sets"
GAP = "."
OWN_CHART_COLUMNS = 8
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
    name: str
    lessons: str
    chart: str
    look_alikes: str


@cache
def shipped_set(set_id: str) -> Charset:
    file = msgspec.toml.decode((FOLDER / f"{set_id}.toml").read_bytes(), type=_SetFile)
    return Charset(
        set_id,
        file.name,
        [[_item(entry) for entry in line.split()] for line in file.lessons.splitlines()],
        [[None if it == GAP else it for it in row.split()] for row in file.chart.splitlines()],
        [group.split() for group in re.split(r"[,\n]", file.look_alikes.strip())],
    )


def _item(entry: str) -> Item:
    symbol, reading, *also = re.split("[=/]", entry)
    return Item(symbol, reading, tuple(also))


def own_set(name: str, items: list[Item]) -> Charset:
    """Build a player's set, taught in file order except that level 1 needs four unlike readings."""
    size = min(max(-(-len(items) // numbers.LEAST_LEVELS), SMALLEST_LESSON), numbers.MOST_NEW)
    taught = items
    if len(most_apart(items[:size], numbers.CHOICES)) < numbers.CHOICES:
        taught = list(dict.fromkeys([*most_apart(items, numbers.CHOICES), *items]))
    rows = range(0, len(items), OWN_CHART_COLUMNS)
    return Charset(
        name,
        name,
        [taught[at : at + size] for at in range(0, len(taught), size)],
        [[item.symbol for item in items[at : at + OWN_CHART_COLUMNS]] for at in rows],
    )
