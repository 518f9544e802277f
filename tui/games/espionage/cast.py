"""The 36 people of the crowd."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from games.espionage.crowd import Person
from tui.games.espionage.inks import INKS
from tui.kit.look.depth import Look
from tui.kit.look.drawn import inks_in
from tui.kit.look.palette import Palette


class Character(Struct):
    name: str
    role: str
    small: str
    large: str
    plain: str


class Cast(Struct):
    inks: dict[str, tuple[str, int, str]]
    character: list[Character]


@cache
def cast() -> Cast:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=Cast)


def character(person: Person) -> Character:
    return cast().character[person - 1]


def called(person: Person) -> str:
    return f"{character(person).name} {person}"


@cache
def portrait_inks(look: Look) -> Palette:
    return Palette(INKS | inks_in(cast().inks), look)
