"""The panels beside the board: both sides' stocks, the move list, and a key where there is room."""

import textwrap
from typing import NamedTuple

from textual.geometry import Region

from games.once_a_pawn.economy import income
from games.once_a_pawn.numbers import numbers_of
from maps.chessboard.position import BLUE, BUILDINGS, RECRUITS, Kind, Position
from maps.chessboard.reader import LAST_TURN
from tui.games.once_a_pawn.board import RULER_COLUMNS
from tui.games.once_a_pawn.figures import symbol
from tui.kit.canvas.panels import Line

SIDE_COLUMNS = 27
STOCK_ROWS = 6
TWO_SIDES_FROM = 128
GAITS: dict[Kind, str] = {
    "pawn": "1 or 2 any way; builds",
    "knight": "leaps over anything",
    "bishop": "diagonals, or 1 straight",
    "rook": "straight lines",
    "queen": "lines and diagonals",
    "camp": "wood from forest within 3",
    "mine": "metal from mountains",
    "city": "trains units",
}


class Layout(NamedTuple):
    ruled: Region
    """The board's view with its rulers."""
    status: Region
    stocks: Region
    moves: Region
    key: Region | None

    @property
    def view(self) -> Region:
        return self.ruled.shrink((0, 0, 1, RULER_COLUMNS))


def layout_of(width: int, height: int, zoomed_in: bool = False) -> Layout:
    if width < TWO_SIDES_FROM or zoomed_in:
        board, side = Region(0, 0, width, height).split_vertical(-SIDE_COLUMNS)
        stocks, moves = side.split_horizontal(STOCK_ROWS)
        key = None
    else:
        columns = min(SIDE_COLUMNS + 4 + (width - TWO_SIDES_FROM) // 4, 34)
        side, rest = Region(0, 0, width, height).split_vertical(columns)
        board, moves = rest.split_vertical(-columns)
        stocks, key = side.split_horizontal(STOCK_ROWS)
    ruled, status = board.split_horizontal(-1)
    return Layout(ruled, status, stocks, moves, key)


def stocks_title(position: Position) -> str:
    late = position.turn > LAST_TURN - 50
    return f"Turn {min(position.turn, LAST_TURN)}" + (f" of {LAST_TURN}" if late else "")


def stock_lines(position: Position, width: int) -> tuple[Line, ...]:
    column = (width - 5) // 2
    realms, earned = position.realms, [income(position, realm) for realm in position.realms]

    def figures(label: str, stocks: list[int], asides: list[str]) -> Line:
        cells = [
            ((f"{_short(stock):>{column - 4}}", "paper"), (f"{aside:<4}", "mint"))
            for stock, aside in zip(stocks, asides, strict=True)
        ]
        return ((f"{label:<5}", "muted"), *cells[0], *cells[1])

    names = [
        (f"{'▸' + name if side == position.to_move else name:>{column - 2}}  ", ink)
        for side, (name, ink) in enumerate((("Blue", "sky"), ("Red", "alarm")))
    ]
    return (
        ((" " * 5, "muted"), *names),
        figures("Wood", [realm.wood for realm in realms], [f" +{each.wood}" for each in earned]),
        figures("Metal", [realm.metal for realm in realms], [f" +{each.metal}" for each in earned]),
        figures(
            "Units",
            [len(realm.units) for realm in realms],
            [f"/{numbers_of(position).most_units}"] * 2,
        ),
    )


def _short(stock: int) -> str:
    return str(stock) if stock < 10_000 else f"{min(stock // 1000, 999)}k"


def key_lines(position: Position, width: int, letters: bool) -> tuple[Line, ...]:
    lines: list[Line] = [((f"{'wood metal':>{width}}", "muted"),)]
    for kind in (*RECRUITS, *BUILDINGS):
        wood, metal = numbers_of(position).prices[kind]
        name = f"{symbol(kind, BLUE, letters)} {kind.title()}"
        lines.append(((f"{name:<{width - 10}}", "paper"), (f"{wood:>4}{metal or '':>6}", "mint")))
        lines += [((f"  {GAITS[kind]}", "muted"),), ()]
    marks = {"•": "a move", "×": "a move into fire", "○": "the last move's start"}
    return (*lines, *(((f"{mark} ", "gold"), (words, "muted")) for mark, words in marks.items()))


def paragraph(text: str, width: int) -> tuple[Line, ...]:
    return tuple(((line, "paper"),) for line in textwrap.wrap(text, width))
