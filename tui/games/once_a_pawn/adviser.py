"""Hints: the analysis thinks for the player, and its choice is laid ready on the board."""

import asyncio
from collections.abc import Callable
from functools import partial

from games.once_a_pawn import turns
from games.once_a_pawn.actions import Move, notation, squares_of
from games.once_a_pawn.bots.analysis import Advice, advise
from maps.chessboard.position import Position
from tui.games.once_a_pawn.explanations import about_lead, explained
from tui.games.once_a_pawn.hud import Card
from tui.games.once_a_pawn.scene import Remark, Scene
from tui.kit.background import BackgroundTask


class Adviser:
    """Works out a hint in the background, selects it on the board, and gives its reason."""

    def __init__(self, scene: Scene, redraw: Callable[[], object]) -> None:
        self._scene, self._redraw = scene, redraw
        self.task: BackgroundTask[Advice] | None = None
        self.card: Card | None = None

    def consult(self, position: Position) -> None:
        self.task = BackgroundTask(partial(advise, turns.copy_of(position)))
        self.task.future.add_done_callback(partial(self._show_hint, position))

    def dismiss(self) -> None:
        if self.task:
            self.task.future.cancel()
        self.task = self.card = self._scene.hint = None

    def _show_hint(self, position: Position, answer: "asyncio.Future[Advice]") -> None:
        if not self.task or answer is not self.task.future:
            return
        advice, scene, selection = answer.result(), self._scene, self._scene.selection
        self.task, ply = None, advice.best
        scene.hint, scene.past, selection.labels = ply, None, {}
        if ply:
            selection.select(position, squares_of(ply)[0])
            scene.viewport.release(selection.cursor)
            scene.viewport.reveal(*squares_of(ply))
        if isinstance(ply, Move):
            selection.cursor = ply.target
        elif ply:
            selection.row = selection.orders.index(ply)
        words = (f"{explained(advice)}.", "paper"), (f"{about_lead(advice.lead)}.", "muted")
        self.card, scene.news = (
            Card("Hint", words, "gold"),
            Remark(f"Hint: {notation(ply)}", "gold"),
        )
        self._redraw()
