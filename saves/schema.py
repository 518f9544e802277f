"""The store's tables. Its schema version is how many of these migrations it has had."""

from collections.abc import Callable

from saves.first_release import Execute, count_wins, fold_names, use_up_first_tries

MIGRATIONS: tuple[tuple[str | Callable[[Execute], None], ...], ...] = (
    (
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
    ),
    (
        "ALTER TABLE scores ADD COLUMN rules INTEGER NOT NULL DEFAULT 1",
        "CREATE INDEX replays_by_age ON replays (profile, best, id)",
        "CREATE INDEX suspended_by_revision ON suspended (revision)",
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
    ),
    (
        # A name in one case, so that a constraint keeps two players from sharing it.
        "ALTER TABLE profiles ADD COLUMN folded_name TEXT",
        "CREATE UNIQUE INDEX profiles_by_name ON profiles (folded_name)",
        fold_names,
        "CREATE INDEX guests ON profiles (id) WHERE guest = 1",
        "CREATE INDEX keys_by_profile ON keys (profile)",
        "CREATE INDEX key_codes_by_code ON key_codes (code)",
        "CREATE INDEX sign_ups_by_address ON sign_ups (address, at)",
        "DROP INDEX suspended_by_revision",
        "CREATE INDEX suspended_by_profile ON suspended (profile, revision)",
        # When a game was first saved, for as long as it has had no move.
        "ALTER TABLE suspended ADD COLUMN untouched_since REAL",
        """UPDATE suspended SET untouched_since = strftime('%s', 'now') WHERE NOT EXISTS (
               SELECT 1 FROM suspended_log
               WHERE suspended_log.suspended = suspended.id
                   AND instr(entries, CAST('"move"' AS BLOB))
           )""",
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
        "INSERT INTO numbered_scores SELECT rowid, * FROM scores",
        "DROP TABLE scores",
        "ALTER TABLE numbered_scores RENAME TO scores",
        "CREATE INDEX most_first ON scores (game, board, rules, score DESC, tiebreak, date, id)",
        "CREATE INDEX least_first ON scores (game, board, rules, score, tiebreak, date, id)",
        "CREATE INDEX scores_by_day ON scores (game, board, rules, daily, date)",
        """CREATE TABLE win_counts (  -- each player's scores on a leaderboard of wins, summed up
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            game TEXT NOT NULL,
            board TEXT NOT NULL,
            rules INTEGER NOT NULL,  -- the oldest of those that are ranked together
            wins INTEGER NOT NULL,
            streak INTEGER NOT NULL,  -- the longest
            earliest INTEGER NOT NULL,  -- the ids of scores
            latest INTEGER NOT NULL,
            PRIMARY KEY (profile, game, board, rules)
        )""",
        """CREATE INDEX win_counts_by_rank
           ON win_counts (game, board, rules, wins DESC, streak DESC, earliest)""",
        count_wins,
        "CREATE TABLE notices (kind TEXT PRIMARY KEY, text TEXT NOT NULL, at REAL NOT NULL)",
    ),
)
