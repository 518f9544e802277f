"""The escape codes that take a terminal over, and that give it back."""

MOUSE_MODES = 1000, 1002, 1003, 1015, 1006
"""Clicks, drags, movement, and two encodings. Of rivals, the last that a terminal knows wins."""
UNWANTED_MODES = 1, 7, 25, 1005, 1016
"""Application arrows, wrapping, the cursor, and mouse encodings that another program may leave."""
ALTERNATE_SCREEN, BRACKETED_PASTE = 1049, 2004


def _modes(numbers: tuple[int, ...], on: bool) -> str:
    return "".join(f"\x1b[?{number}{'h' if on else 'l'}" for number in numbers)


CANCEL = "\x18\x1b\\\x1b[0m"
"""Ends any code or string that was cut short, and resets the colours."""
NUMERIC_KEYPAD = "\x1b>"
TAKE_OVER = (
    _modes((ALTERNATE_SCREEN,), on=True)
    + _modes(UNWANTED_MODES, on=False)
    + _modes((*MOUSE_MODES, BRACKETED_PASTE), on=True)
    + NUMERIC_KEYPAD
)
STOP_MOUSE = _modes(MOUSE_MODES, on=False)
STOP_REPORTS = STOP_MOUSE + _modes((BRACKETED_PASTE,), on=False)
CLEAR = "\x1b[H\x1b[J"
GIVE_BACK = (
    f"{STOP_REPORTS}\x1b[0m{CLEAR}"  # GNU screen has no alternate screen unless it is asked to.
    + _modes((ALTERNATE_SCREEN,), on=False)
    + _modes((7, 25), on=True)
)
RESTORE_DRAWING = "\x0f\x1b(B" + _modes((7, 25), on=False)
"""Undoes what stray output most often leaves: a line-drawing character set, or a cursor."""
ASK_WHICH_TERMINAL = "\x1b[>c"
ASK_FOR_SYNC = "\x1b[?2026$p"
SAVE_CURSOR, RESTORE_CURSOR = "\x1b7", "\x1b8"
