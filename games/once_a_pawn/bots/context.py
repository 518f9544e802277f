"""One turn's thinking: what things are worth in it, and the making of its armies."""

import random

from msgspec.structs import replace

from games.once_a_pawn.bots.armies import KING, TAKEN, Army, Roster, Slot, Try
from games.once_a_pawn.bots.styles import RAIDERS, WORTH, Style
from games.once_a_pawn.ground import ground_of
from games.once_a_pawn.movement import fighters
from maps.chessboard.position import SIDES, Kind, Order, Position, Side
from maps.chessboard.squares import ONLY, Square, Squares, set_of

WINNING_LEAD = 700

_BITS = random.Random(0).getrandbits
_UNIT_KEYS = [{kind: [_BITS(60) for _ in ONLY] for kind in WORTH} for _ in SIDES]
BUILDING_KEYS = [_BITS(60) for _ in ONLY]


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
        self.armies: dict[int, Army] = {}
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

    def after_training(self, order: Order) -> tuple[Army, Army]:
        """Return both armies after a recruit at the root, with the side to move first."""
        us = self._army_of(self._side, {order.at: order.kind})
        # A city is in the way already, so the enemy's attacks stay the same.
        return replace(self.them, enemies=us.screens), us

    def mover_after(self, us: Army, move: Try, key: int, prize: int, enemies: Squares) -> Army:
        """Make the army that has moved. `prize` is the worth of any building that it took."""
        slot, there = move.slot, ONLY[move.target]
        places = [*us.places]
        here = ONLY[places[slot]]
        places[slot] = move.target
        step = here | there
        reaches = [*us.reaches]
        changed = reaches[slot] = here if move.spoils else step  # What it took was in the way too.
        is_heavy = slot in us.roster.heavy
        return self._made(
            key,
            us.roster,
            tuple(places),
            us.squares ^ step,
            us.screens if slot == KING else us.screens ^ step,
            us.buildings | there if prize else us.buildings,
            us.worth + prize if prize else us.worth,
            us.light_attacks if is_heavy else changed,
            changed if is_heavy else us.heavy_attacks,
            reaches,
            enemies,
            changed,
        )

    def enemy_after(
        self,
        them: Army,
        move: Try,
        key: int,
        prize: int,
        enemies: Squares,
        origin: Square,
        victim: Slot,
    ) -> Army:
        """Make the other army, which has lost a `victim` or a `prize`, or has other targets."""
        there = ONLY[move.target]
        changed = ONLY[origin] if move.spoils and move.slot != KING else ONLY[origin] | there
        places, squares, reaches = them.places, them.squares, [*them.reaches]
        light_attacks, heavy_attacks = them.light_attacks, them.heavy_attacks
        if victim:
            left = [*places]
            left[victim], reaches[victim] = TAKEN, 0
            places, squares = tuple(left), squares ^ there
            if victim in them.roster.light:
                light_attacks = changed
            else:
                heavy_attacks = changed
        return self._made(
            key,
            them.roster,
            places,
            squares,
            them.screens ^ there if victim else them.screens,
            them.buildings ^ there if prize else them.buildings,
            them.worth - move.spoils + prize,
            light_attacks,
            heavy_attacks,
            reaches,
            enemies,
            changed,
        )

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
        heavy_attacks: Squares,
        reaches: list[Squares],
        enemies: Squares,
        changed: Squares,
    ) -> Army:
        """Make and remember an army, casting again only the reaches that touch `changed`.

        A caller that has spoilt a reach, or a sum of them, passes `changed` in its place.
        """
        obstacles = squares | enemies | self.buildings
        if light_attacks & changed:
            light_attacks = _recast(roster.light, roster, places, reaches, changed, obstacles)
        if heavy_attacks & changed:
            heavy_attacks = _recast(roster.heavy, roster, places, reaches, changed, obstacles)
        attacks = light_attacks | heavy_attacks
        army = self.armies[key] = Army(
            key,
            roster,
            places,
            squares,
            screens,
            buildings,
            places[KING],
            worth,
            light_attacks,
            heavy_attacks,
            tuple(reaches),
            attacks,
            enemies,
            worth + self.worth_of_guard * (buildings & attacks).bit_count(),
            self.armies.get(key),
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
            *(squares, squares, stale, enemies, squares),
        )


def _recast(
    slots: tuple[Slot, ...],
    roster: Roster,
    places: tuple[Square, ...],
    reaches: list[Squares],
    changed: Squares,
    obstacles: Squares,
) -> Squares:
    """Renew the `reaches` of these units that touch `changed`, and return all that they attack."""
    attacks = 0
    for slot in slots:
        if (reach := reaches[slot]) & changed:
            rays = roster.rays[slot][places[slot]]
            reach = reaches[slot] = rays[rays.mask & obstacles]
        attacks |= reach
    return attacks
