"""Waiting for what other players do. Every screen that does so goes through here."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from saves.changes import stamps
from saves.database import Database, Refused, StoreError

USUAL_SECONDS, PROMPT_SECONDS = 1.5, 0.2
FOLLOW, UNFOLLOW = "+", "-"


@dataclass(eq=False)
class _Subscription:
    topic: str
    callback: Callable[[], object]
    seconds: float
    stamp: int | None = None
    called_at: float = 0
    is_due: bool = False


class Subscriptions:
    """Calls back when a topic has changed, at the cost of one query now and then for them all."""

    def __init__(self, database: Database, is_running: Callable[[], bool]) -> None:
        self._database, self._is_running = database, is_running
        self._all: list[_Subscription] = []
        self._timer: asyncio.TimerHandle | None = None

    def follow(
        self, topic: str, callback: Callable[[], object], seconds: float = USUAL_SECONDS
    ) -> Callable[[], None]:
        """Call back at once, and within `seconds` of each change. Return what ends that."""
        self._all.append(subscription := _Subscription(topic, callback, seconds))
        self._check_in(0)
        return partial(self._end, subscription)

    def check(self) -> None:
        """Look for changes now. A callback that fails is called again the next time."""
        if not (self._all and self._is_running()):
            return
        self._check_in(min(it.seconds for it in self._all))
        try:
            latest = stamps(self._database, {it.topic for it in self._all})
        except StoreError:
            return
        for it in list(self._all):
            if it in self._all and it.stamp != (stamp := latest.get(it.topic, 0)):
                with suppress(StoreError, Refused):
                    it.callback()
                    it.stamp = stamp

    def _end(self, subscription: _Subscription) -> None:
        self._all = [it for it in self._all if it is not subscription]

    def _check_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        # The loop's own timer costs a fraction of Textual's, which posts a message each time.
        self._timer = asyncio.get_running_loop().call_later(seconds, self.check)


class NotifiedSubscriptions:
    """The same with no query: the server sends each topic that changes, and each newly followed."""

    def __init__(self, server: socket.socket, is_running: Callable[[], bool]) -> None:
        self._server, self._is_running = server, is_running
        self._all: list[_Subscription] = []
        self._unread = b""

    def follow(
        self, topic: str, callback: Callable[[], object], seconds: float = USUAL_SECONDS
    ) -> Callable[[], None]:
        """Call back at once, and at each change but at most once in `seconds`."""
        if not self._all:
            asyncio.get_running_loop().add_reader(self._server, self._read)
        self._all.append(subscription := _Subscription(topic, callback, seconds))
        self._ask(FOLLOW, topic)
        return partial(self._end, subscription)

    def _end(self, subscription: _Subscription) -> None:
        self._all = [it for it in self._all if it is not subscription]
        if all(it.topic != subscription.topic for it in self._all):
            self._ask(UNFOLLOW, subscription.topic)

    def _ask(self, sign: str, topic: str) -> None:
        with suppress(ConnectionError):  # The server has gone, and so this process is ending.
            self._server.sendall(f"{sign}{topic}\n".encode())

    def _read(self) -> None:
        loop, data = asyncio.get_running_loop(), b""
        with suppress(ConnectionError):
            data = self._server.recv(65_536)
        if not data:
            loop.remove_reader(self._server)
        *topics, self._unread = (self._unread + data).split(b"\n")
        for it in self._all:
            if it.topic.encode() in topics and not it.is_due:
                it.is_due = True
                loop.call_at(it.called_at + it.seconds, self._call, it)

    def _call(self, subscription: _Subscription) -> None:
        subscription.is_due, subscription.called_at = False, asyncio.get_running_loop().time()
        if subscription in self._all and self._is_running():
            with suppress(StoreError, Refused):
                subscription.callback()
