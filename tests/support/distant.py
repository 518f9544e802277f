"""A player's arcade as a server runs it on PostgreSQL, but headless, and with its waits noted."""

import asyncio
import threading
import traceback
from contextlib import closing, contextmanager, suppress
from contextvars import copy_context
from decimal import Decimal

from saves.opening import open_pool
from saves.postgres.players_database import PlayersDatabase
from saves.postgres.players_profile import PlayersProfile
from tests.support.opponents import Online
from tui.cli.scripts.player import ScriptPlayer
from tui.cli.scripts.reader import Choose, Press, Wait, parse_script
from tui.kit.terminal.internals import is_running, settle

PATIENCE, HALF = 60, Decimal("0.5")


def _parts_of(step):
    """Split a step where the worker would have time, since a script's seconds take none."""
    if isinstance(step, Wait):
        halves, rest = divmod(step.seconds, HALF)
        return [*[Wait(HALF)] * int(halves), Wait(rest)]
    return [Press([it]) for it in step.keys] if isinstance(step, Press) else [step]


class _Topics:
    """Stands for the server, which would pass on each notification."""

    def __init__(self):
        self.callbacks = []

    def follow(self, topic, callback, seconds=0):
        self.callbacks.append(callback)
        asyncio.get_running_loop().call_soon(lambda: callback in self.callbacks and callback())
        return lambda: callback in self.callbacks and self.callbacks.remove(callback)

    def announce_all(self):
        for callback in list(self.callbacks):
            callback()


class Distant(Online):
    """Each step waits for the worker. At the end, no screen may have asked the store itself."""

    def __init__(self, url, player, opening=None):
        self._pool = open_pool(url)
        self._link, self.name = self._pool.link(), self._pool.name
        self._waits, self._flows, self.trips = None, threading.Event(), 0
        self._flows.set()
        database = PlayersDatabase(self, player)
        self._worker = database.worker
        self.serve(PlayersProfile(database, player), opening)
        self.services.subscriptions = _Topics()
        self._player = ScriptPlayer(self.arcade)

    def run(self, statements):
        """It is the database's link, and notes where the screen's own thread has used it."""
        self.trips += 1
        if threading.current_thread() is not threading.main_thread():
            self._flows.wait(PATIENCE)
        elif self._waits is not None:
            own = (it for it in traceback.extract_stack() if "/tui/" in it.filename)
            self._waits.add(" > ".join([f"{it.name}:{it.lineno}" for it in own][-4:]))
        return self._link.run(statements)

    @contextmanager
    def held_up(self):
        """The worker gets no answer meanwhile."""
        self._flows.clear()
        try:
            yield
        finally:
            self._flows.set()

    async def rest(self):
        """Wait until the worker has nothing left to do, and all that it found is shown."""
        trips = None
        while trips != self.trips and is_running(self.arcade):
            trips = self.trips
            await settle(self.arcade)
            await asyncio.to_thread(self._worker.finish, PATIENCE)
            await settle(self.arcade)

    async def choose(self, label):
        """Choose an item, and wait for nothing of the worker's."""
        await self._player.take(Choose(label))

    async def take(self, *steps):
        await self.rest()
        for step in steps:
            if callable(step):
                step()
            else:
                await self._take_script(step)
            self.services.subscriptions.announce_all()
            await self.rest()

    async def _take_script(self, text):
        for _, step in parse_script("script", text.replace("; ", "\n")).steps:
            for part in _parts_of(step):
                await self._player.take(part)
                await self.rest()

    def fly(self, pilot, size=(80, 24)):
        def start(arcade, start=self.services.start):
            loop, context = asyncio.get_running_loop(), copy_context()

            def take(callback):
                if is_running(arcade):
                    arcade.attempt(callback)

            def deliver(callback):
                with suppress(RuntimeError):  # The app has ended.
                    loop.call_soon_threadsafe(take, callback, context=context)

            self._worker.deliver, self._waits = deliver, set()
            start(arcade)

        self.services.start = start
        with closing(self._pool):
            text = super().fly(pilot, size)
            self._worker.finish(PATIENCE)
        assert not self._waits, "\n".join(self._waits)
        return text
