"""Espionage as the arcade sees it."""

from collections.abc import Mapping

from games.engine.game import BadOption, Options
from games.espionage import LEVELS, SPEC
from games.espionage.numbers import MOST_SPIES
from saves.profile import Profile
from tui.games.espionage.cases.lessons import CASE_LESSONS
from tui.games.espionage.cases.standing import today_words
from tui.games.espionage.poster import icon, logo, poster
from tui.kit.keys import CYCLING_CONTROLS, HINT_CONTROLS, TURN_CONTROLS, Control
from tui.kit.widgets.footer import Hint
from tui.screens.game_ui import LAST_KEYS, GameUi, Lesson, OptionRow, TableSetup

SPY_COUNTS = {count: str(count) for count in range(1, MOST_SPIES + 1)}


def _read_flags(flags: Mapping[str, str], profile: Profile) -> Options:
    """Keep a day's case behind `--date`, which refuses a day that has not come."""
    if "date" in flags:
        raise BadOption("a day's case is opened with --date")
    return flags


UI = GameUi(
    SPEC,
    title="tui.games.espionage.title:Title",
    play="tui.games.espionage.screens:play_screen",
    renderer="tui.games.espionage.screens:renderer",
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
    more_lessons={
        "Danger and teams": (
            Lesson(
                icon("rr.. rrr. rrrr rrrr"),
                "The gauge",
                "by each of your spies fills as the enemy's odds on them rise.",
            ),
            Lesson(
                icon("gggg g..g g..g gggg"),
                "An outline",
                "marks their last two searches. In the log, ◂ is one on you.",
            ),
            Lesson(
                icon(".ww. wkkw wkkw .ww."),
                "Danger",
                "shows the notebook that they could keep. Around is not in it.",
            ),
            Lesson(
                icon("svss vvvv ssvs ssss"),
                "Change identity",
                "once the gauge is red: all their work on you is undone.",
            ),
            Lesson(
                icon(".g.. ggg. .g.. ...."),
                "Bot teammates",
                "go for those you mark ★, and spare those you mark ok.",
            ),
            Lesson(
                icon("w..w .ww. .ww. w..w"),
                "If you die,",
                "you may take over a bot teammate, or skip to the end.",
            ),
        ),
        "Case files": CASE_LESSONS,
    },
    key_help=(
        Hint("left up down right", "Card, or aim"),
        Hint("select", "Take up, play, mark"),
        Hint("back", "Put a card down"),
        Hint("flip", "Turn a diagonal"),
        Hint("next", "Notebook, log, hand"),
        Hint("end_turn", "End the turn"),
        Hint("odds", "Show the odds"),
        Hint("danger", "Show your danger"),
        Hint("hint", "Hint: unranked"),
        Hint("select", "Skip a bot's turn"),
        Hint("type", "Type row 3, bait 12"),
        *LAST_KEYS,
        Hint("(D) (B)", "Disguised; Bait"),
    ),
    touch_keys=(
        Hint("next", "Panel"),
        Hint("flip", "Flip"),
        Hint("end_turn", "End turn"),
        Hint("accuse", "Accuse"),
    ),
    task_items={"Case": "Daily case"},
    credit="After the board game Espionage, by Daniel Huang and Lucy Liang, whose design document "
    "gave this one its rules. The code, characters, words and art are Glyphcade's own.",
    controls={
        **CYCLING_CONTROLS,
        **TURN_CONTROLS,
        "flip": Control("Turn a diagonal", ("r",)),
        "end_turn": Control("End the turn", ("e",)),
        "odds": Control("Show the odds", ("o",)),
        "danger": Control("Show your danger", ("x",), yields=True),
        **HINT_CONTROLS,
        "take_over": Control("Take over a teammate", ("t",), yields=True),
        "clear_lit": Control("Case: clear the lit", ("c",), yields=True),
        "clear_unlit": Control("Case: clear the rest", ("g",), yields=True),
        "pin": Control("Case: pin a clue", ("n",), yields=True),
        "unmark": Control("Case: undo a mark", ("z", "backspace"), yields=True),
        "search": Control("Case: search", ("f",), yields=True),
        "accuse": Control("Case: accuse", ("exclamation_mark",), yields=True),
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
        duel_options={"spies": 1},
        solo_controls=("hint", "take_over"),
    ),
    ranking="Games: most wins, then longest streak. Cases: fewest searches, then time.",
    first_tries_order="By searches, then time",
    today_words=today_words,
    read_flags=_read_flags,
)
