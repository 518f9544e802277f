"""What every query needs of a store, whether that is SQLite or PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from saves.schema import MIGRATIONS
from saves.worker import Worker

BUSY_SECONDS = 5.0
DAMAGED = "is damaged, and has been left as it is; move it aside to start afresh"
NEWER = "was saved by a newer Glyphcade; upgrade to open it"


class StoreError(Exception):
    def __init__(self, path: Path | str, trouble: str) -> None:
        super().__init__(f"{path} {trouble}")
        self.trouble = trouble


class Unavailable(StoreError):
    """A failure that should pass by itself, as when PostgreSQL restarts."""


class Refused(Exception):
    """A request that the store turns down. Its text is for the player."""


OnError: TypeAlias = Callable[[StoreError], object]


def player_lock(profile: int) -> str:
    """Name the lock on one player's own rows. A table's row is taken before it, a daily's after."""
    return f"player {profile}"


class Database(ABC):
    is_shared = False
    """Whether other machines may use it too."""

    def __init__(self, path: Path | str, on_error: OnError | None) -> None:
        self.path, self._on_error = path, on_error
        self.worker = Worker()

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def execute(self, query: str, *values: object) -> Sequence[Any]: ...

    @abstractmethod
    def insert(self, query: str, *values: object) -> int:
        """Add one row, and return its id."""

    @abstractmethod
    def change(self, query: str, *values: object) -> int:
        """Insert, update or delete rows, and return how many."""

    @abstractmethod
    def transaction(self, *locks: str) -> AbstractContextManager[None]:
        """Make the changes inside atomic. A nested transaction is simply part of the outer one.

        Each statement sees what others have committed by then. So one that writes by what it has
        read names a lock, which no other transaction can take until it ends.
        """

    @abstractmethod
    def announce(self, topic: str) -> None:
        """Tell those who follow a topic that it has changed, once that is committed."""

    @abstractmethod
    def version(self) -> int:
        """Count the migrations that the store has had."""

    @abstractmethod
    def _set_version(self, version: int) -> None: ...

    def skip_used_ids(self, table: str, highest: int) -> None:
        """Number a table's new rows from above `highest`, after some came with their own ids."""
        return

    def is_listening(self, machine: str) -> bool:
        """Tell whether another machine would hear an announcement. A killed one would not."""
        return False

    def select_own(self, profile: int, query: str, *values: object) -> Sequence[Any]:
        """Run a query of one player's rows alone, which their process may have a copy of.

        The profile is its first value. `saves/postgres/own_rows.py` lists what it may name.
        """
        return self.execute(query, profile, *values)

    def read_ahead(self) -> None:
        """Bring any such copy up to date behind the screen, since a menu may soon ask."""
        return

    def briefly(self) -> AbstractContextManager[None]:
        """Give up soon on a store that is unavailable, since the caller can say so."""
        return nullcontext()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Turn a failure to decode what the store holds into StoreError."""
        try:
            yield
        except msgspec.DecodeError:
            raise self._failure(DAMAGED) from None

    def refuse_newer(self) -> int:
        if (version := self.version()) > len(MIGRATIONS):
            raise StoreError(self.path, NEWER)
        return version

    def _failure(self, trouble: str, kind: type[StoreError] = StoreError) -> StoreError:
        error = kind(self.path, trouble)
        if self._on_error:
            self._on_error(error)
        return error

    def _migrate(self) -> None:
        if self.refuse_newer() == len(MIGRATIONS):
            return
        with self.transaction("schema"):
            # Asked again under the lock: another copy may have just done this.
            for migration in MIGRATIONS[self.refuse_newer() :]:
                for step in migration:
                    if callable(step):
                        step(self.execute)
                    else:
                        self.execute(step)
            self._set_version(len(MIGRATIONS))
