"""Alpha-beta search of forcing moves only. A null move stands in for all the quiet ones."""

from collections.abc import Callable

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.bots import tactics
from games.once_a_pawn.bots.armies import SearchContext
from games.once_a_pawn.bots.tree import CHECKED, WINNING, Node, Step, Tree
from maps.chessboard.squares import ONLY

WON = 1_000_000
SURE = WON // 2
NODES_BETWEEN_YIELDS = 64
LONGEST_EXCHANGE = 6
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
        self._yield_to_ui, self._next_yield = yield_to_ui, NODES_BETWEEN_YIELDS
        self._tree = Tree(context)
        self._killers: dict[int, Step] = {}

    def value_after(self, ply: Ply, depth: int, alpha: int, beta: int) -> int:
        """Return a root action's value for its mover. It is exact between alpha and beta."""
        if isinstance(ply, Move) and ply.target == self.context.them.king:
            return WON
        return -self._value(self._tree.after(ply), depth, -beta, -alpha, 1)

    def _value(self, node: Node, depth: int, alpha: int, beta: int, ply: int) -> int:
        self.nodes = nodes = self.nodes + 1
        if nodes >= self._next_yield:
            self._next_yield = nodes + NODES_BETWEEN_YIELDS
            self._yield_to_ui()
            if nodes > self.most_nodes:
                raise OutOfNodes
        if node.status == WINNING:
            return WON - ply
        if depth <= 0 and (not node.status or depth < -LONGEST_EXCHANGE):
            if node.static >= beta or depth < -LONGEST_EXCHANGE:
                node.let_go()
                return node.static
            return self._exchange(node, depth, alpha, beta, ply)

        if node.depth >= depth or node.depth == 0 > depth:
            known = node.value
            if not -SURE < known < SURE:
                known += ply if known < 0 else -ply
            if (node.is_floor and known >= beta) or (node.is_ceiling and known <= alpha):
                return known
            if node.is_floor and node.is_ceiling:
                return known
        best = self._expand(node, depth, alpha, beta, ply)
        node.depth, node.is_floor, node.is_ceiling = max(depth, 0), best > alpha, best < beta
        # A win is stored by its distance from the node, which another line may reach sooner.
        node.value = best if -SURE < best < SURE else best + (ply if best > 0 else -ply)
        return best

    def _exchange(self, node: Node, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Search only the captures that could matter, or else stand pat: quiescence."""
        if (captures := node.captures) is None:
            captures = node.captures = tactics.exchanges(
                self.context, *(node.armies or self._tree.armies(node))
            )
            if not captures:
                node.let_go()
        best = node.static
        for spoils, step in captures:
            value = node.static + spoils + POSITIONAL_SWING
            if value > alpha:
                child = self._tree.child(node, step)
                value = -self._value(child, depth - 1, -beta, -alpha, ply + 1)
            if value > best:
                if value >= beta:
                    return value
                best, alpha = value, max(alpha, value)
        return best

    def _expand(self, node: Node, depth: int, alpha: int, beta: int, ply: int) -> int:
        node.is_expanded = True
        if node.status == CHECKED:
            best, depth = ply + 1 - WON, depth + (depth > 0)
        else:
            best = node.static if node.follows_a_pass else self._pass(node, depth, alpha, beta, ply)
            if best >= beta:
                return best
        if (steps := node.steps) is None or (depth > 1 and not node.has_threats):
            steps = self._list_steps(node, depth > 1, ply)
        child_of, chosen = self._tree.child, None
        is_frontier = depth == 1 and not node.status
        for step in steps:
            if best > alpha:
                alpha = best
            if is_frontier and (value := self._lazy_value(node, step, alpha)) <= alpha:
                self.nodes += 1
            else:
                value = -self._value(child_of(node, step), depth - 1, -beta, -alpha, ply + 1)
            if value > best:
                best, chosen = value, step
                if best >= beta:
                    self._killers[ply] = step
                    break
        if chosen and chosen != steps[0]:
            node.steps = [chosen, *(step for step in steps if step != chosen)]
        return best

    def _lazy_value(self, node: Node, step: Step, alpha: int) -> int:
        """Evaluate a last move without making it: the most that it can give, unless it checks."""
        (us, them), (origin, target) = self._tree.armies(node), step
        most = node.static + self.context.capture_value(them, target) + POSITIONAL_SWING
        if most <= alpha and self.context.rays[us.units[origin]][target].lines & ONLY[them.king]:
            return WON
        return most

    def _pass(self, node: Node, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Value the quiet moves, which are never listed.

        One of them is taken to parry, at a price, any threat that is not a plain capture. So only
        a line of checks is ever a sure win, and nothing dear is given up for less.
        """
        passed, price = self._tree.after_pass(node), self.context.style.parry
        if depth == 1:
            return -self._value(passed, 0, -beta, -alpha, ply + 1)
        parried = -self._value(passed, 0, -beta - price, -alpha - price, ply + 1) - price
        if parried >= beta or parried + price <= alpha:
            return parried if parried >= beta else parried + price
        ignored = -self._value(passed, depth - 1, -beta, -max(alpha, parried), ply + 1)
        return max(parried, ignored)

    def _list_steps(self, node: Node, with_threats: bool, ply: int) -> list[Step]:
        """List a node's moves, best first. A threat needs two more plies to come to anything."""
        context, (us, them) = self.context, self._tree.armies(node)
        if node.status == CHECKED:
            tries, with_threats = tactics.evasions(context, us, them), True
        else:
            tries = tactics.threats(context, us, them, forks=with_threats)
            if them.attacks & (us.squares | us.buildings):
                tries += tactics.flights(context, us, them, 2)
                tries += tactics.defences(context, us, them, 2)
            tries.sort(reverse=True)
            tries[context.style.width :] = tactics.captures(context, us, them, SACRIFICE)
        tries.sort(reverse=True)
        steps = [(origin, target) for _, origin, target in tries]
        for first in (self._killers.get(ply), node.steps and node.steps[0]):
            if first and first in steps:
                steps.remove(first)
                steps.insert(0, first)
        node.steps, node.has_threats = steps, with_threats
        return steps
