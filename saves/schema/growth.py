"""The indexes that keep a large store as quick as a small one."""

from saves.schema.upgrading import SqliteOnly, fold_names

STEPS = (
    # A name in one case, so that a constraint keeps two players from sharing it.
    "ALTER TABLE profiles ADD COLUMN folded_name TEXT",
    "CREATE UNIQUE INDEX profiles_by_name ON profiles (folded_name)",
    fold_names,
    "CREATE INDEX guests ON profiles (id) WHERE guest = 1",
    "CREATE INDEX keys_by_profile ON keys (profile)",
    "CREATE INDEX key_codes_by_code ON key_codes (code)",
    "CREATE INDEX sign_ups_by_address ON sign_ups (address, at)",
    "CREATE INDEX suspended_by_profile ON suspended (profile, revision)",
    # When a game was first saved, for as long as it has had no move.
    "ALTER TABLE suspended ADD COLUMN untouched_since REAL",
    SqliteOnly("""UPDATE suspended SET untouched_since = strftime('%s', 'now') WHERE NOT EXISTS (
           SELECT 1 FROM suspended_log
           WHERE suspended_log.suspended = suspended.id
               AND instr(entries, CAST('"move"' AS BLOB))
       )"""),
    """CREATE INDEX untouched_games ON suspended (untouched_since)
       WHERE untouched_since IS NOT NULL""",
    # A row lasts only while a server renews `seen`, so none outlives a server that is killed.
    "ALTER TABLE presence ADD COLUMN address TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE presence ADD COLUMN since REAL NOT NULL DEFAULT 0",
    "ALTER TABLE presence ADD COLUMN seen REAL NOT NULL DEFAULT 0",
    "CREATE INDEX spectators ON presence (watching) WHERE watching IS NOT NULL",
    "CREATE INDEX tables_by_uid ON tables (uid)",
    "CREATE INDEX waiting_tables ON tables (turn_began) WHERE started = 0",
    "CREATE UNIQUE INDEX seats_by_profile ON seats (profile, code)",
    "CREATE INDEX chat_by_table ON chat (code, id)",
    "CREATE INDEX chat_by_profile ON chat (profile, at)",
    # Scores get an id of their own, which orders those that tie.
    """CREATE TABLE numbered_scores (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        uid TEXT NOT NULL,
        game TEXT NOT NULL,
        score INTEGER NOT NULL,
        progress TEXT NOT NULL,
        date TEXT NOT NULL,
        daily INTEGER NOT NULL,
        board TEXT NOT NULL,
        tiebreak INTEGER NOT NULL,
        rules INTEGER NOT NULL DEFAULT 1,
        UNIQUE (profile, uid)
    )""",
    SqliteOnly("INSERT INTO numbered_scores SELECT rowid, * FROM scores"),
    "DROP TABLE scores",
    "ALTER TABLE numbered_scores RENAME TO scores",
    "CREATE INDEX most_first ON scores (game, board, rules, score DESC, tiebreak, date, id)",
    "CREATE INDEX least_first ON scores (game, board, rules, score, tiebreak, date, id)",
    "CREATE INDEX scores_by_day ON scores (game, board, rules, daily, date)",
    "CREATE TABLE notices (kind TEXT PRIMARY KEY, text TEXT NOT NULL, at REAL NOT NULL)",
)
