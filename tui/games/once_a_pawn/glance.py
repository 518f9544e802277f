"""After a look at a quiet move of the enemy's, the view goes back to one's own."""

from games.once_a_pawn.actions import parse, squares_of
from games.once_a_pawn.movement import threats_to_king
from games.once_a_pawn.state import State
from maps.chessboard.position import Side
from maps.chessboard.squares import Square
from tui.games.once_a_pawn.viewport import Viewport

TICKS = 30


class Glance:
    """A countdown after which the view returns to the player's own last move."""

    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._home: Square = 0
        self.ticks_left = 0

    def begin(self, state: State, side: Side, cursor: Square) -> None:
        """Start the wait before looking back, if the last move was a quiet one of the enemy's."""
        last = state.history[-1]
        if last.side != side and not (last.took or threats_to_king(state.position, side)):
            own = (parse(it.action) for it in reversed(state.history) if it.side == side)
            ply = next(filter(None, own), None)
            self._home, self.ticks_left = squares_of(ply)[-1] if ply else cursor, TICKS

    def cancel(self) -> None:
        self.ticks_left = 0

    def tick(self, glide: bool) -> None:
        self.ticks_left -= 1
        if not self.ticks_left and not self._viewport.shows(self._home):
            self._viewport.reveal(self._home, glide=glide)
