"""A server's leaderboards, and what an import brings without a rank."""

from saves.standings import sum_up_everyone

STEPS = (
    """CREATE TABLE standings (  -- each player's scores on a leaderboard, summed up
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game TEXT NOT NULL,
        period TEXT NOT NULL,
        board TEXT NOT NULL,
        rules INTEGER NOT NULL,
        merit INTEGER NOT NULL,
        tiebreak INTEGER NOT NULL,
        since TEXT NOT NULL,
        earliest INTEGER NOT NULL,  -- the ids of scores
        shown INTEGER NOT NULL,
        games INTEGER NOT NULL,
        PRIMARY KEY (profile, period, game, board, rules)
    )""",
    sum_up_everyone,
    """CREATE INDEX standings_by_rank
       ON standings (game, period, board, rules, merit DESC, tiebreak, since, earliest)""",
    "ALTER TABLE first_tries ADD COLUMN points INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE daily_points (  -- the points of each player's first tries, added up
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game TEXT NOT NULL,  -- empty for the whole arcade
        period TEXT NOT NULL,
        points INTEGER NOT NULL,
        tries INTEGER NOT NULL,
        PRIMARY KEY (profile, game, period)
    )""",
    "CREATE INDEX daily_points_by_rank ON daily_points (game, period, points DESC, profile)",
    """CREATE TABLE imported_scores (  -- apart from the others, so that no leaderboard has them
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        uid TEXT NOT NULL,
        result BLOB NOT NULL,  -- JSON
        PRIMARY KEY (profile, uid)
    )""",
    "ALTER TABLE replays ADD COLUMN imported INTEGER NOT NULL DEFAULT 0",
)
