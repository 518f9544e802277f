"""The one screen that plays every game's recordings."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import starmap
from typing import TypeAlias

from textual.app import ComposeResult
from textual.geometry import Offset

from games import game_info
from games.engine.playback import Playback
from saves.recordings import Recording
from textfiles.text import BadFile
from tui.kit.background import BackgroundTask
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas, Drag
from tui.kit.keys import Controls
from tui.kit.look.chrome import chrome
from tui.kit.sound.speaker import Music
from tui.kit.widgets.footer import Hint
from tui.screens.base import BACK_HINT, HELP_HINT, Page
from tui.screens.game_ui import ZOOM_KEYS
from tui.screens.replays.player import ReplayPlayer

Opening: TypeAlias = Callable[[Callable[[], object]], Playback]
"""Plays a recording through, calling its argument often."""

TICKS_BETWEEN_YIELDS = 16
NOTICE_TICKS = 75
HINTS = (
    Hint("left right", "Step"),
    Hint("down up", "Speed"),
    Hint("earlier_mark later_mark", "Marks"),
)


def opening(recording: Recording) -> Opening:
    return lambda yield_to_ui: recording.playback(
        lambda tick: tick % TICKS_BETWEEN_YIELDS or yield_to_ui()
    )


class Viewer(Page):
    def __init__(self, game_id: str, open_it: Opening, whose: str = "") -> None:
        super().__init__(game_info(game_id).title)
        self.game_id = game_id
        self.replay: ReplayPlayer | None = None
        self.canvas = Canvas(self._draw, point=self._point, zoom=self._zoom, drag=self._scrub)
        self._open_it, self._whose = open_it, whose
        self._ticks_told = 0
        self._opener: BackgroundTask[Playback] | None = None
        self._words = "Opening the recording…"
        self.footer.show_hints((BACK_HINT,))

    def compose(self) -> ComposeResult:
        """Leave out the masthead: the timeline takes its row, so the game keeps all of its own."""
        yield self.canvas
        yield self.footer

    def on_mount(self) -> None:
        self._opener = BackgroundTask(self._open_it)
        self._opener.future.add_done_callback(self._opened)

    def on_unmount(self) -> None:
        if self._opener:
            self._opener.future.cancel()

    def on_screen_resume(self) -> None:
        self.arcade.clock.follow(self)

    async def catch_up(self) -> None:
        if self._opener and not self.replay:
            await asyncio.wait([self._opener.future])

    def _opened(self, answer: "asyncio.Future[Playback]") -> None:
        if answer.cancelled():
            return
        try:
            self.replay = ReplayPlayer(
                self.arcade.ui_of(self.game_id), self.context, answer.result(), self._whose
            )
            setup = self.replay.playback.setup
            self.tell(f"{game_info(setup.game).short_title}, {setup.date}", good=True)
        except BadFile as error:
            self._words = f"This cannot be shown: {error.cause}."
        self._changed()

    def _hints(self) -> list[Hint]:
        if not (replay := self.replay):
            return []
        seat = [Hint("next", "Seat")] if replay.renderer.HAS_SECRETS else []
        return [Hint("stop", "Pause" if replay.is_playing else "Play"), *HINTS, *seat]

    def _changed(self) -> None:
        self.redraw()
        self.arcade.update_music()
        if self.in_front:
            self.arcade.clock.follow(self)

    def music(self) -> Music | None:
        replay = self.replay
        return (self.game_id, replay.renderer.theme()) if replay and replay.is_playing else None

    def controls(self) -> Controls:
        if (replay := self.replay) is None:
            return super().controls()
        own: Controls = {
            **dict.fromkeys(("stop", "select", "pause"), partial(self._toggle, replay)),
            "left": partial(self._step, replay, -1),
            "right": partial(self._step, replay, +1),
            "up": partial(replay.change_speed, +1),
            "down": partial(replay.change_speed, -1),
            "earlier_mark": lambda: self.tell(replay.jump_to_mark(-1), good=True),
            "later_mark": lambda: self.tell(replay.jump_to_mark(+1), good=True),
            "next": lambda: self.tell(replay.renderer.next_seat() or "", good=True),
            "zoom_in": partial(self._zoom, +1),
            "zoom_out": partial(self._zoom, -1),
        }
        return own | super().controls()

    def controls_to_explain(self) -> list[str | Hint]:
        zoom = [ZOOM_KEYS] if self.replay and self.replay.renderer.ZOOMS else []
        marks = self.replay.renderer.MARKS.values() if self.replay else ()
        return [*self._hints(), *zoom, BACK_HINT, "mute", "quit", *starmap(Hint, marks)]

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

    def _toggle(self, replay: ReplayPlayer) -> None:
        replay.is_playing = not replay.is_playing
        if replay.is_playing and replay.playback.at_end:
            replay.seek(0)

    def _step(self, replay: ReplayPlayer, steps: int) -> None:
        replay.is_playing = False
        replay.seek(replay.playback.position + steps)

    def _zoom(self, steps: int) -> None:
        if self.replay:
            self.replay.renderer.zoom(steps)
            self.redraw()

    def _point(self, cell: Offset) -> None:
        if not self.replay:
            return
        self.tell("")
        position = self.replay.position_under(cell.x) if cell.y == 0 else None
        if position is None:
            self._toggle(self.replay)
        else:
            self.replay.seek(position)
        self._changed()

    def _scrub(self, drag: Drag) -> None:
        if self.replay and not drag.start.y and self.replay.position_under(drag.now.x):
            self._point(Offset(drag.now.x, 0))

    @property
    def wants_ticks(self) -> bool:
        return self.in_front and self.replay is not None and self.replay.is_playing

    def tick(self) -> None:
        if replay := self.replay:
            before, self._ticks_told = self.music(), self._ticks_told + 1
            if self._ticks_told == NOTICE_TICKS:
                self.tell("")
            happened = replay.tick()
            if replay.speed <= 2:
                self.arcade.speaker.sound(self.game_id, (event.cue for event in happened))
            if self.music() != before:
                self.arcade.update_music()

    def redraw(self) -> None:
        self.footer.show_hints((*self._hints(), HELP_HINT, BACK_HINT))
        if self.replay and self.replay.playback.at_end:
            self.tell(self.replay.ending_words(), good=True)
        self.canvas.redraw()

    def _draw(self, frame: Frame) -> None:
        if self.replay:
            self.replay.draw(frame)
        else:
            frame.fill(chrome(self.context.look)["night"])
            frame.centred(frame.height // 2, self._words, chrome(self.context.look)["muted"])
