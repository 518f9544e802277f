"""Solving a case as a person would: by short steps, each certain, the simplest first.

A step uses at most three clues, with what is marked so far. No step supposes one thing and then
another, so a case that this solves needs no guess. The generator keeps or drops a dossier by these
steps, so a change to them would change released cases.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import chain, combinations
from typing import NamedTuple

from games.espionage.cases.answers import Answer, AnswerSet, answers_of
from games.espionage.cases.clues import Case
from games.espionage.cases.suspects import SUSPECTS, Suspect

FEW = 12
"""The hardest steps are fair to ask for only once the suspects are down to this many."""


class Method(IntEnum):
    """The kinds of step, from the simplest."""

    LAST_LEFT = 0
    """Only as many suspects are left as there are spies to find."""
    ONE_CLUE = 1
    """A clue whose truth is known clears suspects, or names a spy."""
    CHECK = 2
    """The marks show a clue to be true, or a lie."""
    CLASH = 3
    """Two clues cannot both be true."""
    TOO_MANY_LIES = 4
    """A suspect's guilt, or innocence, would make more clues false than there are lies."""
    EITHER_WAY = 5
    """Just one of two clues is true, and the same follows whichever it is."""
    TWO_CLUES = 6
    """Two clues whose truth is known do together what neither does alone."""
    THREE_WAY_CLASH = 7
    """Three clues cannot all be true, or two and a third whose truth is known."""


class Known(NamedTuple):
    """What has been proved so far. Clues are named by their places in the dossier."""

    cleared: frozenset[Suspect] = frozenset()
    spies: frozenset[Suspect] = frozenset()
    trusted: frozenset[int] = frozenset()
    lies: frozenset[int] = frozenset()
    clashes: tuple[frozenset[int], ...] = ()
    """Groups of clues, with none in common, that each hold a lie not yet found."""

    @property
    def settled(self) -> frozenset[int]:
        return self.trusted | self.lies


class Step(NamedTuple):
    method: Method
    clues: tuple[int, ...]
    before: Known
    after: Known

    @property
    def cleared(self) -> list[Suspect]:
        return sorted(self.after.cleared - self.before.cleared)

    @property
    def spies(self) -> list[Suspect]:
        return sorted(self.after.spies - self.before.spies)


