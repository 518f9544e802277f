"""What the Workshop's screens say and show of a room."""

from textual.content import Content

from games.sneak_ops.editor.preview import preview_of
from saves.reports import Subject
from saves.room_figures import PLAYERS_TO_SETTLE, Figures
from saves.workshop.rooms import Room

RATE_STYLES = {20: "$alarm", 50: "$gold", 101: "$mint"}
"""The style of a clear rate that is under each percentage."""
FEW_PLAYERS = f"? under {PLAYERS_TO_SETTLE} players"
"""The key to a clear rate's question mark."""


def is_in_doubt(figures: Figures) -> bool:
    return figures.tries > 0 and not figures.is_settled


def clear_rate(figures: Figures) -> Content:
    """Give the share of tries that were clears, with a question mark while few have played."""
    if not figures.tries:
        return Content.styled("-", "$muted")
    percent = max(100 * figures.clears // figures.tries, min(figures.clears, 1))
    if is_in_doubt(figures):
        return Content.styled(f"{percent}%?", "$muted")
    return Content.styled(f"{percent}%", next(v for k, v in RATE_STYLES.items() if percent < k))


def subject_of_room(room: Room) -> Subject:
    """Copy for the operator all that its author wrote or drew."""
    draft = preview_of(room.text).draft
    words = ": ".join(filter(None, (draft.name, draft.idea)))
    context = "\n".join(filter(None, (*draft.rows, draft.hint)))
    return Subject("room", room.id, room.author, room.author_name, words, context)
