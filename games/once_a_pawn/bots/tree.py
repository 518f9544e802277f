"""The positions that a search has met, so that none is made or evaluated twice."""

import random
from typing import TypeAlias

from msgspec import Struct

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.bots.armies import Army, SearchContext
from games.once_a_pawn.bots.styles import WORTH
from maps.chessboard.position import RECRUITS, SIDES
from maps.chessboard.squares import ONLY, Square, within

Step: TypeAlias = tuple[Square, Square]
"""A move's origin and target."""

QUIET, CHECKED, WINNING = range(3)

_KING_ZONES = [within(1, square) for square in range(len(ONLY))]
_BITS = random.Random(0).getrandbits
_UNIT_KEYS = [{kind: [_BITS(60) for _ in ONLY] for kind in WORTH} for _ in SIDES]
_BUILDING_KEYS = [_BITS(60) for _ in ONLY]
_TURN_KEY = _BITS(60)
"""Zobrist keys. A position's key is made of those of its differences from the root."""


class Node(Struct, gc=False):
    """A position, and all that has been learned of it."""

    key: int
    armies: tuple[Army, Army] | None
    """The side to move first. They take most of the memory, so a leaf lets them go."""
    parent: "Node | None"
    step: Step | None
    """What leads here from the parent, unless it is a pass."""
    status: int
    static: int
    follows_a_pass: bool = False
    is_expanded: bool = False

    captures: list[tuple[int, Step]] | None = None
    steps: list[Step] | None = None
    has_threats: bool = False

    depth: int = -99
    """How deep the search was that gave `value`."""
    value: int = 0
    is_floor: bool = False
    is_ceiling: bool = False

    def let_go(self) -> None:
        if not self.is_expanded:
            self.armies = None


class Tree:
    """A transposition table, which makes and evaluates each position when it is first asked for."""

    def __init__(self, context: SearchContext) -> None:
        self._context, self._style = context, context.style
        self._worth_of_guard = context.worth_of_guard
        self._nodes: dict[int, Node] = {}
        self._passes: dict[int, Node] = {}
        self._root = self._node(0, (context.us, context.them), None, None)

    def after(self, ply: Ply) -> Node:
        """Return the position after an action at the root."""
        if isinstance(ply, Move):
            return self.child(self._root, (ply.origin, ply.target))
        key, context = _TURN_KEY, self._context
        if ply and ply.kind in RECRUITS:
            key ^= _UNIT_KEYS[context.us.side][ply.kind][ply.at]
        if key not in self._nodes:
            node = self._nodes[key] = self._node(key, context.after(ply), None, None)
            node.is_expanded = True
        return self._nodes[key]

    def child(self, parent: Node, step: Step) -> Node:
        us, them = parent.armies or self.armies(parent)
        origin, target = step
        keys = _UNIT_KEYS[us.side][us.units[origin]]
        key = parent.key ^ keys[origin] ^ keys[target] ^ _TURN_KEY
        if target in them.units:
            key ^= _UNIT_KEYS[them.side][them.units[target]][target]
        if target in self._context.worth_of_building and them.buildings & ONLY[target]:
            key ^= _BUILDING_KEYS[target]
        if (node := self._nodes.get(key)) is None:
            armies = self._context.after_move(us, them, origin, target)
            node = self._nodes[key] = self._node(key, armies, parent, step)
        return node

    def after_pass(self, parent: Node) -> Node:
        if (node := self._passes.get(parent.key)) is None:
            us, them = parent.armies or self.armies(parent)
            key, static = parent.key ^ _TURN_KEY, -parent.static
            node = Node(key, (them, us), parent, None, QUIET, static, True, True)
            self._passes[parent.key] = node
        return node

    def armies(self, node: Node) -> tuple[Army, Army]:
        if node.armies is None:
            assert node.parent and node.step
            node.armies = self._context.after_move(*self.armies(node.parent), *node.step)
        return node.armies

    def _node(
        self, key: int, armies: tuple[Army, Army], parent: Node | None, step: Step | None
    ) -> Node:
        """Evaluate a position for the side to move."""
        us, them = armies
        style, ours, theirs = self._style, us.attacks, them.attacks
        static, status = us.worth - them.worth, QUIET
        if fire := _KING_ZONES[them.king] & ours:
            if fire & ONLY[them.king]:
                return Node(key, None if parent else armies, parent, step, WINNING, 0)
            static += style.fire_on_king[fire.bit_count()]
        if fire := _KING_ZONES[us.king] & theirs:
            static -= style.fire_on_king[fire.bit_count()]
            if fire & ONLY[us.king] or (len(us.units) == 1 and _must_step_into_attack(us, them)):
                status = CHECKED
        guarded = (us.buildings & ours).bit_count() - (them.buildings & theirs).bit_count()
        return Node(key, armies, parent, step, status, static + self._worth_of_guard * guarded)


def _must_step_into_attack(alone: Army, them: Army) -> bool:
    """Detect zugzwang for a lone king: there is no stalemate, so it has to move."""
    steps = alone.reaches[alone.king]
    return not alone.buildings and bool(steps) and not steps & ~them.attacks
