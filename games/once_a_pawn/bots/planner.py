"""Choosing a turn: the plans propose, and the search checks each proposal."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice

from numpy.random import RandomState

from games.once_a_pawn.actions import Deed, Move, parse
from games.once_a_pawn.bots import campaign, tactics
from games.once_a_pawn.bots.armies import Army, Field
from games.once_a_pawn.bots.council import Council
from games.once_a_pawn.bots.search import SURE, WON, OutOfNodes, Search
from games.once_a_pawn.bots.stewardship import Steward
from games.once_a_pawn.bots.styles import WORTH, Style
from games.once_a_pawn.state import Match
from games.once_a_pawn.turns import legal_deeds
from maps.chessboard.position import RECRUITS
from maps.chessboard.squares import ONLY, Square, within

DEEPEST = 7
MEMORY = 40
"""How many actions back a square counts as one that it keeps returning to."""
UNPLANNED_ORDER = -60
BOLDEST_SACRIFICE = 400
ALARMING_DROP = 150
PROPOSALS_PER_UNIT = 3


def decide(style: Style, match: Match, chance: RandomState, breathe: Callable[[], object]) -> Deed:
    field = Field(match.position, style)
    for origin, reach in field.us.reaches.items():
        if reach & ONLY[field.them.king]:
            return Move(origin, field.them.king)
    council = Council(match.position, field)
    for advise in (Steward(council).advise, lambda: campaign.advise(council)):
        breathe()
        advise()
    breathe()
    return _Decision(council, _leanings(council, match, chance), Search(field, breathe)).make()


def _leanings(council: Council, match: Match, chance: RandomState) -> dict[Deed, int]:
    """Every legal action, best first, with what it is worth apart from tactics."""
    style, them, deeds = council.style, council.them, legal_deeds(match.position)
    own_turns = (each for each in match.history[-MEMORY:] if each.side == match.position.to_move)
    worn = Counter(
        move.origin for each in own_turns if isinstance(move := parse(each.action), Move)
    )
    trade = style.trade / 100 * (council.us.worth > them.worth - WORTH["pawn"])

    def leaning(deed: Deed) -> float:
        if not isinstance(deed, Move):
            return council.urges.get(deed, UNPLANNED_ORDER)
        victim = them.units.get(deed.target)
        extra = trade * WORTH[victim] if victim else -style.repetition * worn[deed.target]
        return council.urges.get(deed, 0) + extra

    jitters = chance.randint(3, size=len(deeds)).tolist()
    leanings = {
        deed: int(leaning(deed)) + jitter for deed, jitter in zip(deeds, jitters, strict=True)
    }
    return dict(sorted(leanings.items(), key=lambda each: -each[1]))


class _Decision:
    def __init__(self, council: Council, leanings: dict[Deed, int], search: Search) -> None:
        self.council, self.field = council, council.field
        self.leanings = leanings
        self.search = search
        self.candidates = self._first_candidates() or [next(iter(leanings))]
        """The best so far is always first."""

    def make(self) -> Deed:
        with suppress(OutOfNodes):
            for deed in filter(self._traps_the_king, self.leanings):
                if self.search.value(*self._after(deed), 0, -WON, -SURE) <= -SURE:
                    return deed
            expected = -WON
            for depth in range(DEEPEST):
                value = self._weigh(depth)
                if value < max(expected - ALARMING_DROP, -SURE):
                    self._add_last_resorts()
                    value = self._weigh(depth)
                if abs(expected := value) > SURE:
                    break
        return self.candidates[0]

    def _first_candidates(self) -> list[Deed]:
        scene, most = (self.field, self.field.us, self.field.them), self.field.style.proposals
        if self.field.them.fire & ONLY[self.field.us.king]:
            return _moves(tactics.evasions(*scene))
        forcing = tactics.captures(*scene, 0, BOLDEST_SACRIFICE)
        forcing += tactics.flights(*scene, 4) + tactics.defences(*scene, 4)
        forcing += sorted(tactics.threats(*scene), reverse=True)[: most // 2]
        planned = [*islice(_varied(self.leanings), most)]
        return [*dict.fromkeys([planned[0], *_moves(forcing), *planned])]

    def _add_last_resorts(self) -> None:
        """Trouble is coming: try the king's own steps, calling help to him, and any recruit."""
        king, safe = self.field.us.king, self.council.safe
        resorts = (
            deed
            for deed in self.leanings
            if (isinstance(deed, Move) and within(2, king) & safe[deed.origin] & ONLY[deed.target])
            or (deed and not isinstance(deed, Move) and deed.kind in RECRUITS)
        )
        steps = [each for each in self.leanings if isinstance(each, Move) and each.origin == king]
        self.candidates = [
            *dict.fromkeys([*self.candidates, *steps, *islice(_varied(resorts), 16)])
        ]

    def _weigh(self, depth: int) -> int:
        """Bring the best candidate to the front, and return its value."""
        best = -2 * WON
        for deed in list(self.candidates):
            leaning = self.leanings[deed]
            value = -self.search.value(*self._after(deed), depth, -2 * WON, leaning - best)
            value += leaning if abs(value) < SURE else 0
            if value > best:
                best = value
                self.candidates.insert(0, self.candidates.pop(self.candidates.index(deed)))
        return best

    def _traps_the_king(self, deed: Deed) -> bool:
        field = self.field
        if isinstance(deed, Move) and len(field.them.units) > 2:
            lines_to_king = field.reach("queen", field.them.king, 0) | within(2, field.them.king)
            if not lines_to_king & (ONLY[deed.origin] | ONLY[deed.target]):
                return False
        them, us = self._after(deed)
        return tactics.leaves_no_escape(field, us, them)

    def _after(self, deed: Deed) -> tuple[Army, Army]:
        field = self.field
        if isinstance(deed, Move):
            return field.after_move(field.us, field.them, deed.origin, deed.target)
        if deed and deed.kind in RECRUITS:
            return field.after_training(deed.kind, deed.at)
        return field.them, field.us


def _moves(tries: list[tactics.Try]) -> list[Deed]:
    return [Move(origin, target) for _, origin, target in sorted(tries, reverse=True)]


def _varied(deeds: Iterable[Deed]) -> Iterable[Deed]:
    """So that one queen's many ways to a goal do not crowd out every other plan."""
    proposed: Counter[Square] = Counter()
    for deed in deeds:
        if isinstance(deed, Move):
            proposed[deed.origin] += 1
        if not isinstance(deed, Move) or proposed[deed.origin] <= PROPOSALS_PER_UNIT:
            yield deed
