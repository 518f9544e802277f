"""The later pages of the help."""

from tui.games.sneak_ops import things
from tui.games.sneak_ops.poster import framed, icon
from tui.screens.game_ui import Lesson

FIST_ON_A_WALL = "22.y", "2ff.", "2ffs", "22.y"
MORE_WAYS = (
    Lesson(
        framed(FIST_ON_A_WALL),
        "Knock",
        "on a wall beside you to draw guards. Point at it to see who hears.",
    ),
    Lesson(icon(things.LOCKER), "Lockers", "hide you, unless a guard saw you go in."),
    Lesson(
        icon(things.CARD),
        "Keycards",
        "open their room's card doors. Punch a guard who has one.",
    ),
    Lesson(
        icon(things.guard(8, False, 0, "dozer")),
        "Dozers",
        "sleep and wake by turns, and stir first. Any noise wakes them.",
    ),
    Lesson(
        icon(things.guard(8, False, 0, "marksman")),
        "Marksmen",
        "see twice as far as other guards, but in a narrow line.",
    ),
)
MARKS_AND_GRADES = (
    Lesson(
        framed((".ss.", "ssss", "ssss", ".ss.")),
        "Clean",
        "is a room's first mark. Be seen, punch or die there, and it is lost.",
    ),
    Lesson(icon(things.DISK), "Every disk", "is the second: leave none behind in the room."),
    Lesson(
        framed(("a.a.", ".a.a", ".a.a", "a.a.")),
        "Under par",
        "is the third. The Mission panel times you against it.",
    ),
    Lesson(
        icon(things.RIVAL),
        "Grades:",
        "Ghost takes every mark, Shade 85%, Agent 65% and Thief 40%.",
    ),
    Lesson(
        icon(things.HELIPAD),
        "First tries",
        "at each day's level rank by grade and time, and all tries by disks.",
    ),
    Lesson(
        icon(things.CHECKPOINT),
        "Badges",
        "for getting far on the day earn points, and those earn skins.",
    ),
)
MORE_LESSONS = {"Marks and grades": MARKS_AND_GRADES, "More ways to sneak": MORE_WAYS}
