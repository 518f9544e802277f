"""Nichimoto as the arcade sees it."""

from collections.abc import Mapping

from games.engine.game import Options
from games.nichimoto import SPEC, NichimotoSettings
from games.nichimoto.progress import LearningStore
from saves.profile import Profile
from saves.settings import settings_from
from tui.games.nichimoto.poster import icon, logo, poster
from tui.kit.today import today
from tui.kit.widgets.footer import Hint
from tui.screens.game_ui import GameUi, Lesson


def _read_flags(flags: Mapping[str, str], profile: Profile) -> Options:
    from games.nichimoto.course import options_from_flags  # It loads NumPy and FSRS.

    return options_from_flags(flags, LearningStore(profile), today())


def _today_words(profile: Profile, game_id: str) -> str:
    script = settings_from(profile.stored_settings(), NichimotoSettings).script
    due = LearningStore(profile).count_due(script, today())
    return "" if due is None else f"{due or 'none'} to review"


UI = GameUi(
    SPEC,
    title="tui.games.nichimoto.title:Title",
    play="tui.games.nichimoto.play:Play",
    renderer="tui.games.nichimoto.renderer:NichimotoRenderer",
    tagline="Learn kana and other scripts by playing.",
    logo=logo,
    poster=poster,
    lessons=(
        Lesson(
            icon("f..f ffff effe fccf"),
            "Read to move:",
            "type a symbol's reading to step onto it.",
        ),
        Lesson(
            icon(".bB. wbBB bbBB .bB."),
            "Collect every jewel",
            "before the Time Bar runs out. A miss costs 3 seconds.",
        ),
        Lesson(
            icon(".wj. jjjj j..j ...."),
            "Jump jewels",
            "send all the other jewels to new tiles.",
        ),
        Lesson(
            icon("waaa a..a a..a aaaa"),
            "Anti-jewels:",
            "get 8 of one kind. Each kind knocks the other off the Collar.",
        ),
        Lesson(
            icon("ssss s... s.ss s..s"),
            "Teleport tiles",
            "drop the cat on an empty tile.",
        ),
        Lesson(
            icon(".ii. gggg gkkg gggg"),
            "The door:",
            "choose the 3 symbols that match each lock. A miss jams it.",
        ),
    ),
    key_help=(
        Hint("a-z", "Type a reading"),
        Hint("left up down right", "Or pick a tile"),
        Hint("1-4", "and then its reading"),
        Hint("Backspace", "Take back a letter"),
        Hint("select", "Choose, at the door"),
        Hint("back", "Pause and pictures"),
        Hint("F9", "Mute"),
        "quit",
    ),
    touch_keys=tuple(Hint(it, it) for it in "1234"),
    credit="After the game Nichimoto Sorcerer's Cat, whose design document gave this one its "
    "level flow. The rooms, code, words and art are Glyphcade's own.",
    ranking="Furthest level, then accuracy. Practice and your own sets are not ranked.",
    task_items={"to review": "Review"},
    today_words=_today_words,
    read_flags=_read_flags,
    set_reader="tui.games.nichimoto.uploading:read_upload",
)
