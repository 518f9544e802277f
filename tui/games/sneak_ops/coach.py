"""Choosing what to teach now: tooltips, a room's own hint, and each thing that is newly met."""

from chunks import chunk as marks
from chunks.chunk import Chunk
from games.sneak_ops.mission import Mission
from games.sneak_ops.progress import CareerStore
from maps.grid import Point, distance_squared
from tui.games.sneak_ops.advice import FIRST_MEETINGS, MECHANIC_NOTES, PUNCH_TOOLTIP, tooltip
from tui.games.sneak_ops.aids import Note
from tui.kit.keys import Keymap

INTEL = {name: Note("Intel", words, is_quiet=True) for name, words in MECHANIC_NOTES.items()}
SNEAKED = "sneaked"
"""Stored among the hints once the player has got past a guard without a punch."""


class Coach:
    def __init__(
        self, mission: Mission, store: CareerStore, keymap: Keymap, has_tooltips: bool
    ) -> None:
        self._mission, self._store, self._keymap = mission, store, keymap
        self._has_tooltips = has_tooltips
        self._stored = store.hints_seen()
        self._learned = set(self._stored)
        self._shown: set[str] = set()
        """The hints shown in this room. They stay until it has been left."""
        self.notes: list[Note] = []
        self.pointers: list[tuple[Point, str]] = []
        self.update()

    def note_room_left(self, index: int) -> None:
        self._learned |= self._shown
        if _has_guard_to_punch(self._mission.level.chunks[index]):
            self._learned.add(SNEAKED)

    def save(self) -> None:
        for name in self._learned - self._stored:
            self._store.note_hint(name)
            self._stored.add(name)

    def update(self) -> None:
        (state, level), index = self._mission, self._mission.here
        chunk, agent = level.chunks[index], level.local(index, state.player.at)
        notes = [tooltip(state, self._keymap) if self._has_tooltips else None]
        unmet = [
            (distance_squared(agent, point), name, point)
            for name in FIRST_MEETINGS.keys() - self._learned
            for point in _places_of(name, chunk)
        ]
        self.pointers = []
        if unmet:
            distance, name, point = min(unmet)
            self._shown.add(name)
            notes.append(FIRST_MEETINGS[name])
            self.pointers = [(level.place(index, point), "")] if distance > 2 else []
        notes.append(Note("Hint", chunk.hint) if chunk.hint and not state.outcome else None)
        is_untried = state.has_opened and not state.has_punched and SNEAKED not in self._learned
        if self._has_tooltips and is_untried and _has_guard_to_punch(chunk):
            notes.append(PUNCH_TOOLTIP)
        self.notes = [note for note in notes if note]


def intel(mission: Mission) -> Note:
    return INTEL[mission.level.chunks[mission.here].mechanic]


def _has_guard_to_punch(chunk: Chunk) -> bool:
    return any(not patrol.immune for patrol in chunk.patrols)


def _places_of(name: str, chunk: Chunk) -> list[Point]:
    if name == "laser":
        return [it.beam[len(it.beam) // 2] for it in chunk.lasers if it.off and not it.pink]
    if name == "gas":
        return list(chunk.gas)
    return chunk.find(marks.SWITCHES if name == "switch" else marks.VENTS)
