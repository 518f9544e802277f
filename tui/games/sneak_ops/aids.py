"""What a screen adds to the picture of a mission, for whoever is at the keys."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from games.sneak_ops.state import Player
from maps.grid import Point


class Preview(NamedTuple):
    """Where a click would lead."""

    tile: Point
    path: Sequence[Point] | None


class Earshot(NamedTuple):
    """What a knock would do."""

    wall: Point | None
    """The wall under the pointer, if it was asked for by mouse."""
    hearers: Sequence[Point]


class Note(NamedTuple):
    title: str
    words: str
    control: str | None = None
    """What a click on it does."""
    is_quiet: bool = False
    """Whether it is shown only where there is room to spare."""


class Aids(Struct, frozen=True):
    notes: Sequence[Note] = ()
    """They come most pressing first, since there may be room for only one."""
    preview: Preview | None = None
    earshot: Earshot | None = None
    pointers: Sequence[tuple[Point, str]] = ()
    """Tiles to draw attention to, each with any words to write beside it."""
    is_planning: bool = False
    """Whether time waits for the player, who is then shown what will be watched next."""
    rival: Player | None = None
    lead: int | None = None
    """The ticks by which the agent is ahead of the best run."""
    is_machine_busy: bool = False
    """Whether the panels should be drawn less often, to leave more for the field."""
