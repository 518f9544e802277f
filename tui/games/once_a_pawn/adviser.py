"""Hints: the hard AI thinks for the player, and its choice is laid ready on the board."""

import asyncio
from collections.abc import Callable
from functools import partial

from games.engine.codec import copy_of
from games.engine.game import Action
from games.once_a_pawn import bots
from games.once_a_pawn.actions import Move, parse, squares_of
from games.once_a_pawn.state import State
from tui.games.once_a_pawn.scene import Scene
from tui.kit.background import BackgroundTask

LEVEL = "hard"


class Adviser:
    """Works out a hint in the background, and selects it on the board."""

    def __init__(self, scene: Scene, announce: Callable[[Action], object]) -> None:
        self._scene, self._announce = scene, announce
        self.task: BackgroundTask[Action] | None = None

    def consult(self, state: State, seed: int) -> None:
        self.task = BackgroundTask(partial(bots.choose, copy_of(state), LEVEL, seed))
        self.task.future.add_done_callback(partial(self._show_hint, state))

    def dismiss(self) -> None:
        if self.task:
            self.task.future.cancel()
        self.task = self._scene.hint = None

    def _show_hint(self, state: State, answer: "asyncio.Future[Action]") -> None:
        if not self.task or answer is not self.task.future:
            return
        ply = self._scene.hint = parse(answer.result())
        self.task, selection = None, self._scene.selection
        if ply:
            selection.select(state.position, squares_of(ply)[0])
            self._scene.viewport.reveal(*squares_of(ply))
        if isinstance(ply, Move):
            selection.cursor = ply.target
        elif ply:
            selection.row = selection.orders.index(ply)
        self._announce(answer.result())
