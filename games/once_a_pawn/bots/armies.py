"""An army stripped down for searching, with what it attacks."""

from typing import TypeAlias

from msgspec import Struct

from games.once_a_pawn.bots.styles import WORTH
from games.once_a_pawn.ground import RayTable
from maps.chessboard.position import Kind
from maps.chessboard.squares import Square, Squares

Slot: TypeAlias = int
"""A unit's place in its army's lists, which it keeps through a search."""

KING: Slot = 0
TAKEN: Square = -1
"""Where a captured unit is."""


# These are made by the hundred thousand, and tuples would keep the garbage collector busy.
class Try(Struct, gc=False, order=True):
    """A move for the search to try."""

    score: int
    """The moves that score most are tried first."""
    slot: Slot
    target: Square
    spoils: int
    """The value of what it takes."""


class Strike(Struct, gc=False):
    """A unit's attack on an enemy unit or building."""

    slot: Slot
    worth: int
    """That of the attacker."""
    target: Square
    building: int
    """The value of taking a building there."""


class Roster(Struct, gc=False):
    """What never changes of an army's units, by slot: the king, and then the cheapest first."""

    kinds: list[Kind]
    worths: list[int]
    rays: list[RayTable]
    keys: list[list[int]]
    everyone: tuple[Slot, ...]
    light: tuple[Slot, ...]
    """The king, pawns and knights. Most moves are far from them, and one test skips them all."""
    heavy: tuple[Slot, ...]


class Army(Struct, gc=False):
    """One side's units and buildings as bitboards, with its material and its attacks.

    Its attacks go through the enemy king, which cannot hide behind itself.
    """

    key: int
    """A Zobrist key of its units, and of the buildings that it has won or lost."""
    roster: Roster
    places: tuple[Square, ...]
    squares: Squares
    screens: Squares
    """The squares on which it blocks an enemy's line: those of all its units but the king."""
    buildings: Squares
    king: Square
    worth: int
    light_attacks: Squares
    heavy_attacks: Squares
    reaches: tuple[Squares, ...]
    """The attack bitboard of each unit: the squares that it attacks or defends."""
    attacks: Squares
    enemies: Squares
    """The enemy's screens. Its attacks hold for any that differ only where it attacks nothing."""
    standing: int
    """Its worth, with that of guarding its buildings."""
    variant: "Army | None"
    """The same units and buildings, with other attacks."""
    known_strikes: tuple[Strike, ...] | None = None
    shared_targets: Squares = 0
    """The targets of more than one of the `known_strikes`."""
    known_units: dict[Square, Kind] | None = None
    known_double_attacks: Squares | None = None
    known_posts: dict[Kind, Squares] | None = None
    """From where each kind of enemy might threaten it."""

    @property
    def units(self) -> dict[Square, Kind]:
        if self.known_units is None:
            self.known_units = dict(zip(self.places, self.roster.kinds, strict=True))
            self.known_units.pop(TAKEN, None)
        return self.known_units

    def reach_of(self, origin: Square) -> Squares:
        return self.reaches[self.places.index(origin)]

    def double_attacks(self) -> Squares:
        """Return the squares that at least two units attack or defend."""
        if self.known_double_attacks is None:
            once = twice = 0
            for reach in self.reaches:
                twice |= once & reach
                once |= reach
            self.known_double_attacks = twice
        return self.known_double_attacks

    def attacks_of_cheaper_than(self, kind: Kind) -> Squares:
        reached, worth, worths = 0, WORTH[kind], self.roster.worths
        for slot in range(KING + 1, len(worths)):
            if worths[slot] >= worth:
                break
            reached |= self.reaches[slot]
        return reached

    def safe_squares(self, slot: Slot, enemy: "Army") -> Squares:
        """Return the squares where a unit can go without being lost for less than it is worth."""
        reach = self.reaches[slot]
        return self.safe_among(reach ^ reach & self.squares, slot, enemy)

    def safe_among(self, squares: Squares, slot: Slot, enemy: "Army") -> Squares:
        if not (contested := squares & enemy.attacks):
            return squares
        held = slot != KING and contested & self.double_attacks()
        if held and (held := held ^ held & enemy.double_attacks()):
            held ^= held & enemy.attacks_of_cheaper_than(self.roster.kinds[slot])
        return squares ^ contested | held
