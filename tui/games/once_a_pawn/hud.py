"""The panels beside the board: where each goes, both sides' stocks, and the key to prices."""

import textwrap
from typing import NamedTuple

from textual.geometry import Region

from games.once_a_pawn.economy import income
from games.once_a_pawn.numbers import numbers_of
from maps.chessboard.position import BLUE, BUILDINGS, LAST_TURN, RECRUITS, Kind, Position
from maps.chessboard.squares import SIDE
from tui.games.once_a_pawn.rulers import RULER_COLUMNS
from tui.games.once_a_pawn.sprites import SPRITE_ZOOMS
from tui.games.once_a_pawn.symbols import symbol
from tui.kit.canvas.panels import Line

SIDE_COLUMNS = 27
STOCK_ROWS = 6
TWO_SIDES_FROM = 128
MAP_FROM = 116, 36
LEAST_SIGHT = 25, 20
"""The squares that 80×24 shows. No larger screen opens on fewer."""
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
    column: Region
    """The rest of the side, for cards and then the move list."""
    key: Region | None
    map: Region | None
    strip: Region
    """The rows under the board that a screen has asked for."""

    @property
    def view(self) -> Region:
        return self.ruled.shrink((0, 0, 1, RULER_COLUMNS))


class Card(NamedTuple):
    """A panel of words beside the board."""

    title: str
    paragraphs: tuple[tuple[str, str], ...]
    """Each has its ink."""
    edge: str = "rule"

    def lines(self, width: int) -> tuple[Line, ...]:
        return tuple(
            ((line, ink),)
            for words, ink in self.paragraphs
            for line in textwrap.wrap(words, width) or [""]
        )


def sprite_zoom(width: int, height: int) -> int | None:
    """Return the closest zoom with sprites that leaves enough of the board in sight."""
    view = layout_of(width, height, zoomed_in=True).view
    room = min(view.width // LEAST_SIGHT[0], view.height * 2 // LEAST_SIGHT[1])
    return max((zoom for zoom in SPRITE_ZOOMS if zoom <= room), default=None)


def layout_of(width: int, height: int, zoomed_in: bool = False, strip_rows: int = 0) -> Layout:
    whole, key, small_map = Region(0, 0, width, height), None, None
    if zoomed_in and width >= MAP_FROM[0] and height >= MAP_FROM[1]:
        board, side = whole.split_vertical(-(SIDE + 2))
        stocks, side = side.split_horizontal(STOCK_ROWS)
        small_map, column = side.split_horizontal(SIDE // 2 + 2)
    elif width < TWO_SIDES_FROM or zoomed_in:
        board, side = whole.split_vertical(-SIDE_COLUMNS)
        stocks, column = side.split_horizontal(STOCK_ROWS)
    else:
        columns = min(SIDE_COLUMNS + 4 + (width - TWO_SIDES_FROM) // 4, 34)
        side, rest = whole.split_vertical(columns)
        board, column = rest.split_vertical(-columns)
        stocks, key = side.split_horizontal(STOCK_ROWS)
    board, strip = board.split_horizontal(height - strip_rows)
    ruled, status = board.split_horizontal(-1)
    return Layout(ruled, status, stocks, column, key, small_map, strip)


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


def price_lines(position: Position, width: int, letters: bool) -> tuple[Line, ...]:
    lines: list[Line] = [((f"{'wood metal':>{width}}", "muted"),)]
    for kind in (*RECRUITS, *BUILDINGS):
        wood, metal = numbers_of(position).prices[kind]
        name = f"{symbol(kind, BLUE, letters)} {kind.title()}"
        lines.append(((f"{name:<{width - 10}}", "paper"), (f"{wood:>4}{metal or '':>6}", "mint")))
    return tuple(lines)


def key_lines(position: Position, width: int, height: int, letters: bool) -> tuple[Line, ...]:
    """List the pieces and the marks, as fully as there is room for."""
    header, *prices = price_lines(position, width, letters)
    lines = [header]
    for kind, price in zip((*RECRUITS, *BUILDINGS), prices, strict=True):
        lines += [price, ((f"  {GAITS[kind]}", "muted"),), ()]
    marks = {"•": "a move", "×": "a move into fire", "○": "the last move's start", "°": "its end"}
    lines += [((f"{mark} ", "gold"), (words, "muted")) for mark, words in marks.items()]
    ways = lines, list(filter(None, lines)), [header, *prices]
    return tuple(next((it for it in ways if len(it) <= height), ways[-1]))
