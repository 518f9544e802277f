"""One game being played: its rules, its state and its log."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from games.engine.codec import copy_of, fingerprint
from games.engine.game import (
    GIVE_UP,
    TICKS_PER_SECOND,
    Action,
    Event,
    Game,
    IllegalAction,
    Observable,
    Observation,
    State,
    Status,
)
from games.engine.log import Check, Entry, Move, Setup
from games.engine.versions import VersionedGame

View = TypeVar("View")

TICKS_BETWEEN_CHECKS = 10 * TICKS_PER_SECOND
ACTIONS_BETWEEN_CHECKS = 20


class Drift(Exception):
    """A log and the rules disagree."""


def _first_state(game: Game[State, View], setup: Setup) -> State:
    """Start by the rules version that the setup names, if the game has versions."""
    if not isinstance(game, VersionedGame):
        return game.start(setup.seed, setup.options)
    game.require_version(setup.rules)
    state: State = game.first_state(setup.rules, setup.seed, setup.options)
    return state


class Run(Generic[State, View]):
    """A game in progress. It applies actions and ticks, and logs the actions."""

    def __init__(
        self,
        game: Game[State, View],
        setup: Setup,
        *,
        state: State | None = None,
        log: Sequence[Entry] = (),
        tick: int = 0,
    ) -> None:
        """Start a game or, given the `state` that `log` leads to at `tick`, take it up there."""
        self.game = game
        self.setup = setup
        self.state = _first_state(game, setup) if state is None else state
        self.log = list(log)
        self.tick = tick

    @property
    def status(self) -> Status:
        return self.game.status(self.state)

    @property
    def over(self) -> bool:
        return self.status.outcome is not None

    @property
    def unranked(self) -> str | None:
        return self.setup.unranked or self.status.unranked

    @property
    def given_up_by(self) -> int | None:
        """The seat that gave up, if that is how the game ended."""
        last = next((entry for entry in reversed(self.log) if isinstance(entry, Move)), None)
        return last.seat if last and last.action == GIVE_UP else None

    @property
    def keeps_time(self) -> bool:
        return not self.game.info.turn_based

    def view(self, seat: int | None = 0) -> View:
        return self.game.view(self.state, seat)

    def legal_actions(self, seat: int = 0) -> list[Action]:
        return [] if self.over else self._observable().legal_actions(self.state, seat)

    def observe(self, seat: int = 0) -> Observation:
        return self._observable().observe(self.state, seat)

    def _observable(self) -> Observable[State]:
        if not isinstance(self.game, Observable):
            raise NotImplementedError(f"{self.game.info.title} has no legal_actions and observe")
        return self.game

    def digest(self) -> str:
        if isinstance(self.game, VersionedGame):
            return self.game.digest(self.setup.rules, self.state)
        return fingerprint(self.state)

    def check(self) -> Check:
        """Return a log entry that holds the present digest."""
        return Check(self.tick, self.digest())

    def copy(self) -> "Run[State, View]":
        """Return a run to try things on, whose log starts empty."""
        return Run(self.game, self.setup, state=copy_of(self.state), tick=self.tick)

    def act(self, action: Action, seat: int = 0) -> Sequence[Event]:
        """Play an action and log it, or raise IllegalAction and log nothing."""
        if self.over:
            raise IllegalAction("the game is over")
        events = self.game.apply(self.state, seat, action)
        self.log.append(Move(self.tick, seat, action))
        if not self.keeps_time:
            self._count_tick(ACTIONS_BETWEEN_CHECKS)
        return events

    def advance(self) -> Sequence[Event]:
        """Let one tick pass. Time stands still once the game is over."""
        if self.over or not self.keeps_time:
            return ()
        return self._play_tick()

    def _play_tick(self) -> Sequence[Event]:
        events = self.game.tick(self.state)
        self._count_tick(TICKS_BETWEEN_CHECKS)
        return events

    def _count_tick(self, between_checks: int) -> None:
        self.tick += 1
        if self.tick % between_checks == 0:
            self.log.append(self.check())

    def advance_to(self, tick: int, on_tick: Callable[[int], object] = lambda tick: None) -> None:
        while self.tick < tick and self.keeps_time and not self.over:
            self._play_tick()
            on_tick(self.tick)
        if self.tick != tick:
            stop = "ended" if self.over else "waits for a move"
            raise Drift(f"the game {stop} at tick {self.tick}, but the log goes on to {tick}")

    def follow(self, entry: Entry) -> Sequence[Event]:
        """Play the next entry of another run's log, or raise Drift."""
        self.advance_to(entry.tick)
        if isinstance(entry, Move):
            try:
                return self.act(entry.action, entry.seat)
            except IllegalAction as refusal:
                raise Drift(f"at tick {entry.tick} the rules refuse a move: {refusal}") from None
        if entry.digest != self.digest():
            raise Drift(f"at tick {entry.tick} the game differs from what was recorded")
        return ()


AnyRun: TypeAlias = Run[Any, Any]
