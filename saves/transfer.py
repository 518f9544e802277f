"""A player's whole progress as one TOML file, out and in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
import tomli_w
from msgspec import Struct, field

from games import GAME_IDS, keepers
from maps.textfile import MEGABYTE, BadFile, quoted, read_text, writing
from maps.tomlfile import TomlFile
from saves.profile import Profile
from saves.recordings import Recording, parse_recording, recording_of
from saves.replays import Replay
from saves.scores import Score, Uid
from saves.settings import BadName, Settings, checked_name
from saves.suspended import AnyRun

FORMAT_VERSION = 1
SIZE_LIMIT = 64 * MEGABYTE

KeyCheck: TypeAlias = Callable[[Mapping[str, Sequence[str]]], tuple[str, str] | None]
"""Finds a control whose keys cannot be used, and the reason."""


class ExportedGame(Struct, forbid_unknown_fields=True):
    uid: Uid
    recording: str


class ExportedReplay(Struct, forbid_unknown_fields=True):
    recording: str
    about: Replay


class Export(Struct, forbid_unknown_fields=True):
    glyphcade_profile: int
    name: str
    settings: Settings = field(default_factory=Settings)
    scores: list[Score] = field(default_factory=list)
    suspended: list[ExportedGame] = field(default_factory=list)
    progress: dict[str, Any] = field(default_factory=dict)
    """For each game that has a keeper, its whole."""
    replays: list[ExportedReplay] = field(default_factory=list)
    end: dict[str, bool] = field(default_factory=dict)
    """An empty last table. TOML that is cut short is often still valid; this shows that it was."""


def export_profile(profile: Profile, path: Path) -> Export:
    oldest_first = reversed(profile.suspended.all())
    export = Export(
        FORMAT_VERSION,
        profile.name,
        profile.settings,
        [score for game in GAME_IDS for score in profile.scores.history(game)],
        [
            ExportedGame(slot.uid, recording_of(slot.run).decode())
            for slot in map(profile.suspended.resume, oldest_first)
            if slot
        ],
        {game: keeper(profile).whole() for game, keeper in keepers().items()},
        [
            ExportedReplay(profile.replays.text_of(it.uid) or "", it)
            for it in reversed(profile.replays.all())
        ],
    )
    text = tomli_w.dumps(msgspec.to_builtins(export), multiline_strings=True)
    _replace_file(path, text)
    return export


def _replace_file(path: Path, text: str) -> None:
    """Write beside it first, so that a full disk cannot ruin an earlier export."""
    draft = Path(f"{path}.part")
    with writing(path):
        try:
            draft.write_text(text, encoding="utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def import_profile(profile: Profile, path: Path, check_keys: KeyCheck) -> Export:
    """Take the file's name and settings, and add its scores and games to those already here."""
    file = TomlFile(path, read_text(path, SIZE_LIMIT))
    export = _checked_export(file, check_keys)
    runs = [_replayed(file, index) for index in range(len(export.suspended))]
    with profile.database.transaction():
        profile.rename(export.name)
        profile.change_settings(**msgspec.structs.asdict(export.settings))
        # A game that has been finished here, or played further, is not brought back.
        finished = {score.uid for game in GAME_IDS for score in profile.scores.own(game)}
        here = profile.suspended.all()
        for game, run in zip(export.suspended, runs, strict=True):
            overtaken = any(each.uid == game.uid and each.tick >= run.tick for each in here)
            if not overtaken and game.uid not in finished:
                profile.suspended.begin(run, game.uid).save()
        for score in export.scores:
            profile.scores.add(score)
        for replay in export.replays:
            profile.replays.add(replay.about, replay.recording.encode())
        for game_id, whole in export.progress.items():
            keepers()[game_id](profile).absorb(whole)
    return export


def _checked_export(file: TomlFile, check_keys: KeyCheck) -> Export:
    version = file.table.get("glyphcade_profile")
    if version is None:
        raise file.error("this is not a profile: it has no glyphcade_profile line")
    if version != FORMAT_VERSION:
        raise file.error(
            f"the format should be {FORMAT_VERSION}; a later one needs a newer Glyphcade",
            "glyphcade_profile",
        )
    if "end" not in file.table:
        raise BadFile(
            file.path, "the file is cut short: it should close with [end]", file.last_line
        )
    export = file.read(Export)
    try:
        checked_name(export.name)
    except BadName as error:
        raise file.error(str(error), "name") from None
    if fault := check_keys(export.settings.keys):
        control, cause = fault
        raise file.error(cause, "settings", "keys", control)
    for index, score in enumerate(export.scores):
        if score.game not in GAME_IDS:
            raise file.error(f"there is no game {quoted(score.game)}", "scores", index, "game")
    for index, replay in enumerate(export.replays):
        if _recording_in(file, "replays", index).setup.game != replay.about.game:
            cause = f"this is not a recording of {quoted(replay.about.game)}"
            raise file.error(cause, "replays", index, "about", "game")
    for game_id in export.progress:
        if not (keeper := keepers().get(game_id)):
            raise file.error(f"no game {quoted(game_id)} keeps progress", "progress", game_id)
        export.progress[game_id] = file.read(keeper.whole_type, "progress", game_id)
    return export


def _recording_in(file: TomlFile, table: str, index: int) -> Recording:
    with _placing_errors(file, table, index):
        return parse_recording(file.path, file.table[table][index]["recording"])


def _replayed(file: TomlFile, index: int) -> AnyRun:
    recording = _recording_in(file, "suspended", index)
    with _placing_errors(file, "suspended", index):
        run = recording.play()
    if run.over:
        raise file.error("this suspended game is already over", "suspended", index)
    return run


@contextmanager
def _placing_errors(file: TomlFile, table: str, index: int) -> Iterator[None]:
    """Turn a line of a recording into the line of the export that holds it."""
    try:
        yield
    except BadFile as error:
        opening_quotes = file.line_of((table, index, "recording"))
        raise BadFile(file.path, error.cause, opening_quotes + (error.line or 0)) from None
