"""A state together with its level: what the rules work on, and what a player sees."""

from collections.abc import Iterator
from typing import NamedTuple

from chunks.chunk import LOCKER
from games.sneak_ops.level import Level, level_of
from games.sneak_ops.state import Guard, GuardId, Room, State
from maps.grid import Point


class Mission(NamedTuple):
    state: State
    level: Level

    @classmethod
    def of(cls, state: State) -> "Mission":
        return cls(state, level_of(state.blueprint))

    @property
    def here(self) -> int:
        """The chunk that the player is in."""
        return self.level.index_at(self.state.player.at[1])

    @property
    def exposed_at(self) -> Point:
        """Where the player is to a watcher. One who was seen going into a locker is at its door."""
        player, level = self.state.player, self.level
        if not player.was_seen_hiding:
            return player.at
        index = self.here
        return level.place(index, level.stage(index).lockers[level.local(index, player.at)])

    @property
    def is_in_locker(self) -> bool:
        return self.level.mark(self.state.player.at) == LOCKER

    @property
    def has_card(self) -> bool:
        """Whether the player holds the keycard of the room that they are in."""
        room = self.room(self.here)
        return room is not None and room.has_card

    @property
    def is_frozen(self) -> bool:
        """Whether the player has no say for now, and nothing moves."""
        state = self.state
        return bool(state.offer or state.briefing or state.dying)

    def room(self, index: int) -> Room | None:
        rooms = self.state.rooms
        offset = index - rooms[0].index if rooms else -1
        return rooms[offset] if 0 <= offset < len(rooms) else None

    def guard(self, guard_id: GuardId) -> Guard | None:
        room = self.room(guard_id[0])
        return room.guards[guard_id[1]] if room else None

    def standing_guards(self) -> Iterator[tuple[GuardId, Point]]:
        for room in self.state.rooms:
            for guard in room.guards:
                if not guard.is_down:
                    yield (room.index, guard.number), self.level.place(room.index, guard.at)

    def guard_at(self, point: Point) -> GuardId | None:
        return next((guard_id for guard_id, at in self.standing_guards() if at == point), None)
