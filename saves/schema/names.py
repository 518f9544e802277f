"""What each name looks like, so that a constraint keeps one from passing for another."""

from saves.schema.upgrading import Execute


def _note_skeletons(execute: Execute) -> None:
    from saves.names import skeleton

    seen = set()
    for profile, name in execute("SELECT id, name FROM profiles ORDER BY id"):
        look = skeleton(name)
        query = "UPDATE profiles SET skeleton = ?, twin = ? WHERE id = ?"
        execute(query, look, profile if look in seen else 0, profile)
        seen.add(look)


STEPS = (
    "ALTER TABLE profiles ADD COLUMN skeleton TEXT",
    # 0.1.0 allowed names that look alike. All but the first of those have their own id here.
    "ALTER TABLE profiles ADD COLUMN twin INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE profiles ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0",
    _note_skeletons,
    "CREATE UNIQUE INDEX profiles_by_skeleton ON profiles (skeleton, twin)",
    """CREATE TABLE renames (  -- when each account has lately changed its name
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        at REAL NOT NULL
    )""",
    "CREATE INDEX renames_by_profile ON renames (profile)",
)
