"""The thread in which a player's screens have their work on a distant store done."""

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from functools import partial
from typing import Any, NamedTuple, NoReturn

from saves.database import StoreError, Unavailable
from saves.worker import Result, Worker

RETRY_SECONDS = 1.0


class _Job(NamedTuple):
    work: Callable[[], Any]
    done: Callable[[Any], object] | None
    is_save: bool
    is_awaited: bool = False


class BackgroundWorker(Worker):
    """Does work in order. The first job is tried for as long as the store is unavailable."""

    is_background = True

    def __init__(self) -> None:
        self.deliver: Callable[[Callable[[], object]], object] = lambda callback: None
        """Has the screen's thread call something, which may raise what a job raised."""
        self.on_stall: Callable[[bool], object] = lambda is_stalled: None
        self.after_job: Callable[[], object] = lambda: None
        """What follows each job but a save, before its result is delivered."""
        self._jobs: dict[Hashable, _Job] = {}
        self._changed = threading.Condition()
        self._user: int | None = None
        """The thread that is using the store."""
        self._stalled_by: Unavailable | None = None
        self._failures, self._retry_at = 0, 0.0
        self._unsaved: dict[Hashable, StoreError] = {}
        self._is_saving = False
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        key: Hashable = None,
    ) -> None:
        self._add(key, _Job(partial(copy_context().run, work), done, is_save=False))

    def save(self, work: Callable[[], object], key: Hashable = None) -> None:
        self._add(key, _Job(work, None, is_save=True, is_awaited=True))

    def save_unawaited(self, work: Callable[[], object]) -> None:
        """Save what the screens already have in memory, so that none need wait to read it."""
        self._add(None, _Job(work, None, is_save=True))

    @property
    def has_turn(self) -> bool:
        return self._user == threading.get_ident()

    @property
    def will_call_after_job(self) -> bool:
        """Whether this is the worker, in a job whose screen hears of it only after `after_job`."""
        return threading.current_thread() is self._thread and not self._is_saving

    @property
    def has_saves_to_make(self) -> bool:
        """Whether any is yet to end that a screen might read."""
        with self._changed:
            return self._is_saving or any(it.is_awaited for it in self._jobs.values())

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Use the store once every job is done, so as to see their writes, or raise Unavailable."""
        with self._changed:
            self._wait_for_jobs()
            self._user = threading.get_ident()
        try:
            yield
        finally:
            with self._changed:
                self._user = None
                if self._jobs:
                    self._changed.notify_all()

    def finish(self, seconds: float) -> None:
        """Wait for what is left to do, and raise StoreError if any play has not been saved."""
        with self._changed:
            deadline = time.monotonic() + seconds
            self._retry_at = 0
            self._changed.notify_all()
            self._changed.wait_for(self._is_idle, deadline - time.monotonic())
            if not self._is_idle():
                raise self._stalled_by or StoreError("the store", "does not answer")
            for error in self._unsaved.values():
                raise error

    def _is_idle(self) -> bool:
        return not self._jobs and self._user is None

    def _wait_for_jobs(self) -> None:
        if self._is_idle():
            return
        failures, self._retry_at = self._failures, 0
        self._changed.notify_all()
        self._changed.wait_for(lambda: self._is_idle() or self._failures > failures)
        if self._stalled_by:
            raise self._stalled_by

    def _add(self, key: Hashable, job: _Job) -> None:
        with self._changed:
            self._jobs[object() if key is None else key] = job
            self._changed.notify_all()

    def _work(self) -> NoReturn:
        while True:
            key, job = self._next_job()
            trouble = self._attempt(key, job)
            with self._changed:
                if trouble:
                    self._jobs = {key: job} | self._jobs
                    self._failures += 1
                    self._retry_at = time.monotonic() + RETRY_SECONDS
                if bool(trouble) != bool(self._stalled_by):
                    self.deliver(partial(self.on_stall, bool(trouble)))
                self._user, self._stalled_by, self._is_saving = None, trouble, False
                self._changed.notify_all()

    def _next_job(self) -> tuple[Hashable, _Job]:
        with self._changed:
            while True:
                self._changed.wait_for(lambda: self._jobs and self._user is None)
                if (delay := self._retry_at - time.monotonic()) <= 0:
                    self._user, key = threading.get_ident(), next(iter(self._jobs))
                    self._is_saving = self._jobs[key].is_awaited
                    return key, self._jobs.pop(key)
                self._changed.wait(delay)

    def _attempt(self, key: Hashable, job: _Job) -> Unavailable | None:
        try:
            result = job.work()
        except Unavailable as error:
            return error
        except Exception as error:
            if job.is_save and isinstance(error, StoreError):
                self._unsaved[key] = error
            self.deliver(partial(_raise, error))
        else:
            self._unsaved.pop(key, None)
            if not job.is_save:
                self.after_job()
            if job.done:
                self.deliver(partial(job.done, result))
        return None


def _raise(error: Exception) -> NoReturn:
    raise error
