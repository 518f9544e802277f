"""Hints: the analysis thinks for the player, and its choice is laid ready on the board."""

import asyncio
from collections.abc import Callable
from functools import partial

from games.once_a_pawn import turns
from games.once_a_pawn.actions import Move, Ply, notation, squares_of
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
        advice, self.task = answer.result(), None
        self.lay_ready(position, advice.best)
        words = (explained(advice), "paper"), (f"{about_lead(advice.lead)}.", "muted")
        self.card = Card("Hint", words, "gold")
        self._redraw()

    def lay_ready(self, position: Position, ply: Ply) -> None:
        """Select an action on the board, so that one more key plays it."""
        scene, selection = self._scene, self._scene.selection
        scene.hint, scene.past, selection.labels = ply, None, {}
        scene.news = Remark(f"Hint: {notation(ply)}", "gold")
        if ply:
            selection.select(position, squares_of(ply)[0])
            scene.viewport.release(selection.cursor)
            scene.viewport.reveal(*squares_of(ply))
        if isinstance(ply, Move):
            selection.cursor = ply.target
        elif ply:
            selection.row = selection.orders.index(ply)
