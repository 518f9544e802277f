"""What the server does unasked: applying bans, passing on notices, and tidying the store."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from saves.changes import OPERATOR, machine_topic
from saves.database import NEWER, StoreError, Unavailable
from saves.notices import Notice, notice
from saves.operator_log import OperatorLog
from saves.presence import LEASE_SECONDS
from saves.pruning import prune
from saves.tables.referee import Referee
from tui.kit.look.glyphs import printable
from tui.online.limits import Limits
from tui.server.log import log
from tui.server.session import Sessions
from tui.server.store import StoreThreads

PRUNING_SECONDS = 60 * 60
REFEREE_SECONDS = 2
HUNG_SECONDS = 10
RENEWING_SECONDS = LEASE_SECONDS / 6


class Housekeeping:
    def __init__(
        self,
        store: StoreThreads,
        sessions: Sessions,
        limits: Limits,
        on_outdated: Callable[[StoreError], object],
    ) -> None:
        """`on_outdated` hears that a newer release has upgraded the store."""
        self._on_outdated = on_outdated
        self._referee = Referee(limits.grace_seconds, limits.absence_seconds)
        self._store, self._sessions = store, sessions
        self._troubles: dict[object, str] = {}
        """For each chore whose last try failed, what was wrong with the store."""
        self._began, self._last_round = time.time(), time.monotonic()
        self._announced: Notice | None = None
        self._logged: int | None = None
        """How far the operator's log has been copied to the server's."""
        self._in_touch_since = time.monotonic()

    async def run(self) -> None:
        """Give each chore its own loop, so that one which waits for the store delays no other."""
        if self._store.is_shared:
            following = [
                self._at_each_change(OPERATOR, self._follow_operator),
                self._at_each_change(machine_topic(self._store.machine), self._let_go),
            ]
        else:
            following = [self._every(1, self._follow_operator)]
        await asyncio.gather(
            *following,
            self._every(1, self._look_after_players),
            self._every(RENEWING_SECONDS, self._renew_presence),
            self._every(REFEREE_SECONDS, self._look_after_tables),
            self._every(PRUNING_SECONDS, self._prune),
        )

    def trouble(self) -> str | None:
        """Say why the server is not fit to take players, if it is not."""
        if time.monotonic() - self._last_round > HUNG_SECONDS:
            return "The server has stopped answering."
        troubles = dict(self._troubles)
        troubles.pop(self._prune, None)  # It would stand for an hour.
        return next((f"The store {trouble}." for trouble in troubles.values()), None)

    async def _every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        while True:
            await self._try(chore)
            await asyncio.sleep(seconds)

    async def _at_each_change(self, topic: str, chore: Callable[[], Awaitable[None]]) -> None:
        with self._store.notifications.following(topic) as changed:
            while await changed.wait():
                changed.clear()
                while not await self._try(chore):
                    await asyncio.sleep(1)

    async def _try(self, chore: Callable[[], Awaitable[None]]) -> bool:
        try:
            await chore()
        except StoreError as error:
            self._troubles[chore] = error.trouble
            if isinstance(error, Unavailable):
                self._in_touch_since = time.monotonic()
                self._referee.excuse_absence()
            elif error.trouble == NEWER:
                self._on_outdated(error)
            return False
        self._troubles.pop(chore, None)
        return True

    async def _look_after_players(self) -> None:
        self._last_round = time.monotonic()
        self._sessions.end_idle()
        if self._logged is not None:  # One may have come in just as the operator acted.
            await self._sessions.end_unwelcome(self._logged)

    async def _follow_operator(self) -> None:
        if self._store.is_shared:
            await self._store.read(lambda database: database.refuse_newer())
        await self._copy_operators_log()
        latest = await self._store.read(lambda database: notice(database, "announcement"))
        if latest and latest != self._announced and latest.at > self._began:
            self._announced = latest
            self._sessions.announce()

    async def _copy_operators_log(self) -> None:
        length = await self._store.read(lambda database: OperatorLog(database).length())
        if (logged := self._logged) is not None and logged < length:
            for entry in await self._store.read(lambda store: OperatorLog(store).after(logged)):
                log(printable(f"Operator's log: {entry}"))
                length = entry.number
        self._logged = length
        await self._sessions.end_unwelcome(length)

    async def _renew_presence(self) -> None:
        await self._sessions.renew_leases()
        # When the store has been away, the other machines need time to renew their leases too.
        has_waited = time.monotonic() - self._in_touch_since > 2 * RENEWING_SECONDS
        if has_waited or not self._store.is_shared:
            await self._sessions.leases.clear_expired()

    async def _let_go(self) -> None:
        await self._sessions.renew_leases()

    async def _look_after_tables(self) -> None:
        await self._store.write(self._referee.make_rounds)

    async def _prune(self) -> None:
        await self._store.write(prune)
