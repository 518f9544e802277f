"""All that there is to show of a square: its terrain, its pieces and its mark."""

from typing import NamedTuple, TypeAlias

from maps.chessboard.position import (
    BRIDGE,
    FOREST,
    MOUNTAIN,
    WATER,
    Kind,
    Side,
)
from maps.chessboard.squares import NAMES, SIDE, Square, point_of, square_at
from tui.games.once_a_pawn.viewport import turned

Piece: TypeAlias = tuple[Side, Kind]

RISEN = 8
"""A new piece rises by eighths."""
GROUNDS = {FOREST: "forest-0", MOUNTAIN: "rock-0", WATER: "water-0", BRIDGE: "plank-0"}
CHEQUERED_TINTS = ("fire", "move", "reach")


class Mark(NamedTuple):
    """What the interface has to say about a square."""

    tint: str | None = None
    """The ink of the ground."""
    glyph: str = ""
    ink: str = "white"
    halo: str | None = None
    """The ink of a piece's token, in place of its side's."""
    words: str = ""
    """What is written in place of the glyph, on a square that has room for four cells."""
    paper: str | None = None
    """The ink behind the glyph, if not the ground's."""
    is_badge: bool = False
    """Whether the glyph shows beside any piece, which keeps its side's colour."""
    label: str = ""
    """The key or two that choose this square."""


class Tile(NamedTuple):
    terrain: str
    light: bool
    unit: Piece | None = None
    building: Piece | None = None
    mark: Mark = Mark()
    cursor: bool = False
    risen: int = RISEN
    """How far the unit has risen or, with `building_rises`, the building."""
    building_rises: bool = False

    @property
    def piece(self) -> Piece | None:
        """The unit or, if there is none, the building."""
        return self.unit or self.building

    @property
    def is_rising(self) -> bool:
        return self.risen < RISEN

    def before_rising(self) -> "Tile":
        whole = self._replace(risen=RISEN)
        return whole._replace(building=None) if self.building_rises else whole._replace(unit=None)

    @property
    def ground(self) -> str:
        shade = "light" if self.light else "dark"
        tint = self.mark.tint
        if tint in CHEQUERED_TINTS:
            return f"{tint}-{shade}"
        return tint or GROUNDS.get(self.terrain, shade)

    @property
    def backdrop(self) -> str:
        """The ground behind a sprite, which shows the cursor in place of its corners."""
        return "plank-0" if self.cursor and self.piece else self.ground


def is_light(square: Square) -> bool:
    return sum(point_of(square)) % 2 == 0


def bare_tiles(terrain: str, quarters: int) -> list[list[Tile]]:
    """Return the board's terrain in the screen's rows."""
    marks = dict(zip(NAMES, terrain, strict=True))
    rows = ((square_at(*turned((x, y), -quarters)) for x in range(SIDE)) for y in range(SIDE))
    return [[Tile(marks[square], is_light(square)) for square in row] for row in rows]
