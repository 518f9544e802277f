"""The picture of Once A Pawn, in play or in a replay."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.geometry import Region

from games.engine.game import Event
from games.engine.run import Run
from games.once_a_pawn.standing_orders import threats
from games.once_a_pawn.state import State
from maps.chessboard.position import RED, Side
from maps.chessboard.squares import Square
from tui.games.once_a_pawn import remarks
from tui.games.once_a_pawn.glance import Glance
from tui.games.once_a_pawn.motion import Motion
from tui.games.once_a_pawn.scene import Overlay, Remark, Scene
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
        self._overlay: Callable[[], Overlay] = self._about_last_turn
        self._has_one_side = False
        self.keeps_view = False
        """Whether the view stays where it is for a quiet move of the enemy's."""
        self._begin_scene()

    def serve_player(
        self, side: Callable[[], Side], overlay: Callable[[], Overlay], has_one_side: bool
    ) -> None:
        """Draw for someone who plays: the cursor is theirs, and the view glides to each move."""
        self._is_played, self._side, self._overlay = True, side, overlay
        self._has_one_side = has_one_side
        self._begin_scene()
        if has_one_side and side() == RED:
            self.scene.viewport.turn(2)

    def _begin_scene(self) -> None:
        """Start with a view of the side's own king."""
        self.scene = Scene(self.run.view().position.realms[self._side()].king or 0)
        self.glance = Glance(self.scene.viewport)

    def draw(self, frame: Frame) -> None:
        look, letters = self.context.look, uses_letters(self.context)
        self.scene.draw(frame, self.run.view(), self._side(), self._overlay(), look, letters)

    def show(self, happened: Sequence[Event]) -> None:
        scene, is_still = self.scene, self.context.look.reduced_motion
        scene.motion = Motion(() if is_still else happened)
        if not (squares := remarks.squares_of_last_turn(self.run.view())):
            return
        if not self._is_played:
            scene.selection.cursor = squares[-1]
            scene.viewport.reveal(*squares)
        elif happened and not self._can_pass_unseen(squares[-1]):
            scene.viewport.reveal(*squares, glide=not is_still)

    def _can_pass_unseen(self, moved_to: Square) -> bool:
        """Tell whether the last move was a quiet one of the enemy's, which the small map shows."""
        state, side = self.run.view(), self._side()
        last = state.history[-1]
        if not self._has_one_side or last.side == side or last.took:
            return False
        attacks = any(enemy == moved_to for enemy, _ in threats(state.position, side))
        return not attacks and (self.keeps_view or self.scene.layout.map is not None)

    def jump(self, run: Run[Any, State]) -> None:
        self.run = run
        self.show(())
        viewport = self.scene.viewport
        viewport.centre_on(viewport.focus)  # So that a moment always looks the same.

    @property
    def is_animating(self) -> bool:
        return self.scene.is_animating

    @property
    def wants_ticks(self) -> bool:
        return self.is_animating or self.glance.ticks_left > 0

    def animate_one_tick(self) -> None:
        if self.scene.is_animating:
            self.scene.animate_one_tick()
        elif self.glance.ticks_left:
            self.glance.tick(glide=not self.context.look.reduced_motion)

    def finish_animating(self) -> None:
        self.scene.finish_animating()

    def zoom(self, steps: int) -> None:
        self.scene.viewport.change_zoom(steps, self.scene.viewport.focus)

    def action_is_on_the_left(self) -> bool:
        scene = self.scene
        return scene.region_of(scene.viewport.focus).x < scene.room.width // 2

    def spare_region(self) -> Region:
        return self.scene.layout.column

    def _about_last_turn(self) -> Overlay:
        history = self.run.view().history
        return Overlay(Remark(remarks.about_turn(history[-1]) if history else ""))
