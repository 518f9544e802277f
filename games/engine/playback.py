"""Stepping and seeking in a recorded game."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence

from games.engine import codec
from games.engine.game import Event
from games.engine.log import Entry, Move
from games.engine.run import AnyRun, Drift, Run

SNAPSHOTS = 100
"""How many states are kept, so that a seek plays at most a hundredth of the game."""


class DriftAt(Drift):
    def __init__(self, index: int, cause: Drift) -> None:
        super().__init__(str(cause))
        self.index = index
        """The entry of the log at which the rules disagreed."""


class Playback:
    """A recorded game that can be stepped through and sought in.

    At position N, the moves of every earlier tick have been played, and N ticks have passed.
    """

    def __init__(
        self,
        run: AnyRun,
        log: Sequence[Entry],
        on_progress: Callable[[int], object] = lambda position: None,
        bots: Sequence[str] = (),
    ) -> None:
        """Play the whole log on a new `run`, so that any drift is found before it is shown."""
        self.setup, self.bots = run.setup, bots
        self._log = log
        self._ticks = [entry.tick for entry in log]
        self._last_tick = self._ticks[-1] if log else 0
        ends = (entry.tick + isinstance(entry, Move) for entry in log)
        self.length = max(ends, default=0)
        self.cues: list[tuple[int, str]] = []
        """Everything that happened, each with the first position that shows it."""
        self.run = run
        self.position = 0
        self._spacing = self.length // SNAPSHOTS + 1
        self._snapshots: list[tuple[int, bytes]] = []
        for position in range(self.length + 1):
            if position % self._spacing == 0:
                self._snapshots.append((self.run.tick, codec.encode(self.run.state)))
            on_progress(position)
            self.cues += [(self.position, event.cue) for event in self._play(checking=True)]
        self.position = self.length
        self.final = self.run.status
        self.seek(0)

    @property
    def at_end(self) -> bool:
        return self.position == self.length

    def step(self) -> list[Event]:
        return [] if self.at_end else self._play(checking=False)

    def seek(self, position: int) -> None:
        """Go to a position. `run` is a new object afterwards."""
        index = min(max(position, 0), self.length) // self._spacing
        (tick, encoded), game = self._snapshots[index], self.run.game
        self.run = Run(game, self.setup, state=codec.decode(encoded, game.state_type), tick=tick)
        self.position = index * self._spacing
        while self.position < position and not self.at_end:
            self.step()

    def _play(self, checking: bool) -> list[Event]:
        run, tick, events = self.run, self.position, list[Event]()
        first, after = bisect_left(self._ticks, tick), bisect_right(self._ticks, tick)
        index = first
        try:
            for index in range(first, after):
                if checking or isinstance(self._log[index], Move):
                    events += run.follow(self._log[index])
            if tick < self._last_tick:
                index = after
                events += run.advance()
                run.advance_to(tick + 1)
        except Drift as drift:
            raise DriftAt(index, drift) from None
        self.position += 1
        return events
