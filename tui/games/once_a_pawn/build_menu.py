"""The menu that opens beside a pawn or a city."""

from textual.geometry import Region

from games.once_a_pawn.economy import why_not_order
from games.once_a_pawn.ground import HARVESTS, ground_of
from games.once_a_pawn.numbers import numbers_of
from maps.chessboard.position import BUILDINGS, Order, Position
from tui.games.once_a_pawn.selection import Selection
from tui.games.once_a_pawn.symbols import symbol
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import Line, draw_panel
from tui.kit.look.depth import Look

WIDTH = 25
HEADER_ROWS = 2


def place_menu(selection: Selection, near: Region, room: Region, spared: list[Region]) -> Region:
    """Place the menu beside `near`, within `room`, covering least of `near` and the `spared`."""
    height = len(selection.orders) + HEADER_ROWS + 1
    middle_x, middle_y = near.x + (near.width - WIDTH) // 2, near.y + (near.height - height) // 2
    corners = [
        (near.right, middle_y),
        (near.x - WIDTH, middle_y),
        (middle_x, near.y - height),
        (middle_x, near.bottom),
        (room.right, room.bottom),
    ]
    places = [Region(x, y, WIDTH, height).translate_inside(room) for x, y in corners]
    return min(places, key=lambda it: sum(it.intersection(each).area for each in (near, *spared)))


def row_at(menu: Region, y: int) -> int | None:
    return y - menu.y - HEADER_ROWS if menu.y + HEADER_ROWS <= y < menu.bottom - 1 else None


def draw_menu(
    frame: Frame, position: Position, selection: Selection, look: Look, letters: bool
) -> None:
    keys = {choice: label for label, choice in selection.labels.items()}
    rows = (
        _row(position, order, order == selection.order and not keys, letters, keys.get(order))
        for order in selection.orders
    )
    title = "Build" if selection.orders[0].kind in BUILDINGS else "Train"
    header = ((f"{'wood metal':>{WIDTH - 4}}", "muted"),)
    draw_panel(frame, title, (header, *rows), look, "rule" if selection.row is None else "gold")


def _row(position: Position, order: Order, chosen: bool, letters: bool, key: str | None) -> Line:
    price, realm, kind = numbers_of(position).prices[order.kind], position.mover, order.kind
    name = kind.title()
    if kind in HARVESTS:
        name += f" +{ground_of(position.terrain).yield_of(kind, order.at)}"
    refused = why_not_order(position, order)
    emblem, ink = ("×", "muted") if refused else (symbol(kind, position.to_move, letters), "paper")
    pieces = (
        (key, "night on gold") if key and not refused else (emblem, ink),
        (f" {name:<9}", ink),
        (f"{price.wood:>4}", "alarm" if price.wood > realm.wood else "mint"),
        (f"{price.metal or '':>6}", "alarm" if price.metal > realm.metal else "mint"),
    )
    return tuple((text, "night on gold") for text, _ in pieces) if chosen else pieces
