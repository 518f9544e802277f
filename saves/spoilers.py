"""The dailies that a player has had help with, and can no longer be ranked in."""

import datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from games.engine.log import Setup
from saves.database import Database


class Spoiled(Struct, frozen=True, forbid_unknown_fields=True):
    """One day's daily of one game, and why every try at it is now unranked."""

    game: str
    date: datetime.date
    reason: Annotated[str, Meta(pattern=r"\A[ -~]{1,40}\Z")]


class SpoiledDailies:
    """One player's spoiled dailies. None is ever unspoiled, and each keeps its first reason."""

    def __init__(self, database: Database, profile_id: int) -> None:
        self._database = database
        self._profile = profile_id

    def add(self, spoiled: Spoiled) -> None:
        self._database.execute(
            "INSERT OR IGNORE INTO spoiled_dailies VALUES (?, ?, ?, ?)",
            *(self._profile, spoiled.game, spoiled.date.isoformat(), spoiled.reason),
        )

    def reason(self, game: str, date: datetime.date) -> str | None:
        query = "SELECT reason FROM spoiled_dailies WHERE profile = ? AND game = ? AND date = ?"
        rows = self._database.execute(query, self._profile, game, date.isoformat())
        return rows[0][0] if rows else None

    def applied_to(self, setup: Setup) -> Setup:
        """Return the setup, made unranked if it is a try at a spoiled daily."""
        if setup.daily and not setup.unranked and (reason := self.reason(setup.game, setup.date)):
            return msgspec.structs.replace(setup, unranked=reason)
        return setup

    def all(self) -> list[Spoiled]:
        query = "SELECT game, date, reason FROM spoiled_dailies WHERE profile = ? ORDER BY 1, 2"
        rows = self._database.execute(query, self._profile)
        with self._database.reporting():
            return [
                Spoiled(game, msgspec.convert(date, datetime.date), reason)
                for game, date, reason in rows
            ]
