"""Choosing a turn: the plans propose, and the search checks each proposal."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice

from numpy.random import RandomState

from games.once_a_pawn.actions import Move, Ply, parse
from games.once_a_pawn.bots import campaign, tactics
from games.once_a_pawn.bots.armies import Try
from games.once_a_pawn.bots.context import SearchContext
from games.once_a_pawn.bots.proposals import Proposals
from games.once_a_pawn.bots.search import SURE, WON, OutOfNodes, Search
from games.once_a_pawn.bots.spending import EconomyPlanner
from games.once_a_pawn.bots.styles import WORTH, Style
from games.once_a_pawn.bots.tree import QUIET
from games.once_a_pawn.state import State
from games.once_a_pawn.turns import legal_plies
from maps.chessboard.position import RECRUITS
from maps.chessboard.squares import ONLY, Square, within

MEMORY = 40
"""How many past actions are looked at to penalize returning to a square."""
MOST_REPEATS = 2
"""How often in that time the plans may ask for one move."""
UNPLANNED_ORDER = -60
BOLDEST_SACRIFICE = 400


def decide(
    style: Style, state: State, chance: RandomState, yield_to_ui: Callable[[], object]
) -> Ply:
    return root_search(style, state, chance, yield_to_ui).best_ply()


def root_search(
    style: Style, state: State, chance: RandomState, yield_to_ui: Callable[[], object]
) -> "RootSearch":
    context = SearchContext(state.position, style)
    proposals = Proposals(state.position, context)
    for advise in (EconomyPlanner(proposals).advise, lambda: campaign.advise(proposals)):
        yield_to_ui()
        advise()
    yield_to_ui()
    return RootSearch(
        proposals, _strategic_bonuses(proposals, state, chance), Search(context, yield_to_ui)
    )


def _strategic_bonuses(proposals: Proposals, state: State, chance: RandomState) -> dict[Ply, int]:
    """Give every legal action its strategic bonus, which ignores tactics, and sort best first."""
    style, them, plies = proposals.style, proposals.them, legal_plies(state.position)
    own_turns = (each for each in state.history[-MEMORY:] if each.side == state.position.to_move)
    moves = [move for each in own_turns if isinstance(move := parse(each.action), Move)]
    times_left, times_made = Counter(move.origin for move in moves), Counter(moves)
    trade = style.trade / 100 if proposals.us.worth > them.worth - WORTH["pawn"] else 0

    def bonus(ply: Ply) -> float:
        if not isinstance(ply, Move):
            return proposals.points.get(ply, UNPLANNED_ORDER)
        victim = them.units.get(ply.target)
        planned = proposals.points.get(ply, 0) + proposals.extras.get(ply, 0)
        if victim:
            return planned + trade * WORTH[victim]
        if times_made[ply] >= MOST_REPEATS:  # Such a plan is getting nowhere, whatever it promises.
            planned = min(planned, 0)
        return planned - style.repetition * times_left[ply.target]

    jitters = chance.randint(3, size=len(plies)).tolist()
    bonuses = {ply: int(bonus(ply)) + jitter for ply, jitter in zip(plies, jitters, strict=True)}
    return dict(sorted(bonuses.items(), key=lambda each: -each[1]))


class RootSearch:
    """Iterative deepening over the root moves, until the node budget runs out."""

    def __init__(self, proposals: Proposals, bonuses: dict[Ply, int], search: Search) -> None:
        self.proposals, self.context = proposals, proposals.context
        self.bonuses = bonuses
        self.search = search
        self.candidates = self._first_candidates() or [next(iter(bonuses))]
        """The root moves, with the best so far first."""
        self.depth = 0
        """The deepest iteration that has finished."""

    def value_of(self, ply: Ply, depth: int) -> int:
        """Return a root move's exact value for its mover, without its bonus."""
        return self.search.value_after(ply, depth, -2 * WON, 2 * WON)

    def best_ply(self) -> Ply:
        for origin, reach in zip(self.context.us.places, self.context.us.reaches, strict=True):
            if reach & ONLY[self.context.them.king]:
                return Move(origin, self.context.them.king)
        with suppress(OutOfNodes):
            for ply in filter(self._traps_the_king, self.bonuses):
                if self.search.value_after(ply, 0, SURE, WON) >= SURE:
                    return ply
            expected = -WON
            for depth in range(self.context.style.deepest):
                value = self._search_root(depth)
                if value < max(expected - self.context.style.alarm, -SURE):
                    self._add_last_resorts()
                    value = self._search_root(depth)
                self.depth = depth
                if abs(expected := value) > SURE:
                    break
        return self.candidates[0]

    def _first_candidates(self) -> list[Ply]:
        scene, most = (
            (self.context, self.context.us, self.context.them),
            self.context.style.proposals,
        )
        if self.context.them.attacks & ONLY[self.context.us.king]:
            return self._moves(tactics.evasions(*scene))
        forcing = tactics.captures(*scene, BOLDEST_SACRIFICE)
        forcing += tactics.flights(*scene, 4) + tactics.defences(*scene, 4)
        forcing += sorted(tactics.threats(*scene), reverse=True)[: most // 2]
        planned = [*islice(self._capped_per_unit(self.bonuses), most)]
        return [*dict.fromkeys([planned[0], *self._moves(forcing), *planned])]

    def _moves(self, tries: list[Try]) -> list[Ply]:
        places = self.context.us.places
        return [Move(places[it.slot], it.target) for it in sorted(tries, reverse=True)]

    def _add_last_resorts(self) -> None:
        """Widen the root moves in a crisis: the king's steps, bringing help, and any recruit."""
        king, safe = self.context.us.king, self.proposals.safe
        resorts = (
            ply
            for ply in self.bonuses
            if (isinstance(ply, Move) and within(2, king) & safe[ply.origin] & ONLY[ply.target])
            or (ply and not isinstance(ply, Move) and ply.kind in RECRUITS)
        )
        steps = [each for each in self.bonuses if isinstance(each, Move) and each.origin == king]
        self.candidates = [
            *dict.fromkeys([*self.candidates, *steps, *islice(self._capped_per_unit(resorts), 16)])
        ]

    def _search_root(self, depth: int) -> int:
        """Search each candidate to `depth`, move the best to the front, and return its value."""
        best = -2 * WON
        for ply in list(self.candidates):
            bonus = self._bonus_of(ply)
            least = best - bonus if abs(best) < SURE else best
            value = least + 1
            if best > -2 * WON:
                value = self.search.value_after(ply, depth, least, least + 1)
            if value > least:
                value = self.search.value_after(ply, depth, least, 2 * WON)
            value += bonus if abs(value) < SURE else 0
            if value > best:
                best = value
                self.candidates.insert(0, self.candidates.pop(self.candidates.index(ply)))
        return best

    def _bonus_of(self, ply: Ply) -> int:
        """Return an action's bonus, which is never enough to pay for a piece that it leaves."""
        if (bonus := self.bonuses[ply]) <= WORTH["pawn"]:
            return bonus
        later = self.search.tree.after(ply)
        captures = tactics.captures(self.context, later.us, later.them, -WORTH["pawn"])
        victims = {later.them.units.get(it.target) for it in captures}
        return WORTH["pawn"] // 2 if victims - {None, "pawn"} and later.status == QUIET else bonus

    def _traps_the_king(self, ply: Ply) -> bool:
        context = self.context
        if isinstance(ply, Move) and len(context.them.units) > 2:
            king, kind = context.them.king, context.us.units[ply.origin]
            uncovers = context.rays["queen"][king].lines & ONLY[ply.origin]
            if not (uncovers or context.rays[kind][king].lines & ONLY[ply.target]):
                return False
        later = self.search.tree.after(ply)
        return tactics.leaves_no_escape(later.them, later.us)

    def _capped_per_unit(self, plies: Iterable[Ply]) -> Iterable[Ply]:
        """Limit each unit's moves, so that one queen's many routes crowd out no other plan."""
        proposed: Counter[Square] = Counter()
        most = self.context.style.proposals_per_unit
        for ply in plies:
            if isinstance(ply, Move):
                proposed[ply.origin] += 1
            if not isinstance(ply, Move) or proposed[ply.origin] <= most:
                yield ply
