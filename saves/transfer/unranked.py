"""Adding an export to an account on a server, which takes the player's word for no result."""

import datetime
import hashlib

import msgspec
from msgspec.structs import replace

from games import GAME_IDS, dailies_on, progress_types
from games.engine.run import AnyRun
from games.engine.unranked import Unranked
from saves.changes import announce_records
from saves.database import Refused, player_lock
from saves.profile import Profile
from saves.settings import settings_types, usable
from saves.transfer.format import Summary
from saves.transfer.importing import CheckedExport
from textfiles.text import MEGABYTE

SERVERS_OWN_SETTINGS = {"spectators"}
"""A copy that has no server would only put these back to their defaults."""
MOST_SETTINGS_BYTES = 20_000
SPOILED_DAYS = range(-366, 2)
"""How far from today a spoiled daily is still taken. Another machine's date may be a day ahead."""


def add_unranked(
    profile: Profile, export: CheckedExport, today: datetime.date, most_bytes: int
) -> Summary:
    """Add all that fits a server, or raise Refused and add nothing.

    The name, the first tries and whatever this release cannot check are left out.
    """
    scores = [it for it in export.scores if it.game in GAME_IDS]
    runs = [(stored.uid, run) for stored, run in export.games if run]
    with profile.database.transaction(player_lock(profile.id)):
        _add_settings(profile, export)
        for it in export.spoiled:
            is_recent = it.game in GAME_IDS and (it.date - today).days in SPOILED_DAYS
            if is_recent and it.daily in dailies_on(it.game, it.date):
                profile.spoiled.add(it.daily, it.reason)
        games, known = _add_games(profile, runs), len(profile.scores.history())
        profile.scores.add_unranked(*scores)
        added = len(profile.scores.history()) - known, games
        profile.replays.add_imported(it for it in export.replays if it[0].game in GAME_IDS)
        for game_id, theirs in export.progress:
            progress = progress_types()[game_id](profile)
            progress.merge(progress.without_head_starts(theirs, today))
        refuse_overfilling(profile, most_bytes)
        announce_records(profile.database, profile.id)
    return Summary(export.name, len(scores), len(runs), tuple(export.unknown), added=added)


def refuse_overfilling(profile: Profile, most_bytes: int) -> None:
    """Raise Refused if an account is past its limit. Nothing of its own gives way to an upload."""
    if (stored := profile.stored_bytes()) > most_bytes:
        raise Refused(
            f"That would bring your account to {stored / MEGABYTE:.3g} MB, "
            f"and it may hold {most_bytes / MEGABYTE:g} MB."
        )


def _add_settings(profile: Profile, export: CheckedExport) -> None:
    known = {name for shape in settings_types() for name in usable(export.settings, shape)}
    settings = {name: export.settings[name] for name in known - SERVERS_OWN_SETTINGS}
    if len(msgspec.json.encode(settings)) > MOST_SETTINGS_BYTES:
        raise Refused(f"Its settings are larger than the limit of {MOST_SETTINGS_BYTES:,} bytes.")
    profile.change_settings(**settings)


def _add_games(profile: Profile, runs: list[tuple[str, AnyRun]]) -> int:
    """Add each game that is not here already, and count them."""
    finished = profile.finished_games()
    reached, added = profile.suspended.ticks_reached(), 0
    for theirs, run in runs:
        # Under its own uid, it could end a first try here, or pass for another player's game.
        uid = hashlib.sha256(f"{profile.id} {theirs}".encode()).hexdigest()[:16]
        if not any(it in finished or reached.get(it, -1) >= run.tick for it in (theirs, uid)):
            run.setup = replace(run.setup, unranked=Unranked.IMPORTED)
            profile.suspended.begin(run, uid).save()
            added += 1
    return added
