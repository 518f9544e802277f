"""The frame of every game in play: its clock, its saving, its pause and its end."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.geometry import Offset

from games.engine.game import GIVE_UP, TICKS_PER_SECOND, Action, Event, IllegalAction, clock_words
from games.engine.run import Run
from maps.textfile import BadFile
from saves.database import StoreError
from saves.suspended import Slot
from tui.cabinet import Cabinet, Lesson
from tui.canvas.frame import Frame
from tui.canvas.widget import Canvas, Drag
from tui.screens.base import Controls, Dialog, Page
from tui.screens.game_over import Ending, GameOver
from tui.screens.pause import Pause
from tui.sound.speaker import Music
from tui.widgets.footer import Hint
from tui.widgets.masthead import Masthead
from tui.widgets.menu import Item

View = TypeVar("View")

AUDIENCE_SECONDS = 1
AUTOSAVE_TICKS = 3 * TICKS_PER_SECOND
WATCHED_TICKS = TICKS_PER_SECOND // 3
"""Spectators follow the saves, so a game that has any is saved this often."""
LAST_LOOK_TICKS = TICKS_PER_SECOND
"""How long the end of a game stays on screen before its dialog."""


class PlayScreen(Page, Generic[View]):
    """It ticks whenever it is in front, so anything opened over it is a pause."""

    HOVERS = DRAGS = False
    PAUSE_HEADING = "Paused"

    def __init__(self, cabinet: Cabinet, slot: Slot) -> None:
        super().__init__(cabinet.info.title)
        self.cabinet = cabinet
        self.slot = slot
        self.run: Run[object, View] = slot.run
        self.watcher = cabinet.watcher(self.visit, self.run)
        """It draws the game, as it would a replay."""
        hover, drag = self.hover if self.HOVERS else None, self.drag if self.DRAGS else None
        self.canvas = Canvas(self.draw, self.point, self.wheel, hover, drag)
        self._saved_at: tuple[int, int] | None = None
        self._ticks_shown = 0
        self._ticks_since_end = 0
        self._has_sounded_end = False
        self._theme = self.watcher.theme()
        remote = self.visit.remote
        self.audience = remote.presence.audience(cabinet.info.id, slot.uid) if remote else None

    def draw(self, frame: Frame) -> None:
        self.watcher.draw(frame)

    def show(self, happened: Sequence[Event]) -> None:
        """Answer what has just happened."""
        self.watcher.show(happened)

    def animate_one_tick(self) -> None:
        self.watcher.animate_one_tick()

    def music(self) -> Music:
        return self.cabinet.info.id, self.watcher.theme()

    def hints(self) -> Sequence[Hint]:
        """The keys that matter now."""
        return self.HINTS

    def point(self, cell: Offset) -> None:
        """The player has clicked on this cell of the canvas."""

    def hover(self, cell: Offset | None) -> None:
        """The pointer is over this cell, if the screen HOVERS."""

    def drag(self, drag: Drag) -> None:
        """The pointer has moved with a button held, if the screen DRAGS."""

    def wheel(self, steps: int) -> None:
        self.zoom(steps)

    def cost_of_giving_up(self) -> str:
        return "The game ends here, and its score stands."

    def extra_pause_items(self) -> list[Item]:
        return []

    def time_flows(self) -> bool:
        return True

    def save_progress(self) -> None:
        """Store what outlives the game."""

    def show_ending(self) -> None:
        self.open_aside(GameOver(self))

    def ending(self) -> Ending:
        status = self.run.status
        summary = f"{self.cabinet.info.score_words.format(status.score)}, {status.progress}"
        summary += f", {clock_words(self.run.tick)}" * self.run.keeps_time
        return Ending("Game over", str(status.score), summary)

    def zoom(self, steps: int) -> None:
        self.watcher.zoom(steps)
        self.redraw()

    def action_is_on_the_left(self) -> bool:
        """Dialogs keep to the other side, so that the player can see where they stand."""
        return True

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        setup = self.run.setup
        notes = [f"Daily {setup.date}"] if setup.daily else []
        notes += [f"Unranked: {self.run.unranked}"] if self.run.unranked else []
        notes += filter(None, [self.audience_words()])
        return " · ".join(notes) or super().note()

    def controls(self) -> Controls:
        return {
            "zoom_in": lambda: self.zoom(+1),
            "zoom_out": lambda: self.zoom(-1),
            "pause": self.back,
        } | super().controls()

    def lessons(self) -> Sequence[Lesson]:
        return self.cabinet.lessons

    def controls_to_explain(self) -> Sequence[str | Hint]:
        return self.cabinet.controls

    def act(self, action: Action) -> None:
        """Play an action, and show it now instead of at the next tick."""
        try:
            events = self.run.act(action)
        except IllegalAction:
            return
        self.answer(events)
        self.redraw()

    def answer(self, happened: Sequence[Event]) -> None:
        """For the ear first, since drawing takes longer."""
        if happened:
            cues = [event.cue for event in happened]
            self.arcade.speaker.sound(self.cabinet.info.id, cues)
        self.show(happened)

    def _sound_the_end(self) -> None:
        if not self._has_sounded_end:
            self._has_sounded_end, outcome = True, self.run.status.outcome_for(self.slot.seat)
            self.arcade.speaker.sound(self.cabinet.info.id, [str(outcome)])

    def give_up(self) -> None:
        self.act(GIVE_UP)
        self.back()

    def back(self) -> None:
        self.save()
        if self.run.over:
            self._sound_the_end()
            self.show_ending()
        else:
            self.open_pause()

    def open_pause(self) -> None:
        self.open_aside(Pause(self))

    def open_aside(self, dialog: Dialog) -> None:
        dialog.add_class("-on-right" if self.action_is_on_the_left() else "-on-left")
        self.app.push_screen(dialog)

    def on_screen_resume(self) -> None:
        self.arcade.metronome.follow(self)

    def on_screen_suspend(self) -> None:
        if self in self.app.screen_stack:
            self.save()

    def on_mount(self) -> None:
        self.footer.show_hints(self.hints())
        self.save()
        if self.audience:
            self.attempt(self._face_audience)
            self.set_interval(AUDIENCE_SECONDS, lambda: self.attempt(self._face_audience))

    def _face_audience(self) -> None:
        is_here = self in self.app.screen_stack
        if is_here and self.audience and self.audience.recount(self.visit.settings.spectators):
            self.query_one(Masthead).refresh()

    def audience_words(self) -> str:
        return f"{self.audience.size} watching" if self.audience and self.audience.size else ""

    def ways_on(self) -> list[Item]:
        """What the end of the game offers first."""
        visit, setup = self.visit, self.run.setup
        return [Item("Play again", lambda: self.arcade.play(visit.another_like(setup)))]

    def tick(self) -> None:
        if self.time_flows():
            self.answer(self.run.advance())
        self.animate_one_tick()
        self._ticks_shown += 1
        if self._theme != self.watcher.theme():
            self._theme = self.watcher.theme()
            self.arcade.tune()
        if self.run.over:
            self.save()
            self._sound_the_end()
            self._ticks_since_end += 1
            if self._ticks_since_end >= LAST_LOOK_TICKS:
                self.back()
        elif self._ticks_shown % (WATCHED_TICKS if self.audience_words() else AUTOSAVE_TICKS) == 0:
            self.save()

    def redraw(self) -> None:
        self.footer.show_hints(self.hints())
        self.canvas.redraw()

    def stalled(self) -> None:
        self.back()

    def save(self, *, trust_state: bool = True) -> None:
        """A failure does not end the game: the next save tries again, with all that was missed."""
        moment = self.run.tick, len(self.run.log)
        if moment == self._saved_at:
            return
        try:
            self.visit.save(self.slot, trust_state=trust_state)
            if trust_state:
                self.save_progress()
        except (StoreError, BadFile) as error:
            self.arcade.failure = error
            what = f"the store {error.trouble}" if isinstance(error, StoreError) else error.cause
            self.tell(f"Not saved: {what}")
        else:
            self._saved_at, self.arcade.failure = moment, None
