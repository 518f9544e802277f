"""Quick matches, challenges and rematches. Each is a table that starts when its players are in."""

import time
from contextlib import suppress

from games.engine.log import Setup
from saves.accounts import Accounts, Player
from saves.database import Database, Refused
from saves.presence import LEASE_SECONDS
from saves.profile import Profile
from saves.tables.directory import Tables
from saves.tables.status import Terms
from saves.tables.table import Table


class Matchmaking:
    """Finds games for one player. A game's seed also draws who has the first seat."""

    def __init__(self, database: Database, profile: int) -> None:
        self._database, self._profile = database, profile
        self._tables = Tables(database)

    def quick_match(self, setup: Setup, turn_seconds: int) -> Table:
        """Join whoever has waited longest for this game and clock, or else wait."""
        terms = Terms("quick", turn_seconds, wants_rating=True)
        for table in _alike(self._tables.of(self._profile), setup, terms):
            if not table.status().started:
                return table
        return self._join_seeker(setup, terms) or self._tables.open(
            self._profile, setup, 2, is_listed=True, terms=terms, seat=setup.seed % 2
        )

    def pair(self, own: Table) -> None:
        """Move from a quick match of one's own to another's, if two have come to wait apart."""
        # It holds two tables, so two machines that did so at once could deadlock.
        with suppress(Refused), self._database.transaction("pairing"), own.held() as status:
            if [it.profile for it in status.seats.values()] == [self._profile] and (
                others := _alike(self._tables.seeking(self._profile), own.setup, own.terms)
            ):
                own.cancel()
                others[0].sit(self._profile)
                others[0].step_away(self._profile)
                others[0].start_if_ready()

    def stop_seeking(self) -> None:
        """Leave the quick matches of minutes that have not started."""
        for table in self._tables.of(self._profile):
            if table.terms.kind == "quick" and not table.terms.is_correspondence:
                with suppress(Refused):
                    table.leave(self._profile)

    def challenge(self, opponent: int, setup: Setup, turn_seconds: int, is_rated: bool) -> Table:
        if opponent == self._profile:
            raise Refused("That is you.")
        terms, seat = Terms("challenge", turn_seconds, is_rated), setup.seed % 2
        with self._database.transaction(f"challenge {sorted((self._profile, opponent))}"):
            for table in self._tables.of(self._profile):
                status = table.status()
                is_pending = table.terms.is_by_invitation and not status.started
                if is_pending and status.seat_of(opponent) is not None:
                    raise Refused("There is a challenge between you already.")
            return self._invite(setup, 2, terms, {seat: self._profile, 1 - seat: opponent})

    def rematch(self, old: Table, setup: Setup) -> Table:
        """Offer the same players another game with the sides changed, or accept such an offer."""
        with old.held() as status:
            if status.rematch and (table := self._tables.with_uid(status.rematch)):
                return self.join(table)
            if not status.outcome:
                raise Refused("The game is not over.")
            if status.vanished:
                raise Refused("A player of that game has gone.")
            players = {(at + 1) % old.size: it.profile for at, it in status.seats.items()}
            table = self._invite(setup, old.size, old.terms._replace(kind="rematch"), players)
            query = "UPDATE tables SET rematch = ? WHERE code = ?"
            self._database.execute(query, table.uid, old.code)
        if len(players) == 1:
            table.start(self._profile)
        return table

    def join(self, table: Table) -> Table:
        """Sit down at a table, or accept its invitation."""
        table.sit(self._profile)
        table.start_if_ready()
        return table

    def others_here(self, most: int) -> list[Player]:
        """List the latest players to have connected, but for those who would not be asked.

        Those are the muted, the blocked, the blockers, and whoever refuses spectators.
        """
        rows = self._database.execute(
            """SELECT profile FROM presence
               WHERE profile != ? AND seen > ? AND NOT EXISTS (
                   SELECT 1 FROM blocks WHERE blocks.profile = ? AND other = presence.profile
               ) AND NOT EXISTS (
                   SELECT 1 FROM blocks
                   WHERE blocks.profile = presence.profile AND other = ? AND kind = 'blocked')
               ORDER BY since DESC LIMIT ?""",
            *(self._profile, time.time() - LEASE_SECONDS, self._profile, self._profile, most),
        )
        willing = (it for (it,) in rows if Profile(self._database, it).settings.spectators)
        players = filter(None, map(Accounts(self._database).player, willing))
        return sorted(players, key=lambda it: it.name.casefold())

    def named(self, name: str) -> Player | None:
        alike = Accounts(self._database).named_like(name := name.strip())
        return min(alike, key=lambda it: it.name != name, default=None)

    def is_here(self, profile: int) -> bool:
        query = "SELECT 1 FROM presence WHERE profile = ? AND seen > ?"
        return bool(self._database.execute(query, profile, time.time() - LEASE_SECONDS))

    def _join_seeker(self, setup: Setup, terms: Terms) -> Table | None:
        for table in _alike(self._tables.seeking(self._profile), setup, terms):
            with suppress(Refused):  # Someone else was quicker.
                return self.join(table)
        return None

    def _invite(self, setup: Setup, size: int, terms: Terms, players: dict[int, int]) -> Table:
        own = next(seat for seat, profile in players.items() if profile == self._profile)
        table = self._tables.open(self._profile, setup, size, False, terms, own)
        for seat, profile in players.items():
            if seat != own:
                table.invite(profile, seat)
        for it in table.status().seats.values():
            if terms.is_correspondence and it.is_guest:
                raise Refused(f"{it.name} is a guest, and cannot play for days.")
            if not (terms.is_correspondence or it.is_connected or it.profile == self._profile):
                raise Refused(f"{it.name} is not here. Offer a game of days.")
        return table


def _alike(tables: list[Table], setup: Setup, terms: Terms) -> list[Table]:
    return [it for it in tables if (it.setup.game, it.terms) == (setup.game, terms)]