class Solver:
    def __init__(self, case: Case, allowed: Sequence[AnswerSet] | None = None) -> None:
        """`allowed` has the answers that each clue allows, if they have been worked out."""
        self.case, self._answers = case, answers_of(case.spies)
        self._allowed = allowed or [self._answers.allowed_by(it, case.outfits) for it in case.clues]
        self.known = self._with_lies_counted(Known())
        self._open = list(SUSPECTS)
        self._possible = self._answers.all
        """The answers that agree with the marks on the suspects."""

    @property
    def is_solved(self) -> bool:
        return len(self.known.spies) == self.case.spies

    def steps(self, hardest: Method = Method.THREE_WAY_CLASH) -> list[Step]:
        """Take steps until every spy is named, or no method up to `hardest` gets further."""
        finders = (
            *(self._last_left, self._one_clue, self._check, self._clash, self._too_many_lies),
            *(self._either_way, self._two_clues, self._three_way_clash),
        )[: hardest + 1]
        taken: list[Step] = []
        while not self.is_solved:
            bests = (max(find(), key=_gain, default=None) for find in finders)
            if not (step := next(filter(None, bests), None)):
                break
            taken.append(step)
            self._take(step)
        return taken

    def _take(self, step: Step) -> None:
        self.known = step.after
        for who in step.cleared:
            self._possible &= ~self._answers.naming[who]
        for who in step.spies:
            self._possible &= self._answers.naming[who]
        self._open = [it for it in self._open if it not in step.after.cleared | step.after.spies]

    def _truth_of(self, clue: int) -> AnswerSet:
        """Return the answers that a clue leaves, turned about if it is known to be a lie."""
        allowed = self._allowed[clue]
        return self._possible & (~allowed if clue in self.known.lies else allowed)

    def _doubted(self) -> list[int]:
        settled = self.known.settled
        return [clue for clue in range(len(self._allowed)) if clue not in settled]

    def _last_left(self) -> Iterator[Step]:
        return self._marking(Method.LAST_LEFT, (), self._possible)

    def _one_clue(self) -> Iterator[Step]:
        for clue in sorted(self.known.settled):
            yield from self._marking(Method.ONE_CLUE, (clue,), self._truth_of(clue))

    def _two_clues(self) -> Iterator[Step]:
        for one, other in combinations(sorted(self.known.settled), 2):
            if self._is_fair((one, other)):
                left = self._truth_of(one) & self._truth_of(other)
                yield from self._marking(Method.TWO_CLUES, (one, other), left)

    def _is_fair(self, clues: tuple[int, ...]) -> bool:
        """Tell whether a person could be expected to put these clues together."""
        is_hard = any(self.case.clues[it].is_relation for it in clues)
        is_hard |= len(clues) > 2 and self.known.settled.isdisjoint(clues)
        return not is_hard or len(self._open) <= FEW

    def _either_way(self) -> Iterator[Step]:
        known = self.known
        if len(known.lies) + len(known.clashes) == self.case.lies:
            for one, other in (sorted(it) for it in known.clashes if len(it) == 2):
                left = self._truth_of(one) ^ self._truth_of(other)
                yield from self._marking(Method.EITHER_WAY, (one, other), left)

    def _marking(self, method: Method, clues: tuple[int, ...], left: AnswerSet) -> Iterator[Step]:
        """Yield the step that names those in every answer left, or else clears those in none."""
        if left == self._possible and clues:
            return
        naming, known = self._answers.naming, self.known
        if spies := [who for who in self._open if left & naming[who] == left]:
            yield Step(method, clues, known, known._replace(spies=known.spies.union(spies)))
        elif cleared := [who for who in self._open if not left & naming[who]]:
            yield Step(method, clues, known, known._replace(cleared=known.cleared.union(cleared)))

    def _check(self) -> Iterator[Step]:
        known = self.known
        for clue in self._doubted():
            left = self._truth_of(clue)
            if not left:
                after = known._replace(lies=known.lies | {clue})
            elif left == self._possible and any(clue in it for it in known.clashes):
                after = known._replace(trusted=known.trusted | {clue})
            else:
                continue
            yield Step(Method.CHECK, (clue,), known, self._with_lies_counted(after))

    def _clash(self) -> Iterator[Step]:
        return self._clashes(Method.CLASH, combinations(self._doubted(), 2))

    def _three_way_clash(self) -> Iterator[Step]:
        if len(self.known.lies) < self.case.lies:
            every = range(len(self._allowed))
            groups = chain(combinations(every, 2), combinations(every, 3))
            yield from self._clashes(Method.THREE_WAY_CLASH, filter(self._is_fair, groups))

    def _clashes(self, method: Method, groups: Iterator[tuple[int, ...]]) -> Iterator[Step]:
        known, truths = self.known, list(map(self._truth_of, range(len(self._allowed))))
        for group in groups:
            if truths[group[0]] & truths[group[1]] & truths[group[-1]]:
                continue
            doubted = frozenset(group) - known.settled
            others = tuple(it for it in known.clashes if not doubted < it)
            if all(map(doubted.isdisjoint, others)):
                after = known._replace(clashes=(*others, doubted))
                yield Step(method, group, known, self._with_lies_counted(after))

    def _too_many_lies(self) -> Iterator[Step]:
        known, spare = self.known, self.case.lies - len(self.known.lies)
        truths = {clue: self._truth_of(clue) for clue in self._doubted()}
        for is_spy in (False, True):
            proved: dict[tuple[int, ...], list[Suspect]] = {}
            for who in self._open:
                supposed = ~self._answers.naming[who] if is_spy else self._answers.naming[who]
                broken = [clue for clue, left in truths.items() if not left & supposed]
                for clues in combinations(broken, spare + 1):
                    proved.setdefault(clues, []).append(who)
            for clues, people in proved.items():
                if is_spy:
                    after = known._replace(spies=known.spies | {people[0]})
                else:
                    after = known._replace(cleared=known.cleared.union(people))
                yield Step(Method.TOO_MANY_LIES, clues, known, after)

    def _with_lies_counted(self, known: Known) -> Known:
        """Add what follows from the number of lies: once all are placed, the rest is true."""
        clashes = [it - known.trusted for it in known.clashes if it.isdisjoint(known.lies)]
        lies = known.lies.union(*(it for it in clashes if len(it) == 1))
        clashes = [it for it in clashes if len(it) > 1]
        trusted = known.trusted
        if len(lies) + len(clashes) == self.case.lies:
            trusted = frozenset(range(len(self._allowed))).difference(lies, *clashes)
        return known._replace(trusted=trusted, lies=lies, clashes=tuple(clashes))


def _gain(step: Step) -> tuple[int, int, int, int]:
    after = step.after
    return len(after.spies), len(after.settled), len(after.cleared), -len(step.clues)


def answer_to(case: Case) -> Answer:
    solver = Solver(case)
    solver.steps()
    return tuple(sorted(solver.known.spies))
