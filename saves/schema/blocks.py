"""Who has muted or blocked whom."""

STEPS = (
    """CREATE TABLE blocks (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        other INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        kind TEXT NOT NULL CHECK (kind IN ('muted', 'blocked')),
        PRIMARY KEY (profile, other)
    )""",
    "CREATE INDEX blocks_by_other ON blocks (other)",
)
