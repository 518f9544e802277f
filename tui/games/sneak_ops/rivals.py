"""Finding the runs that can be raced on a level."""

from contextlib import suppress

from msgspec.structs import replace

from games import checked_setup
from games.engine.game import NeedsNewerVersion
from games.engine.log import Setup
from games.sneak_ops import INFO
from games.sneak_ops.options import blueprint_of
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.records import Moves, Rival
from saves.profile import Profile
from saves.recordings import Recording
from saves.replays import Replay
from saves.suspended import known_setup
from textfiles.text import BadFile


def rival_from(recording: Recording) -> Rival:
    return Rival(recording.setup, Moves.of(recording.log, recording.ticks))


def on_level_of(setup: Setup, rival: Rival | None) -> Rival | None:
    """Return the rival ready to be played, unless it ran on some other level."""
    theirs = rival and _if_on_level_of(setup, rival.setup)
    return replace(rival, setup=theirs) if rival and theirs else None


def _if_on_level_of(setup: Setup, other: Setup | None) -> Setup | None:
    """Return the other setup, checked, if it has the same level and rules."""
    if other and (other.game, other.rules) == (setup.game, setup.rules):
        with suppress(NeedsNewerVersion):
            other = checked_setup(other)
            if blueprint_of(other.seed, other.options) == blueprint_of(setup.seed, setup.options):
                return other
    return None


def best_replay(profile: Profile, setup: Setup) -> Replay | None:
    """Find the player's best kept replay of a level: the most disks, then the least time."""
    ranked = []
    for replay in profile.replays.all():
        is_candidate = (replay.game, replay.outcome, replay.daily) == (INFO.id, "won", setup.daily)
        if not is_candidate or (setup.daily and replay.date != setup.date):
            continue
        header = (profile.replays.text_of(replay.uid) or "").partition("\n")[0]
        if theirs := _if_on_level_of(setup, known_setup(header.encode())):
            before = (theirs.options["continue_from"] or {}).get("ticks", 0)
            ranked.append(((-replay.score, before + replay.ticks), replay))
    return min(ranked, key=lambda row: row[0])[1] if ranked else None


def own_best(profile: Profile, setup: Setup) -> Rival | None:
    """Return the player's best run of a level or a practice room. No Gauntlet comes twice."""
    if room := setup.options.get("room"):
        is_changed = setup.options.get("twist") or setup.options.get("variant")
        best = None if is_changed else CareerStore(profile).room_run(room)
        return Rival(setup, best.moves) if best and best.rules == setup.rules else None
    replay = None if setup.options["level"] == "gauntlet" else best_replay(profile, setup)
    with suppress(BadFile):
        if recording := replay and profile.replays.recording_of(replay.uid):
            return on_level_of(setup, rival_from(recording))
    return None
