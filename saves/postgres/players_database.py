"""PostgreSQL as a player's process uses it, from both its screens and its worker."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from saves.database import OnError, Unavailable
from saves.postgres.background import BackgroundWorker
from saves.postgres.database import PostgresDatabase
from saves.postgres.link import Link

LONG_SECONDS, BRIEF_SECONDS, RETRY_SECONDS = 600.0, 3.0, 0.25
ANSWERS_KEPT = 100


class PlayersDatabase(PostgresDatabase):
    """A screen that asks for itself, as one does on opening, waits for the worker's jobs.

    To fail while it is drawn would end the app. So while the store is unavailable, it gets the
    answer that it had last or else waits.
    """

    worker: BackgroundWorker

    def __init__(self, link: Link, on_error: OnError | None = None) -> None:
        super().__init__(link, on_error)
        self.worker = BackgroundWorker()
        self._patience = LONG_SECONDS
        self._answers: dict[object, Sequence[Any]] = {}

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
