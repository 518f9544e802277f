"""What a game registers with the arcade. It is light enough for the home screen to load."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from games.engine.game import Action, GameInfo, Options, Outcome, Status

Reference: TypeAlias = str
"""An object's place, as `package.module:name`. It is imported when it is first needed."""
Strategy: TypeAlias = Callable[[Any, str, int, Callable[[], object]], Action | None]
"""Chooses an action from a seat's view, a level, a seed, and a function to call about every
millisecond so that the screen stays live. In real time it may choose `None`, to go on as it is."""


class Seats(NamedTuple):
    """Who sits where in a game. Each function but `team_of` takes the game's options."""

    count: Callable[[Options], int] = lambda options: 1
    people: Callable[[Options], Sequence[int]] = lambda options: (0,)
    """The seats that are played at the keyboard. Bots take the others."""
    team_of: Callable[[int], int] = lambda seat: seat
    solo_actions: tuple[Action, ...] = ()
    """The actions that a shared table refuses, such as undo."""
    are_rated: bool = False
    """Whether games between people at a shared table earn ratings."""

    def opposing(self, options: Options) -> list[int]:
        """List the seats of any team that has nobody at the keyboard."""
        teams = set(map(self.team_of, self.people(options)))
        return [seat for seat in range(self.count(options)) if self.team_of(seat) not in teams]

    def outcome_for(self, seat: int, status: Status) -> Outcome | None:
        """Turn the first seat's outcome into this seat's, in a game of two teams."""
        if self.team_of(seat) != self.team_of(0) and status.outcome in ("won", "lost"):
            return "lost" if status.outcome == "won" else "won"
        return status.outcome


class GameSpec(NamedTuple):
    """Everything about a game but its screens. Each game's package has one, as `SPEC`."""

    info: GameInfo
    rules: Reference
    """The `Game`."""
    bot: Reference | None = None
    """The `Strategy` of its built-in bots. On screen, their level is the game's `level` option."""
    bot_levels: tuple[str, ...] = ("normal",)
    other_bots: tuple[str, ...] = ()
    """Levels that programs and `match` may name, but that no menu offers."""
    seats: Seats = Seats()
    settings: type[Struct] | None = None
    """The player's preferences for this game. No two games may use one name."""
    progress: Reference | None = None
    """The `Progress` subclass that keeps what outlives a run."""
    ranked_together: tuple[tuple[int, ...], ...] = ()
    """Groups of rules versions whose scores are comparable. Any other has its own leaderboards."""
    daily_modes: Mapping[str, Callable[[Options], bool]] = {}
    """Its dailies besides the usual one, by name, each with the test of a game's options."""
    daily_names: Mapping[str, str] = {"": "Daily"}
    """A word for each of its dailies, by mode."""
    habit: Reference | None = None
    """The `HabitReader` of what it offers each day besides those, in a module without NumPy."""
    generator_on: Callable[[datetime.date], int] | None = None
    """The generator that deals a date's daily, if that is not always the newest."""
    rules_of_leaderboard: Callable[[str], int] | None = None
    """The rules that new games on a leaderboard are played by, if not always the newest."""
    leaderboard_titles: Mapping[str, str] = {}
    """What a server calls its leaderboards, in order. Any other follows them under its own name."""

    def generator_for(self, date: datetime.date) -> int:
        return self.generator_on(date) if self.generator_on else self.info.generator_version

    def rules_for(self, leaderboard: str) -> int:
        rules_of = self.rules_of_leaderboard
        return rules_of(leaderboard) if rules_of else self.info.rules_version

    def comparable_to(self, version: int) -> tuple[int, ...]:
        return next((group for group in self.ranked_together if version in group), (version,))
