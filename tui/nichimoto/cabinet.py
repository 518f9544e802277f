"""Nichimoto as the arcade sees it."""

from collections.abc import Mapping

from games.engine.game import Options
from games.nichimoto import INFO
from games.nichimoto.keeping import LearningStore
from saves.profile import Profile
from tui.cabinet import Cabinet, Lesson
from tui.nichimoto.poster import icon, logo, poster
from tui.today import today
from tui.widgets.footer import Hint


def _read_flags(flags: Mapping[str, str], profile: Profile) -> Options:
    from tui.nichimoto.course import options_from_flags

    return options_from_flags(flags, profile)


def _today_words(profile: Profile, game_id: str) -> str:
    memories = LearningStore(profile).learner(profile.settings.script).memories.values()
    due = sum(memory.due <= today() for memory in memories)
    return f"{due or 'none'} to review" if memories else ""


CABINET = Cabinet(
    INFO,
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
    controls=(
        Hint("a-z", "Type a reading"),
        Hint("left up down right", "Or pick a tile"),
        Hint("1-4", "and then its reading"),
        Hint("select", "Choose, at the door"),
        Hint("back", "Pause and pictures"),
        Hint("F9", "Mute"),
        "quit",
    ),
    credit="After the game Nichimoto Sorcerer's Cat, whose design document gave this one its "
    "level flow. The rooms, code, words and art are Glyphcade's own.",
    ranking="Furthest level, then accuracy. Practice and your own sets are not ranked.",
    today_words=_today_words,
    read_flags=_read_flags,
)
