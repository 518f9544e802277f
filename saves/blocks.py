"""Muting hides another player's chat. Blocking also keeps the two from playing together."""

from typing import Literal, NamedTuple, TypeAlias

from saves.changes import PLAYING, announce, game_topic
from saves.database import Database, Refused

Kind: TypeAlias = Literal["muted", "blocked"]
MOST_BLOCKS = 200


class Block(NamedTuple):
    profile: int
    name: str
    kind: Kind


class Blocks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def between(self, one: int, other: int) -> bool:
        """Tell whether either player has blocked the other."""
        return "blocked" in (self.kind(one, other), self.kind(other, one))

    def kind(self, profile: int, other: int) -> Kind | None:
        query = "SELECT kind FROM blocks WHERE profile = ? AND other = ?"
        rows = self._database.execute(query, profile, other)
        return rows[0][0] if rows else None

    def of(self, profile: int) -> list[Block]:
        """List those whom a player has muted or blocked."""
        query = """SELECT other, name, kind FROM blocks JOIN profiles ON profiles.id = other
                   WHERE profile = ? ORDER BY name"""
        return [Block(*row) for row in self._database.execute(query, profile)]

    def put(self, profile: int, other: int, kind: Kind | None) -> None:
        """Mute or block another player or, with no kind, do neither any more."""
        if kind is None:
            query = "DELETE FROM blocks WHERE profile = ? AND other = ?"
            self._database.execute(query, profile, other)
            return
        if other == profile:
            raise Refused("That is you.")
        if not self.kind(profile, other) and len(self.of(profile)) >= MOST_BLOCKS:
            raise Refused(f"You can mute or block up to {MOST_BLOCKS} players.")
        query = """INSERT INTO blocks SELECT ?, id, ? FROM profiles WHERE id = ?
                   ON CONFLICT (profile, other) DO UPDATE SET kind = excluded.kind"""
        if not self._database.change(query, profile, kind, other):
            raise Refused("That player has gone.")
        query = "SELECT uid FROM presence WHERE profile = ? AND uid IS NOT NULL"
        for (uid,) in self._database.execute(query, profile):  # The other may be watching it.
            announce(self._database, game_topic(uid), PLAYING)
