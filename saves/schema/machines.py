"""What the machines of one arcade must agree on, and which of them has each player."""

STEPS = (
    "CREATE TABLE agreed (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "ALTER TABLE presence ADD COLUMN machine TEXT NOT NULL DEFAULT ''",
    # The machine that the player has come from, until it has saved their game and let go.
    "ALTER TABLE presence ADD COLUMN previous TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE presence ADD COLUMN network TEXT NOT NULL DEFAULT ''",
    "CREATE INDEX presence_by_network ON presence (network)",
    "CREATE INDEX presence_by_uid ON presence (uid) WHERE uid IS NOT NULL",
)
