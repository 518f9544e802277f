"""A position stripped down for searching: two armies, and what each attacks."""

from msgspec import Struct

from games.once_a_pawn.bots.styles import WORTH, Style
from games.once_a_pawn.ground import ground_of
from maps.chessboard.position import RECRUITS, Kind, Position, Realm
from maps.chessboard.squares import ONLY, Square, Squares, set_of


class Army(Struct, gc=False):
    """One side's units and buildings as bitboards, with its material and its attacks."""

    units: dict[Square, Kind]
    squares: Squares
    buildings: Squares
    king: Square
    worth: int
    reaches: dict[Square, Squares]
    """The attack bitboard of each unit: the squares that it attacks or defends."""
    attacks: Squares = 0
    double_attacks: Squares = 0
    """The squares that at least two units attack or defend."""

    def attacks_of_cheaper_than(self, kind: Kind) -> Squares:
        reached, worth = 0, WORTH[kind]
        for origin, own in self.units.items():
            if WORTH[own] < worth:
                reached |= self.reaches[origin]
        return reached

    def safe_squares(self, origin: Square, enemy: "Army") -> Squares:
        """Return the squares where a unit can go without being lost for less than it is worth."""
        reach = self.reaches[origin] & ~self.squares
        contested = reach & enemy.attacks
        held = origin != self.king and contested & self.double_attacks & ~enemy.double_attacks
        return reach ^ contested | (
            held and held & ~enemy.attacks_of_cheaper_than(self.units[origin])
        )


class SearchContext:
    """All that stays the same through one turn's thinking."""

    def __init__(self, position: Position, style: Style) -> None:
        self.ground = ground_of(position.terrain)
        self.style = style
        self.worth_of_building = {
            at: self._building_worth(kind, at)
            for realm in position.realms
            for at, kind in realm.buildings.items()
        }
        self.buildings = set_of(self.worth_of_building)
        self._reaches: dict[Kind, dict[Square, tuple[Squares, dict[Squares, Squares]]]] = {
            kind: {} for kind in WORTH
        }
        """An attack cache: for a unit on a square, its lines and its reach by blocker set."""
        self.us, self.them = self._army_of(position.mover), self._army_of(position.opponent)
        for army in (self.us, self.them):
            self._update_attacks(army, self.obstacles(self.us, self.them), -1)

    def obstacles(self, us: Army, them: Army) -> Squares:
        return us.squares | them.squares | self.buildings

    def reach(self, kind: Kind, origin: Square, obstacles: Squares) -> Squares:
        try:
            lines, known = self._reaches[kind][origin]
        except KeyError:
            lines, known = self._reaches[kind][origin] = self.ground.reach(kind, origin, 0), {}
        met = lines & obstacles
        if not met:
            return lines
        reached = known.get(met)
        if reached is None:
            reached = known[met] = self.ground.reach(kind, origin, met)
        return reached

    def capture_value(self, loser: Army, square: Square) -> int:
        """Value a capture on the square. A building counts twice, since it changes sides."""
        unit = loser.units.get(square)
        building = self.worth_of_building[square] if loser.buildings & ONLY[square] else 0
        return (WORTH[unit] if unit else 0) + 2 * building

    def after_move(self, us: Army, them: Army, origin: Square, target: Square) -> tuple[Army, Army]:
        """Make a move on copies, and return both armies with the side to move first."""
        there, changed = ONLY[target], ONLY[origin] | ONLY[target]
        units, reaches = us.units.copy(), us.reaches.copy()
        units[target], reaches[target] = units.pop(origin), changed
        del reaches[origin]
        king = target if origin == us.king else us.king
        us = Army(units, us.squares ^ changed, us.buildings, king, us.worth, reaches)
        obstacles = us.squares | them.squares | self.buildings
        if changed & (them.attacks | them.squares | them.buildings):
            reaches = them.reaches.copy()
            them = Army(them.units, them.squares, them.buildings, them.king, them.worth, reaches)
            if them.squares & there:
                them.units = them.units.copy()
                them.squares ^= there
                them.worth -= WORTH[them.units.pop(target)]
                del reaches[target]
            if them.buildings & there:
                them.buildings ^= there
                us.buildings |= there
                them.worth -= self.worth_of_building[target]
                us.worth += self.worth_of_building[target]
            self._update_attacks(them, obstacles, changed)
        self._update_attacks(us, obstacles, changed)
        return them, us

    def after_training(self, kind: Kind, city: Square) -> tuple[Army, Army]:
        """Return both armies after training. A recruit adds no worth, since its price had none."""
        old, there = self.us, ONLY[city]
        units, reaches = old.units | {city: kind}, old.reaches | {city: there}
        us = Army(units, old.squares | there, old.buildings, old.king, old.worth, reaches)
        self._update_attacks(us, self.obstacles(us, self.them), there)
        return self.them, us

    def _update_attacks(self, army: Army, obstacles: Squares, changed: Squares) -> None:
        """Update the army's attack bitboards, recomputing each unit whose lines touch `changed`."""
        reaches, attacks, double_attacks = army.reaches, 0, 0
        for origin, reach in reaches.items():
            if reach & changed:
                reach = reaches[origin] = self.reach(army.units[origin], origin, obstacles)
            double_attacks |= attacks & reach
            attacks |= reach
        army.attacks, army.double_attacks = attacks, double_attacks

    def _building_worth(self, building: Kind, at: Square) -> int:
        if building == "city":
            return self.style.city
        return self.style.building + self.style.per_yield * self.ground.yield_of(building, at)

    def _army_of(self, realm: Realm) -> Army:
        """Build a side's army. A unit in training counts, since only taking its city stops it."""
        units = dict(realm.units)
        if realm.pending and realm.pending.kind in RECRUITS:
            units[realm.pending.at] = realm.pending.kind
        worth = sum(WORTH[kind] for kind in units.values())
        worth += sum(self.worth_of_building[at] for at in realm.buildings)
        stale_reaches = {at: ONLY[at] for at in units}
        return Army(
            units, set_of(units), set_of(realm.buildings), realm.king or 0, worth, stale_reaches
        )
