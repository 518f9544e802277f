"""The sections of a profile's export.

Format 1 has each recording as text, and each game's progress as a TOML table. Format 2 compresses
long replays, and has progress as the store's own values, so that it need not understand them. It
also has first tries and spoiled dailies.
"""

from importlib.metadata import version
from typing import Any, NamedTuple

from msgspec import Struct, field

from games.engine.log import Tick
from saves.fields import Figure, ProgressWords, Uid
from saves.first_tries import FirstTry
from saves.replays import Replay
from saves.scores import Score
from saves.spoilers import Spoiled
from textfiles.text import MEGABYTE

FORMAT_VERSION = 2
ENTRY_LIMIT = 64 * MEGABYTE
"""The file is read an entry at a time, so it has no limit of its own."""
ARRAYS = ("scores", "first_tries", "spoiled", "suspended", "values", "replays")


class ExportedGame(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A suspended game. Its figures are for a release that cannot play it to work them out."""

    uid: Uid
    recording: str
    score: Figure = 0
    progress: ProgressWords = ""
    tick: Tick = 0
    damaged: bool = False
    """Whether it could not be played even where it came from, so that importing need not try."""


class ExportedValue(Struct, forbid_unknown_fields=True):
    """One named value of a game's progress."""

    game: str
    name: str
    json: str


class ExportedReplay(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A finished game, with its recording as text or compressed by zlib."""

    about: Replay
    recording: str = ""
    compressed: bytes = b""


class Section(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Any stretch of the file. The first has the heading, and the last the `end`."""

    glyphcade_profile: int | None = None
    written_by: str | None = None
    name: str | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    other_settings: dict[str, str] = field(default_factory=dict)
    """As JSON, the stored values that the writer could not use or that TOML cannot hold."""
    scores: list[Score] = field(default_factory=list)
    first_tries: list[FirstTry] = field(default_factory=list)
    spoiled: list[Spoiled] = field(default_factory=list)
    suspended: list[ExportedGame] = field(default_factory=list)
    progress: dict[str, Any] = field(default_factory=dict)
    values: list[ExportedValue] = field(default_factory=list)
    replays: list[ExportedReplay] = field(default_factory=list)
    end: dict[str, bool] | None = None
    """An empty last table. TOML that is cut short is often still valid; this shows that it was."""


class Summary(NamedTuple):
    """What an export holds, for the command to report."""

    name: str
    scores: int
    suspended: int
    unknown: tuple[str, ...] = ()
    """In words, each thing that was kept although this release cannot use it."""
    unranked: int = 0
    """How many games have lost their rank because the export holds their secrets."""
    added: tuple[int, int] | None = None
    """How many of the scores and the suspended games were new to the profile that imported them."""

    @property
    def counts(self) -> str:
        held = self.scores, self.suspended
        scores, games = (
            count if new == count else f"{new} new of {count}"
            for new, count in zip(self.added or held, held, strict=True)
        )
        return f"scores: {scores}, suspended games: {games}"


def this_release() -> str:
    return version("glyphcade")
