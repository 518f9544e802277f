"""What anyone on a server may see of a player. Nothing that was imported is in it."""

import datetime
from collections import Counter
from typing import NamedTuple

from games import GAME_IDS, game_info
from saves.boards import Row, ScoresBoard, arcade_boards, order_of
from saves.database import Database, Refused
from saves.periods import ALL_TIME, month_of
from saves.profile import Profile
from saves.ratings import Ratings, Rung, rated_games
from saves.replays import Replay
from saves.standings import Key

LATEST_REPLAYS = 20


class Streak(NamedTuple):
    """Days in a row on which a game's daily was played. Today ends none while it lasts."""

    game: str
    current: int
    longest: int


class Best(NamedTuple):
    """A player's row on one leaderboard of all time."""

    game: str
    leaderboard: str
    words: str
    row: Row


class PlayerPage(NamedTuple):
    profile: int
    name: str
    this_month: Row | None
    """Their row in the ranking of the whole arcade."""
    all_time: Row | None
    ratings: list[Rung]
    streaks: list[Streak]
    bests: list[Best]
    replays: list[Replay] | None
    """The latest first, unless the player refuses spectators. To watch one may spoil a daily."""


def page_of(
    database: Database, profile: int, today: datetime.date, viewer: int | None = None
) -> PlayerPage:
    """Read a page as `viewer` may see it, or raise Refused if there is no such player."""
    named = database.execute("SELECT name FROM profiles WHERE id = ?", profile)
    if not named:
        raise Refused("That player has left the arcade.")
    this_month, all_time = (
        arcade_boards(database, period)[0].row_of(profile) for period in (month_of(today), ALL_TIME)
    )
    rungs = (Ratings(database).rung_of(profile, game) for game in rated_games())
    player = Profile(database, profile)
    shows_replays = viewer == profile or player.settings.spectators
    return PlayerPage(
        profile=profile,
        name=named[0][0],
        this_month=this_month,
        all_time=all_time,
        ratings=list(filter(None, rungs)),
        streaks=_streaks(database, profile, today),
        bests=_bests(database, profile),
        replays=player.replays.played_here(LATEST_REPLAYS) if shows_replays else None,
    )


def _streaks(database: Database, profile: int, today: datetime.date) -> list[Streak]:
    query = "SELECT DISTINCT date FROM first_tries WHERE profile = ? AND game = ? AND date <= ?"
    streaks = []
    for game in (it for it in GAME_IDS if game_info(it).has_daily):
        dates = database.execute(query, profile, game, today.isoformat())
        if ages := sorted((today - datetime.date.fromisoformat(it)).days for (it,) in dates):
            # The days of one streak are all the same distance from their places in the list.
            runs = Counter(age - place for place, age in enumerate(ages))
            streaks.append(Streak(game, runs[ages[0]] if ages[0] <= 1 else 0, max(runs.values())))
    return streaks


def _bests(database: Database, profile: int) -> list[Best]:
    query = "SELECT game, period, board, rules FROM standings WHERE profile = ? AND period = ?"
    keys = (Key(*row) for row in database.execute(query, profile, ALL_TIME) if row[0] in GAME_IDS)
    boards = (ScoresBoard(database, key) for key in sorted(keys, key=order_of))
    return [
        Best(board.game, board.title, board.words_for(row), row)
        for board in boards
        if (row := board.row_of(profile))
    ]
