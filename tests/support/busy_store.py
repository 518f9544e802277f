"""A server's store after much play, as 0.1.0 would have left it, and what a player does there."""

import datetime
import json
import sqlite3
import zlib
from contextlib import closing
from random import Random

import msgspec

from games import GAME_IDS
from games.engine.daily import Daily
from games.engine.snapshot import Snapshot
from saves.first_tries import FirstTries
from saves.ratings import rated_games
from saves.recordings import encode_entries, recording_of
from saves.schema import MIGRATIONS
from saves.sqlite import FILE_NAME
from tests.support.playing import TODAY, let_bot_play, new_run

A_YEAR = 5000
"""Accounts. Each has 40 scores with their replays, and three suspended games."""
SCORES_EACH, SUSPENDED_EACH = 40, 3
BOARDS = {
    "sneak-ops": ["{} real", "{} turns"],
    "parasites": [""],
    "once-a-pawn": ["easy", "normal", "hard"],
    "espionage": [f"{level}, {size} a side" for level in ("normal", "hard") for size in (1, 2)],
    "nichimoto": [
        f"{name}, {speed}" for name in ("hiragana", "greek") for speed in ("easy", "hard")
    ],
}


def fill(folder, accounts, replay_bytes=4000):
    """Write a store of schema 1. Every replay is one short game's, padded to a usual size."""
    folder.mkdir(parents=True, exist_ok=True)
    chance, run = Random(0), let_bot_play(new_run(), 30)
    recording = zlib.compress(recording_of(run)).ljust(replay_bytes, b"\0")
    saved = msgspec.json.encode(run.setup), run.tick, *Snapshot.of(run.state)
    with closing(sqlite3.connect(folder / FILE_NAME)) as store, store:
        store.execute("PRAGMA synchronous = OFF")
        for statement in MIGRATIONS[0]:
            store.execute(statement)
        store.execute("PRAGMA user_version = 1")
        store.execute("INSERT INTO profiles VALUES (1, 'Player', 0)")
        profiles = range(2, accounts + 2)
        store.executemany(
            "INSERT INTO profiles VALUES (?, ?, 0)", ((it, f"p{it}") for it in profiles)
        )
        store.executemany(
            "INSERT INTO keys VALUES (?, ?)", ((f"SHA256:{it}", it) for it in profiles)
        )
        for number in range(accounts * SCORES_EACH):
            date = TODAY - datetime.timedelta(364 - number * 365 // (accounts * SCORES_EACH))
            _add_game(store, chance, chance.choice(profiles), f"{number:016x}", date, recording)
        for row in range(1, accounts * SUSPENDED_EACH + 1):
            store.execute(
                """INSERT INTO suspended (id, profile, uid, revision, setup, tick, digest, state)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
                (row, chance.choice(profiles), f"f{row:015x}", row, *saved),
            )
            store.execute(
                "INSERT INTO suspended_log VALUES (NULL, ?, ?)", (row, encode_entries(run.log))
            )


def _add_game(store, chance, profile, uid, date, recording):
    game = chance.choice([it for it in GAME_IDS if it in BOARDS])
    board = chance.choice(BOARDS[game]).format(date)
    daily = game == "sneak-ops" or (game == "parasites" and chance.random() < 0.5)
    score = chance.randrange(2 if game == "espionage" else 5000 if game == "parasites" else 200)
    row = profile, uid, game, score, "level 3", str(date), daily, board, chance.randrange(9000)
    store.execute("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    about = {"uid": uid, "game": game, "date": str(date), "score": score, "progress": "level 3"}
    about |= {"outcome": "won", "best": False, "daily": daily, "ticks": 30, "table": board}
    row = profile, uid, json.dumps(about).encode(), recording
    store.execute("INSERT INTO replays VALUES (NULL, ?, ?, ?, 0, ?)", row)


def place_first_tries(database):
    """Once it has migrated, give each daily score the first try that a later release notes."""
    with database.transaction():
        database.execute(
            """UPDATE first_tries SET unplaced = '', uid = scores.uid, merit = scores.score,
                   score = scores.score
               FROM scores WHERE scores.profile = first_tries.profile AND daily = 1
                   AND (scores.game, scores.date) = (first_tries.game, first_tries.date)"""
        )
        for game, date in database.execute("SELECT DISTINCT game, date FROM first_tries"):
            FirstTries(database, 0).award(Daily(game, datetime.date.fromisoformat(date)))


def rate_everyone(database):
    """Once it has migrated, give each account ratings, results and a finished table."""
    with database.transaction():
        for game in rated_games():
            database.execute(
                """INSERT INTO ratings SELECT id, ?, 25, 5, 1000 + id * 7919 % 1000, id % 2, 9, 9, 0
                   FROM profiles""",
                game,
            )
            database.execute(
                "INSERT INTO results SELECT uid, game, 0, '' FROM scores WHERE game = ?", game
            )
            database.execute(
                """INSERT INTO head_to_head SELECT profile, 1 + id % ?, game, 1, 1, 0 FROM scores
                   WHERE game = ? ON CONFLICT DO NOTHING""",
                *(database.execute("SELECT count(*) FROM profiles")[0][0], game),
            )
        database.execute(
            """INSERT INTO rating_changes
               SELECT uid, profile, 1500, 1510 FROM scores JOIN results USING (uid)"""
        )
        setup = msgspec.json.encode(new_run("espionage").setup)
        database.execute(
            """INSERT INTO tables (code, uid, setup, size, listed, started, turn_began, outcome)
               SELECT 'T' || id, 'T' || id, ?, 4, 1, 1, 0, 'won' FROM profiles""",
            setup,
        )
        database.execute(
            """INSERT INTO seats (code, seat, profile, seen, closed)
               SELECT 'T' || id, 0, id, 0, 1 FROM profiles"""
        )


GIVING_UP = "press p; choose Give up; choose Give up; wait 3"
ERRANDS = {
    "The home screen": (None, "expect Settings"),
    **{f"Scores of {game}": (game, "choose Scores; expect Other games") for game in BOARDS},
    "A game, to its game-over dialog": (
        "parasites",
        f"choose New game; wait 4; {GIVING_UP}; expect Play again",
    ),
    "A daily, to its game-over dialog": (
        "parasites",
        f"choose Daily cave; wait 1; {GIVING_UP}; expect Play again",
    ),
    "Replays": (None, "choose Replays"),
    "Sneak Ops' calendar": ("sneak-ops", "choose Calendar"),
    "My rooms, and saving one": (
        "sneak-ops",
        "choose More; choose My rooms; choose New room; press enter",
    ),
}
"""Key scripts, each with the game whose title it opens on."""
SERVER_ERRANDS = {
    **{f"A server's scores of {it}": (it, "choose Scores; press tab tab tab") for it in BOARDS},
    "A server's longest leaderboard": ("parasites", "choose Scores; press shift+tab down enter"),
    "The arcade's ranking": ("parasites", "choose Scores; choose The whole arcade"),
    "A player's page": ("parasites", "choose Scores; choose Your page; press tab"),
    "A server's home screen and lobby": (None, "choose Tables; choose Challenge a player"),
    "The ladders": (None, "choose Tables; choose Ladders; press right"),
    "A quick match": (None, "choose Quick match; choose Find an opponent; choose Cancel"),
    "The Workshop's lists": (
        "sneak-ops",
        "choose More; choose Workshop; press right tab right tab right tab",
    ),
    "A Workshop room": (
        "sneak-ops",
        "choose More; choose Workshop; press enter tab; expect Clear rate",
    ),
}
"""The same, for screens that only a server has. The first account runs them."""
