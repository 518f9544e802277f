"""Alpha-beta search of forcing moves only. A null move stands in for all the quiet ones."""

from collections.abc import Callable

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.bots import tactics
from games.once_a_pawn.bots.armies import Try
from games.once_a_pawn.bots.context import SearchContext
from games.once_a_pawn.bots.tree import CEILING, EXACT, FLOOR, QUIET, WINNING, Node, Tree
from maps.chessboard.squares import ONLY, Squares

WON = 1_000_000
SURE = WON // 2
NODES_BETWEEN_YIELDS = 64
LOWEST_DEPTH = -6
"""An exchange is followed this far past the horizon."""
SACRIFICE = 120
"""The most that a capture may seem to lose, and still be tried before the horizon."""
POSITIONAL_SWING = 40


class OutOfNodes(Exception):
    pass


class Search:
    """A negamax search with null moves, killer moves and transpositions."""

    def __init__(self, context: SearchContext, yield_to_ui: Callable[[], object]) -> None:
        self.context = context
        self.nodes, self.most_nodes = 0, context.style.nodes
        self._yield_to_ui = yield_to_ui
        self.tree = Tree(context)
        self._after: dict[Ply, Node] = {}
        self._killers: dict[int, Try] = {}

    def value_after(self, ply: Ply, depth: int, alpha: int, beta: int) -> int:
        """Return a root action's value for its mover. It is exact between alpha and beta."""
        if isinstance(ply, Move) and ply.target == self.context.them.king:
            return WON
        if ply not in self._after:
            self._after[ply] = self.tree.after(ply)
        return -self._value(self._after[ply], depth, -beta, -alpha, 1)

    def _value(self, node: Node, depth: int, alpha: int, beta: int, ply: int) -> int:
        self.nodes = nodes = self.nodes + 1
        if not nodes % NODES_BETWEEN_YIELDS:
            self._yield_to_ui()
            if nodes > self.most_nodes:
                raise OutOfNodes
        if status := node.status:
            if status == WINNING:
                return WON - ply
            if depth < LOWEST_DEPTH:
                return node.static
        elif depth <= 0:
            if (best := node.static) >= beta or depth < LOWEST_DEPTH:
                return best
            if (captures := node.captures) is None:
                if not (found := tactics.captures(self.context, node.us, node.them, 0)):
                    node.captures = ()
                    return best
                if len(found) > 1:
                    found.sort(reverse=True)
                captures = node.captures = tuple(found)
            # Quiescence: only the captures that could matter, or else standing pat.
            most = best + POSITIONAL_SWING
            for move in captures:
                if (value := most + move.spoils) > alpha:
                    child = self.tree.child(node, move)
                    value = -self._value(child, depth - 1, -beta, -alpha, ply + 1)
                if value > best:
                    if value >= beta:
                        return value
                    best = value
                    if value > alpha:
                        alpha = value
            return best

        if node.depth >= depth:
            known = node.value
            if abs(known) >= SURE:
                known += ply if known < 0 else -ply
            if node.bound == EXACT or (known >= beta if node.bound == FLOOR else known <= alpha):
                return known
        tries = node.tries
        if status:
            if tries is None:
                tries = self._ordered(node, tactics.evasions(self.context, node.us, node.them), ply)
            best = self._best_of(node, tries, ply + 1 - WON, depth + (depth > 0), alpha, beta, ply)
        else:
            best = node.static if node.follows_a_pass else self._pass(node, depth, alpha, beta, ply)
            if best < beta and (tries is None or (depth > 1 and not node.has_threats)):
                best = self._expand(node, best, depth, alpha, beta, ply)
            elif best < beta and tries:
                best = self._best_of(node, tries, best, depth, alpha, beta, ply)
        node.depth = depth if depth > 0 else 0
        node.bound = FLOOR if best >= beta else EXACT if best > alpha else CEILING
        # A win is stored by its distance from the node, which another line may reach sooner.
        node.value = best if abs(best) < SURE else best + (ply if best > 0 else -ply)
        return best

    def _expand(self, node: Node, best: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        """List a node's moves and try them, unless the likeliest alone is enough for a cutoff."""
        context, us, them = self.context, node.us, node.them
        captures = tactics.captures(context, us, them, SACRIFICE)
        first = node.tries[0] if node.tries else max(captures) if captures else None
        if first:
            best = self._best_of(node, (first,), best, depth, alpha, beta, ply)
            if best >= beta:
                return best
        # A fork needs two more plies to come to anything.
        node.has_threats = depth > 1
        found = (tactics.threats if depth > 1 else tactics.checks)(context, us, them)
        if them.attacks & (us.screens | us.buildings):
            found += tactics.flights(context, us, them, 2)
            found += tactics.defences(context, us, them, 2)
        if len(found) > context.style.width:
            found.sort(reverse=True)
            del found[context.style.width :]
        tries = self._ordered(node, found + captures, ply, first)
        return self._best_of(node, tries[1:] if first else tries, best, depth, alpha, beta, ply)

    def _ordered(
        self, node: Node, tries: list[Try], ply: int, first: Try | None = None
    ) -> tuple[Try, ...]:
        """Give a node its moves: `first`, then this ply's killer, and then the rest by score."""
        if len(tries) > 1:
            tries.sort(reverse=True)
            if (killer := self._killers.get(ply)) and (same := _without(tries, killer)):
                tries.insert(0, same)
        if first:
            _without(tries, first)
            tries.insert(0, first)
        node.tries = ordered = tuple(tries)
        return ordered

    def _best_of(
        self,
        node: Node,
        tries: tuple[Try, ...],
        best: int,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
    ) -> int:
        """Try moves for a better value than `best`, and put the best first for next time."""
        chosen, is_frontier = None, depth == 1 and not node.status
        for move in tries:
            if best > alpha:
                alpha = best
            # Futility pruning: a last move is not made if it cannot be enough.
            if (
                not is_frontier
                or (value := node.static + move.spoils + POSITIONAL_SWING) > alpha
                or _may_check(node, move)
            ):
                child = self.tree.child(node, move)
                value = -self._value(child, depth - 1, -beta, -alpha, ply + 1)
            if value > best:
                best, chosen = value, move
                if best >= beta:
                    self._killers[ply] = move
                    break
        if chosen and node.tries and chosen is not node.tries[0]:
            rest = [*node.tries]
            rest.remove(chosen)
            node.tries = (chosen, *rest)
        return best

    def _pass(self, node: Node, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Value the quiet moves, which are never listed.

        One of them is taken to parry, at a price, any threat that is not a plain capture. So only
        a line of checks is ever a sure win, and nothing dear is given up for less.
        """
        if (passed := node.passed) is None:
            passed = node.passed = Node(node.them, node.us, QUIET, -node.static, True)
        if depth == 1:
            return -self._value(passed, 0, -beta, -alpha, ply + 1)
        price = self.context.style.parry
        parried = -self._value(passed, 0, -beta - price, -alpha - price, ply + 1) - price
        if parried >= beta or parried + price <= alpha:
            return parried if parried >= beta else parried + price
        least = parried if parried > alpha else alpha
        ignored = -self._value(passed, depth - 1, -beta, -least, ply + 1)
        return parried if parried > ignored else ignored


def _may_check(node: Node, move: Try) -> Squares:
    return node.us.roster.rays[move.slot][move.target].lines & ONLY[node.them.king]


def _without(tries: list[Try], move: Try) -> Try | None:
    """Take a move out of the list, whatever its score, and return it if it was there."""
    target = move.target
    for other in tries:
        if other.target == target and other.slot == move.slot:
            tries.remove(other)
            return other
    return None
