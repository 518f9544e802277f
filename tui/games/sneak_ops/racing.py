"""Following a ghost beside the mission. The rules and the recording know nothing of it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from games.engine.run import AnyRun
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.records import Rival
from games.sneak_ops.state import Player, State
from games.sneak_ops.track import Track
from saves.database import StoreError
from tui.games.sneak_ops.rivals import on_level_of, own_best
from tui.kit.background import BackgroundTask
from tui.screens.context import PlayerContext

TICKS_BETWEEN_YIELDS = 16


class Race:
    """The ghost that a mission races or, failing that, the best run that it is timed against.

    In a practice room, the best run is always the ghost.
    """

    def __init__(self, context: PlayerContext, run: AnyRun) -> None:
        self._context, self._run = context, run
        self._state: State = run.state
        self._track = Track()
        self._unlaid: Iterator[None] = iter(())
        self._is_shown = False
        with suppress(StoreError):  # The mission can be played without its ghost.
            chosen = self._chosen_rival()
            self._is_shown = chosen is not None or "room" in run.setup.options
            worker = context.profile.database.worker
            worker.run(lambda: chosen or own_best(context.profile, run.setup), self._follow)

    def rival(self) -> Player | None:
        """Return the raced agent as it was at this time on the mission's clock."""
        if not self._is_shown:
            return None
        self._lay_until(lambda: self._track.end >= self._state.ticks)
        return self._track.agent_at(self._state.ticks)

    def lead(self) -> int | None:
        """Return how many ticks sooner than the ghost the agent left the last room."""
        index = self._state.last_cleared
        if index is None or (crossing := self._state.crossings.get(index)) is None:
            return None
        self._lay_until(lambda: index in self._track.splits)
        theirs = self._track.splits.get(index)
        return None if theirs is None or crossing.left_at is None else theirs - crossing.left_at

    def _chosen_rival(self) -> Rival | None:
        slot = self._context.slot
        raced = CareerStore(self._context.profile).rival_in(slot.uid) if slot else None
        return on_level_of(self._run.setup, raced)

    def _follow(self, rival: Rival | None) -> None:
        """Lay the track in the background or, since a key script must play alike, on demand."""
        if not rival:
            return
        ticks = self._track.lay(rival)
        if self._context.scripted:
            self._unlaid = ticks
            return

        def lay(yield_to_ui: Callable[[], object]) -> None:
            while self._is_being_played() and list(islice(ticks, TICKS_BETWEEN_YIELDS)):
                yield_to_ui()

        self._task = BackgroundTask(lay)

    def _is_being_played(self) -> bool:
        slot = self._context.slot
        return slot is None or slot.run is self._run

    def _lay_until(self, is_far_enough: Callable[[], bool]) -> None:
        with suppress(StopIteration):
            while not is_far_enough():
                next(self._unlaid)
