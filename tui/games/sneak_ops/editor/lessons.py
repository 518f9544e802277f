"""The editor's help, and the hints in its footer."""

from collections.abc import Sequence

from games.sneak_ops.editor import tools
from games.sneak_ops.editor.session import Session
from tui.games.sneak_ops import things
from tui.games.sneak_ops.editor.focus import Focus
from tui.games.sneak_ops.editor.palette import BY_TOOL
from tui.games.sneak_ops.poster import icon
from tui.games.sneak_ops.skins import WARDROBE
from tui.kit.widgets.footer import Hint
from tui.screens.base import HELP_HINT
from tui.screens.game_ui import ZOOM_KEYS, Lesson

LESSONS = (
    Lesson(
        icon(things.DISK),
        "Paint",
        "with a tool from the palette. Drag to draw; the right button erases.",
    ),
    Lesson(
        icon(BY_TOOL[tools.GUARD]),
        "Guards",
        "take waypoints as you post them. Any tool can pick one up and move it.",
    ),
    Lesson(
        icon(things.SWITCH),
        "Settings",
        "such as timers and wires show on the right, for what is at the cursor.",
    ),
    Lesson(
        icon(BY_TOOL[tools.CAMERA]),
        "Time",
        "runs along the bottom bar. Watch the cones, or show what they miss.",
    ),
    Lesson(
        icon(things.agent(WARDROBE["lucas"], 0)),
        "Play",
        "at any moment. If the solver is stuck, your own clean run is the proof.",
    ),
    Lesson(
        icon(things.CARD), "Share", "a proved room as one line of text. It is saved as you work."
    ),
)
READING = (
    Lesson(
        icon(things.agent(WARDROBE["lucas"], 0)),
        "A tier",
        "comes from bots that never hide. Even a very easy room kills some.",
    ),
    Lesson(
        icon(BY_TOOL[tools.GUARD]), "○ Earshot", "is where a guard would hear a noise just now."
    ),
    Lesson(icon(BY_TOOL[tools.CAMERA]), "✓ Never seen", "is where no cone or beam ever falls."),
    Lesson(icon(things.PREVIEW), "∙ Ghost", "is the route that proves the room."),
    Lesson(icon(things.PATH), "Your last trial", "leaves dots too, and ×× where you were seen."),
)
PAGES = {"How to edit": LESSONS, "Tiers and marks": READING}
UNSEEN_KEYS = (
    Hint("Shift+arrow", "Draw"),
    Hint("tool_before tool_after", "Change tool"),
    Hint("pick_tool", "This tile's tool"),
    Hint("time_back time_on", "Step through time"),
    Hint("copy_tiles paste_tiles", "Copy, paste"),
    Hint("next_fault", "Go to a fault"),
    ZOOM_KEYS,
    Hint("page_up page_down", "A page"),
)
"""Those that neither a button nor the footer shows."""
KEY_HELP = (
    Hint("left up down right", "Move the cursor"),
    Hint("select stop", "Use the tool"),
    Hint("next", "Settings, palette"),
    Hint("erase", "Erase"),
    Hint("undo_edit redo_edit", "Undo, redo"),
    *UNSEEN_KEYS,
    Hint("pause", "Play from the cursor"),
    Hint("back", "Cancel; menu"),
    "quit",
)


def hints_for(session: Session, focus: Focus) -> Sequence[Hint]:
    arrows = "left up down right"
    if focus.part == "palette":
        return Hint(arrows, "Choose a tool"), Hint("select", "Take it"), Hint("back", "Back")
    if focus.part == "settings":
        changing = Hint("left right", "Change"), Hint("select", "Select")
        return Hint("up down", "Choose"), *changing, Hint("back", "Back to the room")
    if session.gesture:
        ending = "Finish" if session.gesture.then else "Cancel"
        return Hint(arrows, "Move"), Hint("select", "Here"), Hint("back", ending)
    return (
        Hint(arrows, "Move"),
        Hint("select", "Pick up" if session.would_pick_up else session.tool.name),
        Hint("next", "Settings" if focus.settings else "Palette"),
        Hint("erase", "Erase"),
        Hint("pause", "Play"),
        HELP_HINT,
        Hint("back", "Clear" if session.selection else "Menu"),
    )
