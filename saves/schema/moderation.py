"""Bans, kicks, reports and the operator's log."""

STEPS = (
    """CREATE TABLE addresses (  -- where each player has lately connected from
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        address TEXT NOT NULL,
        seen REAL NOT NULL,
        PRIMARY KEY (profile, address)
    )""",
    "ALTER TABLE bans RENAME TO first_bans",
    """CREATE TABLE bans (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        profile INTEGER UNIQUE REFERENCES profiles ON DELETE SET NULL,
        who TEXT NOT NULL,  -- the account's name at the time, a fingerprint or a network
        reason TEXT NOT NULL DEFAULT '',
        ends REAL,
        bars_newcomers INTEGER NOT NULL DEFAULT 1  -- at the addresses that the player uses
    )""",
    # A ban has its own copy of its keys, so that it outlives their account.
    """CREATE TABLE banned_keys (
        fingerprint TEXT NOT NULL,
        ban INTEGER NOT NULL REFERENCES bans ON DELETE CASCADE,
        PRIMARY KEY (fingerprint, ban)
    )""",
    "CREATE INDEX banned_keys_by_ban ON banned_keys (ban)",
    """CREATE TABLE banned_networks (
        network TEXT NOT NULL,
        ban INTEGER NOT NULL REFERENCES bans ON DELETE CASCADE,
        newcomers_until REAL,  -- NULL if it bars everyone, for as long as the ban lasts
        PRIMARY KEY (network, ban)
    )""",
    "CREATE INDEX banned_networks_by_ban ON banned_networks (ban)",
    # Each of 0.1.0's bans of a key becomes one of its account, if it has one.
    """INSERT INTO bans (profile, who) SELECT id, name FROM profiles
       WHERE id IN (SELECT profile FROM keys JOIN first_bans USING (fingerprint))""",
    "INSERT INTO banned_keys SELECT fingerprint, id FROM bans JOIN keys USING (profile)",
    """INSERT INTO bans (who) SELECT fingerprint FROM first_bans
       WHERE fingerprint NOT IN (SELECT fingerprint FROM keys)""",
    "INSERT INTO banned_keys SELECT who, id FROM bans WHERE profile IS NULL",
    "DROP TABLE first_bans",
    """CREATE TABLE operator_log (
        number INTEGER PRIMARY KEY,
        at REAL NOT NULL,
        operator TEXT NOT NULL,
        action TEXT NOT NULL,
        who TEXT NOT NULL,
        detail TEXT NOT NULL
    )""",
    # Writers queue for its one row, so entries are committed in the order of their numbers.
    "CREATE TABLE operator_log_length (id INTEGER PRIMARY KEY, entries INTEGER NOT NULL)",
    "INSERT INTO operator_log_length VALUES (1, 0)",
    """CREATE TABLE kicks (
        profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
        entry INTEGER NOT NULL,  -- in the log: it ends the sessions that began before that
        reason TEXT NOT NULL
    )""",
    """CREATE TABLE reports (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        at REAL NOT NULL,
        source TEXT NOT NULL,  -- the reporter's account, or a guest's address
        reporter TEXT NOT NULL,
        reason TEXT NOT NULL,
        kind TEXT NOT NULL,  -- what sort of thing is reported
        thing TEXT NOT NULL,  -- which one
        profile INTEGER REFERENCES profiles ON DELETE SET NULL,  -- whose it is
        -- The rest are copies, since the thing and its author may soon be gone.
        name TEXT NOT NULL,
        address TEXT NOT NULL,
        text TEXT NOT NULL,
        context TEXT NOT NULL,
        closed REAL,
        UNIQUE (source, kind, thing)
    )""",
    "CREATE INDEX reports_by_profile ON reports (profile)",
    "CREATE INDEX open_reports ON reports (id) WHERE closed IS NULL",
)
