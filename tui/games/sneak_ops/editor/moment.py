"""The moment of the room that the editor shows, and the overlays on it."""

from chunks.draft import Draft
from games.sneak_ops.editor.preview import Preview, Timeline, ghost_timeline
from games.sneak_ops.editor.proof import Proof
from games.sneak_ops.numbers import BEAT


class Moment:
    def __init__(self, draft: Draft) -> None:
        self.preview = Preview(draft)
        self.is_running = False
        self.overlays: set[str] = set()
        """By the names of their controls."""
        self.ghost: Proof | None = None
        """The proof that is being shown."""
        self.timeline: Timeline = self.preview.timeline
        self._tick = 0

    @property
    def tick(self) -> int:
        return self._tick % self.timeline.length

    def show(self, draft: Draft, proof: Proof | None) -> None:
        """Follow the draft. While its ghost shows, time is as long as the route."""
        ghost = proof if "show_ghost" in self.overlays else None
        if draft != self.preview.draft:
            self.preview = Preview(draft)
        if ghost is None:
            self.timeline = self.preview.timeline
        elif ghost is not self.ghost:
            self.timeline = ghost_timeline(ghost)
        self.ghost = ghost

    def advance(self) -> None:
        self._tick = self.tick + 1

    def step(self, beats: int) -> None:
        self._go_to((self.tick // BEAT + beats) * BEAT % self.timeline.length)

    def scrub(self, share: float) -> None:
        last = (self.timeline.length - 1) // BEAT
        self._go_to(min(max(round(share * (last + 1)), 0), last) * BEAT)

    def _go_to(self, tick: int) -> None:
        self._tick, self.is_running = tick, False
