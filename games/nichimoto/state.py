"""One level, from its map to its door. It is its own view, answers and all."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, TypeAlias

import numpy as np

from games.engine.codec import Record
from games.nichimoto import PRACTICE
from games.nichimoto.deck import Card
from games.nichimoto.numbers import FULL_RATE, MOST_ROOMS, NUMBERS, Numbers, rate, rooms
from maps.grid import Direction, Point

Jewel: TypeAlias = Literal["basic", "jump", "anti"]
Phase: TypeAlias = Literal["map", "card", "room", "door", "won", "lost"]
Mode: TypeAlias = Literal["level", "review", "drill", "placement"]


class Answer(Record):
    symbol: str
    """It is empty for a miss that could have been meant for several."""
    right: bool
    hinted: bool = False
    taken_for: str | None = None


class Bar(Record):
    """The Time Bar, in hundredths of a tick."""

    full: int
    left: int
    rate: int
    """How fast the bar drains.

    It is 0 at the practice difficulty, and then nothing moves the bar.
    """

    def add(self, ticks: int) -> None:
        if self.rate:
            self.left = min(max(self.left + ticks * FULL_RATE, 0), self.full)


class Offer(Record):
    """A symbol on a tile beside the cat."""

    way: Direction
    card: Card
    hinted: bool
    choices: list[Card]


class Question(Record):
    """A symbol that waits its turn in a corridor."""

    card: Card
    counts: bool
    """Whether it earns a jewel. The others only come between a miss and the next try."""


class Room(Record):
    floor: np.ndarray
    """The basic tiles."""
    teleports: list[Point]
    jewels: list[tuple[Point, Jewel]]
    cat: Point
    bar: Bar
    needed: int
    collar: list[Jewel] = []  # noqa: RUF012
    offers: list[Offer] = []  # noqa: RUF012
    picked: Direction | None = None
    typed: str = ""
    spare: str = ""
    """Under rules 1, the rest of the last answer's longest spelling: the second n of nn."""
    reveal: int = 0
    """How much longer the readings show after a wrong answer."""
    queue: list[Question] | None = None
    """What is left to ask, if the room is a corridor."""
    idle: int = 0
    """Ticks since the last letter or step."""
    said: str = ""
    """The wrong answer that was last typed."""
    is_finished: bool = False
    """Whether the room ended with jewels to spare, since nothing was left to review."""

    def beside_cat(self, way: Direction) -> Point:
        return self.cat[0] + way.dx, self.cat[1] + way.dy

    def has_tile(self, tile: Point) -> bool:
        (x, y), (height, width) = tile, self.floor.shape
        return tile in self.teleports or (0 <= x < width and 0 <= y < height and self.floor[y, x])

    @property
    def picked_offer(self) -> Offer | None:
        return next((offer for offer in self.offers if offer.way == self.picked), None)

    @property
    def is_cleared(self) -> bool:
        anti = self.collar.count("anti")
        return self.is_finished or self.needed in (anti, len(self.collar) - anti)


class Door(Record):
    bar: Bar
    item: Card
    cells: list[Card]
    opened: int = 0
    chosen: list[int] = []  # noqa: RUF012
    blocked: int = 0

    def matches(self, cell: int) -> bool:
        return self.cells[cell].symbol == self.item.symbol


class Level(Record):
    seed: int
    leaderboard: str
    number: int
    lap: int
    overall: int
    """The level's number, counting on through each time round the set."""
    difficulty: str
    deck: list[Card]
    hints: dict[str, int]
    unmet: list[Card]
    """New symbols that have not yet had their card, and so are not dealt."""
    phase: Phase = "map"
    stop: int = 0
    """The index of the current room or, one past the last, the door."""
    wait: int = 0
    """Ticks until the map, or the pause after a win or a loss, gives way."""
    cards: list[Card] = []  # noqa: RUF012
    """The cards of the new symbols that are being introduced."""
    room: Room | None = None
    door: Door | None = None
    answers: list[Answer] = []  # noqa: RUF012
    comebacks: list[tuple[int, Card]] = []  # noqa: RUF012
    """Missed symbols, each with the deal that it is due in."""
    deals: int = 0
    occasions: int = 0
    rules: int = 1
    """The rules version that the level is played by."""
    mode: Mode = "level"
    most_rooms: int = MOST_ROOMS["original"]
    pace: int = 100
    """The time allowed, and lost by a miss, in percent. Words take longer than letters."""
    owed: dict[str, int] = {}  # noqa: RUF012
    """How many right answers, with no hint, each symbol needs before the game can be won."""
    tails: list[str] = []  # noqa: RUF012
    """The endings of the last answer's longer spellings, which are forgiven: `fish`, of 貝."""
    slips: list[tuple[str, Answer]] = []  # noqa: RUF012
    """The endings that would make the last answer another symbol's, each with that miss."""

    @property
    def numbers(self) -> Numbers:
        return NUMBERS[self.rules]

    @property
    def rooms(self) -> int:
        """The rooms before the door. A game with no door has as many as it takes."""
        if self.mode == "placement":
            return max(card.lesson for card in self.deck)
        return min(rooms(self.number), self.most_rooms) if self.mode == "level" else self.stop + 1

    @property
    def missed(self) -> list[Card]:
        """The cards that have been missed, the most often first."""
        times = Counter(answer.symbol for answer in self.answers if not answer.right)
        cards = (card for card in self.deck if times[card.symbol])
        return sorted(cards, key=lambda card: -times[card.symbol])

    def at_pace(self, ticks: int) -> int:
        return ticks * self.pace // 100

    def new_bar(self, ticks: Mapping[str, int], times: int = 1, lock: int = 0) -> Bar:
        """Make a full bar that holds `times` the `ticks` of this level's difficulty."""
        if self.difficulty == PRACTICE:
            return Bar(1, 1, rate=0)
        full = self.at_pace(ticks[self.difficulty] * times) * FULL_RATE
        return Bar(full, full, rate(self.lap, lock))

    @property
    def accuracy(self) -> int:
        """The share of unhinted answers that were right, in thousandths."""
        unaided = [answer.right for answer in self.answers if not answer.hinted]
        return sum(unaided) * 1000 // len(unaided) if unaided else 1000
