"""Parasites as the arcade sees it."""

from games.parasites import INFECTION, INFO, SPEC
from games.parasites.numbers import NUMBERS
from maps.grid import Direction
from saves.scores import Leaderboard
from tui.games.parasites import shapes
from tui.games.parasites.infection import lessons
from tui.games.parasites.poster import icon, logo, poster
from tui.kit.keys import Control
from tui.kit.widgets.footer import Hint
from tui.screens.game_ui import LAST_KEYS, ZOOM_KEYS, GameUi, Lesson

LATEST = NUMBERS[INFO.rules_version]

UI = GameUi(
    SPEC,
    title="tui.games.parasites.title:Title",
    play="tui.games.parasites.modes:play_screen",
    renderer="tui.games.parasites.modes:renderer",
    tagline="Eat a cave while antibodies hunt you.",
    leaderboards=lambda day: {
        "Daily cave": Leaderboard(INFO.id, day=day),
        "All time": Leaderboard(INFO.id),
        "Daily infection": Leaderboard(INFO.id, INFECTION, day),
        "Infection, all time": Leaderboard(INFO.id, INFECTION),
    },
    logo=logo,
    poster=poster,
    lessons=(
        Lesson(
            icon(shapes.parasite(4, Direction.RIGHT, jaws_open=True)),
            "You",
            "keep going until you turn or stop. Click or drag to follow the pointer.",
        ),
        Lesson(
            icon([".55.", "5333", "3313", ".11."]),
            "Flesh",
            f"is {LATEST.points_per_bite} points a bite, but slows you. In Classic, eat it all.",
        ),
        Lesson(
            icon(shapes.parasite(4, Direction.RIGHT, jaws_open=False)),
            "Growth",
            f"doubles you every {LATEST.points_per_growth} points. "
            "A wound halves you; at size 1 it kills.",
        ),
        Lesson(
            icon(shapes.antibody(4)),
            "Antibodies",
            "hunt you. You outrun them, except while you eat.",
        ),
        Lesson(
            icon(shapes.pill(4, 3)),
            "Pills",
            "appear around you and wound you too. They soon dissolve.",
        ),
        Lesson(
            icon(["XxXX", "xXXx", "XXxX", "XxXx"]),
            "Gristle",
            "hides under the flesh at the cave's edge. It cannot be eaten.",
        ),
    ),
    more_lessons={"Infection": lessons.RUN, **lessons.MORE},
    controls={"use": Control("Use a mutation", ("e", "f", "0"), yields=True)},
    key_help=("up", "down", "left", "right", "stop", "use", ZOOM_KEYS, *LAST_KEYS),
    touch_keys=(Hint("stop", "Stop"), Hint("use", "Use")),
    task_items={"Cave": "Daily cave", "Infection": "Daily infection"},
    credit="After the game Parasites, whose design document gave this one its rules. "
    "The code, words and art are Glyphcade's own.",
)
