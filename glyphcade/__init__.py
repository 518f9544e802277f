"""Glyphcade for programs. What is named here keeps working in every later release."""

import datetime
from typing import Any

from glyphcade import _shadowing  # noqa: F401

# isort: split
from games import GAME_IDS, load_game, spec_of
from games.engine.bots import BuiltInBot
from games.engine.game import (
    GIVE_UP,
    TICKS_PER_SECOND,
    BadOption,
    Event,
    Game,
    GameInfo,
    IllegalAction,
    MalformedAction,
    Status,
)
from games.engine.log import Check, Move, Setup
from games.engine.run import Run
from games.engine.setups import daily_game, free_game
from saves.recordings import Recording, read_recording, write_recording
from textfiles.text import BadFile, FailedCheck
from tui.kit.today import today

__all__ = [
    "GAME_IDS",
    "GIVE_UP",
    "TICKS_PER_SECOND",
    "BadFile",
    "BadOption",
    "Check",
    "Event",
    "FailedCheck",
    "Game",
    "GameInfo",
    "IllegalAction",
    "MalformedAction",
    "Move",
    "Recording",
    "Run",
    "Setup",
    "Status",
    "bot",
    "daily_run",
    "load_game",
    "new_run",
    "read_recording",
    "write_recording",
]


def new_run(game_id: str, /, seed: int, **options: object) -> Run[Any, Any]:
    """A game on this seed. Raises BadOption for a game, seed or option that there is not."""
    game = load_game(game_id)
    return Run(game, free_game(game, seed, options, today(), chosen=True))


def bot(game_id: str, level: str, seed: int = 0) -> BuiltInBot:
    """A built-in bot, whose `choose(run, seat)` gives an action. It may raise BadOption."""
    return BuiltInBot(spec_of(game_id), level, seed)


def daily_run(game_id: str, /, date: datetime.date, **options: object) -> Run[Any, Any]:
    """That day's daily game. Raises BadOption also if the day has not come."""
    game = load_game(game_id)
    return Run(game, daily_game(game, date, options, today()))
