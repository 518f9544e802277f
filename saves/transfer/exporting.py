"""Writing a profile's export."""

import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgspec
import tomli_w

from games.engine.game import NeedsNewerVersion
from saves.database import DAMAGED, StoreError, player_lock
from saves.key_values import all_values
from saves.profile import Profile
from saves.recordings import FORMAT_VERSION as RECORDING_FORMAT
from saves.recordings import recording_of
from saves.replays import Replay
from saves.settings import settings_types, usable
from saves.suspended import DamagedGame, StoredGame, Suspended
from saves.transfer.format import (
    FORMAT_VERSION,
    ExportedGame,
    ExportedReplay,
    ExportedValue,
    Section,
    Summary,
    this_release,
)
from textfiles.replacing import replacing
from textfiles.text import BadFile

LONGEST_PLAIN_REPLAY = 16_000
"""Shorter ones stay readable, since compressing them would save little."""


def export_profile(
    profile: Profile,
    path: Path,
    on_progress: Callable[[float], object] = lambda share: None,
    *,
    unranks_secrets: bool = False,
) -> Summary:
    """Write all that a profile holds. `on_progress` hears what share of it is done.

    With `unranks_secrets`, as on a server, no game that the file gives away can end ranked.
    """
    with profile.database.transaction(player_lock(profile.id)):
        unranked = profile.suspended.unrank_secrets() if unranks_secrets else 0
        heading, scores = _heading(profile), profile.scores.history()
        first_tries, spoiled = profile.first_tries.all(), profile.spoiled.all()
        stored, playable = profile.suspended.stored(), {it.id: it for it in profile.suspended.all()}
        values, replays = all_values(profile.database, profile.id), profile.replays.stored()

    def sections() -> Iterator[str]:
        yield _toml(heading)
        yield from (_entry("scores", score) for score in scores)
        yield from (_entry("first_tries", first) for first in first_tries)
        yield from (_entry("spoiled", daily) for daily in spoiled)
        yield from (_entry("values", ExportedValue(*value)) for value in values)
        games = len(stored) + len(replays)
        for done, (row, game) in enumerate(stored.items(), 1):
            yield _entry("suspended", _exported_game(profile, game, playable.get(row)))
            on_progress(done / games)
        for done, replay in enumerate(replays, len(stored) + 1):
            yield _entry("replays", _exported_replay(profile, *replay))
            on_progress(done / games)
        yield "\n[end]\n"

    with replacing(path) as draft:
        if not draft.is_file():
            raise BadFile(path, "is not an ordinary file; name one to write")
        with draft.open("w", encoding="utf-8") as file:
            file.writelines(sections())
    return Summary(profile.name, len(scores), len(stored), unranked=unranked)


def _heading(profile: Profile) -> Section:
    """Gather the name and every setting. Those at their defaults reset another copy's."""
    stored, settings, unusable = profile.stored_settings(), dict[str, Any](), set[str]()
    for shape in settings_types():
        chosen = usable(stored, shape)
        settings |= msgspec.structs.asdict(shape(**chosen))
        unusable |= stored.keys() & shape.__struct_fields__ - chosen.keys()
    others = {
        name: msgspec.json.encode(value).decode()
        for name, value in stored.items()
        if name in unusable or not _fits_toml(value)
    }
    unknown = {name: stored[name] for name in sorted(stored.keys() - settings - others.keys())}
    return Section(
        glyphcade_profile=FORMAT_VERSION,
        written_by=this_release(),
        name=profile.name,
        settings=settings | unknown,
        other_settings=others,
    )


def _fits_toml(value: Any) -> bool:
    try:
        tomli_w.dumps({"value": value})
    except TypeError:
        return False
    return True


def _exported_game(profile: Profile, stored: StoredGame, game: Suspended | None) -> ExportedGame:
    slot, damaged = None, False
    try:
        slot = profile.suspended.resume(game) if game else None
    except DamagedGame:
        damaged = True
    except NeedsNewerVersion:
        pass
    if slot:
        recording = recording_of(slot.run)
    else:
        header = {"format": RECORDING_FORMAT} | msgspec.json.decode(stored.header)
        recording = msgspec.json.encode(header) + b"\n" + stored.log
    return ExportedGame(
        uid=stored.uid,
        recording=recording.decode(),
        score=stored.score,
        progress=stored.progress,
        tick=stored.tick,
        damaged=damaged,
    )


def _exported_replay(profile: Profile, about: Replay, compressed: bytes) -> ExportedReplay:
    try:
        text = zlib.decompress(compressed).decode()
    except zlib.error:
        raise StoreError(profile.database.path, DAMAGED) from None
    if len(text) > LONGEST_PLAIN_REPLAY:
        return ExportedReplay(about, compressed=compressed)
    return ExportedReplay(about, recording=text)


def _entry(array: str, entry: object) -> str:
    """Write one table of an array under its own heading, which is where import splits the file."""
    return f"\n[[{array}]]\n" + _toml({array: entry}).removeprefix(f"[{array}]\n")


def _toml(value: object) -> str:
    return tomli_w.dumps(msgspec.to_builtins(value), multiline_strings=True)
