"""A player's preferences, and what a name may be."""

import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, field

from games import GAME_IDS, spec_of

DEFAULT_NAME = "Player"
LONGEST_NAME = 20
LOUDEST = 10


Shape = TypeVar("Shape", bound=Struct)


class Settings(Struct, frozen=True):
    """The preferences that all games share. A game's own are in its `GameSpec`."""

    colors: Literal["auto", "true", "256", "16", "none"] = "auto"
    ascii: bool = False
    color_blind: bool = False
    reduced_motion: bool = False
    muted: bool = False
    music: bool = True
    music_volume: Annotated[int, Meta(ge=1, le=LOUDEST)] = 6
    effects: bool = True
    effects_volume: Annotated[int, Meta(ge=1, le=LOUDEST)] = 8
    spectators: bool = True
    introduced: tuple[str, ...] = ()
    """The games whose guided start the player has been through."""
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The keys of each control that has been rebound."""


def settings_types() -> list[type[Struct]]:
    """Return the arcade's settings and each game's, which share one set of names."""
    return [Settings, *filter(None, (spec_of(game_id).settings for game_id in GAME_IDS))]


def usable(stored: Mapping[str, Any], shape: type[Struct]) -> dict[str, Any]:
    """Pick out the settings that `shape` has, leaving any value that only a later release knows."""
    found = {}
    for name in stored.keys() & shape.__struct_fields__:
        with suppress(msgspec.ValidationError):
            found[name] = getattr(msgspec.convert({name: stored[name]}, shape), name)
    return found


def settings_from(stored: Mapping[str, Any], shape: type[Shape]) -> Shape:
    return shape(**usable(stored, shape))


class BadName(Exception):
    pass


def checked_name(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise BadName(f"a name needs 1 to {LONGEST_NAME} characters")
    if not name.isprintable():
        raise BadName("a name cannot hold control characters")
    return name
