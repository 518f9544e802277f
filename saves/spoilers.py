"""The dailies that a player has had help with, and can no longer be ranked in."""

import datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from games import daily_of
from games.engine.daily import Daily
from games.engine.game import Status
from games.engine.log import Setup
from saves.database import Database
from saves.fields import LeaderboardName, Version
from saves.first_tries import IS_DAILY, key_of


class Spoiled(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A daily, and why every try at it is now unranked."""

    game: str
    date: datetime.date
    reason: Annotated[str, Meta(pattern=r"\A[ -~]{1,40}\Z")]
    mode: LeaderboardName = ""
    generator: Version = 1

    @property
    def daily(self) -> Daily:
        return Daily(self.game, self.date, self.mode, self.generator)


class SpoiledDailies:
    """One player's spoiled dailies. None is ever unspoiled, and each keeps its first reason."""

    def __init__(self, database: Database, profile_id: int) -> None:
        self._database = database
        self._profile = profile_id

    def add(self, daily: Daily, reason: str) -> None:
        self._database.execute(
            """INSERT INTO spoiled_dailies (profile, game, date, mode, generator, reason)
               VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""",
            *(self._profile, *key_of(daily), reason),
        )

    def add_if_aided(self, setup: Setup, status: Status) -> None:
        """Spoil a daily in which the player has taken help, such as an undo."""
        if (daily := daily_of(setup)) and (aid := status.unranked):
            self.add(daily, f"{aid} earlier")

    def reason(self, daily: Daily) -> str | None:
        query = f"SELECT reason FROM spoiled_dailies WHERE profile = ? AND {IS_DAILY}"
        rows = self._database.select_own(self._profile, query, *key_of(daily))
        return rows[0][0] if rows else None

    def applied_to(self, setup: Setup) -> Setup:
        """Return the setup, made unranked if it is a try at a spoiled daily."""
        if not setup.unranked and (daily := daily_of(setup)) and (reason := self.reason(daily)):
            return msgspec.structs.replace(setup, unranked=reason)
        return setup

    def all(self) -> list[Spoiled]:
        query = """SELECT game, date, reason, mode, generator FROM spoiled_dailies
                   WHERE profile = ? ORDER BY game, date, mode, generator"""
        rows = self._database.execute(query, self._profile)
        with self._database.reporting():
            return [
                Spoiled(game, msgspec.convert(date, datetime.date), *rest)
                for game, date, *rest in rows
            ]
