"""Once A Pawn positions, written in a line."""

from games.once_a_pawn.actions import notation
from games.once_a_pawn.boards import written_board
from games.once_a_pawn.turns import legal_plies
from maps.chessboard.position import SIDE_NAMES
from maps.chessboard.squares import NAMED, NAMES, SIDE, point_of

KINDS = {"P": "pawn", "N": "knight", "B": "bishop", "R": "rook", "Q": "queen", "K": "king"}
KINDS |= {"C": "city", "W": "camp", "M": "mine"}


def squares_in(span):
    """`c3`, or the rectangle `c3:e5`."""
    first, _, last = span.partition(":")
    (x0, y0), (x1, y1) = point_of(NAMED[first]), point_of(NAMED[last or first])
    xs, ys = sorted((x0, x1)), sorted((y0, y1))
    return [(x, y) for x in range(xs[0], xs[1] + 1) for y in range(ys[0], ys[1] + 1)]


def board(blue="Ka1", red="Kaf32", land="", stock=(0, 0), red_stock=(0, 0), head=""):
    """The text of a file: `blue="Ka1 Pc3 mine@c3"`, `land="~a5:af5 =c5"`."""
    rows = [["."] * SIDE for _ in range(SIDE)]
    for patch in land.split():
        for x, y in squares_in(patch[1:]):
            rows[y][x] = patch[0]
    lines = ['name = "Test"', head, 'terrain = """', *map("".join, rows), '"""']
    for name, pieces, (wood, metal) in zip(
        SIDE_NAMES, (blue, red), (stock, red_stock), strict=True
    ):
        lines += [f"[{name}]", f"wood = {wood}", f"metal = {metal}"]
        for letter, kind in KINDS.items():
            if places := [piece[1:] for piece in pieces.split() if piece[0] == letter]:
                lines.append(f"{kind} = {places}")
        lines += [f'pending = "{piece}"' for piece in pieces.split() if "@" in piece]
    return "\n".join(lines) + "\n"


def position(*arguments, **options):
    return written_board("test", board(*arguments, **options))


def text_of(position):
    letters = {kind: letter for letter, kind in KINDS.items()}
    blue, red = (
        " ".join(
            [
                letters[kind] + NAMES[at]
                for layer in (realm.units, realm.buildings)
                for at, kind in layer.items()
            ]
            + ([notation(realm.pending)] if realm.pending else [])
        )
        for realm in position.realms
    )
    land = " ".join(mark + name for mark, name in zip(position.terrain, NAMED, strict=True))
    stocks = [(realm.wood, realm.metal) for realm in position.realms]
    head = f'to_move = "{SIDE_NAMES[position.to_move]}"\nturn = {position.turn}'
    return board(blue, red, land, *stocks, head).replace('"Test"', f'"{position.name}"')


def actions(position, starting=""):
    return {text for text in map(notation, legal_plies(position)) if text.startswith(starting)}
