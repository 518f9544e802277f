"""The picture of Once A Pawn, in play or in a replay."""

from collections.abc import Callable, Sequence
from typing import Any

from games.engine.game import Event
from games.engine.run import Run
from games.once_a_pawn.actions import parse, squares_of
from games.once_a_pawn.state import State
from maps.chessboard.position import Side
from maps.chessboard.squares import Square
from tui.games.once_a_pawn import remarks
from tui.games.once_a_pawn.glance import Glance
from tui.games.once_a_pawn.motion import Motion
from tui.games.once_a_pawn.scene import Remark, Scene
from tui.games.once_a_pawn.ui import uses_letters
from tui.kit.canvas.frame import Frame
from tui.screens.context import PlayerContext
from tui.screens.renderer import Renderer


class OnceAPawnRenderer(Renderer[State]):
    TICKS_A_STEP = 26
    ZOOMS = True
    MARKS = {"Seized": ("⌂", "A building is taken"), "Captured": ("×", "A capture")}  # noqa: RUF012

    def __init__(self, context: PlayerContext, run: Run[Any, State]) -> None:
        super().__init__(context, run)
        self._is_played = False
        self._side: Callable[[], Side] = lambda: self.run.view().position.to_move
        self._remark: Callable[[], Remark] = self._about_last_turn
        self._look_at_king()

    def serve_player(self, side: Callable[[], Side], remark: Callable[[], Remark]) -> None:
        """Draw for someone who plays: the cursor is theirs, and the view glides to each move."""
        self._is_played, self._side, self._remark = True, side, remark
        self._look_at_king()

    def _look_at_king(self) -> None:
        self.scene = Scene(self.run.view().position.realms[self._side()].king or 0)
        self.glance = Glance(self.scene.viewport)

    def draw(self, frame: Frame) -> None:
        look, letters = self.context.look, uses_letters(self.context)
        self.scene.draw(frame, self.run.view(), self._side(), self._remark(), look, letters)

    def show(self, happened: Sequence[Event]) -> None:
        scene, is_still = self.scene, self.context.look.reduced_motion
        scene.motion = Motion(() if is_still else happened)
        if not (squares := self.squares_of_last_turn()):
            return
        if not self._is_played:
            scene.selection.cursor = squares[-1]
            scene.viewport.reveal(*squares)
        elif happened:
            scene.viewport.reveal(*squares, glide=not is_still)

    def squares_of_last_turn(self) -> tuple[Square, ...]:
        history = self.run.view().history
        ply = parse(history[-1].action) if history else None
        return squares_of(ply) if ply else ()

    def jump(self, run: Run[Any, State]) -> None:
        self.run = run
        self.show(())
        self.scene.viewport.turn(0)  # This centres it, so a moment always looks the same.

    @property
    def is_animating(self) -> bool:
        return self.scene.viewport.is_gliding or not self.scene.motion.is_over

    @property
    def wants_ticks(self) -> bool:
        return self.is_animating or self.glance.ticks_left > 0

    def animate_one_tick(self) -> None:
        if self.scene.viewport.is_gliding:
            self.scene.viewport.glide()
        elif not self.scene.motion.is_over:
            self.scene.motion.tick()
        elif self.glance.ticks_left:
            self.glance.tick(glide=not self.context.look.reduced_motion)

    def finish_animating(self) -> None:
        self.scene.viewport.glide(at_once=True)
        self.scene.motion.finish()

    def zoom(self, steps: int) -> None:
        viewport, cursor = self.scene.viewport, self.scene.selection.cursor
        keeps_cursor = self._is_played and viewport.shows(cursor)
        viewport.change_zoom(steps, cursor if keeps_cursor else viewport.focus)

    def action_is_on_the_left(self) -> bool:
        viewport, scene = self.scene.viewport, self.scene
        focus = viewport.region_of(viewport.focus).translate(scene.layout.view.offset)
        return focus.x < scene.room.width // 2

    def _about_last_turn(self) -> Remark:
        history = self.run.view().history
        return Remark(remarks.about_turn(history[-1]) if history else "")
