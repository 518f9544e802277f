"""The position that a match begins from."""

from pathlib import Path

from games.engine.chance import Purpose, stream
from games.engine.game import Options
from games.once_a_pawn import DEVELOPED, options, starts
from games.once_a_pawn.numbers import GUIDED_STOCK, STARTING_STOCK
from games.once_a_pawn.turns import finish_order
from maps.chessboard.generator import generate
from maps.chessboard.position import Kind, Position, Realm
from maps.chessboard.reader import designed_board, parse_board
from maps.chessboard.squares import Square, opposite

NAME_PARTS = (
    "Amber Ashen Briar Crow Ember Frost Heron Mist Otter Raven Thorn Willow".split(),
    "Banks Crossing Fords Marches Meadows Reach Vale Water".split(),
)


def opening_position(seed: int, chosen: Options) -> Position:
    """Lay out a match. A board file and the guided match keep their pieces in either start."""
    board = chosen["board"]
    if board == options.GUIDED:
        position = guided_board()
    elif board in options.BOARD_NAMES:
        position = generated_board(seed) if board == options.GENERATED else designed_board(board)
        if chosen["start"] == DEVELOPED:
            starts.develop(position)
    else:
        position = written_board("the board", board)
    if handicap := options.HANDICAPS.get(chosen["handicap"]):
        starts.give_extra_unit(position, *handicap)
    return position


def generated_board(seed: int) -> Position:
    chance = stream(seed, Purpose.GENERATION)
    layout = generate(chance)
    name = " ".join(words[chance.randint(len(words))] for words in NAME_PARTS)
    units: dict[Square, Kind] = {layout.king: "king", **dict.fromkeys(layout.pawns, "pawn")}
    blue = Realm(*STARTING_STOCK, units, {layout.city: "city"})
    red_units = {opposite(square): kind for square, kind in units.items()}
    red = Realm(*STARTING_STOCK, red_units, {opposite(layout.city): "city"})
    return Position(name, layout.terrain, (blue, red))


def guided_board() -> Position:
    position = designed_board("kings-ford")
    position.mover.wood, position.mover.metal = GUIDED_STOCK
    return position


def written_board(path: Path | str, text: str) -> Position:
    """Parse a board file. The mover's turn has begun, so its pending order is finished."""
    position = parse_board(path, text)
    finish_order(position)
    return position
