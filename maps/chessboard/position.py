"""A board with all that stands on it, at the moment when one side must choose."""

from typing import Literal, TypeAlias

from msgspec import Struct

from maps.chessboard.squares import SIDE, Square, point_of

OPEN, FOREST, WATER, MOUNTAIN, BRIDGE = ".T~^="
TERRAIN_NAMES = {
    OPEN: "open ground",
    FOREST: "forest",
    WATER: "water",
    MOUNTAIN: "mountain",
    BRIDGE: "bridge",
}
PASSABLE = OPEN + BRIDGE

Side: TypeAlias = int
BLUE, RED = SIDES = 0, 1
SIDE_NAMES = "blue", "red"

Kind: TypeAlias = Literal[
    "pawn", "knight", "bishop", "rook", "queen", "king", "camp", "mine", "city"
]
RECRUITS: tuple[Kind, ...] = ("pawn", "knight", "bishop", "rook", "queen")
SLIDERS: tuple[Kind, ...] = ("bishop", "rook", "queen")
UNITS: tuple[Kind, ...] = (*RECRUITS, "king")
BUILDINGS: tuple[Kind, ...] = ("camp", "mine", "city")

LAST_TURN = 300


class Order(Struct, frozen=True, array_like=True):
    """An order for the pawn on a square to build, or for the city there to train."""

    kind: Kind
    at: Square


class Realm(Struct, array_like=True):
    """All that one side has."""

    wood: int
    metal: int
    units: dict[Square, Kind]
    buildings: dict[Square, Kind]
    pending: Order | None = None
    """The order that is paid for, and is finished at the start of this side's next turn."""

    @property
    def king(self) -> Square | None:
        for square, kind in self.units.items():
            if kind == "king":
                return square
        return None


class Position(Struct, array_like=True):
    name: str
    terrain: str
    """A mark for each square, from the top left."""
    realms: tuple[Realm, Realm]
    to_move: Side = BLUE
    turn: int = 1
    rules: int = 1
    """The version of the game's rules that it is played by."""

    @property
    def mover(self) -> Realm:
        return self.realms[self.to_move]

    @property
    def opponent(self) -> Realm:
        return self.realms[1 - self.to_move]

    @property
    def ranks(self) -> list[str]:
        """The terrain of each rank, from the top."""
        return [self.terrain[at : at + SIDE] for at in range(0, SIDE * SIDE, SIDE)]

    def terrain_at(self, square: Square) -> str:
        x, y = point_of(square)
        return self.terrain[y * SIDE + x]
