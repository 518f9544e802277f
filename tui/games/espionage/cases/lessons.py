"""The help of a case file."""

from tui.games.espionage.poster import icon
from tui.kit.widgets.footer import Hint
from tui.screens.game_ui import LAST_KEYS, Lesson

CASE_LESSONS = (
    Lesson(
        icon(".Cc. CCcc kwkw CCcc"),
        "Name the spies.",
        "The clues settle it, with no guessing. Accuse once.",
    ),
    Lesson(
        icon("r..r .rr. .rr. r..r"),
        "Lies:",
        "exactly as many clues are false as the dossier's title says.",
    ),
    Lesson(
        icon("ssss rrtt rrtt ssss"),
        "If two clues clash,",
        "one is a lie. With all lies placed, trust the rest.",
    ),
    Lesson(
        icon(".ww. wkkw .ww. r..r"),
        "Clear anyone",
        "whose guilt would break more clues than there are lies.",
    ),
    Lesson(
        icon("ttt. twt. ttt. ...."),
        "Neighbours",
        "touch, even at a corner. Hat, glasses, scarf: accessories.",
    ),
    Lesson(
        icon("ssss tttt ssss ssss"),
        "Three searches",
        "are short cuts. You rank by fewest, and then by time.",
    ),
)
CASE_KEYS = (
    Hint("left up down right", "A face, or a clue"),
    Hint("next", "Crowd, dossier"),
    Hint("select", "Face: × cleared, ★ spy"),
    Hint("select", "Clue: ✓, × lie, · done"),
    Hint("stop", "Pencil in a ?"),
    Hint("clear_lit clear_unlit", "Clear the lit; the rest"),
    Hint("pin", "Pin a clue on its faces"),
    Hint("unmark", "Take a mark back"),
    Hint("search", "Search a row or column"),
    Hint("accuse", "Accuse those marked ★"),
    Hint("hint", "Hint: unranked"),
    Hint("type", "Type accuse ada pip"),
    *LAST_KEYS,
)
