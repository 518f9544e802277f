"""The browsers that are signed in."""

STEPS = (
    """CREATE TABLE browsers (
        id TEXT PRIMARY KEY,  -- the SHA-256 of its cookie
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        label TEXT NOT NULL,
        seen REAL NOT NULL,
        linked REAL NOT NULL DEFAULT 0  -- when it gave a link code
    )""",
    "CREATE INDEX browsers_by_profile ON browsers (profile)",
    # A guest in a browser outlasts their connection.
    "ALTER TABLE profiles ADD COLUMN kept_until REAL NOT NULL DEFAULT 0",
)
