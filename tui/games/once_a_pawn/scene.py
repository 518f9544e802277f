"""The whole picture of a match in play."""

from typing import NamedTuple

from textual.geometry import Offset, Region

from games.once_a_pawn import numbers
from games.once_a_pawn.actions import Ply
from games.once_a_pawn.state import State
from maps.chessboard.position import BLUE, BUILDINGS, Side
from maps.chessboard.squares import Square
from tui.games.once_a_pawn import hud, marks
from tui.games.once_a_pawn.board import draw_board, draw_rulers, tiles_of
from tui.games.once_a_pawn.build_menu import HEADER_ROWS, draw_menu, place_menu
from tui.games.once_a_pawn.coach import STEPS, Advice
from tui.games.once_a_pawn.motion import Motion
from tui.games.once_a_pawn.move_list import MoveList
from tui.games.once_a_pawn.selection import Selection
from tui.games.once_a_pawn.tiles import Mark
from tui.games.once_a_pawn.viewport import Viewport
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look
from tui.kit.look.glyphs import printable


class Remark(NamedTuple):
    words: str
    ink: str = "paper"


class Scene:
    def __init__(self, cursor: Square) -> None:
        self.selection = Selection(cursor)
        self.viewport = Viewport(cursor)
        self.motion = Motion()
        self.moves = MoveList()
        self.shows_fire = False
        self.hint: Ply = None
        self.advice: Advice | None = None
        self.fit(80, 22)

    def fit(self, width: int, height: int) -> None:
        self.room = Region(0, 0, width, height)
        self.layout = hud.layout_of(width, height, (self.viewport.camera.chosen_zoom or 0) > 2)
        self.viewport.fit(*self.layout.view.size)

    @property
    def menu(self) -> Region | None:
        selection, layout = self.selection, self.layout
        if selection.selected is None or not selection.orders:
            return None
        builds = selection.orders[0].kind in BUILDINGS
        steps = numbers.PAWN_STEPS if selection.targets else 0
        radius = numbers.HARVEST_RADIUS if builds else steps
        near = self.viewport.region_of(selection.selected, radius).translate(layout.view.offset)
        spared = [layout.stocks, layout.status]
        if self.advice:
            spared.append(layout.moves)
        if self.viewport.is_overview:
            near = layout.view
        menu, moves = place_menu(selection, near, self.room, spared), layout.moves
        # One that would cut into the move list takes the top of it instead.
        cuts_in = menu.overlaps(moves) and not self.advice
        return Region(moves.x, moves.y, moves.width, menu.height) if cuts_in else menu

    def square_under(self, cell: Offset) -> Square | None:
        view = self.layout.view
        return self.viewport.square_under(cell - view.offset) if view.contains(*cell) else None

    def draw(
        self, frame: Frame, state: State, side: Side, remark: Remark, look: Look, letters: bool
    ) -> None:
        """Draw the match as the player of `side` sees it."""
        self.fit(frame.width, frame.height)
        layout, position, cursor = self.layout, state.position, self.selection.cursor
        frame.fill(chrome(look)["night"])
        tiles = tiles_of(position, self._marks(state, side), cursor, self.motion)
        view = frame.window(*layout.view)
        draw_board(view, position.terrain, tiles, self.viewport, look, letters)
        draw_rulers(frame.window(*layout.ruled), self.viewport, cursor, look)
        ink, _, paper = remark.ink.partition(" on ")
        status = frame.window(*layout.status)
        status.fill(chrome(look)[paper or "night"])
        status.centred(0, remark.words, chrome(look)[ink])
        self._draw_panels(frame, state, look, letters)
        if menu := self.menu:
            draw_menu(frame.window(*menu), position, self.selection, look, letters)
        if menu and self.selection.row is not None:
            frame.place_cursor(menu.x + 2, menu.y + HEADER_ROWS + self.selection.row)
        else:
            view.place_cursor(*self.viewport.region_of(cursor).offset)

    def _marks(self, state: State, side: Side) -> dict[Square, Mark]:
        position = state.position
        marked = marks.enemy_fire(position, side) if self.shows_fire else {}
        marked |= marks.last_move(state)
        if self.motion.is_over:
            marked |= marks.danger(position, side)
        marked |= marks.choices(position, self.selection) | marks.advice(self.hint)
        if self.advice and self.advice.square is not None and side == BLUE:
            marked.setdefault(self.advice.square, marks.ADVISED)
            if marked[self.advice.square].tint == "move" and not marked[self.advice.square].halo:
                marked[self.advice.square] = marks.ADVISED
        return marked

    def _draw_panels(self, frame: Frame, state: State, look: Look, letters: bool) -> None:
        layout, position = self.layout, state.position
        inside, moves = layout.stocks.width - 4, layout.moves
        stocks = hud.stock_lines(position, inside)
        draw_panel(frame.window(*layout.stocks), hud.stocks_title(position), stocks, look)
        if layout.key:
            name = printable(position.name)[: inside - 4] or "Key"
            draw_panel(
                frame.window(*layout.key), name, hud.key_lines(position, inside, letters), look
            )
        if self.advice:
            lesson = hud.paragraph(self.advice.words, inside)
            guide, moves = moves.split_horizontal(len(lesson) + 2)
            title = f"Guide {self.advice.step}/{STEPS}"
            draw_panel(frame.window(*guide), title, lesson, look, "gold")
        if (menu := self.menu) and menu.offset == moves.offset:
            moves = moves.split_horizontal(menu.height)[1]
        self.moves.draw(frame.window(*moves), state.history, look, letters)
