"""The ways into a mission."""

import datetime
from collections.abc import Mapping
from pathlib import Path

import msgspec

from chunks.library import playable
from chunks.reader import SIZE_LIMIT
from games.engine.game import Options
from games.engine.log import Setup
from games.engine.options import with_defaults
from games.engine.setups import daily_game
from games.sneak_ops import SneakOpsSettings
from games.sneak_ops.career import Day
from games.sneak_ops.rules import GAME
from games.sneak_ops.timetable import NoCommonPeriod, stage_of
from textfiles.text import BadFile, read_text
from tui.kit.today import today
from tui.screens.context import PlayerContext


def options_from_flags(flags: Mapping[str, str]) -> Options:
    with_defaults(flags, dict.fromkeys(("pace", "level", "chunk", "free_checkpoints")))
    return {**flags, "chunk": read_chunk(Path(flags["chunk"]))} if "chunk" in flags else flags


def read_chunk(path: Path) -> str:
    """Read and check a chunk's text.

    It goes into the recording, which must never depend on a file.
    """
    text = read_text(path.expanduser(), SIZE_LIMIT)
    try:
        stage_of(playable(str(path), text), GAME.info.rules_version)
    except NoCommonPeriod as error:
        raise BadFile(path, str(error)) from None
    return text


def preferred_options(context: PlayerContext) -> Options:
    settings = context.settings_of(SneakOpsSettings)
    return {"pace": settings.pace, "free_checkpoints": settings.free_checkpoints}


def tutorial(context: PlayerContext) -> Setup:
    return context.fresh_game(GAME.info.id, {**preferred_options(context), "level": "tutorial"})


def from_the_start(context: PlayerContext, date: datetime.date) -> Setup:
    return daily_game(GAME, date, preferred_options(context), today())


def from_checkpoint(day: Day) -> Setup:
    save = msgspec.to_builtins(day.save)
    options = {"pace": day.pace, "free_checkpoints": day.free_checkpoints, "continue_from": save}
    return daily_game(GAME, day.date, options, today())
