"""The one screen that plays every game's recordings."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from textual.app import ComposeResult
from textual.geometry import Offset

from games import game_info
from games.engine.playback import Playback
from maps.textfile import BadFile
from saves.recordings import Recording
from tui.cabinet import ZOOM_KEYS
from tui.canvas.frame import Frame
from tui.canvas.widget import Canvas, Drag
from tui.look.chrome import chrome
from tui.replays.projector import Projector
from tui.screens.base import BACK_HINT, HELP_HINT, Controls, Page
from tui.sound.speaker import Music
from tui.thinker import Thinker
from tui.widgets.footer import Hint

Opening: TypeAlias = Callable[[Callable[[], object]], Playback]
"""Plays a recording through, calling its argument often."""

TICKS_A_BREATH = 16
NOTICE_TICKS = 75
HINTS = (
    Hint("left right", "Step"),
    Hint("down up", "Speed"),
    Hint("earlier_mark later_mark", "Marks"),
)


def opening(recording: Recording) -> Opening:
    return lambda breathe: recording.playback(lambda tick: tick % TICKS_A_BREATH or breathe())


class Viewer(Page):
    def __init__(self, game_id: str, open_it: Opening) -> None:
        super().__init__(game_info(game_id).title)
        self.game_id = game_id
        self.projector: Projector | None = None
        self.canvas = Canvas(self._draw, self._point, self._zoom, drag=self._scrub)
        self._open_it = open_it
        self._ticks_told = 0
        self._opener: Thinker[Playback] | None = None
        self._words = "Opening the recording…"
        self.footer.show_hints((BACK_HINT,))

    def compose(self) -> ComposeResult:
        """The timeline takes the masthead's row, so that the game keeps all of its own."""
        yield self.canvas
        yield self.footer

    def on_mount(self) -> None:
        self._opener = Thinker(self._open_it)
        self._opener.answer.add_done_callback(self._opened)

    def on_unmount(self) -> None:
        if self._opener:
            self._opener.answer.cancel()

    def on_screen_resume(self) -> None:
        self.arcade.metronome.follow(self)

    async def catch_up(self) -> None:
        if self._opener and not self.projector:
            await asyncio.wait([self._opener.answer])

    def _opened(self, answer: "asyncio.Future[Playback]") -> None:
        if answer.cancelled():
            return
        try:
            self.projector = Projector(self.visit, answer.result())
            setup = self.projector.playback.setup
            self.tell(f"{game_info(setup.game).short_title}, {setup.date}", good=True)
        except BadFile as error:
            self._words = f"This cannot be shown: {error.cause}."
        self._changed()

    def _hints(self) -> list[Hint]:
        if not (projector := self.projector):
            return []
        seat = [Hint("next", "Seat")] * projector.watcher.HAS_SECRETS
        return [Hint("stop", "Pause" if projector.is_playing else "Play"), *HINTS, *seat]

    def _changed(self) -> None:
        self.redraw()
        self.arcade.tune()
        if self.in_front:
            self.arcade.metronome.follow(self)

    def music(self) -> Music | None:
        projector = self.projector
        return (
            (self.game_id, projector.watcher.theme())
            if projector and projector.is_playing
            else None
        )

    def controls(self) -> Controls:
        if (projector := self.projector) is None:
            return super().controls()
        own: Controls = {
            **dict.fromkeys(("stop", "select", "pause"), partial(self._toggle, projector)),
            "left": partial(self._step, projector, -1),
            "right": partial(self._step, projector, +1),
            "up": partial(projector.change_speed, +1),
            "down": partial(projector.change_speed, -1),
            "earlier_mark": lambda: self.tell(projector.jump_to_mark(-1), good=True),
            "later_mark": lambda: self.tell(projector.jump_to_mark(+1), good=True),
            "next": lambda: self.tell(projector.watcher.next_seat() or "", good=True),
            "zoom_in": partial(self._zoom, +1),
            "zoom_out": partial(self._zoom, -1),
        }
        return own | super().controls()

    def controls_to_explain(self) -> list[str | Hint]:
        zooms = bool(self.projector and self.projector.watcher.ZOOMS)
        return [*self._hints(), *[ZOOM_KEYS] * zooms, BACK_HINT, "mute", "quit"]

    def perform(self, control: str) -> None:
        self._ticks_told = 0
        super().perform(control)
        if self.is_attached and self in self.app.screen_stack:
            self._changed()

    def back(self) -> None:
        if len(self.app.screen_stack) > 2:
            super().back()
        else:
            self.app.exit()

    def _toggle(self, projector: Projector) -> None:
        projector.is_playing = not projector.is_playing
        if projector.is_playing and projector.playback.at_end:
            projector.seek(0)

    def _step(self, projector: Projector, steps: int) -> None:
        projector.is_playing = False
        projector.seek(projector.playback.position + steps)

    def _zoom(self, steps: int) -> None:
        if self.projector:
            self.projector.watcher.zoom(steps)
            self.redraw()

    def _point(self, cell: Offset) -> None:
        if not self.projector:
            return
        self.tell("")
        position = self.projector.position_under(cell.x) if cell.y == 0 else None
        if position is None:
            self._toggle(self.projector)
        else:
            self.projector.seek(position)
        self._changed()

    def _scrub(self, drag: Drag) -> None:
        if self.projector and not drag.start.y and self.projector.position_under(drag.now.x):
            self._point(Offset(drag.now.x, 0))

    @property
    def wants_ticks(self) -> bool:
        return self.in_front and self.projector is not None and self.projector.is_playing

    def tick(self) -> None:
        if projector := self.projector:
            before, self._ticks_told = self.music(), self._ticks_told + 1
            if self._ticks_told == NOTICE_TICKS:
                self.tell("")
            happened = projector.tick()
            if projector.speed <= 2:
                self.arcade.speaker.sound(self.game_id, (event.cue for event in happened))
            if self.music() != before:
                self.arcade.tune()

    def redraw(self) -> None:
        self.footer.show_hints((*self._hints(), HELP_HINT, BACK_HINT))
        if self.projector and self.projector.playback.at_end:
            self.tell(self.projector.ending_words(), good=True)
        self.canvas.redraw()

    def _draw(self, frame: Frame) -> None:
        if self.projector:
            self.projector.draw(frame)
        else:
            frame.fill(chrome(self.visit.look)["night"])
            frame.centred(frame.height // 2, self._words, chrome(self.visit.look)["muted"])
