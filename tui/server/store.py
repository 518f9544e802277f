"""The server's way to the store, through threads, so that its loop never waits for a lock."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from saves.database import Database, StoreError
from saves.sqlite import SqliteDatabase
from tui.server.log import StoreErrorLog

Result = TypeVar("Result")


class StoreThreads:
    """One thread reads and one writes, so a locked store holds up no reading."""

    def __init__(self, folder: Path) -> None:
        self.errors = 0
        self._folder, self._log = folder, StoreErrorLog("the server")
        self._own = threading.local()
        self._reader, self._writer = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    async def read(self, work: Callable[[Database], Result]) -> Result:
        return await asyncio.wrap_future(self._reader.submit(self._run, work))

    async def write(self, work: Callable[[Database], Result]) -> Result:
        return await asyncio.wrap_future(self._writer.submit(self._run, work))

    def close(self) -> None:
        for thread in (self._reader, self._writer):
            thread.shutdown(cancel_futures=True)

    def _run(self, work: Callable[[Database], Result]) -> Result:
        if not hasattr(self._own, "database"):
            self._own.database = SqliteDatabase(self._folder, self._note_error)
        return work(self._own.database)

    def _note_error(self, error: StoreError) -> None:
        self.errors += 1
        self._log(error)
