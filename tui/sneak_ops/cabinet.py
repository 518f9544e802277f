"""Sneak Ops as the arcade sees it."""

from collections.abc import Mapping

from games.engine.game import Options
from games.sneak_ops import INFO
from games.sneak_ops.career import AWARDS, table_for
from games.sneak_ops.keeping import CareerStore
from saves.profile import Profile
from tui.cabinet import LAST_KEYS, ZOOM_KEYS, Cabinet, Lesson
from tui.screens.standing import daily_under_way
from tui.sneak_ops import things
from tui.sneak_ops.poster import icon, poster, words
from tui.sneak_ops.skins import WARDROBE
from tui.today import today
from tui.widgets.footer import Hint

PACES = {"real": "Real time", "turns": "Turns"}


def _today_words(profile: Profile, game_id: str) -> str:
    day = CareerStore(profile).day(today())
    if day and day.badge:
        return AWARDS[day.badge]
    under_way = daily_under_way(profile, game_id, today()) or (day and day.save)
    return "under way" if under_way else "not played"


def _read_flags(flags: Mapping[str, str], profile: Profile) -> Options:
    from tui.sneak_ops.starting import options_from_flags

    return options_from_flags(flags)


CABINET = Cabinet(
    INFO,
    tagline="A new base to slip through, every day.",
    logo=words("Sneak Ops"),
    poster=poster,
    lessons=(
        Lesson(
            icon(things.agent(WARDROBE["lucas"], 0)),
            "You",
            "sneak up to the helicopter. Click to walk there, punch or crawl.",
        ),
        Lesson(
            icon(things.guard(8, False, 0)),
            "Guards",
            "shoot if you stay in their cone. Punch them from behind; not steel ones.",
        ),
        Lesson(
            icon(things.camera(6)),
            "Cameras",
            "and lasers raise an alert: doors lock, guards chase. Hide 6 s to end it.",
        ),
        Lesson(
            icon(things.DISK), "Disks", "are your score. Twenty, or a briefing, save a checkpoint."
        ),
        Lesson(
            icon(things.SWITCH),
            "Switches",
            "open pink doors and cut pink lasers for a while. Follow the line.",
        ),
        Lesson(
            icon(things.VENTS["W"]),
            "Vents",
            "of one number are joined. In green gas you have 5 s of air.",
        ),
    ),
    controls=(
        *("up", "down", "left", "right"),
        Hint("up_left up_right down_left down_right", "Diagonals"),
        Hint("run", "Run: this, then an arrow"),
        Hint("Shift+arrow", "Run"),
        Hint("next", "Next target"),
        Hint("select", "Go to target"),
        *("stop", "wait"),
        ZOOM_KEYS,
        *LAST_KEYS,
    ),
    credit="After the game Sneak Ops, whose design document gave this one its rules. "
    "The code, chunks, words and art are Glyphcade's own.",
    tables=lambda scores, day: {
        f"{day} · {name}": scores.table(INFO.id, table_for(day, pace))
        for pace, name in PACES.items()
    },
    today_words=_today_words,
    read_flags=_read_flags,
    starts_daily=lambda options: not options.keys() & {"chunk", "level"},
)
