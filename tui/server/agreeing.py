"""What a machine takes from the others of its arcade as it starts: their host key and their day."""

import os
import time
from pathlib import Path

import asyncssh

from saves.agreed import agree_on
from saves.database import StoreError
from saves.postgres.database import PostgresDatabase
from textfiles.text import writing
from tui.kit.today import is_time_zone, own_time_zone
from tui.server.host_key import host_key

MOST_SKEW_SECONDS = 2
"""Leases, tables' clocks and midnight all go by each machine's own clock."""


def shared_host_key(database: PostgresDatabase, own: Path) -> asyncssh.SSHKey:
    with writing(own):
        own.parent.mkdir(parents=True, exist_ok=True)
    proposal = host_key(own).export_private_key().decode()
    try:
        return asyncssh.import_private_key(agree_on(database, "ssh host key", proposal))
    except asyncssh.KeyImportError:
        raise StoreError(database.path, "holds a host key that is no private key") from None


def keep_shared_time(database: PostgresDatabase) -> None:
    """Give this process, and so its players', the arcade's time zone."""
    before, theirs, after = time.time(), database.clock(), time.time()
    if (skew := max(before - theirs, theirs - after)) > MOST_SKEW_SECONDS:
        trouble = f"has a clock {skew:.0f} s from this machine's; set both by NTP"
        raise StoreError(database.path, trouble)
    if not is_time_zone(zone := agree_on(database, "time zone", own_time_zone())):
        trouble = f"keeps the time of {zone}, which this machine does not know; install tzdata"
        raise StoreError(database.path, trouble)
    os.environ["TZ"] = zone
    time.tzset()
