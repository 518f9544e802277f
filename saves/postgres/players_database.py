"""PostgreSQL as a player's process uses it, from both its screens and its worker."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any

from saves.database import OnError, StoreError, Unavailable
from saves.postgres.background import BackgroundWorker
from saves.postgres.database import PostgresDatabase
from saves.postgres.link import Answer, Link, Statement
from saves.postgres.own_rows import COLUMNS, OwnRows

LONG_SECONDS, BRIEF_SECONDS, RETRY_SECONDS = 600.0, 3.0, 0.25
ANSWERS_KEPT = 100


class PlayersDatabase(PostgresDatabase):
    """Screens read the player's own rows from a copy, and leave all else to the worker.

    One that does ask for itself waits for the worker's jobs. To fail while it is drawn would end
    the app, so while the store is unavailable it gets the answer that it had last or else waits.
    """

    worker: BackgroundWorker

    def __init__(self, link: Link, profile: int, on_error: OnError | None = None) -> None:
        super().__init__(link, on_error)
        self.worker = BackgroundWorker()
        self.worker.after_job = self._update_own_rows
        self._patience = LONG_SECONDS
        self._answers: dict[object, Sequence[Any]] = {}
        self._own = OwnRows(profile)
        with self._turn():
            self._own.update(self.execute)

    def select_own(self, profile: int, query: str, *values: object) -> Sequence[Any]:
        """The copy serves even if it is outdated, while the store is unavailable."""
        is_in_transaction = self.worker.has_turn and self._locks is not None
        if is_in_transaction or profile != self._own.profile:
            return super().select_own(profile, query, *values)
        if self.worker.has_turn:
            self._own.update(self.execute)
        elif self._own.is_awaited or self.worker.has_saves_to_make:
            with suppress(Unavailable), self.worker.turn():
                self._own.update(self.execute)
        return self._own.select(query, (profile, *values))

    def read_ahead(self) -> None:
        if self._own.outdated or self.worker.has_saves_to_make:
            self.worker.run(lambda: None)

    def read_own_rows_again(self) -> None:
        """Catch up with what an import, an export or the operator has changed."""
        self.worker.run(partial(self._own.update, self.execute, COLUMNS), key=self._own)

    def execute(self, query: str, *values: object) -> Sequence[Any]:
        if self.worker.has_turn:
            return super().execute(query, *values)
        question, deadline = (query, values), time.monotonic() + self._patience
        while True:
            try:
                with self.worker.turn():
                    rows = super().execute(query, *values)
            except Unavailable as error:
                if question in self._answers:
                    return self._answers[question]
                _wait_or_raise(error, deadline)
            else:
                if query.startswith("SELECT"):
                    self._keep(question, rows)
                return rows

    def insert(self, query: str, *values: object) -> int:
        with self._turn():
            return super().insert(query, *values)

    def change(self, query: str, *values: object) -> int:
        with self._turn():
            return super().change(query, *values)

    @contextmanager
    def transaction(self, *locks: str) -> Iterator[None]:
        with self._turn(), super().transaction(*locks):
            yield

    @contextmanager
    def briefly(self) -> Iterator[None]:
        before, self._patience = self._patience, BRIEF_SECONDS
        try:
            yield
        finally:
            self._patience = before

    def _send(self, *statements: Statement) -> Answer:
        for query, _ in (*self._held_back, *statements):
            self._own.notice(query, is_awaited=not self.worker.will_call_after_job)
        return super()._send(*statements)

    def _update_own_rows(self) -> None:
        with suppress(StoreError):  # The job is done, and must not be tried again.
            self._own.update(self.execute)

    def _turn(self) -> ExitStack:
        turn, deadline = ExitStack(), time.monotonic() + self._patience
        while not self.worker.has_turn:
            try:
                turn.enter_context(self.worker.turn())
            except Unavailable as error:
                _wait_or_raise(error, deadline)
        return turn

    def _keep(self, question: object, rows: Sequence[Any]) -> None:
        self._answers.pop(question, None)
        self._answers[question] = rows
        if len(self._answers) > ANSWERS_KEPT:
            del self._answers[next(iter(self._answers))]


def _wait_or_raise(error: Unavailable, deadline: float) -> None:
    if time.monotonic() > deadline:
        raise error
    time.sleep(RETRY_SECONDS)
