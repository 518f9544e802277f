"""The server's log, which its players' processes share."""

import datetime
import os
import time
from contextlib import suppress

from saves.database import StoreError

STANDARD_ERROR = 2
REPEAT_SECONDS = 60


def log(line: str) -> None:
    """Write to the descriptor, since in a player's process Textual has taken `sys.stderr`."""
    with suppress(OSError):  # The log may be on the very disk that is full.
        stamped = f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} {line}\n"
        os.write(STANDARD_ERROR, stamped.encode(errors="replace"))


class StoreErrorLog:
    """Logs each kind of failure once a minute, since a full disk fails every save."""

    def __init__(self, whose: str) -> None:
        self._whose = whose
        self._logged_at: dict[str, float] = {}

    def __call__(self, error: StoreError) -> None:
        now = time.monotonic()
        if now - self._logged_at.get(error.trouble, -REPEAT_SECONDS) >= REPEAT_SECONDS:
            self._logged_at[error.trouble] = now
            log(f"Store error, for {self._whose}: {error}")
