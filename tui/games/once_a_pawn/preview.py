"""A still picture of a whole board, for the pages on which one is chosen."""

from collections.abc import Iterable

from maps.chessboard.position import Position
from maps.chessboard.squares import SIDE, Square
from tui.games.once_a_pawn import marks
from tui.games.once_a_pawn.board import draw_board, tiles_of
from tui.games.once_a_pawn.motion import Motion
from tui.games.once_a_pawn.ui import uses_letters
from tui.games.once_a_pawn.viewport import GLYPH_ZOOM, Viewport
from tui.kit.canvas.camera import OVERVIEW
from tui.kit.canvas.frame import Frame
from tui.screens.context import PlayerContext


def draw_preview(
    frame: Frame,
    position: Position,
    context: PlayerContext,
    goals: Iterable[Square] = (),
    quarters: int = 0,
) -> None:
    view = Viewport(0)
    has_room = frame.width >= SIDE * GLYPH_ZOOM and frame.height >= SIDE
    view.chosen_zoom = GLYPH_ZOOM if has_room else OVERVIEW
    view.turn(quarters)
    view.fit(frame.width, frame.height)
    tiles = tiles_of(position, dict.fromkeys(goals, marks.ADVISED), None, Motion())
    draw_board(frame, position.terrain, tiles, view, context.look, uses_letters(context))
