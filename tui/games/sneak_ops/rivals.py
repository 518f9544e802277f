"""Finding the recordings that can be raced on a level."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from games.engine.log import Entry, Move, Setup
from games.sneak_ops import INFO
from games.sneak_ops.options import blueprint_of
from games.sneak_ops.progress import CareerStore
from saves.profile import Profile
from saves.recordings import Recording, read_recording
from saves.suspended import known_setup
from textfiles.text import BadFile
from tui.screens.context import PlayerContext

FILE = "file"
"""In place of a replay's uid, this stands for the recording that `--option ghost` names."""


class Rival(NamedTuple):
    setup: Setup
    log: Sequence[Entry]


def is_same_level(one: Setup, other: Setup) -> bool:
    if (one.game, one.rules) != (other.game, other.rules):
        return False
    return blueprint_of(one.seed, one.options) == blueprint_of(other.seed, other.options)


def best_replay(profile: Profile, setup: Setup) -> str | None:
    """Return the uid of the player's best kept replay of a level: most disks, then least time."""
    if setup.options["level"] in ("gauntlet", "room"):
        return None
    ranked = []
    for replay in profile.replays.all():
        is_candidate = (replay.game, replay.outcome, replay.daily) == (INFO.id, "won", setup.daily)
        if not is_candidate or (setup.daily and replay.date != setup.date):
            continue
        header = (profile.replays.text_of(replay.uid) or "").partition("\n")[0]
        if (theirs := known_setup(header.encode())) and is_same_level(setup, theirs):
            before = (theirs.options["continue_from"] or {}).get("ticks", 0)
            ranked.append((-replay.score, before + replay.ticks, replay.uid))
    return min(ranked)[-1] if ranked else None


def from_source(context: PlayerContext, source: str) -> Rival | None:
    """Read the replay with this uid, or the file that was given, if it is still there."""
    try:
        if source != FILE:
            recording = context.profile.replays.recording_of(source)
        else:
            recording = read_ghost(context.flags["ghost"]) if "ghost" in context.flags else None
    except BadFile:
        return None
    return Rival(recording.setup, recording.log) if recording else None


def best_in_room(profile: Profile, setup: Setup) -> Rival | None:
    best = CareerStore(profile).room_run(setup.options["room"])
    return Rival(setup, [Move(tick, 0, action) for tick, action in best.moves]) if best else None


def read_ghost(name: str) -> Recording:
    """Read the file that `--option ghost` names, or raise BadFile."""
    recording = read_recording(Path(name).expanduser())
    if recording.setup.game != INFO.id:
        raise BadFile(name, f"is not a recording of {INFO.title}")
    return recording
