"""The panel of moves played, which scrolls back to the first."""

from collections.abc import Sequence

from games.once_a_pawn.state import Played
from maps.chessboard.position import BLUE
from tui.games.once_a_pawn.figures import symbol
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import Line, draw_panel
from tui.kit.look.depth import Look


class MoveList:
    def __init__(self) -> None:
        self.later = 0
        """How many moves have been scrolled off the bottom."""

    def scroll_back(self, moves: int) -> None:
        self.later = max(self.later + moves, 0)

    def draw(self, frame: Frame, history: Sequence[Played], look: Look, letters: bool) -> None:
        rows = frame.height - 2
        unseen = max(len(history) - rows, 0)
        self.later = min(self.later, unseen)
        shown = history[unseen - self.later :][:rows]
        lines = tuple(_move_line(played, letters) for played in shown)
        title = f"Moves · {self.later} more ↓" if self.later else "Moves"
        draw_panel(frame, title, lines or ((("No moves yet.", "muted"),),), look)


def _move_line(played: Played, letters: bool) -> Line:
    piece = symbol(played.piece, played.side, letters) if played.piece else " "
    took = f" ×{symbol(played.took, 1 - played.side, letters)}" if played.took else ""
    return (
        (f"{played.turn if played.side == BLUE else '':>3} ", "muted"),
        (f"{piece} {played.action}", "sky" if played.side == BLUE else "alarm"),
        (took, "gold"),
    )
