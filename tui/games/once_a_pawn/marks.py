"""What is marked on the board: the last move, enemy fire, legal moves, routes and sites."""

from collections.abc import Iterable
from itertools import pairwise

from games.once_a_pawn import numbers
from games.once_a_pawn.actions import Move, Ply, parse
from games.once_a_pawn.ground import HARVESTS, ground_of
from games.once_a_pawn.movement import attacked_by, destinations, threats_to_king
from games.once_a_pawn.standing_orders import StandingOrder
from games.once_a_pawn.state import State
from games.once_a_pawn.wayfinding import Site, route
from maps.chessboard.position import BLUE, Order, Position, Side
from maps.chessboard.squares import ONLY, Square, distance, each, point_of, within
from tui.games.once_a_pawn.selection import Labels, Selection
from tui.games.once_a_pawn.symbols import symbol
from tui.games.once_a_pawn.tiles import Mark

CAME_FROM = Mark("trail", "○", "gold")
ARRIVED = Mark("trail")
UNDER_WAY = Mark("trail", "…", "gold")
FIRE = Mark("fire", "××", "red-light")
SAFE_MOVE = Mark("move", "•", "move")
RISKY_MOVE = Mark("move", "×", "risk")
CAPTURE = Mark("move", "×", "risk", halo="risk")
SELECTED = Mark("move", "", "white", halo="white")
ALARM = Mark("fire", "!", "risk", halo="risk")
ADVISED = Mark("zone", "★", "gold", is_badge=True)
HINTED_WAY = Mark("zone", "·", "gold")
IN_RANGE = Mark("zone", "·", "tile-light")
REACH = Mark("reach", "×", "red-light")
INSPECTED = Mark("reach", "", "white", halo="red-light")
ON_THE_WAY = Mark("route", "·", "blue")
HARVESTED = Mark("zone", "+1", "gold")


def last_move(state: State) -> dict[Square, Mark]:
    ply = parse(state.history[-1].action) if state.history else None
    marks = {ply.origin: CAME_FROM, ply.target: ARRIVED} if isinstance(ply, Move) else {}
    pending = (realm.pending for realm in state.position.realms)
    return marks | {order.at: UNDER_WAY for order in pending if order}


def over_trail(marks: dict[Square, Mark], trail: dict[Square, Mark]) -> dict[Square, Mark]:
    """Lay marks over those of the last move, which then show only as their ground."""
    tinted = {at: marks[at]._replace(tint=it.tint) for at, it in trail.items() if at in marks}
    return trail | marks | tinted


def reach_of_enemy(position: Position, square: Square) -> dict[Square, Mark]:
    side = next(side for side, realm in enumerate(position.realms) if square in realm.units)
    prey = position.realms[1 - side]
    marks = {
        at: ALARM if at in prey.units or at in prey.buildings else REACH
        for at in each(destinations(position, side, square))
    }
    return marks | {square: INSPECTED}


def sites(found: Iterable[Site], letters: bool) -> dict[Square, Mark]:
    """Mark each site with what it would earn, on the colour of what it harvests."""
    return {
        site.at: Mark(
            glyph=f"{site.earns:+}"[-2:],
            ink="night",
            words=f"{symbol(site.kind, BLUE, letters)}+{site.earns}",
            paper="forest-2" if site.kind == "camp" else "snow",
        )
        for site in found
    }


def route_of(position: Position, side: Side, order: StandingOrder) -> dict[Square, Mark]:
    """Mark an order's route, with the number of the turn at each stop."""
    marks: dict[Square, Mark] = {}
    stops = route(position, side, order.unit, order.goal) or []
    fire = attacked_by(position, 1 - side, order.unit)
    for turn, (start, stop) in enumerate(pairwise([order.unit, *stops]), 1):
        marks |= dict.fromkeys(_between(start, stop), ON_THE_WAY)
        is_risky = fire & ONLY[stop]
        number = f"{turn}{'×' if is_risky else ' '}"[:2]
        marks[stop] = Mark("route", number, "risk" if is_risky else "white")
    return marks


def _between(start: Square, stop: Square) -> range:
    """Return the squares that a move passes over. A knight's leap has none."""
    (x, y), (to_x, to_y) = point_of(start), point_of(stop)
    if x != to_x and y != to_y and abs(x - to_x) != abs(y - to_y):
        return range(0)
    step = (stop - start) // distance(start, stop)
    return range(start + step, stop, step)


def with_labels(marks: dict[Square, Mark], labels: Labels) -> dict[Square, Mark]:
    squares = {at: label for label, at in labels.items() if not isinstance(at, Order)}
    return marks | {at: marks.get(at, Mark())._replace(label=it) for at, it in squares.items()}


def enemy_fire(position: Position, side: Side) -> dict[Square, Mark]:
    own = position.realms[side]
    return {
        square: ALARM if square in own.units or square in own.buildings else FIRE
        for square in each(attacked_by(position, 1 - side))
        if square not in position.realms[1 - side].units
    }


def danger(position: Position, side: Side) -> dict[Square, Mark]:
    attackers, king = threats_to_king(position, side), position.realms[side].king
    return dict.fromkeys([*attackers, king], ALARM) if attackers and king is not None else {}


def choices(position: Position, selection: Selection) -> dict[Square, Mark]:
    if selection.selected is None:
        return {}
    if selection.order:
        return _harvest_of(position, selection.order) | {selection.selected: SELECTED}
    enemy, fire = position.opponent, attacked_by(position, 1 - position.to_move, selection.selected)
    marks = {at: RISKY_MOVE if fire & ONLY[at] else SAFE_MOVE for at in each(selection.targets)}
    marks |= {at: CAPTURE for at in marks if at in enemy.units or at in enemy.buildings}
    return marks | {selection.selected: SELECTED}


def hinted(ply: Ply) -> dict[Square, Mark]:
    if not isinstance(ply, Move):
        return {ply.at: ADVISED} if ply else {}
    passed = dict.fromkeys(_between(ply.origin, ply.target), HINTED_WAY)
    return passed | {ply.target: ADVISED}


def _harvest_of(position: Position, order: Order) -> dict[Square, Mark]:
    if order.kind not in HARVESTS:
        return {}
    harvested = ground_of(position.terrain).harvested_from(order.kind, order.at)
    reach = dict.fromkeys(each(within(numbers.HARVEST_RADIUS, order.at)), IN_RANGE)
    return reach | dict.fromkeys(each(harvested), HARVESTED)
