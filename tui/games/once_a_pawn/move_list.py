"""The panel of moves played, which scrolls back to the first."""

from collections.abc import Mapping, Sequence

from games.once_a_pawn.state import Played
from maps.chessboard.position import BLUE
from tui.games.once_a_pawn.symbols import symbol
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import Line, draw_panel
from tui.kit.look.depth import Look


class MoveList:
    def __init__(self) -> None:
        self.later = 0
        """How many moves have been scrolled off the bottom."""
        self.signs: Mapping[int, str] = {}
        """A review's `?` or `??`, by the move's index."""
        self._shown = range(0)
        self._current: int | None = None

    def scroll_back(self, moves: int) -> None:
        self.later = max(self.later + moves, 0)

    def index_in_row(self, row: int) -> int | None:
        """Return the move in a row of the panel, whose edge is row 0."""
        return self._shown[row - 1] if 0 < row <= len(self._shown) else None

    def draw(
        self,
        frame: Frame,
        history: Sequence[Played],
        current: int | None,
        look: Look,
        letters: bool,
    ) -> None:
        """Draw the list. The `current` move is lit, and is scrolled to whenever it changes."""
        rows = frame.height - 2
        unseen = max(len(history) - rows, 0)
        if current != self._current:
            self.later = 0 if current is None else len(history) - 1 - current - rows // 2
        self.later, self._current = min(max(self.later, 0), unseen), current
        self._shown = range(unseen - self.later, len(history))[:rows]
        lines = tuple(
            _move_line(history[at], self.signs.get(at, ""), at == current, letters)
            for at in self._shown
        )
        title = f"Moves · {self.later} more ↓" if self.later else "Moves"
        draw_panel(frame, title, lines or ((("No moves yet.", "muted"),),), look)


def _move_line(played: Played, sign: str, is_current: bool, letters: bool) -> Line:
    piece = symbol(played.piece, played.side, letters) if played.piece else " "
    took = f" ×{symbol(played.took, 1 - played.side, letters)}" if played.took else ""
    ink = "sky" if played.side == BLUE else "alarm"
    return (
        (f"{played.turn if played.side == BLUE else '':>3}{'▸' if is_current else ' '}", "muted"),
        (f"{piece} {played.action}", f"night on {ink}" if is_current else ink),
        (took, "gold"),
        (sign and f" {sign}", "logo-2"),
    )
