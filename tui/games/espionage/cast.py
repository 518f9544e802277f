"""The 36 people of the crowd."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from games.espionage.crowd import Person
from tui.games.espionage.inks import INKS
from tui.kit.look.depth import Look, blend, terminal_color
from tui.kit.look.drawn import inks_in
from tui.kit.look.palette import Ink, Palette

DIMMING = 0.6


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
    """Return the game's inks and the portraits', each also at half light as `dim MARK`."""
    bright = inks_in(cast().inks)
    return Palette(
        INKS | {f"dim {mark}": _dimmed(it) for mark, it in bright.items()} | bright, look
    )


def _dimmed(ink: Ink) -> Ink:
    rgb = blend(ink.true, INKS["floor-0"].true, DIMMING)
    has_a_dark_twin = ink.ansi.isupper() and ink.ansi != "WHITE"
    ansi = ink.ansi.lower() if has_a_dark_twin or ink.ansi == "black" else "grey"
    return Ink(rgb, terminal_color(rgb, "256").number or 0, ansi)
