"""The picture of a case file: its player's, a replay's or a spectator's."""

from games.espionage.cases.explaining import verdict
from games.espionage.cases.rules import searches_words
from games.espionage.cases.state import CaseView
from tui.games.espionage.cases.player_view import CasePlayerView
from tui.games.espionage.cases.scene import (
    CaseLayout,
    CaseScene,
    draw_case,
    explaining,
    marked_as_proved,
)
from tui.kit.canvas.frame import Frame
from tui.screens.renderer import Renderer


class CaseRenderer(Renderer[CaseView]):
    TICKS_A_STEP = 12
    MARKS = {"search": ("!", "A search")}  # noqa: RUF012

    player: CasePlayerView | None = None
    """What the person at the keyboard has selected, if the case is being solved here."""
    layout = CaseLayout(80, 22)
    _seat: int | None = 0

    def keep_secrets(self) -> None:
        self._seat = None

    def draw(self, frame: Frame) -> None:
        self.layout = draw_case(frame, self._scene(self.run.view(self._seat)), self.context.look)

    def _scene(self, view: CaseView) -> CaseScene:
        if view.answer:
            answer = verdict(view.case, view.answer, view.accused)
            return explaining(marked_as_proved(view, answer), answer)._replace(lit=())
        if self.player:
            return self.player.scene(view)
        cleared, searches = len(view.marked("cleared")), searches_words(len(view.searches))
        return CaseScene(view, f"{view.case.grade.title()} case", f"{cleared} cleared, {searches}.")
