"""The reasons for being unranked that any game can have. A game adds its own beside its options."""

from enum import StrEnum


class Unranked(StrEnum):
    """Recordings store these spellings and players read them, so they never change."""

    CHOSEN_SEED = "chosen seed"
    PAST_DATE = "past date"
    PRACTICE_LEVEL = "practice level"
    SHARED_TABLE = "shared table"
    GUEST = "guest"
    OUTSIDE_BOT = "outside bot"
    BOT_MATCH = "bot match"
    SPOILER = "spoiler watched"
    SECOND_TRY = "second try"
    IMPORTED = "imported"
    EXPORTED = "exported"
