"""Keeping enough of a mission to play the seconds before a death again."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from games.engine.game import TICKS_PER_SECOND, Event, IllegalAction
from games.engine.log import Entry, Move
from games.engine.run import Run
from games.sneak_ops import events
from games.sneak_ops.dangers import Watcher, who_sees
from games.sneak_ops.mission import Mission
from games.sneak_ops.state import Cause, State

SECONDS_SHOWN = 3
TICKS_BETWEEN_PAUSES = 16


class Death(NamedTuple):
    start: Run[State, Mission]
    """The mission a little more than three seconds before, or as it was resumed."""
    moves: Sequence[Entry]
    tick: int
    cause: Cause
    shooter: Watcher | None
    spotter: Watcher | None
    """What raised the alert, if that was since the mission was resumed."""
    spotted_at: int

    def rewound(self) -> Run[State, Mission]:
        run = self.start.copy()
        while run.tick < self.tick - SECONDS_SHOWN * TICKS_PER_SECOND:
            self.advance(run)
        return run

    def advance(self, run: Run[State, Mission]) -> list[Event]:
        """Play one more tick of a rewound mission, as it was played."""
        happened: list[Event] = []
        for move in self.moves:
            if isinstance(move, Move) and move.tick == run.tick:
                happened += run.act(move.action)
        return [*happened, *run.advance()]


class LastMoments:
    def __init__(self, run: Run[State, Mission]) -> None:
        self._run = run
        self._copies = deque([(run.copy(), len(run.log))], maxlen=SECONDS_SHOWN + 1)
        self._spotter: Watcher | None = None
        self._spotted_at = 0
        self.death: Death | None = None

    def tick(self) -> None:
        run = self._run
        if run.tick >= self._copies[-1][0].tick + TICKS_PER_SECOND:
            self._copies.append((run.copy(), len(run.log)))

    def note(self, happened: Sequence[Event]) -> None:
        run, mission = self._run, self._run.view()
        for event in happened:
            if isinstance(event, events.Spotted):
                self._spotter, self._spotted_at = who_sees(mission), run.tick
            elif isinstance(event, events.Died) and event.cause != "retry":
                guard = event.shot_from and mission.guard_at(event.shot_from)
                start, logged = self._copies[0]
                self.death = Death(
                    start,
                    run.log[logged:],
                    run.tick,
                    event.cause,
                    shooter=Watcher("guard", *guard) if guard else None,
                    spotter=self._spotter if event.cause != "gas" else None,
                    spotted_at=self._spotted_at,
                )


def last_death_in(run: Run[State, Mission], pause: Callable[[], object]) -> Death | None:
    """Find a mission's last death by playing its log again. `pause` is called often."""
    again = Run(run.game, run.setup)
    moments = LastMoments(again)
    moves = deque(entry for entry in run.log if isinstance(entry, Move))
    with suppress(IllegalAction):  # Then only the deaths before that can be shown.
        while again.tick < run.tick and again.state.deaths < run.state.deaths and not again.over:
            while moves and moves[0].tick == again.tick:
                again.act(moves.popleft().action)
            moments.note(again.advance())
            moments.tick()
            if again.tick % TICKS_BETWEEN_PAUSES == 0:
                pause()
    return moments.death
