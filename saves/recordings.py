"""Recordings: JSON Lines of a header, then a game's log."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from games import checked_setup, game_info, open_run
from games.engine.game import NeedsNewerVersion
from games.engine.log import MAX_HOURS, MAX_TICKS, Check, Entry, Move, Setup
from games.engine.run import Drift, Run
from textfiles.replacing import replacing
from textfiles.text import MEGABYTE, BadFile, FailedCheck, read_text, writing

if TYPE_CHECKING:
    from games.engine.playback import Playback

Line = TypeVar("Line")

FORMAT_VERSION = 1
SIZE_LIMIT = 32 * MEGABYTE
MOST_LINES = 500_000
MOST_TURN_ACTIONS = 20_000


class Unplayable(BadFile):
    """A recording that may be sound, but is from a later release or is too long to play."""


class Versioned(Struct):
    """The part of a header that every format will have."""

    format: int


class Seated(Struct):
    """The part of a header that only a match between bots has."""

    bots: tuple[Annotated[str, Meta(pattern=r"^[a-z ]{1,16}\Z")], ...] = ()


encode_entries = msgspec.json.Encoder().encode_lines
_entry_decoder: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)
_version_decoder = msgspec.json.Decoder(Versioned)
_seated_decoder = msgspec.json.Decoder(Seated)
_setup_decoder = msgspec.json.Decoder(Setup)


def decode_entries(lines: bytes) -> list[Entry]:
    return _entry_decoder.decode_lines(lines)


class Recording(Struct, frozen=True):
    """A recording that has been read, but not yet played."""

    path: Path | str
    setup: Setup
    entries: list[tuple[int, Entry]]
    """The log, with the line number of each entry."""
    bots: tuple[str, ...] = ()
    """In a match between bots, the one in each seat."""

    @property
    def log(self) -> list[Entry]:
        return [entry for _, entry in self.entries]

    @property
    def ticks(self) -> int:
        return self.entries[-1][1].tick if self.entries else 0

    @property
    def unchecked_moves(self) -> int:
        return sum(
            1 for _ in takewhile(lambda each: isinstance(each[1], Move), reversed(self.entries))
        )

    def play(self, on_progress: Callable[[int], object] = lambda tick: None) -> Run[Any, Any]:
        """Recompute the game, or raise FailedCheck at the first line that disagrees."""
        run = open_run(self.setup)
        for line, entry in self.entries:
            try:
                run.advance_to(entry.tick, on_progress)  # Entries may be hours apart.
                run.follow(entry)
            except Drift as drift:
                raise FailedCheck(self.path, str(drift), line) from None
            on_progress(run.tick)
        return run

    def playback(self, on_progress: Callable[[int], object] = lambda tick: None) -> "Playback":
        """Recompute the game as `play` does, and make it ready to be watched."""
        from games.engine.playback import DriftAt, Playback

        try:
            return Playback(open_run(self.setup), self.log, on_progress, self.bots)
        except DriftAt as drift:
            raise FailedCheck(self.path, str(drift), self.entries[drift.index][0]) from None


def write_recording(path: Path | str, run: Run[Any, Any]) -> None:
    with replacing(Path(path)) as draft:
        draft.write_bytes(recording_of(run))


def recording_of(run: Run[Any, Any], bots: Sequence[str] = ()) -> bytes:
    header = {"format": FORMAT_VERSION, **msgspec.structs.asdict(run.setup)}
    if bots:
        header["bots"] = bots
    return encode_entries([header, *run.log, *_closing_check(run, run.log)])


def _closing_check(run: Run[Any, Any], written: Sequence[Entry]) -> list[Check]:
    check = run.check()
    return [] if written and written[-1] == check else [check]


class Recorder:
    """Keeps a file up to date with the game played last, so a crash costs only the last moments."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._run: Run[Any, Any] | None = None
        self._entries_written = 0
        existed = path.exists()
        self._append(b"")  # Better to refuse a bad path now than after the game.
        if not existed:
            path.unlink()

    def save(self, run: Run[Any, Any]) -> None:
        appending, self._run = run is self._run, None
        if appending:
            fresh = run.log[self._entries_written :]
            self._append(encode_entries([*fresh, *_closing_check(run, fresh)]))
        else:
            write_recording(self.path, run)
        self._run, self._entries_written = run, len(run.log)

    def _append(self, content: bytes) -> None:
        with writing(self.path), self.path.open("ab") as file:
            file.write(content)


def read_recording(path: Path | str) -> Recording:
    return parse_recording(path, read_text(Path(path), SIZE_LIMIT))


def parse_recording(path: Path | str, text: str) -> Recording:
    if text.count("\n") > MOST_LINES:
        raise Unplayable(path, f"has more than the limit of {MOST_LINES:,} lines", MOST_LINES + 1)
    all_lines = text.split("\n")
    lines = [(number, line) for number, line in enumerate(all_lines, 1) if line.strip()]
    if not lines:
        raise BadFile(path, "is empty, not a recording")
    setup = _parse_header(path, *lines[0])
    is_turn_based = game_info(setup.game).turn_based
    entries: list[tuple[int, Entry]] = []
    for number, line in lines[1:]:
        if number == len(all_lines) and not line.rstrip().endswith("}"):
            break  # A crash cut this line short.
        entry = _decode(_entry_decoder, path, number, line, "a move or a check")
        if entry.tick > MAX_TICKS:
            raise Unplayable(path, f"runs past the limit of {MAX_HOURS} hours of play", number)
        if is_turn_based and entry.tick > MOST_TURN_ACTIONS:
            raise Unplayable(path, f"runs past the limit of {MOST_TURN_ACTIONS:,} actions", number)
        if entries and entry.tick < entries[-1][1].tick:
            raise BadFile(path, f"time runs backwards, to tick {entry.tick}", number)
        entries.append((number, entry))
    seated = _decode(_seated_decoder, path, *lines[0], "the header of a recording")
    return Recording(path, setup, entries, seated.bots)


def _parse_header(path: Path | str, number: int, line: str) -> Setup:
    what = "the header of a recording"
    version = _decode(_version_decoder, path, number, line, what).format
    if version != FORMAT_VERSION:
        raise Unplayable(
            path, f"format {version} is unknown here: it may need a newer Glyphcade", number
        )
    setup = _decode(_setup_decoder, path, number, line, what)
    try:
        return checked_setup(setup)
    except NeedsNewerVersion as error:
        raise Unplayable(path, str(error), number) from None


def _decode(
    decoder: "msgspec.json.Decoder[Line]", path: Path | str, number: int, line: str, what: str
) -> Line:
    try:
        return decoder.decode(line)
    except msgspec.DecodeError as error:
        raise BadFile(path, f"this is not {what}: {error}", number) from None
    except RecursionError:
        raise BadFile(path, f"this is not {what}: it is nested absurdly deep", number) from None
