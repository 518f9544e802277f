"""The positions that a search has met, so that none is made or evaluated twice."""

from msgspec import Struct

from games.once_a_pawn.bots.armies import KING, Army, SearchContext, Try, keys_after
from maps.chessboard.squares import ONLY, within

QUIET, CHECKED, WINNING = range(3)
CEILING, EXACT, FLOOR = range(3)

_KING_ZONES = [within(1, square) for square in range(len(ONLY))]


class Node(Struct, gc=False):
    """A position, in which `us` are to move, and all that has been learned of it."""

    us: Army
    them: Army
    status: int
    static: int
    follows_a_pass: bool = False
    passed: "Node | None" = None

    # Tuples, which the garbage collector soon stops tracking
    captures: tuple[Try, ...] | None = None
    tries: tuple[Try, ...] | None = None
    has_threats: bool = False

    depth: int = -99
    """How deep the search was that gave `value`."""
    value: int = 0
    bound: int = EXACT


class Tree:
    """A transposition table, which evaluates each position when it is first asked for."""

    def __init__(self, context: SearchContext) -> None:
        self._context, self._fire_on_king = context, context.style.fire_on_king
        self._nodes: dict[int, Node] = {}

    def node(self, us: Army, them: Army) -> Node:
        return self._nodes.get(key := us.key - them.key) or self._evaluated(us, them, key)

    def child(self, node: Node, move: Try) -> Node:
        ours, theirs = keys_after(node.us, node.them, move)
        if (known := self._nodes.get(key := theirs - ours)) is not None:
            return known
        them, us = self._context.after_move(node.us, node.them, move, ours, theirs)
        return self._evaluated(them, us, key)

    def _evaluated(self, us: Army, them: Army, key: int) -> Node:
        static, status = us.standing - them.standing, QUIET
        if fire := _KING_ZONES[them.king] & us.attacks:
            if fire & ONLY[them.king]:
                return Node(us, them, WINNING, 0)
            static += self._fire_on_king[fire.bit_count()]
        if fire := _KING_ZONES[us.king] & them.attacks:
            static -= self._fire_on_king[fire.bit_count()]
            if fire & ONLY[us.king] or (not us.screens and _must_step_into_attack(us, them)):
                status = CHECKED
        node = self._nodes[key] = Node(us, them, status, static)
        return node


def _must_step_into_attack(alone: Army, them: Army) -> bool:
    """Detect zugzwang for a lone king: there is no stalemate, so it has to move."""
    steps = alone.reaches[KING]
    return not alone.buildings and bool(steps) and not steps & ~them.attacks
