"""The positions that a search has met, so that none is made or evaluated twice."""

from msgspec import Struct

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.bots.armies import KING, Army, Try
from games.once_a_pawn.bots.context import BUILDING_KEYS, SearchContext
from maps.chessboard.position import RECRUITS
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
    """A transposition table, which makes and evaluates each position when it is first asked for."""

    def __init__(self, context: SearchContext) -> None:
        self._context, self._fire_on_king = context, context.style.fire_on_king
        self._armies = context.armies
        self._nodes: dict[int, Node] = {}
        self.root = Node(context.us, context.them, QUIET, 0)
        """It is never searched, so it needs no value."""

    def after(self, ply: Ply) -> Node:
        """Return the position after an action at the root."""
        us, them = self.root.us, self.root.them
        if isinstance(ply, Move):
            spoils = self._context.capture_value(them, ply.target)
            return self.child(self.root, Try(0, us.places.index(ply.origin), ply.target, spoils))
        if ply and ply.kind in RECRUITS:
            them, us = self._context.after_training(ply)
        return self._nodes.get(key := them.key - us.key) or self._evaluated(them, us, key)

    def child(self, node: Node, move: Try) -> Node:
        """Return the position after a move, making only those of its armies that are new."""
        slot, target, spoils = move.slot, move.target, move.spoils
        us = node.us
        them = node.them
        origin = us.places[slot]
        keys = us.roster.keys[slot]
        ours = us.key ^ keys[origin] ^ keys[target]
        theirs = them.key
        victim = prize = 0  # The king, in slot 0, is never a victim: to attack it is to have won.
        if spoils:
            there = ONLY[target]
            if them.screens & there:
                victim = them.places.index(target)
                theirs ^= them.roster.keys[victim][target]
            if not victim or spoils > them.roster.worths[victim]:
                prize = self._context.worth_of_building[target]
                ours ^= BUILDING_KEYS[target]
                theirs ^= BUILDING_KEYS[target]
        if (key := theirs - ours) in self._nodes:
            return self._nodes[key]

        enemies = them.screens ^ there if victim else them.screens
        moved = self._armies.get(ours)
        while moved is not None and moved.attacks & (enemies ^ moved.enemies):
            moved = moved.variant
        if moved is None:
            moved = self._context.mover_after(us, move, ours, prize, enemies)

        screens = moved.screens
        if not spoils and (slot == KING or not them.attacks & (screens ^ us.screens)):
            return self._evaluated(them, moved, key)
        other = self._armies.get(theirs)
        while other is not None and other.attacks & (screens ^ other.enemies):
            other = other.variant
        if other is None:
            other = self._context.enemy_after(them, move, theirs, prize, screens, origin, victim)
        return self._evaluated(other, moved, key)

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
