"""A player's preferences, and what a name may be."""

import unicodedata
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

DEFAULT_NAME = "Player"
LONGEST_NAME = 20
LOUDEST = 10


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    colors: Literal["auto", "true", "256", "16", "none"] = "auto"
    ascii: bool = False
    color_blind: bool = False
    reduced_motion: bool = False
    pace: Literal["real", "turns"] = "real"
    tips: bool = True
    free_checkpoints: bool = False
    muted: bool = False
    music: bool = True
    music_volume: Annotated[int, Meta(ge=1, le=LOUDEST)] = 6
    effects: bool = True
    effects_volume: Annotated[int, Meta(ge=1, le=LOUDEST)] = 8
    chess_pieces: Literal["auto", "glyphs", "letters"] = "auto"
    chess_level: Literal["classic", "normal", "hard"] = "classic"
    spy_level: Literal["random", "easy", "normal", "hard"] = "normal"
    spies: Literal[1, 2, 3, 4] = 2
    script: str = "hiragana"
    script_difficulty: Literal["easy", "normal", "hard", "practice"] = "easy"
    spectators: bool = True
    introduced: tuple[str, ...] = ()
    """The games whose guided start the player has been through."""
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The keys of each control that has been rebound."""


class BadName(Exception):
    pass


def checked_name(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise BadName(f"a name needs 1 to {LONGEST_NAME} characters")
    if not name.isprintable():
        raise BadName("a name cannot hold control characters")
    return name
