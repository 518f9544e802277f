"""The rooms that players have published, and how others have fared in them."""

STEPS = (
    """CREATE TABLE workshop_rooms (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,  -- what players know it by
        game TEXT NOT NULL,
        author INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        layout TEXT NOT NULL,  -- a digest of all but its words
        date TEXT NOT NULL,
        removed REAL,
        is_forbidden INTEGER NOT NULL DEFAULT 0,  -- it was the operator who removed it
        neighbours INTEGER NOT NULL DEFAULT 0,  -- those counted who came from the author's address
        was_liked INTEGER NOT NULL DEFAULT 0,  -- its author has been told of a first like
        -- The rest are summed from workshop_players, so that an index can order by them.
        players INTEGER NOT NULL DEFAULT 0,
        tries INTEGER NOT NULL DEFAULT 0,
        clears INTEGER NOT NULL DEFAULT 0,
        likes INTEGER NOT NULL DEFAULT 0,
        hardness INTEGER NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX rooms_by_author ON workshop_rooms (author, number)",
    "CREATE UNIQUE INDEX rooms_by_layout ON workshop_rooms (layout) WHERE removed IS NULL",
    "CREATE INDEX newest_rooms ON workshop_rooms (game, number) WHERE removed IS NULL",
    "CREATE INDEX liked_rooms ON workshop_rooms (game, likes, number) WHERE removed IS NULL",
    "CREATE INDEX hardest_rooms ON workshop_rooms (game, hardness, number) WHERE removed IS NULL",
    "CREATE INDEX removed_rooms ON workshop_rooms (removed) WHERE removed IS NOT NULL",
    """CREATE TABLE workshop_phrases (  -- each run of words in the name of a published room
        phrase TEXT NOT NULL,
        room INTEGER NOT NULL REFERENCES workshop_rooms ON DELETE CASCADE,
        PRIMARY KEY (phrase, room)
    )""",
    "CREATE INDEX workshop_phrases_by_room ON workshop_phrases (room)",
    """CREATE TABLE workshop_players (
        room INTEGER NOT NULL REFERENCES workshop_rooms ON DELETE CASCADE,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        counts INTEGER NOT NULL,  -- whether this row is in the room's sums
        tries INTEGER NOT NULL DEFAULT 0,  -- up to the first clear
        cleared INTEGER NOT NULL DEFAULT 0,
        liked INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (room, profile)
    )""",
    "CREATE INDEX workshop_players_by_profile ON workshop_players (profile, room)",
    """CREATE TABLE workshop_bests (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        room INTEGER NOT NULL REFERENCES workshop_rooms ON DELETE CASCADE,
        board TEXT NOT NULL,
        shortfall INTEGER NOT NULL,  -- the score, negated, so that one order ranks all three
        ticks INTEGER NOT NULL,
        at REAL NOT NULL,
        uid TEXT NOT NULL,  -- of its replay
        PRIMARY KEY (profile, room, board)
    )""",
    """CREATE INDEX workshop_bests_by_rank
       ON workshop_bests (room, board, shortfall, ticks, at, profile)""",
)
