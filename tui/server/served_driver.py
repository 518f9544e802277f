"""The driver of a server's player, which wakes the game as seldom as it can on a busy machine."""

from collections import deque
from typing import Any, Protocol, cast

from textual import events
from textual.message import Message

from tui.kit.clock import Clock
from tui.kit.terminal.posix import PosixDriver


class ServedHost(Protocol):
    clock: Clock

    @property
    def is_in_real_time(self) -> bool: ...

    def take_key_at_once(self, key: events.Key) -> None: ...


class ServedDriver(PosixDriver):
    """Keeps the keys of a real-time game for its next frame while the machine is busy.

    They would reach the rules at the same tick, and show no sooner, if each woke the event loop.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._arcade = cast(ServedHost, self._app)
        self._arcade.clock.before_beat = self._before_beat
        self._waiting: deque[Message] = deque()
        self._keeps_keys = False

    def send_message(self, message: Message) -> None:
        self._waiting.append(message)  # First, so that a beat which begins now cannot miss it.
        is_kept = self._keeps_keys and isinstance(message, events.Key)
        if not (is_kept and self._arcade.clock.will_beat):
            self._loop.call_soon_threadsafe(self._post_waiting)

    def _post_waiting(self) -> None:
        while self._waiting:
            self._app.post_message(self._waiting.popleft())

    def _before_beat(self) -> None:
        arcade, waiting = self._arcade, self._waiting
        if waiting or not self._keeps_keys:
            self._keeps_keys = arcade.clock.is_busy and arcade.is_in_real_time
        while waiting:
            message = waiting.popleft()
            if isinstance(message, events.Key) and arcade.is_in_real_time:
                arcade.take_key_at_once(message)
            else:
                self._app.post_message(message)
