"""The ways into a mission."""

import datetime
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from chunks.chunk import Twist
from chunks.library import playable
from chunks.reader import SIZE_LIMIT
from games.engine.game import BadOption, Options
from games.engine.log import Setup
from games.engine.options import with_defaults
from games.engine.setups import daily_game
from games.sneak_ops import SneakOpsSettings
from games.sneak_ops.career import Day
from games.sneak_ops.options import FIRST_LEVELS, TUTORIALS
from games.sneak_ops.practice import rooms_withheld
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.rules import GAME
from games.sneak_ops.timetable import NoCommonPeriod, stage_of
from saves.profile import Profile
from textfiles.text import BadFile, read_text
from tui.kit.today import today
from tui.screens.context import PlayerContext

FLAGS = "pace", "level", "chunk", "room", "free_checkpoints", "generator", "twist", "variant"
NEWEST = GAME.info.generator_version


def options_from_flags(flags: Mapping[str, str], profile: Profile) -> Options:
    with_defaults(flags, dict.fromkeys(FLAGS))
    options: dict[str, object] = dict(flags)
    if "chunk" in flags:
        options["chunk"] = read_chunk(Path(flags["chunk"]))
    if "room" in flags:
        _refuse_if_withheld(profile, flags["room"])
        options.setdefault("level", "room")
    level = str(options.get("level", "")).lower()
    if "generator" in flags and ("chunk" in flags or level in TUTORIALS):
        raise BadOption("a tutorial or a chunk has no generator; a chunk may say rules = 2")
    if level in ("gauntlet", "room"):
        options.setdefault("generator", NEWEST)
    return options


def _refuse_if_withheld(profile: Profile, room_id: str) -> None:
    if room_id in rooms_withheld(CareerStore(profile), today()):
        raise BadOption("that room is in today's level, so finish that first")


def read_chunk(path: Path, twist: Twist | None = None) -> str:
    """Read and check a chunk's text.

    It goes into the recording, which must never depend on a file.
    """
    text = read_text(expanded(path), SIZE_LIMIT)
    try:
        chunk = playable(str(path), text)
        if twist and chunk.rules < 2:
            raise BadFile(path, "a twist needs rules = 2")
        stage_of(chunk, chunk.rules, twist)
    except NoCommonPeriod as error:
        raise BadFile(path, str(error)) from None
    return text


def expanded(path: Path) -> Path:
    """Expand the `~` of a path that no shell has seen. One that names no user stays as it is."""
    try:
        return path.expanduser()
    except RuntimeError:
        return path


def preferred_options(context: PlayerContext) -> Options:
    settings = context.settings_of(SneakOpsSettings)
    return {"pace": settings.pace, "free_checkpoints": settings.free_checkpoints}


def tutorial(context: PlayerContext) -> Setup:
    """Set up the mended tutorial or, for a key script, the one that it was written for."""
    return _fresh(context, level="tutorial" if context.scripted else "training")


def second_tutorial(context: PlayerContext) -> Setup:
    return _fresh(context, level="training-2")


def practice(context: PlayerContext) -> Setup:
    """Set up a level of the newest generator or, for a key script, of the first."""
    return _fresh(context, generator=1 if context.scripted else NEWEST)


def gauntlet(context: PlayerContext) -> Setup:
    return _fresh(context, level="gauntlet", free_checkpoints=False, generator=NEWEST)


def room(context: PlayerContext, room_id: str) -> Setup:
    _refuse_if_withheld(context.profile, room_id)
    return _fresh(context, level="room", room=room_id, generator=NEWEST)


def own_rooms(context: PlayerContext, texts: Sequence[str]) -> Setup:
    """Set up a room that a player has made, or a mission of several. The recording holds them."""
    return _fresh(context, own_rooms=list(texts), free_checkpoints=True)


def published_room(context: PlayerContext, room_id: str) -> Setup:
    """Set up a room of the Workshop, or raise Refused if it is no longer there."""
    room = context.workshop.room(room_id)
    return _fresh(context, own_rooms=[room.text], workshop=room.id, free_checkpoints=True)


def is_of_workshop(context: PlayerContext, setup: Setup) -> bool:
    """Tell whether a game is of a Workshop room. Taken off its server, it is just a room."""
    return "workshop" in setup.options and context.online is not None


def _fresh(context: PlayerContext, **options: object) -> Setup:
    return context.fresh_game(GAME.info.id, {**preferred_options(context), **options})


def again(context: PlayerContext, setup: Setup) -> Setup | None:
    """Set up an instant retry. Only a single room has one, so no stray key ends a long run.

    It raises BadOption if the day has turned, and the room is now in today's level.
    """
    if is_of_workshop(context, setup):
        return published_room(context, setup.options["workshop"])
    if (room_id := setup.options.get("room")) is None:
        return None
    _refuse_if_withheld(context.profile, room_id)
    return context.fresh_game(setup.game, setup.options)


def has_first_release_options(setup: Setup) -> bool:
    """Tell whether the first release could have started this game, marks apart."""
    is_own = "own_rooms" in setup.options
    return setup.rules == 1 and not is_own and setup.options["level"] in FIRST_LEVELS


def from_the_start(
    context: PlayerContext, date: datetime.date, generator: int | None = None
) -> Setup:
    return daily_game(GAME, date, preferred_options(context), today(), generator)


def from_checkpoint(context: PlayerContext, day: Day) -> Setup:
    save = msgspec.to_builtins(day.save)
    options: dict[str, object] = {
        "pace": day.pace,
        "free_checkpoints": day.free_checkpoints,
        "continue_from": save,
    }
    carried = CareerStore(context.profile).report(day.date, day.generator).carried
    if carried and carried.goes_with(day.save):
        options["crossings"] = msgspec.to_builtins(carried.crossings, str_keys=True)
    return daily_game(GAME, day.date, options, today(), day.generator)
