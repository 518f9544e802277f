"""Choosing the opponent and the board."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from games.engine.log import Setup
from games.engine.setups import daily_game, free_game
from games.once_a_pawn import LEVEL_NAMES, OnceAPawnSettings
from games.once_a_pawn.options import DESIGNED_BOARDS, GENERATED
from games.once_a_pawn.rules import GAME
from maps.chessboard.reader import designed_board
from maps.chessboard.squares import SIDE
from tui.games.once_a_pawn.board import draw_board, tiles_of
from tui.games.once_a_pawn.motion import Motion
from tui.games.once_a_pawn.poster import poster
from tui.games.once_a_pawn.ui import uses_letters
from tui.games.once_a_pawn.viewport import Viewport
from tui.kit.canvas.camera import OVERVIEW
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.kit.today import today
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import Form

FRIEND = "friend"
OPPONENTS = {
    "classic": "It looks no further than its own move.",
    "casual": "It has a plan, and sometimes overlooks a threat.",
    "normal": "It looks ahead, and claims the richest ground.",
    "hard": "It looks much further, and guards what it holds.",
    "master": "It looks furthest, and never stops attacking.",
    FRIEND: "Two people take turns at this keyboard. Unranked.",
}


class NewMatch(Form):
    def __init__(self, daily: bool) -> None:
        context = self.context
        chosen = {"against": context.settings_of(OnceAPawnSettings).chess_level, "board": GENERATED}
        super().__init__("Daily board" if daily else "New match", chosen)
        self.daily = daily
        self.seed = context.fresh_seed()
        self.preview = Canvas(self._draw_preview)
        self.about = Caption(lambda: Content(OPPONENTS[self.chosen["against"]]), classes="about")

    def body(self) -> ComposeResult:
        yield Horizontal(Vertical(self.menu, Art(poster), self.about), self.preview)

    def rows(self) -> Sequence[Item]:
        boards = {GENERATED: "Generated"} | {it: designed_board(it).name for it in DESIGNED_BOARDS}
        rows = [self.row("Against", "against", LEVEL_NAMES | {FRIEND: "A friend"})]
        if not self.daily:
            rows.append(self.row("Board", "board", boards))
        if not self.daily and self.chosen["board"] == GENERATED:
            rows.append(Item("Generate another", self._generate))
        return rows

    def start(self) -> None:
        self.arcade.play(self._setup())
        if self.chosen["against"] != FRIEND:
            self.context.change_setting("chess_level", self.chosen["against"])

    def _generate(self) -> None:
        self.seed = self.context.fresh_seed()
        self.preview.restyle()

    def _setup(self) -> Setup:
        against, board = self.chosen["against"], self.chosen["board"]
        options = {"players": 2} if against == FRIEND else {"level": against}
        if self.daily:
            return daily_game(GAME, today(), options, today())
        return free_game(GAME, self.seed, {**options, "board": board}, today(), chosen=False)

    def _draw_preview(self, frame: Frame) -> None:
        setup, view = self._setup(), Viewport(0)
        position = GAME.start(setup.seed, setup.options).position
        view.camera.chosen_zoom = OVERVIEW if frame.width < SIDE * 2 else 2
        view.fit(frame.width, frame.height)
        tiles = tiles_of(position, {}, None, Motion())
        draw_board(
            frame, position.terrain, tiles, view, self.context.look, uses_letters(self.context)
        )
