"""How a game began and all that was done in it: enough to play it again exactly."""

import datetime
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from games.engine.game import TICKS_PER_SECOND, Action

MAX_SEED = 2**63 - 1
MAX_HOURS = 24
MAX_TICKS = MAX_HOURS * 60 * 60 * TICKS_PER_SECOND

Tick: TypeAlias = Annotated[int, Meta(ge=0)]


class Setup(Struct, frozen=True, kw_only=True):
    game: str
    rules: int
    generator: int
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    options: dict[str, Any]
    date: datetime.date
    """The day that the game began on, or whose daily game it is."""
    daily: bool = False
    unranked: Annotated[str, Meta(max_length=40)] | None = None
    """Why the game is kept off the leaderboards, if it is."""


class Move(Struct, frozen=True, tag="move", gc=False):
    """An accepted action, played after `tick` ticks had passed."""

    tick: Tick
    seat: int
    action: Action


class Check(Struct, frozen=True, tag="check", gc=False):
    """The state's digest at this point of the log, so that drift is caught where it starts."""

    tick: Tick
    digest: str


Entry: TypeAlias = Move | Check
