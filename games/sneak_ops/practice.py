"""Which rooms a player may practise."""

import datetime
from functools import cache
from itertools import chain

from chunks.chunk import Chunk
from chunks.generator import GENERATORS, generator_on
from chunks.library import room_ids, shipped
from games.sneak_ops.career import BRONZE_CHECKPOINT, SILVER_CHECKPOINT, Badge, Day
from games.sneak_ops.level import Level
from games.sneak_ops.marks import NO_MARKS, marks_won
from games.sneak_ops.mission import Mission
from games.sneak_ops.options import level_on
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.records import RoomBest
from games.sneak_ops.versions import generator_of

PRACTICE_KINDS = ("normal", "final")
"""The chunks that can be practised once they have been met."""
BADGE_CHECKPOINTS = {Badge.BRONZE: BRONZE_CHECKPOINT, Badge.SILVER: SILVER_CHECKPOINT}


def crossing_of(mission: Mission, index: int) -> RoomBest:
    """Sum up a room that has been left."""
    marks = marks_won(mission, index) or NO_MARKS
    ticks = mission.state.crossings[index].ticks
    return RoomBest(mission.level.chunks[index].id, marks.value, ticks)


def is_plain(level: Level, index: int) -> bool:
    """Tell whether a room is as the practice browser deals it, so that times in it compare."""
    chunk = level.chunks[index]
    return not (chunk.variant or chunk.mirrored or level.plan.twist)


def rooms_met(store: CareerStore) -> dict[str, RoomBest]:
    """Return each room that the player has entered and that this release has."""
    known = set(room_ids())
    rooms = {room_id: best for room_id, best in store.rooms().items() if room_id in known}
    # The first release noted no rooms, but its days show how far each got.
    first = GENERATORS[1]
    first_rooms = {*first.finals, *chain(*(pool for it in first.tiers for pool in it.values()))}
    for day in store.levels():
        if day.generator == 1 and not first_rooms <= rooms.keys():
            rooms = {room_id: RoomBest(room_id) for room_id in _rooms_passed(day)} | rooms
    return rooms


def open_rooms(store: CareerStore, today: datetime.date) -> list[Chunk]:
    """List the rooms that may be practised, by tier and then by name."""
    ids = rooms_met(store).keys() - rooms_withheld(store, today)
    return sorted((shipped("rooms", it) for it in ids), key=lambda room: (room.tier, room.name))


def rooms_on(date: datetime.date, generator: int | None = None) -> set[str]:
    return _rooms_below(level_on(date, generator), None) if generator_on(date) else set()


def rooms_withheld(store: CareerStore, today: datetime.date) -> set[str]:
    """Return today's rooms until its level has been finished, so that nobody rehearses them.

    That goes for an earlier generator's level of today too, if the player has begun it.
    """
    begun = {day.generator: day.badge for day in store.levels(today, today)}
    badges = {generator_of(today): Badge.NONE} | begun
    unfinished = (generator for generator, badge in badges.items() if badge < Badge.GOLD)
    return {room for generator in unfinished for room in rooms_on(today, generator)}


def _rooms_passed(day: Day) -> frozenset[str]:
    if not generator_on(day.date):
        return frozenset()
    if day.badge >= Badge.GOLD:
        return _first_rooms_below(day.date, None)
    reached = BADGE_CHECKPOINTS.get(day.badge), day.save.checkpoint if day.save else None
    furthest = min(filter(None, reached), default=None)
    return _first_rooms_below(day.date, furthest) if furthest else frozenset()


@cache
def _first_rooms_below(date: datetime.date, checkpoint: int | None) -> frozenset[str]:
    """Work out once for each day which rooms of generator 1 come before a checkpoint."""
    return frozenset(_rooms_below(level_on(date, 1), checkpoint))


def _rooms_below(level: Level, checkpoint: int | None) -> set[str]:
    """Return the rooms before a checkpoint or, with none, all of them."""
    top = next((index for index, it in level.checkpoints.items() if it == checkpoint), None)
    return {chunk.id for chunk in level.chunks[:top] if chunk.kind in PRACTICE_KINDS}
