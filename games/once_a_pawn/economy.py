"""Income, prices, and what may be built or trained where."""

from games.once_a_pawn.ground import HARVESTS, ground_of
from games.once_a_pawn.numbers import LEAST_GAP, Goods, Numbers, numbers_of
from maps.chessboard.position import BUILDINGS, OPEN, RECRUITS, Kind, Order, Position, Realm
from maps.chessboard.squares import NAMES, Square, distance


def income(position: Position, realm: Realm) -> Goods:
    ground, wood, metal = ground_of(position.terrain), 0, 0
    for at, kind in realm.buildings.items():
        if kind == "camp":
            wood += ground.yield_of(kind, at)
        elif kind == "mine":
            metal += ground.yield_of(kind, at)
        else:
            taxes = numbers_of(position).city_income
            wood, metal = wood + taxes.wood, metal + taxes.metal
    return Goods(wood, metal)


def sites_of(position: Position, kind: Kind) -> list[Square]:
    """List the squares where either side has such a building, or has begun one."""
    built = [at for realm in position.realms for at, it in realm.buildings.items() if it == kind]
    begun = [realm.pending for realm in position.realms]
    return built + [order.at for order in begun if order and order.kind == kind]


def site_too_near(position: Position, order: Order) -> Square | None:
    sites = sites_of(position, order.kind)
    return next((at for at in sites if distance(at, order.at) <= LEAST_GAP), None)


def orders_at(position: Position, square: Square) -> list[Order]:
    """List what the mover's pawn or city on this square could make, means and room permitting."""
    realm = position.mover
    if realm.buildings.get(square) == "city":
        return [Order(kind, square) for kind in RECRUITS]
    return [Order(kind, square) for kind in BUILDINGS if realm.units.get(square) == "pawn"]


def legal_orders(position: Position) -> list[Order]:
    squares = position.mover.units | position.mover.buildings
    orders = (order for square in squares for order in orders_at(position, square))
    return [order for order in orders if not why_not_order(position, order)]


def why_not_order(position: Position, order: Order) -> str | None:
    numbers = numbers_of(position)
    if order.kind in BUILDINGS:
        objection = _why_not_build(position, order)
    else:
        objection = _why_not_train(position.mover, order, numbers)
    return objection or _why_not_afford(position.mover, order.kind, numbers.prices[order.kind])


def _why_not_build(position: Position, order: Order) -> str | None:
    if position.mover.units.get(order.at) != "pawn":
        return f"only a pawn builds, and you have none on {NAMES[order.at]}"
    if position.terrain_at(order.at) != OPEN:
        return "nothing can be built on a bridge"
    if building := position.mover.buildings.get(order.at):
        return f"there is a {building} here already"
    if order.kind in HARVESTS and (other := site_too_near(position, order)) is not None:
        return f"the {order.kind} on {NAMES[other]} is within {LEAST_GAP} squares"
    return None


def _why_not_train(realm: Realm, order: Order, numbers: Numbers) -> str | None:
    if order.kind not in RECRUITS:
        return "a king cannot be trained"
    if realm.buildings.get(order.at) != "city":
        return f"only a city trains, and you have none on {NAMES[order.at]}"
    if unit := realm.units.get(order.at):
        return f"the {unit} must leave the city first"
    if len(realm.units) >= numbers.most_units:
        return f"an army has at most {numbers.most_units} units"
    if order.kind == "pawn" and [*realm.units.values()].count("pawn") >= numbers.most_pawns:
        return f"an army has at most {numbers.most_pawns} pawns"
    return None


def _why_not_afford(realm: Realm, kind: Kind, price: Goods) -> str | None:
    lacking = {"wood": price.wood - realm.wood, "metal": price.metal - realm.metal}
    short = [f"{amount} more {name}" for name, amount in lacking.items() if amount > 0]
    return f"a {kind} needs {' and '.join(short)}" if short else None
