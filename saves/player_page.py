"""What anyone on a server may see of a player. Nothing that was imported is in it."""

import datetime
from typing import NamedTuple

from games import GAME_IDS
from games.engine.streaks import Streak, streak_of
from saves.boards import Row, ScoresBoard, arcade_boards, order_of
from saves.database import Database, Refused
from saves.periods import ALL_TIME, month_of
from saves.profile import Profile
from saves.ratings import Ratings, Rung, rated_games
from saves.replays import Replay
from saves.standings import Key

LATEST_REPLAYS = 20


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
    streaks: dict[str, Streak]
    """By game, for those whose dailies they have played."""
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
    played = {game: player.first_tries.dates(game) for game in GAME_IDS}
    shows_replays = viewer == profile or player.settings.spectators
    return PlayerPage(
        profile=profile,
        name=named[0][0],
        this_month=this_month,
        all_time=all_time,
        ratings=list(filter(None, rungs)),
        streaks={game: streak_of(days, today) for game, days in played.items() if days},
        bests=_bests(database, profile),
        replays=player.replays.played_here(LATEST_REPLAYS) if shows_replays else None,
    )


def _bests(database: Database, profile: int) -> list[Best]:
    query = "SELECT game, period, board, rules FROM standings WHERE profile = ? AND period = ?"
    keys = (Key(*row) for row in database.execute(query, profile, ALL_TIME) if row[0] in GAME_IDS)
    boards = (ScoresBoard(database, key) for key in sorted(keys, key=order_of))
    return [
        Best(board.game, board.title, board.words_for(row), row)
        for board in boards
        if (row := board.row_of(profile))
    ]
