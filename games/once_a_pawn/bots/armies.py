"""A position stripped down for searching: two armies, and what each attacks."""

import random
from typing import Final, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.bots.styles import RAIDERS, WORTH, Style
from games.once_a_pawn.ground import RayTable, ground_of
from games.once_a_pawn.movement import fighters
from maps.chessboard.position import RECRUITS, SIDES, Kind, Position, Side
from maps.chessboard.squares import ONLY, Square, Squares, set_of

Slot: TypeAlias = int
"""A unit's place in its army's lists, which it keeps through a search."""

Try: TypeAlias = tuple[int, Slot, Square, int]
"""A move's ordering score, the slot of its unit, its target, and the value of what it takes."""
Prey: TypeAlias = tuple[Square, Squares, int, tuple[Slot, ...]]
"""An attacked square, its bitboard, the value of taking a building there, and its attackers."""

SPOILS: Final = 3
"""Where a `Try` has the value of what it takes."""
KING: Slot = 0
TAKEN: Square = -1
"""Where a captured unit is."""
WINNING_LEAD = 700

_BITS = random.Random(0).getrandbits
_UNIT_KEYS = [{kind: [_BITS(60) for _ in ONLY] for kind in WORTH} for _ in SIDES]
_BUILDING_KEYS = [_BITS(60) for _ in ONLY]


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
    reaches: tuple[Squares, ...]
    """The attack bitboard of each unit: the squares that it attacks or defends."""
    attacks: Squares
    blockers: Squares
    """The enemy's screens that it attacks. While these stay the same, so do all its attacks."""
    standing: int
    """Its worth, with that of guarding its buildings."""
    variant: "Army | None"
    """The same units and buildings, with other blockers."""
    known_prey: tuple[Prey, ...] | None = None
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


def keys_after(us: Army, them: Army, move: Try) -> tuple[int, int]:
    """Return the keys that the mover's army and the other will have after a move."""
    _, slot, target, spoils = move
    keys = us.roster.keys[slot]
    ours, theirs = us.key ^ keys[us.places[slot]] ^ keys[target], them.key
    if spoils:
        if target in them.places:
            theirs ^= them.roster.keys[them.places.index(target)][target]
        if them.buildings & ONLY[target]:
            return ours ^ _BUILDING_KEYS[target], theirs ^ _BUILDING_KEYS[target]
    return ours, theirs


