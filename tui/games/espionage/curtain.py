"""The hand-over screen, which shows nothing that either group must not see."""

from textual.geometry import Offset

from tui.games.espionage.inks import inks
from tui.games.espionage.poster import poster
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import show_picture
from tui.kit.look.depth import Look

TEXT_ROWS = 6


def on_button(cell: Offset, height: int) -> bool:
    """Tell whether a cell is on the button. It is above the hand, clear of turn-ending clicks."""
    return cell.y == height - TEXT_ROWS + 1


def draw_curtain(frame: Frame, group: str, spy: str, key: str, look: Look) -> None:
    palette, rows = inks(look), frame.height - TEXT_ROWS
    frame.fill(palette["night"])
    show_picture(frame.window(0, 0, frame.width, rows), poster(look, frame.width, rows))
    frame.centred(
        rows + 1, f"  Hand over to {spy}, of the {group} group  ", palette["night"], palette["gold"]
    )
    frame.centred(
        rows + 3,
        f"When the other group has looked away, press {key} or that button.",
        palette["paper"],
    )
