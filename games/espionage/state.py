"""A game as the Informer knows it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.engine.codec import Record
from games.engine.game import Event
from games.espionage.actions import Note
from games.espionage.crowd import Area, Person
from games.espionage.numbers import NUMBERS, SEARCHES, Card, Numbers
from games.espionage.seats import Group, Seat

Phase: TypeAlias = Literal["play", "forfeit", "cut"]
"""A turn's phase: playing cards, discarding for a dead civilian, or discarding to the limits."""


class Deed(Struct, frozen=True, array_like=True):
    """A line of the Informer's record. Whoever may not know a part of it finds that part empty."""

    turn: int
    seat: Seat
    kind: Card | Literal["face down", "begin", "discard"]
    """What was done. `begin` is the start of a turn."""
    area: Area = ()
    person: Person | None = None
    """The victim, the place of a Bait, or a new identity."""
    other: Seat | None = None
    """The spy who was knocked out, or interfered with."""
    card: Card | None = None
    """The card that was discarded."""
    notice: bool | None = None
    lie: Literal["bait", "disguise"] | None = None
    identities: tuple[Person, ...] = ()
    """Each spy's identity after the deed."""

    @property
    def touched(self) -> Area:
        return (self.person,) if self.person else self.area


class Done(Event, frozen=True):
    """The event of a deed. Events go to everyone, so it holds only what a spectator sees."""

    deed: Deed

    @property
    def cue(self) -> str:
        if self.deed.kind == "assassinate":
            return "civilian" if self.deed.other is None else "spy"
        return "search" if self.deed.kind in SEARCHES else self.deed.kind.replace(" ", "-")


class Trick(Record):
    """A Disguise or a Bait that is in force."""

    turns_left: int
    bait: Person | None


class Spy(Record):
    identity: Person
    hand: list[Card]
    alive: bool = True
    tricks: list[Trick] = []  # noqa: RUF012


class State(Record, tag="table"):
    seed: int
    level: str
    spies: list[Spy]
    deck: list[Card]
    black: Group
    """The group that moves first."""
    last_to_move: list[Seat]
    """The seat that moved last in each group."""
    notes: list[dict[Person, Note]]
    discards: list[Card] = []  # noqa: RUF012
    record: list[Deed] = []  # noqa: RUF012
    dead: list[Person] = []  # noqa: RUF012
    turn: int = 0
    seat: Seat = 0
    phase: Phase = "play"
    played: list[Card] = []  # noqa: RUF012
    resigned: Group | None = None
    draws_of_chance: int = 0
    rules: int = 1
    """The rules version that the game is played by."""
    is_team: bool = False
    """Whether one person plays every spy of their group."""
    taken_over: list[Seat] = []  # noqa: RUF012
    """The bots' seats that dead players have taken."""
    hinted: bool = False

    @property
    def numbers(self) -> Numbers:
        return NUMBERS[self.rules]

    @property
    def spy(self) -> Spy:
        return self.spies[self.seat]

    def living(self, group: Group) -> list[Spy]:
        return [spy for spy in self.spies[group::2] if spy.alive]

    @property
    def loser(self) -> Group | None:
        return next((group for group in (0, 1) if not self.living(group)), self.resigned)
