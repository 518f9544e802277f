"""What the screens of tables need from `OnlineServices`, which opens them."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from games.engine.game import IllegalAction
from saves.database import Refused
from saves.profile import Profile
from saves.tables import Table, Tables
from saves.tables.matchmaking import Matchmaking
from tui.online.limits import Limits
from tui.screens.host import Host

HEARTBEAT_SECONDS = 2
"""How often a screen tells its table that the player is still there."""
Opening: TypeAlias = Callable[[], object]
"""Opens a screen whose facts have been read from the store."""


def refusal_of(work: Callable[[], object]) -> str | None:
    """Do something at a table, and return why it is refused, if it is."""
    try:
        work()
    except (IllegalAction, Refused) as refusal:
        return str(refusal)
    return None


class TableServices(Protocol):
    profile: Profile
    limits: Limits
    tables: Tables
    matchmaking: Matchmaking
    arcade: Host

    @property
    def is_guest(self) -> bool: ...

    def attend(self, table: Table, on_change: Callable[[], object]) -> Callable[[], None]: ...

    def follow_table(self, table: Table, on_change: Callable[[], object]) -> Callable[[], None]: ...

    def follow_tables(self, on_change: Callable[[], object]) -> Callable[[], None]: ...

    def open_table(self, table: Table) -> None: ...

    def go_to_table(self, find: Callable[[], Table]) -> None: ...

    def opening_of(self, table: Table) -> Opening: ...

    def go_to_lobby(self) -> None: ...

    def ring(self) -> None: ...
