"""Hints: the hard AI thinks for the player, and its choice is laid ready on the board."""

import asyncio
from collections.abc import Callable
from functools import partial

from games.engine.codec import copy_of
from games.engine.game import Action
from games.once_a_pawn import bots
from games.once_a_pawn.actions import Move, parse, squares_of
from games.once_a_pawn.state import Match
from tui.once_a_pawn.scene import Scene
from tui.thinker import Thinker

LEVEL = "hard"


class Adviser:
    def __init__(self, scene: Scene, announce: Callable[[Action], object]) -> None:
        self._scene, self._announce = scene, announce
        self.thinker: Thinker[Action] | None = None

    def consult(self, match: Match, seed: int) -> None:
        self.thinker = Thinker(partial(bots.choose, copy_of(match), LEVEL, seed))
        self.thinker.answer.add_done_callback(partial(self._lay_ready, match))

    def dismiss(self) -> None:
        if self.thinker:
            self.thinker.answer.cancel()
        self.thinker = self._scene.hint = None

    def _lay_ready(self, match: Match, answer: "asyncio.Future[Action]") -> None:
        if not self.thinker or answer is not self.thinker.answer:
            return
        deed = self._scene.hint = parse(answer.result())
        self.thinker, command = None, self._scene.command
        if deed:
            command.select(match.position, squares_of(deed)[0])
            self._scene.viewport.reveal(*squares_of(deed))
        if isinstance(deed, Move):
            command.cursor = deed.target
        elif deed:
            command.row = command.orders.index(deed)
        self._announce(answer.result())
