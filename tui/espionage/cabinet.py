"""Espionage as the arcade sees it."""

from games.espionage import INFO
from tui.cabinet import LAST_KEYS, Cabinet, Lesson
from tui.espionage.poster import icon, logo, poster
from tui.widgets.footer import Hint

CABINET = Cabinet(
    INFO,
    tagline="Find them in the crowd before they find you.",
    logo=logo,
    poster=poster,
    lessons=(
        Lesson(
            icon(".Cc. CCcc kwkw CCcc"),
            "Kill every enemy spy.",
            "Each turn, draw 2 cards and play up to 2. Keep 6 at most.",
        ),
        Lesson(
            icon("ssss tttt ssss ssss"),
            "Collect clues:",
            "a Notice if an enemy is in its area. Only you hear.",
        ),
        Lesson(
            icon("sssr ssrs rrss srss"),
            "Assassinate",
            "once a turn. Killing a civilian costs you a card.",
        ),
        Lesson(
            icon("ssss vvvv v--v ssss"),
            "Disguise",
            "hides you for a round, and Bait fakes a Notice for two.",
        ),
        Lesson(
            icon("svss vvvv ssvs ssss"),
            "Change",
            "makes you a random civilian. Interference costs a spy a card.",
        ),
        Lesson(
            icon("w..w .ww. .ww. w..w"),
            "Notebook:",
            "× cleared, ! in a Notice, ? may be a lie, ~ out of date.",
        ),
    ),
    controls=(
        Hint("left up down right", "Card, or aim"),
        Hint("select", "Take up, play, mark"),
        Hint("back", "Put a card down"),
        Hint("flip", "Turn a diagonal"),
        Hint("next", "Notebook, log, hand"),
        Hint("end_turn", "End the turn"),
        Hint("odds", "Show the odds"),
        Hint("select", "Skip a bot's turn"),
        Hint("type", "Type row 3, bait 12"),
        *LAST_KEYS,
        Hint("─ │ ■ ╲ ○", "In a hand: clues"),
        Hint("† I D B C", "and the others"),
        Hint("(D) (B)", "Disguised; Bait"),
    ),
    credit="After the board game Espionage, by Daniel Huang and Lucy Liang, whose design document "
    "gave this one its rules. The code, characters, words and art are Glyphcade's own.",
    ranking="Most wins, then longest streak. A game given up or discarded is a loss.",
)
