"""The store's tables. Its schema version is how many of these migrations it has had.

They are written as SQLite takes them, with types in capitals, and serve PostgreSQL too.
"""

from collections.abc import Callable

from saves.schema import (
    blocks,
    boards,
    browsers,
    dailies,
    first,
    growth,
    machines,
    moderation,
    names,
    ratings,
    tables,
    workshop,
)
from saves.schema.upgrading import Execute

MIGRATIONS: tuple[tuple[str | Callable[[Execute], None], ...], ...] = (
    first.STEPS,
    (
        *dailies.STEPS,
        *growth.STEPS,
        *ratings.STEPS,
        *tables.STEPS,
        *blocks.STEPS,
        *boards.STEPS,
        *names.STEPS,
        *moderation.STEPS,
        *browsers.STEPS,
        *workshop.STEPS,
        *machines.STEPS,
    ),
)
