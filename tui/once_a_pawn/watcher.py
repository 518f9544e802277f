"""Once A Pawn in a replay."""

from collections.abc import Sequence
from typing import Any

from games.engine.game import Event
from games.engine.run import Run
from games.once_a_pawn.actions import parse, squares_of
from games.once_a_pawn.state import Match
from tui.canvas.frame import Frame
from tui.once_a_pawn import remarks
from tui.once_a_pawn.motion import Motion
from tui.once_a_pawn.scene import Remark, Scene
from tui.replays.watcher import Onlooker
from tui.visit import Visit


class Watcher(Onlooker[Match]):
    TICKS_A_STEP = 26
    ZOOMS = True
    MARKS = {"Seized": ("⌂", "A building is taken"), "Captured": ("×", "A capture")}  # noqa: RUF012

    def __init__(self, visit: Visit, run: Run[Any, Match]) -> None:
        super().__init__(visit, run)
        self.scene = Scene(run.view().position.mover.king or 0)

    def jump(self, run: Run[Any, Match]) -> None:
        self.run = run
        self.show(())
        self.scene.viewport.turn(0)  # This centres it, so a moment always looks the same.

    def draw(self, frame: Frame) -> None:
        match, visit = self.run.view(), self.visit
        remark = Remark(remarks.about_turn(match.history[-1]) if match.history else "")
        self.scene.draw(
            frame, match, match.position.to_move, remark, visit.look, visit.chess_letters
        )

    def show(self, happened: Sequence[Event]) -> None:
        history, scene = self.run.view().history, self.scene
        scene.motion = Motion(() if self.visit.look.reduced_motion else happened)
        if history and (deed := parse(history[-1].action)):
            squares = squares_of(deed)
            scene.command.cursor = squares[-1]
            scene.viewport.reveal(*squares)

    def animate_one_tick(self) -> None:
        self.scene.motion.tick()

    def zoom(self, steps: int) -> None:
        self.scene.viewport.change_zoom(steps, self.scene.viewport.focus)
