"""What every game provides."""

import datetime
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypeVar, runtime_checkable

from msgspec import Struct

TICKS_PER_SECOND = 30

State = TypeVar("State")
State_contra = TypeVar("State_contra", contravariant=True)
View_co = TypeVar("View_co", covariant=True)

Action: TypeAlias = str
"""A move in the game's own notation, such as `up`, so that a log can be read."""
Options: TypeAlias = Mapping[str, Any]
Observation: TypeAlias = dict[str, Any]
"""What a seat may know, as plain JSON data that shares nothing with the state."""
Outcome: TypeAlias = Literal["won", "lost", "draw"]

GIVE_UP: Action = "give up"
"""Every game accepts this, and ends as lost."""


def clock_words(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


class IllegalAction(Exception):
    """The rules do not allow this action now."""


class MalformedAction(IllegalAction):
    """This is not an action of the game at all."""


class BadOption(Exception):
    """An option that the game does not have, or a value that it does not take."""


class NeedsNewerVersion(BadOption):
    """A game was begun with something that only a later Glyphcade has."""


class Event(Struct, frozen=True):
    """Something that happened, for animation and sound to answer."""

    @property
    def cue(self) -> str:
        """The name by which sound effects and a replay's marks refer to the event."""
        return type(self).__name__


class GameInfo(Struct, frozen=True):
    """The facts of a game that menus and leaderboards need."""

    id: str
    title: str
    rules_version: int = 1
    """The newest rules version. Every earlier one is still played."""
    generator_version: int = 1
    """The newest generator version. A game with several names one in its `generator` option."""
    turn_based: bool = False
    """Whether each action is a tick, and nothing else is. Otherwise there are 30 a second."""
    has_daily: bool = False
    least_score_wins: bool = False
    counts_wins: bool = False
    """Whether a leaderboard has a row for each player, of wins, in place of one for each game."""
    score_words: str = "{} points"
    daily_has_one_try: bool = False
    """Whether a daily gives away its answer, so that only the first try at it is ranked."""
    has_secrets: bool = False
    """Whether a recording of an unfinished game tells what its player is meant to find out."""
    leaderboards_of_single_wins: tuple[str, ...] = ()
    """Where wins are counted, those that have a row for each, by `tiebreak`, with its progress."""

    def counts_wins_on(self, leaderboard: str) -> bool:
        return self.counts_wins and leaderboard not in self.leaderboards_of_single_wins

    def words_for(self, score: int) -> str:
        """Write a score out: `1 disk`, `2 disks`."""
        words = self.score_words.removesuffix("s") if score == 1 else self.score_words
        return words.format(score)

    @property
    def short_title(self) -> str:
        return self.id.replace("-", " ").title()


class Status(Struct, frozen=True):
    """How a game stands."""

    score: int
    outcome: Outcome | None
    """The result, as the first seat sees it."""
    progress: str
    """How far the game has come, in a few words: `level 3`."""
    table: str | None = ""
    """The name of the leaderboard that this result belongs on, or `None` if it earns no place."""
    tiebreak: int = 0
    """Orders equal scores: the least comes first."""
    to_act: int | None = None
    """The seat that a turn-based game is waiting for."""
    unranked: str | None = None
    """What has happened in play, such as an undo, that keeps the game off the leaderboards.

    In a daily, it makes the player's other tries at that daily unranked too.
    """
    merit: int | None = None
    """What a daily's first tries are ranked by, most first, before `tiebreak`. `None` is the score.

    It is 0 or more, and is read once the game has ended with a `table`. One leaderboard holds all
    of a day's first tries, whatever their tables. To rank by grade and then time, give the grade's
    number here and the ticks as `tiebreak`.
    """
    merit_words: str = ""
    """How the merit reads in a first try's row, in up to 16 ASCII characters: `Ghost`.

    Without it the row gives the score. With it the row has `progress` too, if there is room.
    """
    variant: str = ""
    """Which way the daily was played, if it has several, in up to 10 ASCII characters: `turns`.

    A first try's row always gives it, since one leaderboard covers them all.
    """
    taken_over: tuple[int, ...] = ()
    """The seats that began as bots', and that people now play."""


class Game(Protocol[State, View_co]):
    """The rules of one game. They never read a clock, a file or a terminal.

    A subclass need write only the last four methods.
    """

    info: GameInfo
    state_type: type[State]
    """The state's type, which msgspec encodes.

    Its bytes are saved, and their hash is the digest.
    """

    def check_options(self, options: Options, /) -> dict[str, Any]:
        """Return every option in its stored form, defaults included, or raise BadOption."""
        if options:
            raise BadOption(f"{self.info.title} has no options")
        return {}

    def options_for_day(self, date: datetime.date, /) -> Options:
        """Return the options of that day's daily game, or raise BadOption if there is none."""
        return {}

    def why_unranked(self, options: Options, /) -> str | None:
        """Say why these checked options keep a game off the leaderboards, if they do."""
        return None

    def tick(self, state: State, /) -> Sequence[Event]:
        """Let one tick of time pass, if the game is not turn-based."""
        return ()

    @abstractmethod
    def start(self, seed: int, options: Options, /) -> State: ...

    @abstractmethod
    def apply(self, state: State, seat: int, action: Action, /) -> Sequence[Event]:
        """Play `action`, or raise IllegalAction and leave `state` as it was."""

    @abstractmethod
    def view(self, state: State, seat: int | None, /) -> View_co:
        """Return what a seat may know; `None` is a spectator.

        It is valid until the state changes.
        """

    @abstractmethod
    def status(self, state: State, /) -> Status: ...


@runtime_checkable
class Observable(Protocol[State_contra]):
    """What a `Game` adds so that programs can play it."""

    def legal_actions(self, state: State_contra, seat: int, /) -> list[Action]:
        """List what a seat may play in a game that is not over.

        It leaves out giving up, undo, hints, notebook marks, and actions that name a tile.
        """

    def observe(self, state: State_contra, seat: int, /) -> Observation:
        """Return what that seat's screen would show, or raise BadOption if there is no such seat.

        Its keys are promised to every later release.
        """


def require_seat(seat: int, count: int = 1) -> None:
    if seat not in range(count):
        raise BadOption(f"there is no seat {seat!r}; this game has {count}, counted from 0")


AnyGame: TypeAlias = Game[Any, Any]
