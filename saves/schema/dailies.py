"""Versions of the rules, first tries and spoiled dailies."""

from saves.schema.upgrading import use_up_first_tries

STEPS = (
    "ALTER TABLE scores ADD COLUMN rules INTEGER NOT NULL DEFAULT 1",
    "CREATE INDEX replays_by_age ON replays (profile, best, id)",
    "CREATE INDEX replays_by_uid ON replays (uid)",
    """CREATE TABLE spoiled_dailies (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game TEXT NOT NULL,
        date TEXT NOT NULL,
        mode TEXT NOT NULL,  -- which of the game's dailies
        generator INTEGER NOT NULL DEFAULT 1,
        reason TEXT NOT NULL,
        PRIMARY KEY (profile, game, date, mode, generator)
    )""",
    """CREATE TABLE first_tries (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game TEXT NOT NULL,
        date TEXT NOT NULL,
        mode TEXT NOT NULL DEFAULT '',
        generator INTEGER NOT NULL DEFAULT 1,
        uid TEXT,
        begun INTEGER NOT NULL DEFAULT 0,
        rules INTEGER NOT NULL DEFAULT 1,
        unplaced TEXT NOT NULL,  -- empty, and so first in the index, if it has a place
        merit INTEGER NOT NULL DEFAULT 0,
        tiebreak INTEGER NOT NULL DEFAULT 0,
        score INTEGER NOT NULL DEFAULT 0,
        progress TEXT NOT NULL DEFAULT '',
        merit_words TEXT NOT NULL DEFAULT '',
        variant TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (profile, game, date, mode, generator)
    )""",
    """CREATE INDEX first_tries_by_rank ON first_tries (
        game, date, mode, generator, rules DESC, unplaced, merit DESC, tiebreak, begun, profile
    )""",
    use_up_first_tries,
)
