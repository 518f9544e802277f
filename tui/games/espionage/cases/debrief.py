"""After a case: the reasoning that solves it from the dossier alone, a step at a time."""

from functools import partial

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.geometry import Offset

from games.espionage import INFO
from games.espionage.cases.explaining import verdict, walk_through
from games.espionage.cases.state import MOST_PINS, CaseView
from tui.games.espionage.cases.scene import CaseLayout, draw_case, explaining, marked_as_proved
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls, steering
from tui.kit.widgets.footer import Hint
from tui.screens.base import BACK_HINT, Page


class CaseDebrief(Page):
    HINTS = (Hint("left right", "Step"), BACK_HINT)

    def __init__(self, view: CaseView, name: str) -> None:
        super().__init__(INFO.title, "Debrief")
        assert view.answer
        self.view, self.case_name = replace(view, searches=()), name
        self.steps = [*walk_through(view.case), verdict(view.case, view.answer, view.accused)]
        self.index = 0
        self.layout_now = CaseLayout(80, 22)
        self.canvas = Canvas(self._draw, point=self._point, zoom=lambda steps: self._step(-steps))

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        return self.case_name

    def controls(self) -> Controls:
        onward: Controls = {name: partial(self._step, +1) for name in ("select", "stop")}
        return steering(lambda way: self._step(sum(way))) | onward | super().controls()

    def _step(self, steps: int) -> None:
        self.index = min(max(self.index + steps, 0), len(self.steps) - 1)
        self.canvas.redraw()

    def _point(self, cell: Offset) -> None:
        self._step(-1 if self.layout_now.button_under(cell) == "left" else +1)

    def _draw(self, frame: Frame) -> None:
        step, last = self.steps[self.index], len(self.steps) - 1
        view, heading = marked_as_proved(self.view, step), step.heading
        if self.index < last:
            heading = f"Step {self.index + 1} of {last}: {heading.lower()}"
            view = replace(view, pins=step.clues[:MOST_PINS])
        scene = explaining(view, step, heading)._replace(
            buttons={"left": "◂ Back", "right": "Next ▸"}, is_in_dossier=True
        )
        self.layout_now = draw_case(frame, scene, self.context.look)
