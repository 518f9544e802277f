"""The tables of 0.1.0, which never change."""

STEPS = (
    """CREATE TABLE profiles (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        guest INTEGER NOT NULL DEFAULT 0  -- deleted when they leave
    )""",
    """CREATE TABLE settings (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        name TEXT NOT NULL,
        value BLOB NOT NULL,  -- JSON
        PRIMARY KEY (profile, name)
    )""",
    """CREATE TABLE scores (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        uid TEXT NOT NULL,  -- one game has one score, however often it is continued
        game TEXT NOT NULL,
        score INTEGER NOT NULL,
        progress TEXT NOT NULL,
        date TEXT NOT NULL,
        daily INTEGER NOT NULL,
        board TEXT NOT NULL,  -- which of the game's leaderboards
        tiebreak INTEGER NOT NULL,
        UNIQUE (profile, uid)
    )""",
    "CREATE INDEX scores_by_table ON scores (game, board)",
    """CREATE TABLE suspended (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        uid TEXT NOT NULL,
        setup BLOB NOT NULL,  -- JSON
        revision INTEGER NOT NULL DEFAULT 0,  -- highest for the game saved last
        score INTEGER NOT NULL DEFAULT 0,
        progress TEXT NOT NULL DEFAULT '',
        tick INTEGER NOT NULL DEFAULT 0,
        digest TEXT,
        state BLOB  -- a cache: the log is the truth
    )""",
    """CREATE TABLE suspended_log (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        suspended INTEGER NOT NULL REFERENCES suspended ON DELETE CASCADE,
        entries BLOB NOT NULL  -- JSON Lines: what one save added
    )""",
    """CREATE TABLE progress (  -- what outlives a game: badges, checkpoints, skins
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        value BLOB NOT NULL,  -- JSON
        PRIMARY KEY (profile, game, name)
    )""",
    """CREATE TABLE replays (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        uid TEXT NOT NULL,
        about BLOB NOT NULL,  -- JSON
        best INTEGER NOT NULL,
        recording BLOB NOT NULL,  -- JSON Lines, through zlib
        UNIQUE (profile, uid)
    )""",
    "CREATE INDEX suspended_log_by_game ON suspended_log (suspended)",
    # The rest is a server's. Times are seconds since 1970.
    """CREATE TABLE keys (
        fingerprint TEXT PRIMARY KEY,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE
    )""",
    """CREATE TABLE key_codes (
        profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
        code TEXT NOT NULL,
        expires REAL NOT NULL
    )""",
    "CREATE TABLE bans (fingerprint TEXT PRIMARY KEY)",
    "CREATE TABLE sign_ups (address TEXT NOT NULL, at REAL NOT NULL)",
    """CREATE TABLE presence (
        profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
        game TEXT,
        uid TEXT,  -- of the game that they play, if it may be watched
        watching TEXT  -- the uid of another's
    )""",
    """CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        uid TEXT NOT NULL,
        setup BLOB NOT NULL,  -- JSON
        size INTEGER NOT NULL,
        listed INTEGER NOT NULL,
        started INTEGER NOT NULL,
        turn_began REAL NOT NULL
    )""",
    """CREATE TABLE seats (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        seen REAL NOT NULL,
        PRIMARY KEY (code, seat)
    )""",
    """CREATE TABLE table_log (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        tick INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        action TEXT NOT NULL,
        PRIMARY KEY (code, tick)
    )""",
    """CREATE TABLE chat (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        audience INTEGER,  -- a team, or NULL for the whole table
        at REAL NOT NULL,
        text TEXT NOT NULL
    )""",
)
