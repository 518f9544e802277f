"""Parasites as the arcade sees it."""

from games.parasites import INFO
from games.parasites import numbers as n
from maps.grid import Direction
from tui.cabinet import LAST_KEYS, ZOOM_KEYS, Cabinet, Lesson
from tui.parasites import shapes
from tui.parasites.poster import icon, logo, poster

CABINET = Cabinet(
    INFO,
    tagline="Eat a cave while antibodies hunt you.",
    tables=lambda scores, day: {
        "All time": scores.table(INFO.id),
        "Daily cave": scores.table(INFO.id, daily=day),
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
            f"is {n.POINTS_PER_BITE} points a bite, but slows you. Eat it all to clear the level.",
        ),
        Lesson(
            icon(shapes.parasite(4, Direction.RIGHT, jaws_open=False)),
            "Growth",
            f"doubles you every {n.POINTS_PER_GROWTH} points. "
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
    controls=("up", "down", "left", "right", "stop", ZOOM_KEYS, *LAST_KEYS),
    credit="After the game Parasites, whose design document gave this one its rules. "
    "The code, words and art are Glyphcade's own.",
)
