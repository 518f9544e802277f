"""What the player has in hand: the cursor, the piece selected, and its build menu."""

from games.once_a_pawn.actions import Move
from games.once_a_pawn.economy import orders_at
from games.once_a_pawn.movement import destinations
from games.once_a_pawn.wayfinding import Site
from maps.chessboard.position import UNITS, Order, Position, Side
from maps.chessboard.squares import ONLY, Square, Squares

Labels = dict[str, Square | Order]
"""The keys that choose a piece, a square or a row of the build menu."""


class Selection:
    def __init__(self, cursor: Square) -> None:
        self.cursor = cursor
        self.selected: Square | None = None
        self.orders: list[Order] = []
        """The rows of the build menu."""
        self.row: int | None = None
        """The row that has the keys or the pointer, if the menu does."""
        self.targets: Squares = 0
        self.sites: list[Site] = []
        """Where the selected pawn would do well to build."""
        self.inspected: Square | None = None
        """The enemy unit whose reach is shown."""
        self.labels = Labels()

    @property
    def order(self) -> Order | None:
        return None if self.row is None else self.orders[self.row]

    def move_to(self, square: Square) -> Move | None:
        reachable = self.selected is not None and self.targets & ONLY[square]
        return Move(self.selected, square) if reachable and self.selected is not None else None

    def select(self, position: Position, square: Square) -> None:
        """Select one of the mover's own units or cities."""
        has_unit = square in position.mover.units
        self.cursor = self.selected = square
        self.targets = destinations(position, position.to_move, square) if has_unit else 0
        is_blocked_city = has_unit and position.mover.buildings.get(square) == "city"
        self.orders = [] if is_blocked_city else orders_at(position, square)
        self.row = None if has_unit else 0
        self.sites, self.inspected = [], None

    def let_go(self) -> None:
        self.selected, self.orders, self.row, self.targets = None, [], None, 0
        self.sites, self.inspected, self.labels = [], None, {}


def selectable(position: Position, side: Side) -> list[Square]:
    """List a side's pieces in Tab order: pawns first, the king last, then the empty cities."""
    realm = position.realms[side]
    units = sorted(realm.units, key=lambda at: (UNITS.index(realm.units[at]), at))
    cities = [at for at, kind in realm.buildings.items() if kind == "city"]
    return units + [at for at in cities if at not in units]
