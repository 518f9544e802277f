"""A position stripped down for searching: two armies, and what each attacks."""

from msgspec import Struct
from msgspec.structs import replace

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.bots.styles import RAIDERS, WORTH, Style
from games.once_a_pawn.ground import ground_of
from maps.chessboard.position import RECRUITS, Kind, Position, Side
from maps.chessboard.squares import ONLY, Square, Squares, set_of

WINNING_LEAD = 700


class Army(Struct, gc=False):
    """One side's units and buildings as bitboards, with its material and its attacks."""

    side: Side
    units: dict[Square, Kind]
    squares: Squares
    buildings: Squares
    king: Square
    worth: int
    reaches: dict[Square, Squares]
    """The attack bitboard of each unit: the squares that it attacks or defends."""
    attacks: Squares = 0
    known_double_attacks: Squares | None = None

    @property
    def double_attacks(self) -> Squares:
        """The squares that at least two units attack or defend. Most positions never ask."""
        if self.known_double_attacks is None:
            once = twice = 0
            for reach in self.reaches.values():
                twice |= once & reach
                once |= reach
            self.known_double_attacks = twice
        return self.known_double_attacks

    def attacks_of_cheaper_than(self, kind: Kind) -> Squares:
        reached, worth = 0, WORTH[kind]
        for origin, own in self.units.items():
            if WORTH[own] < worth:
                reached |= self.reaches[origin]
        return reached

    def safe_squares(self, origin: Square, enemy: "Army") -> Squares:
        """Return the squares where a unit can go without being lost for less than it is worth."""
        return self.safe_among(self.reaches[origin] & ~self.squares, origin, enemy)

    def safe_among(self, squares: Squares, origin: Square, enemy: "Army") -> Squares:
        if not (contested := squares & enemy.attacks):
            return squares
        held = origin != self.king and contested & self.double_attacks
        if held and (held := held ^ held & enemy.double_attacks):
            held ^= held & enemy.attacks_of_cheaper_than(self.units[origin])
        return squares ^ contested | held


class SearchContext:
    """All that stays the same through one turn's thinking."""

    def __init__(self, position: Position, style: Style) -> None:
        self.ground = ground_of(position.terrain)
        self.style = style
        fears_raids = any(kind in RAIDERS for kind in position.opponent.units.values())
        self.worth_of_guard = style.guarded_building if fears_raids else style.guarded_in_peace
        ours, theirs = (
            sum(map(WORTH.__getitem__, realm.units.values()))
            for realm in (position.mover, position.opponent)
        )
        # Far ahead, the units that can take the king matter, and more buildings hardly do.
        discount = 4 if ours - theirs >= WINNING_LEAD else 1
        self.worth_of_building = {
            at: self._building_worth(kind, at) // (1 if realm is position.mover else discount)
            for realm in position.realms
            for at, kind in realm.buildings.items()
        }
        self.buildings = set_of(self.worth_of_building)
        self.rays, self.reach = self.ground.rays, self.ground.reach
        mover = position.to_move
        self.us, self.them = self._army_of(position, mover), self._army_of(position, 1 - mover)
        for army in (self.us, self.them):
            self._update_attacks(army, self.obstacles(self.us, self.them), -1)

    def obstacles(self, us: Army, them: Army) -> Squares:
        return us.squares | them.squares | self.buildings

    def capture_value(self, loser: Army, square: Square) -> int:
        """Value a capture on the square. A building counts twice, since it changes sides."""
        value = WORTH[loser.units[square]] if square in loser.units else 0
        if square in self.worth_of_building and loser.buildings & ONLY[square]:
            value += 2 * self.worth_of_building[square]
        return value

    def after(self, ply: Ply) -> tuple[Army, Army]:
        """Return both armies after an action at the root, with the side to move first."""
        if isinstance(ply, Move):
            return self.after_move(self.us, self.them, ply.origin, ply.target)
        if ply and ply.kind in RECRUITS:
            return self.them, self._with_recruit(ply.kind, ply.at)
        return self.them, self.us

    def after_move(self, us: Army, them: Army, origin: Square, target: Square) -> tuple[Army, Army]:
        """Make a move on copies, and return both armies with the side to move first."""
        there = ONLY[target]
        changed = ONLY[origin] | there
        units, reaches = us.units.copy(), us.reaches.copy()
        units[target], reaches[target] = units.pop(origin), changed
        del reaches[origin]
        king = target if origin == us.king else us.king
        us = Army(us.side, units, us.squares ^ changed, us.buildings, king, us.worth, reaches)
        obstacles = us.squares | them.squares | self.buildings
        takes_unit = target in them.units
        takes_building = target in self.worth_of_building and them.buildings & there
        if takes_unit or takes_building or changed & them.attacks:
            them = Army(
                them.side,
                them.units,
                them.squares,
                them.buildings,
                them.king,
                them.worth,
                them.reaches.copy(),
            )
            if takes_unit:
                them.units = them.units.copy()
                them.squares ^= there
                them.worth -= WORTH[them.units.pop(target)]
                del them.reaches[target]
            if takes_building:
                them.buildings ^= there
                us.buildings |= there
                them.worth -= self.worth_of_building[target]
                us.worth += self.worth_of_building[target]
            self._update_attacks(them, obstacles, changed)
        self._update_attacks(us, obstacles, changed)
        return them, us

    def _with_recruit(self, kind: Kind, city: Square) -> Army:
        """Return our army after training. A recruit adds no worth, since its price had none."""
        old, there = self.us, ONLY[city]
        units, reaches = old.units | {city: kind}, old.reaches | {city: there}
        us = replace(old, units=units, squares=old.squares | there, reaches=reaches)
        self._update_attacks(us, self.obstacles(us, self.them), there)
        return us

    def _update_attacks(self, army: Army, obstacles: Squares, changed: Squares) -> None:
        """Update the army's attack bitboards, recomputing each unit whose lines touch `changed`."""
        reaches, attacks = army.reaches, 0
        for origin, reach in reaches.items():
            if reach & changed:
                rays = self.rays[army.units[origin]][origin]
                reach = reaches[origin] = rays[rays.lines & obstacles]
            attacks |= reach
        army.attacks, army.known_double_attacks = attacks, None

    def _building_worth(self, building: Kind, at: Square) -> int:
        if building == "city":
            return self.style.city
        return self.style.building + self.style.per_yield * self.ground.yield_of(building, at)

    def _army_of(self, position: Position, side: Side) -> Army:
        """Build a side's army. A unit in training counts, since only taking its city stops it."""
        realm = position.realms[side]
        units = dict(realm.units)
        if realm.pending and realm.pending.kind in RECRUITS:
            units[realm.pending.at] = realm.pending.kind
        worth = sum(WORTH[kind] for kind in units.values())
        worth += sum(self.worth_of_building[at] for at in realm.buildings)
        stale_reaches = {at: ONLY[at] for at in units}
        return Army(
            side,
            units,
            set_of(units),
            set_of(realm.buildings),
            realm.king or 0,
            worth,
            stale_reaches,
        )
