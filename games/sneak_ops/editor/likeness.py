"""Telling whether two rooms play alike."""

import hashlib

from chunks.draft import Draft
from chunks.writer import text_of
from games.sneak_ops.editor.tidying import tidied


def layout_of(draft: Draft) -> str:
    """Digest what decides a room's play, so that a new name does not make a new room."""
    draft = tidied(draft)  # The editor does so at any change, even one of words.
    bare = Draft(
        name="Room",
        rows=draft.rows,
        rules=draft.rules,
        guards=draft.guards,
        cameras=draft.cameras,
        timers=dict(sorted(draft.timers.items())),
        switches=dict(sorted(draft.switches.items())),
    )
    return hashlib.sha256(text_of(bare).encode()).hexdigest()
