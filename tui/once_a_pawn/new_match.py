"""Choosing the opponent and the board."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from games.engine.log import Setup
from games.engine.setups import daily_game, free_game
from games.once_a_pawn.options import DESIGNED_BOARDS, GENERATED
from games.once_a_pawn.rules import GAME
from maps.chessboard.reader import designed_board
from maps.chessboard.squares import SIDE
from tui.canvas.camera import OVERVIEW
from tui.canvas.frame import Frame
from tui.canvas.widget import Canvas
from tui.once_a_pawn.board import draw_board, tiles_of
from tui.once_a_pawn.cabinet import LEVEL_NAMES
from tui.once_a_pawn.motion import Motion
from tui.once_a_pawn.viewport import Viewport
from tui.screens.base import BACK_HINT, MENU_HINTS
from tui.screens.choice import Choice
from tui.today import today
from tui.widgets.caption import Caption
from tui.widgets.footer import Hint
from tui.widgets.menu import Item, cycling

FRIEND = "friend"
OPPONENTS = {
    "classic": "The original's AI. It looks no further than its own move.",
    "normal": "It looks ahead, and claims the richest ground.",
    "hard": "It looks much further, and guards what it holds.",
    FRIEND: "Two people take turns at this keyboard. Unranked.",
}


class NewMatch(Choice):
    HINTS = (*MENU_HINTS, Hint("left right", "Change"), BACK_HINT)

    def __init__(self, daily: bool) -> None:
        super().__init__("Daily board" if daily else "New match")
        self.daily = daily
        self.board = GENERATED
        self.opponent: str = self.visit.settings.chess_level
        self.seed = self.visit.fresh_seed()
        self.preview = Canvas(self._draw_preview)
        self.about = Caption(lambda: Content(OPPONENTS[self.opponent]), classes="about")

    def body(self) -> ComposeResult:
        yield Horizontal(Vertical(self.menu, self.about), self.preview)

    def items(self) -> Sequence[Item]:
        opponents = LEVEL_NAMES | {FRIEND: "A friend"}
        boards = {GENERATED: "Generated"} | {it: designed_board(it).name for it in DESIGNED_BOARDS}
        items = [
            Item("Start", self._start),
            cycling("Against", opponents, self.opponent, self._face)._replace(after_gap=True),
        ]
        if not self.daily:
            items.append(cycling("Board", boards, self.board, self._lay))
        if not self.daily and self.board == GENERATED:
            items.append(Item("Generate another", self._generate))
        return [*items, Item("Back", self.back, after_gap=True)]

    def _face(self, opponent: str) -> None:
        self.opponent = opponent
        self.arcade.restyle()

    def _lay(self, board: str) -> None:
        self.board = board
        self.arcade.restyle()

    def _generate(self) -> None:
        self.seed = self.visit.fresh_seed()
        self.preview.restyle()

    def _setup(self) -> Setup:
        options = {"players": 2} if self.opponent == FRIEND else {"level": self.opponent}
        if self.daily:
            return daily_game(GAME, today(), options, today())
        return free_game(GAME, self.seed, {**options, "board": self.board}, today(), chosen=False)

    def _start(self) -> None:
        self.arcade.play(self._setup())
        if self.opponent != FRIEND:
            self.visit.change_setting("chess_level", self.opponent)

    def _draw_preview(self, frame: Frame) -> None:
        setup, view = self._setup(), Viewport(0)
        position = GAME.start(setup.seed, setup.options).position
        view.camera.chosen_zoom = OVERVIEW if frame.width < SIDE * 2 else 2
        view.fit(frame.width, frame.height)
        tiles = tiles_of(position, {}, None, Motion())
        draw_board(frame, position.terrain, tiles, view, self.visit.look, self.visit.chess_letters)
