"""Checking a profile's export, and adding it to a profile."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from games import GAME_IDS, progress_types
from games.engine.run import AnyRun
from saves.database import player_lock
from saves.first_tries import FirstTry
from saves.key_values import add_value
from saves.profile import Profile
from saves.recordings import Unplayable, parse_recording
from saves.replays import Replay
from saves.schema.upgrading import use_up_first_tries
from saves.scores import Score
from saves.settings import BadName, Settings, checked_name, settings_from, settings_types, usable
from saves.spoilers import Spoiled
from saves.suspended import StoredGame
from saves.transfer.format import (
    ARRAYS,
    ENTRY_LIMIT,
    FORMAT_VERSION,
    ExportedGame,
    ExportedReplay,
    Section,
    Summary,
    this_release,
)
from saves.transfer.values import ExportedValues
from textfiles.text import BadFile, quoted, reading
from textfiles.toml import TomlFile, read_in_sections

KeyCheck: TypeAlias = Callable[[Mapping[str, Sequence[str]]], tuple[str, str] | None]
"""Finds a control whose keys cannot be used, and the reason."""


def import_profile(
    profile: Profile,
    path: Path,
    check_keys: KeyCheck,
    on_progress: Callable[[float], object] = lambda share: None,
) -> Summary:
    """Take a file's name and settings, and add the rest to what is here.

    The whole file is checked first, so a bad one changes nothing.
    """
    export = check_export(path, check_keys, on_progress)
    with profile.database.transaction(player_lock(profile.id)):
        added = export.add_to(profile)
    held = len(export.scores), len(export.games)
    return Summary(export.name, *held, tuple(export.unknown), added=added)


def check_export(
    path: Path, check_keys: KeyCheck, on_progress: Callable[[float], object] = lambda share: None
) -> "CheckedExport":
    """Read a whole file, and play its suspended games, or raise BadFile."""
    with reading(path):
        size, done = max(path.stat().st_size, 1), 0
    sections = read_in_sections(path, ARRAYS, ENTRY_LIMIT)
    export = CheckedExport(next(sections), check_keys)

    def report(share_of_section: float) -> None:
        on_progress(min((done + share_of_section * len(file.text)) / size, 1))

    for file in sections:
        export.read(file, report)
        report(1)
        done += len(file.text)
    export.finish()
    return export


class CheckedExport:
    """The contents of an export, gathered a section at a time."""

    def __init__(self, first: TomlFile, check_keys: KeyCheck) -> None:
        version = first.data.get("glyphcade_profile")
        if version is None:
            raise first.error("this is not a profile: it has no glyphcade_profile line")
        if type(version) is not int or version < 1:
            cause = f"glyphcade_profile should be a number such as {FORMAT_VERSION}, with no quotes"
            raise first.error(cause, "glyphcade_profile")
        if version > FORMAT_VERSION:
            cause = f"the format should be at most {FORMAT_VERSION}; this needs a newer Glyphcade"
            raise first.error(cause, "glyphcade_profile")
        heading = first.read(Section)
        try:
            self.name = checked_name(heading.name or "")
        except BadName as error:
            raise first.error(str(error), "name") from None
        self.scores: list[Score] = []
        self.games: list[tuple[StoredGame, AnyRun | None]] = []
        self.unknown: dict[str, None] = {}
        self.settings: dict[str, Any] = {}
        self.replays: list[tuple[Replay, bytes]] = []
        self._first_tries: list[FirstTry] = []
        self.spoiled: list[Spoiled] = []
        self._is_of_first_release = version == 1
        self._values = ExportedValues()
        self.progress: list[tuple[str, Any]] = []
        self._check_keys = check_keys
        self._may_be_newer = heading.written_by not in (None, this_release())
        self.read(first)

    def read(
        self, file: TomlFile, on_progress: Callable[[float], object] = lambda share: None
    ) -> None:
        section = file.read(Section)
        self._last, self._has_ended = file, section.end is not None
        if section.settings or section.other_settings:
            self._read_settings(file, section)
        self.scores += section.scores
        self._first_tries += section.first_tries
        self.spoiled += section.spoiled
        for index, game in enumerate(section.suspended):
            self.games.append(self._checked_game(file, index, game, on_progress))
        for index, replay in enumerate(section.replays):
            self.replays.append((replay.about, self._checked_replay(file, index, replay)))
        for index, value in enumerate(section.values):
            self._values.add(value, file, index)
        for game_id, table in section.progress.items():
            if progress := progress_types().get(game_id):
                self.progress.append(
                    (game_id, file.read(progress.export_type, "progress", game_id))
                )
            else:
                self._values.add_whole(game_id, table)

    def finish(self) -> None:
        if not self._has_ended:
            cause = "the file is cut short: it should close with [end]"
            raise BadFile(self._last.path, cause, self._last.last_line)
        self.progress += self._values.progress()
        named = [score.game for score in self.scores] + [row.game for row in self._values.rows]
        self.unknown |= {f"the game {quoted(it)}": None for it in named if it not in GAME_IDS}

    def add_to(self, profile: Profile) -> tuple[int, int]:
        """Add it all, and count the scores and the suspended games that are new."""
        profile.rename(self.name)
        profile.change_settings(**self.settings)
        for first in self._first_tries:
            profile.first_tries.merge(first)
        for spoiled in self.spoiled:
            profile.spoiled.add(spoiled.daily, spoiled.reason)
        games, known = self._add_games(profile), len(profile.scores.history())
        profile.scores.add(*self.scores)
        for about, compressed in self.replays:
            profile.replays.add(about, compressed)
        for game_id, theirs in self.progress:
            progress_types()[game_id](profile).merge(theirs)
        for row in self._values.rows:
            add_value(profile.database, profile.id, row.game, row.name, row.json)
        if self._is_of_first_release:
            use_up_first_tries(profile.database.execute, profile.id)
        return len(profile.scores.history()) - known, games

    def _add_games(self, profile: Profile) -> int:
        """Add each suspended game that has not been finished here or played as far. Count them."""
        finished = profile.finished_games()
        reached, added = profile.suspended.ticks_reached(), 0
        for stored, run in self.games:
            tick = run.tick if run else stored.tick
            if stored.uid in finished or reached.get(stored.uid, -1) >= tick:
                continue
            if run:
                profile.suspended.begin(run, stored.uid).save()
            else:
                profile.suspended.add_stored(stored)
            added += 1
        return added

    def _read_settings(self, file: TomlFile, section: Section) -> None:
        self.settings |= section.settings
        known: set[str] = set()
        for shape in settings_types():
            if not self._may_be_newer and section.settings:
                file.read(shape, "settings")  # A value that no release wrote is a slip.
            known |= usable(section.settings, shape).keys()
        for name, text in section.other_settings.items():
            try:
                self.settings[name] = msgspec.json.decode(text)
            except (msgspec.DecodeError, RecursionError):
                raise file.error("this is not JSON", "other_settings", name) from None
        if fault := self._check_keys(settings_from(self.settings, Settings).keys):
            control, cause = fault
            table = "other_settings" if "keys" in section.other_settings else "settings"
            raise file.error(cause, table, "keys", control)
        unknown = sorted(section.settings.keys() - known | section.other_settings.keys())
        self.unknown |= {f"the setting {quoted(name)}": None for name in unknown}

    def _checked_game(
        self, file: TomlFile, index: int, game: ExportedGame, on_progress: Callable[[float], object]
    ) -> tuple[StoredGame, AnyRun | None]:
        header, _, log = game.recording.strip().encode().partition(b"\n")
        stored = StoredGame(
            uid=game.uid,
            header=header,
            log=log + b"\n" if log else b"",
            score=game.score,
            progress=game.progress,
            tick=game.tick,
        )
        with self._checking_recording(file, "suspended", index):
            recording = parse_recording(file.path, game.recording)
            if not game.damaged:
                run = recording.play(lambda tick: on_progress(tick / max(recording.ticks, 1)))
                if not run.over:
                    return stored, run
                raise BadFile(file.path, "this suspended game is already over")
        with suppress(msgspec.DecodeError, RecursionError):
            msgspec.json.decode(header, type=dict[str, Any])
            return stored, None
        raise file.error("this is not a recording", "suspended", index, "recording")

    def _checked_replay(self, file: TomlFile, index: int, replay: ExportedReplay) -> bytes:
        text = _decompressed(replay.compressed) if replay.compressed else replay.recording
        if text is None:
            raise file.error("this recording is damaged", "replays", index, "compressed")
        with self._checking_recording(file, "replays", index, is_text=not replay.compressed):
            if parse_recording(file.path, text).setup.game != replay.about.game:
                raise BadFile(file.path, f"this is not a recording of {quoted(replay.about.game)}")
        return replay.compressed or zlib.compress(text.encode())

    @contextmanager
    def _checking_recording(
        self, file: TomlFile, array: str, index: int, is_text: bool = True
    ) -> Iterator[None]:
        """Let a recording pass that cannot be played here, and give any fault the file's line."""
        try:
            yield
        except Unplayable:
            self.unknown["recordings that it cannot play"] = None
        except BadFile as error:
            line = file.line_of((array, index, "recording" if is_text else "compressed"))
            raise BadFile(
                file.path, error.cause, line + (error.line or 0) if is_text else line
            ) from None


def _decompressed(compressed: bytes) -> str | None:
    """Unpack a recording. It is `None` if it is damaged, or unpacks to more than any could be."""
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(compressed, ENTRY_LIMIT).decode()
    except (zlib.error, UnicodeDecodeError):
        return None
    return text if unpacker.eof else None
