"""Choosing what to teach now: tooltips, a room's own hint, and each thing that is newly met."""

from functools import lru_cache

from chunks import chunk as marks
from chunks.chunk import Chunk
from games.sneak_ops.mission import Mission
from games.sneak_ops.progress import CareerStore
from maps.grid import Point, distance_squared
from tui.games.sneak_ops.advice import (
    ALERT_LESSON,
    FIRST_MEETINGS,
    FREE_PUNCH,
    MECHANIC_NOTES,
    PUNCH_TOOLTIP,
    knock_lesson,
    tooltip,
)
from tui.games.sneak_ops.aids import Note
from tui.games.sneak_ops.twists import TWIST_WORDS
from tui.kit.keys import Keymap

INTEL = {name: Note("Intel", words, is_quiet=True) for name, words in MECHANIC_NOTES.items()}
SNEAKED = "sneaked"
"""Stored among the hints once the player has got past a guard without a punch."""
KNOCK = "knock"
GUARDS_MET = "carrier", "dozer", "marksman"
MARKS_MET = {
    "switch": marks.SWITCHES,
    "vent": marks.VENTS,
    "locker": marks.LOCKER,
    "card": marks.CARD,
}


class Coach:
    def __init__(
        self, mission: Mission, store: CareerStore, keymap: Keymap, has_tooltips: bool
    ) -> None:
        self._mission, self._store, self._keymap = mission, store, keymap
        # The second tutorial needs all the room for its own hints.
        self._has_tooltips = has_tooltips and mission.state.blueprint.kind != "training-2"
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
        notes = [ALERT_LESSON if self._has_tooltips and state.alert else None]
        notes.append(tooltip(state, self._keymap) if self._has_tooltips else None)
        if level.plan.twist and index == 0:
            notes.append(Note(*TWIST_WORDS[level.plan.twist]))
        self.pointers = []
        lesson = self._first_meeting(chunk, agent)
        if not (state.blueprint.is_tutorial and chunk.hint):  # Its own hint says the same.
            notes.append(lesson)
        notes.append(Note("Hint", chunk.hint) if chunk.hint and not state.outcome else None)
        notes.append(FREE_PUNCH if chunk.needs_a_punch else None)
        is_untried = state.has_opened and not state.has_punched and SNEAKED not in self._learned
        if self._has_tooltips and is_untried and _has_guard_to_punch(chunk):
            notes.append(PUNCH_TOOLTIP)
        self.notes = [note for note in notes if note]

    def _first_meeting(self, chunk: Chunk, agent: Point) -> Note | None:
        """Point out the nearest thing that is new or, with none, how to knock."""
        (state, level), index = self._mission, self._mission.here
        unmet = [
            (distance_squared(agent, point), name, point)
            for name in FIRST_MEETINGS.keys() - self._learned
            if not (name in ("card", "carrier") and self._mission.has_card)
            for point in _places_of(name, chunk)
        ]
        if unmet:
            distance, name, point = min(unmet)
            self._shown.add(name)
            if distance > 2 and name not in GUARDS_MET:  # A guard may have left his post.
                self.pointers = [(level.place(index, point), "")]
            return FIRST_MEETINGS[name]
        if state.numbers.can_knock and chunk.patrols and KNOCK not in self._learned:
            self._shown.add(KNOCK)
            return knock_lesson(self._keymap)
        return None


def intel(mission: Mission) -> Note:
    return INTEL[mission.level.chunks[mission.here].mechanic]


def _has_guard_to_punch(chunk: Chunk) -> bool:
    return any(not patrol.immune for patrol in chunk.patrols)


@lru_cache(maxsize=32)
def _places_of(name: str, chunk: Chunk) -> list[Point]:
    if name == "laser":
        return [it.beam[len(it.beam) // 2] for it in chunk.lasers if it.off and not it.pink]
    if name == "gas":
        return list(chunk.gas)
    if name == "carrier":
        return [it.waypoints[0] for it in chunk.patrols if it.has_card]
    if name in GUARDS_MET:
        return [it.waypoints[0] for it in chunk.patrols if it.kind == name]
    return chunk.find(MARKS_MET[name])