class SearchContext:
    """All that stays the same through one turn's thinking, and every army that it has met.

    Most moves leave the other side's attacks as they were, and one army recurs against many
    replies. So a search has far fewer armies than positions, and makes each only once.
    """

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
        self._armies: dict[int, Army] = {}
        self._side, self._position = position.to_move, position
        self.us, self.them = self._army_of(self._side, {}), self._army_of(1 - self._side, {})

    def obstacles(self, us: Army, them: Army) -> Squares:
        return us.squares | them.squares | self.buildings

    def capture_value(self, loser: Army, square: Square) -> int:
        """Value a capture on the square. A building counts twice, since it changes sides."""
        there = ONLY[square]
        value = loser.roster.worths[loser.places.index(square)] if loser.squares & there else 0
        if square in self.worth_of_building and loser.buildings & there:
            value += 2 * self.worth_of_building[square]
        return value

    def after(self, ply: Ply) -> tuple[Army, Army]:
        """Return both armies after an action at the root, with the side to move first."""
        if isinstance(ply, Move):
            us, them, target = self.us, self.them, ply.target
            move = 0, us.places.index(ply.origin), target, self.capture_value(them, target)
            return self.after_move(us, them, move, *keys_after(us, them, move))
        if ply and ply.kind in RECRUITS:
            # A city is in the way already, so the enemy's attacks stay the same.
            us = self._army_of(self._side, {ply.at: ply.kind})
            them = replace(self.them, blockers=self.them.attacks & us.screens)
            return them, us
        return self.them, self.us

    def after_move(
        self, us: Army, them: Army, move: Try, ours: int, theirs: int
    ) -> tuple[Army, Army]:
        """Return both armies after a move, given their keys, with the side to move first."""
        _, slot, target, spoils = move
        enemies, seized, prize = them.screens, 0, 0
        if spoils:
            enemies ^= enemies & ONLY[target]
            if target in self.worth_of_building and (seized := them.buildings & ONLY[target]):
                prize = self.worth_of_building[target]

        moved = self._armies.get(ours)
        while moved is not None and moved.attacks & enemies != moved.blockers:
            moved = moved.variant
        if moved is None:
            places, reaches = [*us.places], [*us.reaches]
            changed = reaches[slot] = ONLY[places[slot]] | ONLY[target]
            places[slot] = target
            moved = self._made(
                ours,
                us.roster,
                tuple(places),
                us.squares ^ changed,
                us.screens if slot == KING else us.screens ^ changed,
                us.buildings | seized if seized else us.buildings,
                us.worth + prize,
                us.light_attacks if slot in us.roster.heavy else changed,
                reaches,
                enemies,
                changed,
            )

        screens = moved.screens
        if not spoils and (slot == KING or them.attacks & screens == them.blockers):
            return them, moved
        other = self._armies.get(theirs)
        while other is not None:
            if other.attacks & screens == other.blockers:
                return other, moved
            other = other.variant
        left, reaches = them.places, [*them.reaches]
        squares, worth, light_attacks = them.squares, them.worth - prize, them.light_attacks
        changed = ONLY[us.places[slot]] | ONLY[target]
        if spoils and target in left:
            victim, places = left.index(target), [*left]
            places[victim], reaches[victim] = TAKEN, 0
            left, squares = tuple(places), squares ^ ONLY[target]
            worth -= them.roster.worths[victim]
            if victim in them.roster.light:
                light_attacks = changed
        other = self._made(
            theirs,
            them.roster,
            left,
            squares,
            enemies,
            them.buildings ^ seized if seized else them.buildings,
            worth,
            light_attacks,
            reaches,
            screens,
            changed,
        )
        return other, moved

    def _made(
        self,
        key: int,
        roster: Roster,
        places: tuple[Square, ...],
        squares: Squares,
        screens: Squares,
        buildings: Squares,
        worth: int,
        light_attacks: Squares,
        reaches: list[Squares],
        enemies: Squares,
        changed: Squares,
    ) -> Army:
        """Make and remember an army, casting again only the reaches that touch `changed`."""
        obstacles = squares | enemies | self.buildings
        if light_attacks & changed:
            light_attacks = 0
            for slot in roster.light:
                if (reach := reaches[slot]) & changed:
                    rays = roster.rays[slot][places[slot]]
                    reach = reaches[slot] = rays[rays.lines & obstacles]
                light_attacks |= reach
        attacks = light_attacks
        for slot in roster.heavy:
            if (reach := reaches[slot]) & changed:
                rays = roster.rays[slot][places[slot]]
                reach = reaches[slot] = rays[rays.lines & obstacles]
            attacks |= reach
        army = self._armies[key] = Army(
            key,
            roster,
            places,
            squares,
            screens,
            buildings,
            places[KING],
            worth,
            light_attacks,
            tuple(reaches),
            attacks,
            attacks & enemies,
            worth + self.worth_of_guard * (buildings & attacks).bit_count(),
            self._armies.get(key),
        )
        return army

    def _building_worth(self, building: Kind, at: Square) -> int:
        if building == "city":
            return self.style.city
        return self.style.building + self.style.per_yield * self.ground.yield_of(building, at)

    def _army_of(self, side: Side, recruits: dict[Square, Kind]) -> Army:
        """Build a side's army. The recruits add no worth, since their price had none."""
        realm, enemy = self._position.realms[side], self._position.realms[1 - side]
        units, keys, key = fighters(realm) | recruits, _UNIT_KEYS[side], 0
        places = sorted(units, key=lambda at: (units[at] != "king", WORTH[units[at]]))
        kinds, slots = [units[at] for at in places], tuple(range(len(places)))
        first_heavy = sum(kind not in RAIDERS for kind in kinds)
        roster = Roster(
            kinds,
            [WORTH[kind] for kind in kinds],
            [self.rays[kind] for kind in kinds],
            [keys[kind] for kind in kinds],
            slots,
            slots[:first_heavy],
            slots[first_heavy:],
        )
        for at in places:
            key ^= keys[units[at]][at]
        worth = sum(WORTH[kind] for at, kind in units.items() if at not in recruits)
        worth += sum(self.worth_of_building[at] for at in realm.buildings)
        squares, screens, buildings = set_of(places), set_of(places[1:]), set_of(realm.buildings)
        enemies = set_of(at for at, kind in fighters(enemy).items() if kind != "king")
        stale = [ONLY[at] for at in places]
        return self._made(
            *(key, roster, tuple(places), squares, screens, buildings, worth),
            *(squares, stale, enemies, squares),
        )
