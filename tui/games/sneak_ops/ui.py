"""Sneak Ops as the arcade sees it."""

import datetime
from collections.abc import Mapping

from games.engine.game import Options
from games.sneak_ops import INFO, SPEC
from games.sneak_ops.career import AWARDS, GAUNTLET, leaderboard_of
from saves.profile import Profile
from saves.scores import Leaderboard
from tui.games.sneak_ops import things
from tui.games.sneak_ops.editor_controls import EDITOR_CONTROLS
from tui.games.sneak_ops.lessons import MORE_LESSONS
from tui.games.sneak_ops.poster import icon, poster, words
from tui.games.sneak_ops.skins import WARDROBE
from tui.kit.keys import CYCLING_CONTROLS, DIAGONAL_CONTROLS, Control
from tui.kit.today import today
from tui.kit.widgets.footer import Hint
from tui.screens.game_ui import LAST_KEYS, ZOOM_KEYS, GameUi, Lesson, SettingRow
from tui.screens.standing import today_words

PACES = {"real": "Real time", "turns": "Turns"}


def _today_words(profile: Profile, game_id: str) -> str:
    from tui.games.sneak_ops.levels import levels_on

    levels = levels_on(profile, today())
    for level in levels:
        which = "" if level is levels[0] else f"v{level.generator} "
        if level.record and level.record.badge:
            return which + AWARDS[level.record.badge]
        if level.can_go_on:
            return f"{which}begun" if which else "under way"
    return today_words(profile, game_id)


def _leaderboards(day: datetime.date) -> dict[str, Leaderboard]:
    """Name the leaderboards briefly, since four share the half of an 80-column screen."""
    levels = {"All tries": str(day), "Gauntlet": GAUNTLET}
    return {
        title + suffix: Leaderboard(INFO.id, leaderboard_of(level, pace))
        for title, level in levels.items()
        for pace, suffix in {"real": "", "turns": " · Turns"}.items()
    }


def _read_flags(flags: Mapping[str, str], profile: Profile) -> Options:
    from tui.games.sneak_ops.starting import options_from_flags

    return options_from_flags(flags, profile)


UI = GameUi(
    SPEC,
    title="tui.games.sneak_ops.title:Title",
    play="tui.games.sneak_ops.play:Play",
    renderer="tui.games.sneak_ops.renderer:SneakOpsRenderer",
    room_page="tui.games.sneak_ops.editor.workshop.listing:page_of_room",
    tagline="A new base to slip through, every day.",
    logo=words("Sneak Ops"),
    poster=poster,
    lessons=(
        Lesson(
            icon(things.agent(WARDROBE["lucas"], 0)),
            "You",
            "sneak up to the helicopter. Click or tap to walk, punch or crawl.",
        ),
        Lesson(
            icon(things.guard(8, False, 0)),
            "Guards",
            "shoot if you stay in their cone. Punch them from behind; not purple ones.",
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
    more_lessons=MORE_LESSONS,
    key_help=(
        *("up", "down", "left", "right"),
        Hint("up_left up_right down_left down_right", "Diagonals"),
        Hint("run", "Run: this, then an arrow"),
        Hint("Shift+arrow", "Run"),
        Hint("next", "Next target"),
        Hint("select", "Go to target"),
        Hint("stop wait", "Stop, wait a turn"),
        *("knock", "look", "last_moments"),
        ZOOM_KEYS,
        *LAST_KEYS,
    ),
    touch_keys=(
        Hint("knock", "Knock"),
        Hint("next", "Target"),
        Hint("wait", "Wait"),
        Hint("stop", "Stop"),
    ),
    task_items={"Mission": "Daily mission"},
    credit="After the game Sneak Ops, whose design document gave this one its rules. "
    "The code, chunks, words and art are Glyphcade's own.",
    controls={
        **DIAGONAL_CONTROLS,
        "run": Control("Run, then an arrow", ("g",)),
        "run_up": Control("Run up", ("shift+up",)),
        "run_down": Control("Run down", ("shift+down",)),
        "run_left": Control("Run left", ("shift+left",)),
        "run_right": Control("Run right", ("shift+right",)),
        "wait": Control("Wait a turn", ("full_stop",)),
        **CYCLING_CONTROLS,
        "earlier": Control("Month before", ("left_square_bracket",)),
        "later": Control("Month after", ("right_square_bracket",)),
        "rate": Control("Rate the level", ("r",)),
        "knock": Control("Show earshot, knock", ("f",), yields=True),
        "look": Control("Look ahead", ("v",), yields=True),
        "last_moments": Control("See the last death again", ("x",), yields=True),
        "try_again": Control("Try a practice room again", ("t",), yields=True),
    },
    more_controls={"The room editor": EDITOR_CONTROLS},
    settings=(
        SettingRow("tips", "tips", "Now and then, advice on what keeps killing you."),
        SettingRow(
            "free_checkpoints",
            "free saves",
            "Checkpoints cost nothing, and new missions are unranked.",
        ),
        SettingRow(
            "stop_when_spotted",
            "stop if seen",
            "A walk or a run stops as an alert begins, so that you can think.",
        ),
    ),
    leaderboards=_leaderboards,
    first_tries_order="By grade, then time",
    sample_cue="DiskTaken",
    today_words=_today_words,
    read_flags=_read_flags,
    starts_daily=lambda options: not options.keys() & {"chunk", "level", "room", "generator"},
)
