"""Where the agent of a recorded run was at each moment, so that it can be raced."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from games.engine.game import IllegalAction
from games.engine.run import AnyRun, Run
from games.sneak_ops.records import Rival
from games.sneak_ops.rules import GAME
from games.sneak_ops.state import Player, State


class Track:
    """A run's steps and split times, by the mission's clock. It can be read while it is laid."""

    def __init__(self) -> None:
        self.splits: dict[int, int] = {}
        """The clock when each room was first left, by the index of its chunk."""
        self.end = -1
        """The clock as far as the track has been laid."""
        self._poses: list[tuple[int, Player]] = []

    def lay(self, rival: Rival) -> Iterator[None]:
        """Play a run, yielding after each tick. If a move is refused, the track ends there."""
        run = Run(GAME, rival.setup)
        for index, crossing in run.state.crossings.items():
            if crossing.left_at is not None:
                self.splits[index] = crossing.left_at
        self._note(run.state)
        with suppress(IllegalAction):
            for tick, action in rival.moves.actions:
                yield from self._advance(run, min(tick, rival.moves.length))
                run.act(action)
            yield from self._advance(run, rival.moves.length)

    def _advance(self, run: AnyRun, tick: int) -> Iterator[None]:
        while run.tick < tick and not run.over:
            run.advance()
            self._note(run.state)
            yield

    def _note(self, state: State) -> None:
        player = state.player
        pose = Player(
            player.at,
            player.came_from,
            player.facing,
            player.rest,
            player.stride,
            punching=player.punching,
        )
        if not self._poses or pose != _later(self._poses[-1], state.ticks):
            self._poses.append((state.ticks, pose))
        if state.last_cleared is not None:
            self.splits.setdefault(state.last_cleared, state.ticks)
        self.end = state.ticks

    def agent_at(self, clock: int) -> Player | None:
        """Return the agent at that time, or `None` if it is before or after the run."""
        index = bisect_right(self._poses, clock, key=lambda pose: pose[0]) - 1
        return _later(self._poses[index], clock) if index >= 0 and clock <= self.end else None


def _later(pose: tuple[int, Player], clock: int) -> Player:
    since, player = pose
    return replace(player, rest=max(player.rest - (clock - since), 0))
