"""Espionage as the arcade sees it."""

from games.espionage import LEVELS, SPEC
from games.espionage.numbers import MOST_SPIES
from tui.games.espionage.poster import icon, logo, poster
from tui.kit.keys import CYCLING_CONTROLS, TURN_CONTROLS, Control
from tui.kit.widgets.footer import Hint
from tui.screens.game_ui import LAST_KEYS, GameUi, Lesson, OptionRow, TableSetup

SPY_COUNTS = {count: str(count) for count in range(1, MOST_SPIES + 1)}

UI = GameUi(
    SPEC,
    title="tui.games.espionage.title:Title",
    play="tui.games.espionage.play:Play",
    renderer="tui.games.espionage.renderer:EspionageRenderer",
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
    key_help=(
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
    controls={
        **CYCLING_CONTROLS,
        **TURN_CONTROLS,
        "flip": Control("Turn a diagonal", ("r",)),
        "end_turn": Control("End the turn", ("e",)),
        "odds": Control("Show the odds", ("o",)),
    },
    table=TableSetup(
        about="For up to eight. Bots take the free seats.",
        rows=[
            OptionRow("spies", "Spies a side", SPY_COUNTS, default=2),
            OptionRow("level", "Bots", {it: it.title() for it in LEVELS[1:]}, default="normal"),
        ],
        seat_name=lambda seat: f"Spy {seat + 1}",
        about_seats="The odd seats are one group, and the even another.",
        bots_fill_seats=True,
    ),
    ranking="Most wins, then longest streak. A game given up or discarded is a loss.",
)
