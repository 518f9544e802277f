"""The room editor's controls. The home screen loads them, and so they are apart from it."""

from tui.kit.keys import CYCLING_CONTROLS, Control


def _new(label: str, *keys: str) -> Control:
    return Control(label, keys, yields=True, gives_way=True)


EDITOR_CONTROLS = {
    **CYCLING_CONTROLS,
    "draw_up": _new("Draw upwards", "shift+up"),
    "draw_down": _new("Draw downwards", "shift+down"),
    "draw_left": _new("Draw leftwards", "shift+left"),
    "draw_right": _new("Draw rightwards", "shift+right"),
    "page_up": _new("Up a page", "pageup"),
    "page_down": _new("Down a page", "pagedown"),
    "tool_before": _new("Tool before", "left_square_bracket"),
    "tool_after": _new("Next tool", "right_square_bracket"),
    "pick_tool": _new("Take this tile's tool", "q"),
    "erase": _new("Erase", "x", "delete", "backspace"),
    "undo_edit": _new("Undo", "u", "z"),
    "redo_edit": _new("Redo", "y"),
    "box": _new("Paint rectangles", "b"),
    "mirror": _new("Paint both sides", "i"),
    "flip_room": _new("Flip left and right", "f"),
    "turn_watcher": _new("Turn a sentry or camera", "r"),
    "copy_tiles": _new("Copy", "c"),
    "paste_tiles": _new("Paste", "v"),
    "add_row": _new("Add a row", "greater_than_sign", "insert"),
    "delete_row": _new("Delete a row", "less_than_sign"),
    "run_time": _new("Run or stop time", "t"),
    "time_back": _new("Back in time", "comma"),
    "time_on": _new("On in time", "full_stop"),
    "show_earshot": _new("Show earshot", "e"),
    "show_unwatched": _new("Show the never watched", "n"),
    "show_ghost": _new("Show the ghost route", "g"),
    "next_fault": _new("Go to a fault", "o"),
    "prove_room": _new("Play from the entrance", "exclamation_mark"),
    "share_room": _new("Share the room", "at"),
    "save_room": _new("Save now", "ctrl+s"),
}
