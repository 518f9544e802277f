"""Playing a draft. It is the game's own picture and steering, but nothing is saved or scored."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Offset

from chunks.draft import Draft
from games.engine.game import Action, Event, IllegalAction
from games.sneak_ops import INFO, SneakOpsSettings, events
from games.sneak_ops.editor.trial import Trial
from maps.grid import Point
from textfiles.text import counted
from tui.games.sneak_ops.aids import Note
from tui.games.sneak_ops.renderer import SneakOpsRenderer
from tui.games.sneak_ops.steering import Steering
from tui.kit.canvas.widget import Canvas, Drag
from tui.kit.keys import Controls
from tui.kit.widgets.footer import Hint
from tui.screens.base import HELP_HINT, Page


class TrialScreen(Page):
    HINTS = (
        Hint("left up down right", "Step"),
        Hint("knock", "Knock"),
        Hint("wait", "Wait"),
        Hint("try_again", "Start again"),
        HELP_HINT,
        Hint("pause", "Back to the editor"),
    )

    def __init__(
        self, draft: Draft, start: Point, tick: int, on_end: Callable[[Trial], object]
    ) -> None:
        super().__init__(INFO.title, draft.name, "Trial")
        self._settings = self.context.settings_of(SneakOpsSettings)
        self._new_trial = partial(Trial, draft, start, tick, self._settings.pace)
        self._on_end = on_end
        self._last: Trial | None = None
        self._begin()
        self.canvas = Canvas(
            lambda frame: self.renderer.draw(frame),
            point=self._click,
            hover=self._hover,
            drag=self._drag,
            zoom=self._zoom,
        )

    def _begin(self) -> None:
        self.trial = self._new_trial()
        self.renderer: SneakOpsRenderer = SneakOpsRenderer(self.context, self.trial.run)
        self.renderer.aids = lambda: self.steering.aids(self.arcade.keymap, self._progress())
        self.steering = Steering(self.renderer, self._act, self._finish_turn, self.tell)

    def _begin_again(self) -> None:
        self._last, zoom = self.trial, self.renderer.field.viewport.chosen_zoom
        pointer = self.steering.pointer
        self._begin()
        self.renderer.field.viewport.chosen_zoom, self.steering.pointer = zoom, pointer
        self.renderer.field.viewport.fit(self.trial.mission, *self.canvas.size)

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        return "From the entrance" if self.trial.is_from_entrance else "From the cursor"

    def controls(self) -> Controls:
        own: Controls = {
            "pause": self.back,
            "try_again": self._begin_again,
            "look": self.renderer.look_further,
            "zoom_in": partial(self._zoom, +1),
            "zoom_out": partial(self._zoom, -1),
        }
        return self.steering.controls | super().controls() | own

    def perform(self, control: str) -> None:
        self.steering.pointer = None
        super().perform(control)
        self.redraw()

    def show_help(self) -> None:
        ui = self.arcade.ui_of(INFO.id)
        self.arcade.show_help([it for it in ui.key_help if it != "last_moments"], ui)

    def back(self) -> None:
        if self.in_front:
            super().back()
            has_begun = len(self.trial.trail) > 1
            self._on_end(self.trial if has_begun else self._last or self.trial)

    def on_screen_resume(self) -> None:
        self.arcade.clock.follow(self)

    def tick(self) -> None:
        state, mission = self.trial.run.state, self.trial.mission
        if state.pace == "real" or state.player.is_busy or mission.is_frozen:
            self._show(self.trial.advance())
        self.renderer.animate_one_tick()
        if state.pace == "turns" and self._settings.stop_when_spotted:
            self.steering.stop_short()
        if self.trial.has_left:
            self.back()
        elif state.deaths and state.dying <= 1:
            self._begin_again()

    def redraw(self) -> None:
        if self.in_front:
            self.canvas.redraw()

    def _act(self, action: Action) -> None:
        try:
            self._show(self.trial.run.act(action))
        except IllegalAction:
            return

    def _finish_turn(self) -> None:
        trial = self.trial
        while trial.run.state.player.is_busy and not (trial.mission.is_frozen or trial.has_left):
            self.tick()

    def _show(self, happened: Sequence[Event]) -> None:
        if happened:
            self.arcade.speaker.sound(INFO.id, [event.cue for event in happened])
            self.renderer.show(happened)
        is_spotted = any(isinstance(event, events.Spotted) for event in happened)
        if is_spotted and self._settings.stop_when_spotted:
            self.steering.stop_walking()

    def _click(self, cell: Offset) -> None:
        self.steering.click(cell, self.perform)
        self.redraw()

    def _hover(self, cell: Offset | None) -> None:
        self.steering.pointer = cell
        self.redraw()

    def _drag(self, drag: Drag) -> None:
        self.steering.drag(drag)
        self.redraw()

    def _zoom(self, steps: int) -> None:
        self.renderer.zoom(steps)
        self.redraw()

    def _progress(self) -> Note:
        trial, key = self.trial, self.arcade.keymap.label
        if not trial.is_from_entrance:
            return Note("Trying it out", f"{key('pause')} goes back to the editor.", "pause")
        if not trial.is_clean:
            words = f"This run can prove nothing. {key('try_again')} starts again."
            return Note("Seen", words, "try_again")
        if trial.disks_left:
            disks = counted(trial.disks_left, "more disk")
            return Note("Prove it", f"Take {disks} and leave by the top, with no alert.")
        return Note("Prove it", "Now leave by the top, with no alert.")
