"""What outlives a game, such as badges. The rules never see it."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from typing import ClassVar, Generic, Protocol, TypeVar

Value = TypeVar("Value")
Whole = TypeVar("Whole")


class Shelf(Protocol):
    """Named values, of one game and one player."""

    def get(self, name: str, shape: type[Value]) -> Value | None: ...

    def between(self, first: str, last: str, shape: type[Value]) -> list[Value]:
        """In the order of their names, these two included."""

    def names(self, prefix: str) -> list[str]:
        """What follows `prefix` in each name that has it."""

    def put(self, name: str, value: object) -> None: ...

    def locked(self) -> AbstractContextManager[None]:
        """All of a change happens or none, and no other copy can come between."""


class Owner(Protocol):
    def shelf(self, game_id: str) -> Shelf: ...


class Keeper(ABC, Generic[Whole]):
    """A game that keeps anything has one, as `KEEPER` in its `keeping` module."""

    game_id: ClassVar[str]
    whole_type: type[Whole]

    def __init__(self, owner: Owner) -> None:
        self.shelf = owner.shelf(self.game_id)

    @abstractmethod
    def whole(self) -> Whole:
        """All that is kept, for an export."""

    @abstractmethod
    def absorb(self, other: Whole) -> None:
        """Add what an export holds, and lose nothing that is here."""
