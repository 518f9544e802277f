"""The results of games between people, and the ratings and records that they add up to."""

STEPS = (
    """CREATE TABLE results (
        uid TEXT PRIMARY KEY,  -- a table's, so that its game is counted once
        game TEXT NOT NULL,
        at REAL NOT NULL,
        unrated TEXT NOT NULL  -- why, or empty if it is rated
    )""",
    """CREATE TABLE rating_changes (
        uid TEXT NOT NULL REFERENCES results ON DELETE CASCADE,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        old_points INTEGER NOT NULL,
        new_points INTEGER NOT NULL,
        PRIMARY KEY (uid, profile)
    )""",
    "CREATE INDEX rating_changes_by_profile ON rating_changes (profile)",
    """CREATE TABLE ratings (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game TEXT NOT NULL,
        mu REAL NOT NULL,  -- openskill's estimate, and its doubt
        sigma REAL NOT NULL,
        points INTEGER NOT NULL,
        provisional INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        PRIMARY KEY (profile, game)
    )""",
    "CREATE INDEX ladder ON ratings (game, provisional, points DESC, profile)",
    """CREATE TABLE head_to_head (  -- each pair is here twice, once from either side
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        opponent INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game TEXT NOT NULL,
        wins INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        PRIMARY KEY (profile, opponent, game)
    )""",
    "CREATE INDEX head_to_head_by_opponent ON head_to_head (opponent)",
)
