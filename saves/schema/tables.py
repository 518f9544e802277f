"""Tables' owners, clocks and invitations, and the changes that players wait for."""

STEPS = (
    "ALTER TABLE tables ADD COLUMN kind TEXT NOT NULL DEFAULT 'open'",
    "ALTER TABLE tables ADD COLUMN turn_seconds INTEGER",  # Without it, the server's own.
    "ALTER TABLE tables ADD COLUMN wants_rating INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE tables ADD COLUMN unrated TEXT NOT NULL DEFAULT 'a friendly game'",
    # A bit for each seat that a person had at the start. It outlasts their account.
    "ALTER TABLE tables ADD COLUMN people INTEGER NOT NULL DEFAULT 0",
    # These two follow from the log, and spare a list of tables from playing each one through.
    "ALTER TABLE tables ADD COLUMN to_act INTEGER",
    "ALTER TABLE tables ADD COLUMN outcome TEXT",
    "ALTER TABLE tables ADD COLUMN rematch TEXT",  # Another table's uid.
    # When the referee must next look at it.
    "ALTER TABLE tables ADD COLUMN due REAL",
    "CREATE INDEX due_tables ON tables (due) WHERE due IS NOT NULL",
    "UPDATE tables SET due = 0 WHERE started = 1",
    # The owner is whoever has sat longest.
    "ALTER TABLE seats ADD COLUMN arrival INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE seats ADD COLUMN state TEXT NOT NULL DEFAULT 'seated'",
    "ALTER TABLE seats ADD COLUMN bot_turns INTEGER NOT NULL DEFAULT 0",
    # Whether the player has done with the table, and no longer has it listed.
    "ALTER TABLE seats ADD COLUMN closed INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX open_seats ON seats (profile, closed)",
    """CREATE TABLE table_messages (  -- for one player, until it has been shown
        profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
        text TEXT NOT NULL
    )""",
    "CREATE TABLE changes (topic TEXT PRIMARY KEY, stamp INTEGER NOT NULL)",
)
