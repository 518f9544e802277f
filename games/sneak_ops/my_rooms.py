"""The rooms and missions that a player has made or been given, as the store keeps them."""

import os
import time
import zlib
from collections.abc import Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from games.engine.progress import KeyValueStore

MOST_ROOMS, MOST_MISSIONS = 200, 50
ROOM, MISSION, HISTORY = "own room ", "own mission ", "own undo "
LAST_FILE = "of a file"
"""This stands for a room's id in the name of the history of the file that was edited last."""

Id: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-z-]{1,40}\Z")]
Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=20)]


class TooMany(Exception):
    """There is no place for another. Its text is for the player."""


class OwnRoom(Struct, frozen=True):
    id: Id
    name: Name
    text: Annotated[str, Meta(max_length=100_000)]
    """Its file, which need not be playable yet."""
    is_proved: bool = False
    """What the list shows. Sharing proves it afresh."""
    changed: float = 0
    borrowed: Annotated[str, Meta(max_length=64)] = ""
    """If it began as another's room, the digest of that layout, which cannot be published."""


class OwnMission(Struct, frozen=True):
    id: Id
    name: Name
    rooms: Annotated[tuple[Id, ...], Meta(max_length=100)] = ()


def new_id() -> str:
    return os.urandom(6).hex()


class MyRooms:
    def __init__(self, values: KeyValueStore) -> None:
        self._values = values

    def rooms(self) -> list[OwnRoom]:
        """List the rooms, the one changed last first."""
        rooms = self._values.between(ROOM, f"{ROOM}~", OwnRoom)
        return sorted(rooms, key=lambda room: -room.changed)

    def room(self, room_id: str) -> OwnRoom | None:
        return self._values.get(ROOM + room_id, OwnRoom)

    def missions(self) -> list[OwnMission]:
        missions = self._values.between(MISSION, f"{MISSION}~", OwnMission)
        return sorted(missions, key=lambda mission: mission.name)

    def check_space(self) -> None:
        if len(self.rooms()) >= MOST_ROOMS:
            raise TooMany(f"My rooms is full, with {MOST_ROOMS}. Delete one first.")

    def add(self, name: str, text: str, is_proved: bool = False, borrowed: str = "") -> OwnRoom:
        """Keep a room, unless the very same is here already. Either way, return the one kept."""
        with self._values.locked():
            if same := next((it for it in self.rooms() if it.text == text), None):
                return same
            self.check_space()
            return self.keep(OwnRoom(new_id(), name, text, is_proved, borrowed=borrowed))

    def keep(self, room: OwnRoom, replacing: str | None = None) -> OwnRoom:
        """Store a room over the text that it had. If another window has changed that, keep both."""
        with self._values.locked():
            stored = self.room(room.id)
            if stored and stored.text not in (replacing, room.text):
                room = replace(room, id=new_id())
            is_same = stored and (stored.id, stored.text) == (room.id, room.text)
            room = replace(room, changed=stored.changed if stored and is_same else time.time())
            self._values.put(ROOM + room.id, room)
            return room

    def mark_proved(self, room: OwnRoom) -> None:
        """Note that a room has been proved, unless it has since been changed or deleted."""
        with self._values.locked():
            if (stored := self.room(room.id)) and stored.text == room.text:
                self._values.put(ROOM + room.id, replace(stored, is_proved=True))

    def history(self, room_id: str) -> bytes:
        """Return a room's packed steps of undo and redo, if any are kept."""
        return self._values.get(HISTORY + room_id, bytes) or b""

    def keep_history(self, room_id: str, packed: bytes) -> None:
        with self._values.locked():
            if room_id == LAST_FILE or self.room(room_id):
                self._values.put(HISTORY + room_id, packed)

    def histories(self) -> list[bytes]:
        return self._values.between(HISTORY, f"{HISTORY}~", bytes)

    def delete(self, room_id: str) -> None:
        with self._values.locked():
            self._values.delete(ROOM + room_id)
            self._values.delete(HISTORY + room_id)
            for mission in self.missions():
                if room_id in mission.rooms:
                    others = tuple(it for it in mission.rooms if it != room_id)
                    self.keep_mission(replace(mission, rooms=others))

    def keep_mission(self, mission: OwnMission) -> None:
        with self._values.locked():
            known = [it.id for it in self.missions()]
            if mission.id not in known and len(known) >= MOST_MISSIONS:
                raise TooMany(f"You have {MOST_MISSIONS} missions. Delete one first.")
            self._values.put(MISSION + mission.id, mission)

    def delete_mission(self, mission_id: str) -> None:
        self._values.delete(MISSION + mission_id)

    def merge(self, rooms: Sequence[OwnRoom], missions: Sequence[OwnMission]) -> None:
        """Add another copy's rooms and missions. Where the two differ, both versions are kept."""
        ids = {}
        for room in rooms:
            ours = self.room(room.id)
            if ours and ours.text != room.text:
                ids[room.id] = _id_of_version(room.id, room.text)
                room = replace(room, id=ids[room.id])
            if not self.room(room.id):
                self._values.put(ROOM + room.id, room)
        for mission in missions:
            mission = replace(mission, rooms=tuple(ids.get(it, it) for it in mission.rooms))
            if self._values.get(MISSION + mission.id, OwnMission) not in (None, mission):
                mission = replace(mission, id=_id_of_version(mission.id, repr(mission)))
            if not self._values.get(MISSION + mission.id, OwnMission):
                self._values.put(MISSION + mission.id, mission)


def _id_of_version(old_id: str, content: str) -> str:
    """Name another version the same way each time, so that a second import adds nothing."""
    return f"{old_id[:12]}-{zlib.crc32(content.encode()):08x}"
