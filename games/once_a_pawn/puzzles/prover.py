"""Proving that a king falls by force, against every defence.

Every line is played by the real rules. The only actions left out are those that are certain to
fail. A count of moves is always of the attacker's own, and includes the king's capture.
"""

from collections.abc import Iterator

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.ground import ground_of
from games.once_a_pawn.movement import obstacles, strikes, threats_to_king
from games.once_a_pawn.turns import after, legal_plies, why_not
from maps.chessboard.position import RECRUITS, Position
from maps.chessboard.squares import ONLY, Square, Squares, each, set_of

KILLERS = 2


class Prover:
    """An exhaustive search, which first tries the defences that have held elsewhere."""

    def __init__(self) -> None:
        self._killers: dict[int, list[Ply]] = {}

    def wins(self, position: Position, moves: int) -> bool:
        """Tell whether the mover takes the king within so many moves."""
        if threats_to_king(position, 1 - position.to_move):
            return moves > 0
        return moves > 1 and any(True for _ in self.solutions(position, moves))

    def fewest_moves(self, position: Position, most: int) -> int | None:
        return next((moves for moves in range(1, most + 1) if self.wins(position, moves)), None)

    def solutions(self, position: Position, moves: int) -> Iterator[Ply]:
        """Yield each action that wins within so many moves, unless the king can be taken now."""
        plies = _final_blows(position) if moves == 2 else checks_first(position)
        return (ply for ply in plies if self.works(position, ply, moves))

    def works(self, position: Position, ply: Ply, moves: int) -> bool:
        if isinstance(ply, Move) and ply.target == position.opponent.king:
            return True
        return moves > 1 and not self.defences(after(position, ply), moves - 1)

    def defences(self, position: Position, moves: int) -> list[Ply]:
        """Find one reply by which the mover's king outlasts so many moves, or none."""
        if takers := threats_to_king(position, 1 - position.to_move):
            return [Move(takers[0], position.opponent.king or 0)]
        killers = self._killers.setdefault(moves, [])
        tried: list[Ply] = [it for it in killers if it and not why_not(position, it)]
        for reply in tried:
            if not self.wins(after(position, reply), moves):
                return [reply]
        for reply in replies(position):
            if reply not in tried and not self.wins(after(position, reply), moves):
                killers[:] = [reply, *killers][:KILLERS]
                return [reply]
        return []


def replies(position: Position) -> Iterator[Ply]:
    """Yield the mover's actions, the king's first, but for those that ignore an attack on it."""
    realm, ground = position.mover, ground_of(position.terrain)
    king, in_the_way, own = realm.king or 0, obstacles(position), set_of(realm.units)
    fire, remedies, attackers = 0, 0, 0
    for origin, reach in strikes(position, 1 - position.to_move, vacated=king).items():
        fire |= reach
        if reach & ONLY[king]:
            attackers += 1
            remedies = ONLY[origin] | reach & ground.reach("queen", king, in_the_way)
    for target in each(ground.reach("king", king, 0) & ~own & ~fire):
        yield Move(king, target)
    if not attackers:
        others = legal_plies(position)
        yield from (it for it in others if not (isinstance(it, Move) and it.origin == king))
    elif attackers == 1:
        for origin, kind in realm.units.items():
            if origin != king:
                for target in each(ground.reach(kind, origin, in_the_way) & remedies & ~own):
                    yield Move(origin, target)


def checks_first(position: Position) -> list[Ply]:
    checks = set(direct_checks(position))
    return sorted(legal_plies(position), key=lambda ply: ply not in checks)


def direct_checks(position: Position) -> list[Move]:
    ground, in_the_way, units = (
        ground_of(position.terrain),
        obstacles(position),
        position.mover.units,
    )
    king, vacant = position.opponent.king or 0, ~set_of(units)
    return [
        Move(origin, target)
        for origin, kind in units.items()
        for target in each(
            ground.reach(kind, origin, in_the_way) & ground.reach(kind, king, in_the_way) & vacant
        )
    ]


def _final_blows(position: Position) -> Iterator[Ply]:
    """Yield every action after which the enemy king might have nowhere to go or to stay.

    The mover's units are taken to see through one another, so that no discovered attack is missed.
    """
    ground, own, enemy = ground_of(position.terrain), position.mover, position.opponent
    king, in_the_way = enemy.king or 0, obstacles(position)
    guards = set_of(enemy.units) | (ONLY[enemy.pending.at] if enemy.pending else 0)
    screens = (set_of(enemy.units) | set_of((*own.buildings, *enemy.buildings))) & ~ONLY[king]
    net = ground.reach("king", king, 0) & ~guards
    if _has_a_spare_move(position, king, in_the_way):
        net |= ONLY[king]
    covered = {at: ground.reach(kind, at, screens) & net for at, kind in own.units.items()}
    once = twice = 0
    for squares in covered.values():
        twice |= once & squares
        once |= squares
    gaps = net & ~once
    for origin, kind in own.units.items():
        posts: Squares = ground.reach(kind, origin, in_the_way)
        for gap in each(gaps | covered[origin] & ~twice):
            if not (posts := posts & ground.reach(kind, gap, screens)):
                break
        yield from (Move(origin, target) for target in each(posts) if target not in own.units)
    cities = (at for at, kind in own.buildings.items() if kind == "city" and at not in own.units)
    if not gaps or any(
        not gaps & ~ground.reach(kind, city, screens) for city in cities for kind in RECRUITS
    ):
        yield from (ply for ply in legal_plies(position) if not isinstance(ply, Move))


def _has_a_spare_move(position: Position, king: Square, in_the_way: Squares) -> bool:
    """Tell whether their king is sure not to have to move: two unpinned units of theirs can."""
    ground, enemy = ground_of(position.terrain), position.opponent
    lines = ground.reach("queen", king, 0) | ONLY[king]
    vacant = ~set_of(enemy.units) & ~(ONLY[enemy.pending.at] if enemy.pending else 0)
    free = (
        at
        for at, kind in enemy.units.items()
        if not lines & ONLY[at] and ground.reach(kind, at, in_the_way) & vacant
    )
    return next(free, None) is not None and next(free, None) is not None
