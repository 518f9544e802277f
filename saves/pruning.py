"""Clearing out what a server would otherwise keep for ever, though nobody has played it."""

import time

from games import game_info
from saves.accounts import DAY
from saves.addresses import Addresses
from saves.bans import Bans
from saves.changes import forget_changes
from saves.database import Database, player_lock
from saves.profile import LOCAL_PROFILE, Profile
from saves.reports import Reports
from saves.tables import Tables
from saves.workshop.rooms import prune_rooms

DAYS_KEPT = 7
DAYS_UNSEEN = 30
"""How long a finished table waits for a player to see its result."""


def prune(database: Database) -> None:
    """Delete old games with no move, old tables that never started, and tables that all have left.

    Each game is a transaction of its own, so that no player's save waits for long.
    """
    now = time.time()
    old = now - DAYS_KEPT * DAY
    query = "SELECT profile, id FROM suspended WHERE untouched_since < ? AND profile != ?"
    for profile, row in database.execute(query, old, LOCAL_PROFILE):
        games = Profile(database, profile).suspended
        with database.transaction(player_lock(profile)):
            for game in games.never_played():
                # Where wins are counted, to drop a bad deal unplayed would save a streak.
                if game.id == row and not game_info(game.setup.game).counts_wins:
                    games.delete(game.id, game.setup, game.uid)
    Tables(database).prune(waiting_since=old, unseen_since=now - DAYS_UNSEEN * DAY)
    forget_changes(database, before=now - DAY)
    database.execute("DELETE FROM sign_ups WHERE at < ?", now - DAY)
    Addresses(database).prune()
    Bans(database).prune()
    Reports(database).prune()
    prune_rooms(database)
