"""The one connection on which a machine hears all that is announced."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

import psycopg

from saves.postgres.link import CHANNEL, listeners_name
from saves.postgres.pool import Pool

RETRY_SECONDS = 0.5


def listen(pool: Pool, machine: str, on_topic: Callable[[str | None], object]) -> NoReturn:
    """Pass on each topic, for ever, and `None` whenever any may have been missed."""
    name = listeners_name(machine)
    while True:
        with suppress(psycopg.Error), pool.connect(application_name=name) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            on_topic(None)
            for notification in connection.notifies():
                on_topic(notification.payload)
        time.sleep(RETRY_SECONDS)
