"""Passing what PostgreSQL announces on to whoever follows it, in the server or in a process."""

import asyncio
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeAlias

from tui.online.subscriptions import FOLLOW

Follower: TypeAlias = Callable[[str], object]


class Notifications:
    def __init__(self) -> None:
        self._followers: dict[str, set[Follower]] = {}
        self._serving: set[asyncio.Task[None]] = set()

    def from_another_thread(self) -> Callable[[str | None], None]:
        """Return what takes a topic that has changed or, if any may have, `None`."""
        loop = asyncio.get_running_loop()

        def hear(topic: str | None) -> None:
            if topic is None or topic in self._followers:
                with suppress(RuntimeError):  # The server has stopped.
                    loop.call_soon_threadsafe(self._pass_on, topic)

        return hear

    @contextmanager
    def following(self, topic: str) -> Iterator[asyncio.Event]:
        """Give an event that is set at once, and again whenever a topic changes."""
        (changed := asyncio.Event()).set()
        self._add(topic, follower := lambda _: changed.set())
        try:
            yield changed
        finally:
            self._remove(topic, follower)

    def socket_for_process(self) -> socket.socket:
        """Open a socket for `NotifiedSubscriptions`, and answer it until that end is closed."""
        own, other = socket.socketpair()
        self._serving.add(task := asyncio.create_task(self._serve(own)))
        task.add_done_callback(self._serving.discard)
        return other

    async def _serve(self, own: socket.socket) -> None:
        reader, writer = await asyncio.open_connection(sock=own)
        topics = set[str]()

        def send(topic: str) -> None:
            if not writer.is_closing():
                writer.write(f"{topic}\n".encode())

        try:
            with suppress(ConnectionError):
                async for line in reader:
                    topic = line[1:-1].decode()
                    if line.startswith(FOLLOW.encode()):
                        topics.add(topic)
                        self._add(topic, send)
                        send(topic)  # Whatever it reads after this, it will hear of any change to.
                    else:
                        topics.discard(topic)
                        self._remove(topic, send)
        finally:
            for topic in topics:
                self._remove(topic, send)
            writer.close()

    def _add(self, topic: str, follower: Follower) -> None:
        self._followers.setdefault(topic, set()).add(follower)

    def _remove(self, topic: str, follower: Follower) -> None:
        if not (others := self._followers.get(topic, set()) - {follower}):
            self._followers.pop(topic, None)
        else:
            self._followers[topic] = others

    def _pass_on(self, topic: str | None) -> None:
        for each in list(self._followers) if topic is None else [topic]:
            for follower in self._followers.get(each, ()):
                follower(each)
