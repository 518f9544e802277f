"""What outlives a game, such as badges. The rules never see it."""

import datetime
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from typing import ClassVar, Generic, Protocol, TypeVar

Value = TypeVar("Value")
Exported = TypeVar("Exported")


class KeyValueStore(Protocol):
    """The named values of one game and one player."""

    def get(self, name: str, shape: type[Value]) -> Value | None: ...

    def between(self, first: str, last: str, shape: type[Value]) -> list[Value]:
        """Return the values from one name to another, both included, in order of name."""

    def names(self, prefix: str) -> list[str]:
        """Return what follows `prefix` in each name that has it."""

    def put(self, name: str, value: object) -> None: ...

    def delete(self, name: str) -> None: ...

    def locked(self) -> AbstractContextManager[None]:
        """Make the changes inside one transaction, which no other copy can interrupt."""


class Owner(Protocol):
    """A player, as far as their progress is concerned."""

    def values(self, game_id: str) -> KeyValueStore: ...

    def operators_values(self, game_id: str) -> KeyValueStore:
        """Return those of whoever runs the arcade, for reading what they offer to everyone."""


class Progress(ABC, Generic[Exported]):
    """One player's lasting progress in one game.

    Older releases must be able to read a value, so new facts go under new names.
    """

    game_id: ClassVar[str]
    export_type: type[Exported]

    def __init__(self, owner: Owner) -> None:
        self.values = owner.values(self.game_id)
        self.operators_values = owner.operators_values(self.game_id)

    @abstractmethod
    def export(self) -> Exported:
        """Read all of the progress."""

    @abstractmethod
    def merge(self, other: Exported) -> None:
        """Add another copy of the player's progress, losing nothing that is here."""

    def without_head_starts(self, other: Exported, today: datetime.date) -> Exported:
        """Leave out of an untrusted copy whatever would begin a ranked game part-way through."""
        return other
