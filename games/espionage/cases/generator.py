"""Dealing a case: a crowd, its spies, and a dossier that is proved to lead to them alone.

A seed's case never changes once it is released, since recordings are made of it. It rests on the
order of every table here and in `clues.py`, and on the steps that `solver.py` takes.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations, product
from typing import NamedTuple

from numpy.random import RandomState

from games.engine.chance import Purpose, pick, shuffled, stream
from games.espionage.cases.answers import Answer, AnswerSet, answers_of
from games.espionage.cases.clues import RELATIONS, WAYS, Case, Clue, Grade, described_by, holds
from games.espionage.cases.solver import Method, Solver, Step
from games.espionage.cases.suspects import GARMENTS, SIDE, SUSPECTS, Outfits


class Recipe(NamedTuple):
    spies: int
    lies: int
    clues: int
    hardest: Method
    """The hardest kind of step that solving may need."""
    needed: Method
    """Solving must need a step that is at least this hard."""
    least_steps: int


RECIPES: dict[Grade, tuple[Recipe, ...]] = {
    "easy": (Recipe(2, 0, 6, Method.ONE_CLUE, Method.ONE_CLUE, 6),),
    "medium": (Recipe(2, 1, 7, Method.EITHER_WAY, Method.CLASH, 7),),
    "hard": (
        Recipe(3, 1, 8, Method.THREE_WAY_CLASH, Method.TWO_CLUES, 9),
        Recipe(2, 2, 8, Method.THREE_WAY_CLASH, Method.TWO_CLUES, 8),
    ),
}

_GARMENTS, _WAYS, _LINES = range(len(GARMENTS)), range(len(WAYS)), range(SIDE)
SUBJECTS: dict[str, list[tuple[int, ...]]] = {
    "wears": list(product(_GARMENTS)),
    "lacks": list(product(_GARMENTS)),
    "both": list(combinations(_GARMENTS, 2)),
    "either": list(combinations(_GARMENTS, 2)),
    "but not": list(permutations(_GARMENTS, 2)),
    "garments": [(1,), (2,)],
    "next to wearer": list(product(_GARMENTS, _WAYS)),
    "neighbour wearing": list(product(SUSPECTS, _GARMENTS)),
    "neighbour": list(product(SUSPECTS)),
    "row": list(product(_LINES)),
    "column": list(product(_LINES)),
    "edge": [()],
    "beyond": list(product(SUSPECTS, _WAYS)),
    "in line": list(product(SUSPECTS)),
}
"""All that each kind of clue can be about."""
ABOUT_FACES = (
    *("wears", "lacks", "both", "either", "but not", "garments", "next to wearer"),
    *("neighbour wearing", "dressed alike", "share a garment"),
)
COUNTS = {
    2: ((0,), (1,), (2,), (1, 2), (0, 1), (0, 2)),
    3: ((0,), (1,), (2,), (3,), (1, 2, 3), (0, 1), (2, 3)),
}
SUBJECTS_OF_A_KIND = 6
FEWEST_DESCRIBED, MOST_DESCRIBED = 3, 19
LEAST_PERCENT, MOST_PERCENT = 10, 80
"""The share of all answers that a clue may allow, so that none settles too much or too little."""
MOST_OF_A_KIND, LEAST_ABOUT_FACES = 2, 2
CHANGES_A_CROWD = 60
PHRASINGS, TITLES = 12, 2**16


class Candidate(NamedTuple):
    clue: Clue
    allowed: AnswerSet
    subject: object
    """Equal for two clues that are about the same suspects, or the same relation."""


@lru_cache(maxsize=8)
def deal_case(seed: int, grade: Grade, is_daily: bool = False) -> tuple[Case, Answer]:
    """Deal a case and its answer. A daily has chance of its own, so that no seed rehearses it."""
    chance = stream(seed, Purpose.GENERATION, 2 * list(RECIPES).index(grade) + is_daily + 1)
    recipe = pick(RECIPES[grade], chance)
    while True:
        draft = _Draft(grade, recipe, chance)
        if case := draft.finished():
            return case, draft.answer


def _dress(chance: RandomState) -> Outfits:
    """Put each garment on about half of the crowd."""
    wearers = {it: shuffled(SUSPECTS, chance)[: chance.randint(10, 14)] for it in GARMENTS}
    return tuple(tuple(it for it in GARMENTS if who in wearers[it]) for who in SUSPECTS)


class _Draft:
    """One crowd and answer, and a dossier for them that is changed a clue at a time."""

    def __init__(self, grade: Grade, recipe: Recipe, chance: RandomState) -> None:
        self.grade, self.recipe, self.chance = grade, recipe, chance
        self.answers = answers_of(recipe.spies)
        self.outfits, self.answer = _dress(chance), pick(self.answers.listed, chance)
        self.pools: dict[bool, list[Candidate]] = {True: [], False: []}
        for candidate in self._candidates():
            self.pools[holds(candidate.clue, self.outfits, self.answer)].append(candidate)
        self.truths = shuffled([at >= recipe.lies for at in range(recipe.clues)], chance)
        self.title = int(chance.randint(TITLES))

    def _candidates(self) -> Iterator[Candidate]:
        clues: list[tuple[Clue, object]] = [
            (Clue(kind, (), (count,)), kind)
            for kind in RELATIONS
            for count in (0, 1)
            # Comparing the outfits of every three suspects is drudgery.
            if self.recipe.spies == 2 or kind not in ABOUT_FACES
        ]
        for kind, subjects in SUBJECTS.items():
            for about in shuffled(subjects, self.chance)[:SUBJECTS_OF_A_KIND]:
                described = described_by(Clue(kind, about, ()), self.outfits)
                if FEWEST_DESCRIBED <= len(described) <= MOST_DESCRIBED:
                    # A clue about all the others would be about the same thing.
                    people = min(described, sorted({*SUSPECTS} - {*described}))
                    for counts in shuffled(COUNTS[self.recipe.spies], self.chance)[:3]:
                        clues.append((Clue(kind, about, counts), people))
        every = len(self.answers.listed)
        for clue, subject in clues:
            allowed = self.answers.allowed_by(clue, self.outfits)
            if LEAST_PERCENT * every <= 100 * allowed.bit_count() <= MOST_PERCENT * every:
                yield Candidate(clue, allowed, subject)

    def finished(self) -> Case | None:
        """Change clues, keeping each change that is no worse, until the dossier is a good one."""
        dossier: list[Candidate] = []
        for truth in self.truths:
            dossier.append(next(self._fitting(dossier, truth)))
        fault = self._fault_of(dossier)
        for _ in range(CHANGES_A_CROWD):
            changed = self._with_another_clue(dossier, self.chance.randint(len(dossier)))
            if (its_fault := self._fault_of(changed)) <= fault:
                dossier, fault = changed, its_fault
            if not any(fault):
                phrasings = self.chance.randint(PHRASINGS, size=len(dossier)).tolist()
                return self._case(dossier, phrasings)
        return None

    def _fitting(self, others: list[Candidate], truth: bool) -> Iterator[Candidate]:
        """Yield, in random order, the clues that would keep the dossier varied."""
        subjects, kinds = [it.subject for it in others], Counter(it.clue.kind for it in others)
        for it in shuffled(self.pools[truth], self.chance):
            if kinds[it.clue.kind] < MOST_OF_A_KIND and it.subject not in subjects:
                yield it

    def _with_another_clue(self, dossier: list[Candidate], at: int) -> list[Candidate]:
        """Replace one clue by any of those that leave the fewest answers."""
        others, lies = dossier[:at] + dossier[at + 1 :], self.recipe.lies
        by_lies = [
            0,
            *self.answers.by_count((self.answers.all ^ it.allowed for it in others), lies),
        ]
        if_false, if_true = by_lies[-2:]
        best = min(
            (it for it in self._fitting(others, self.truths[at]) if it is not dossier[at]),
            key=lambda it: (if_true & it.allowed | if_false & ~it.allowed).bit_count(),
        )
        return [*dossier[:at], best, *dossier[at + 1 :]]

    def _fault_of(self, dossier: list[Candidate]) -> tuple[int, int, int]:
        """Count the other answers that fit, the suspects that steps leave open, and blemishes."""
        recipe, allowed = self.recipe, [it.allowed for it in dossier]
        false_in = (self.answers.all ^ it for it in allowed)
        if rivals := self.answers.by_count(false_in, recipe.lies)[-1].bit_count() - 1:
            return rivals, 0, 0
        solver = Solver(self._case(dossier, [0] * len(dossier)), allowed)
        steps = solver.steps(recipe.hardest)
        if not solver.is_solved:
            return 0, len(SUSPECTS) - len(solver.known.cleared | solver.known.spies), 0
        return 0, 0, self._blemishes(dossier, steps)

    def _blemishes(self, dossier: list[Candidate], steps: list[Step]) -> int:
        recipe, used = self.recipe, {clue for step in steps for clue in step.clues}
        about_faces = sum(it.clue.kind in ABOUT_FACES for it in dossier)
        unused = len(dossier) - len(used)
        return (
            unused
            + max(LEAST_ABOUT_FACES - about_faces, 0)
            + max(recipe.least_steps - len(steps), 0)
            + all(step.method < recipe.needed for step in steps)
        )

    def _case(self, dossier: list[Candidate], phrasings: list[int]) -> Case:
        clues = tuple(
            Clue(it.clue.kind, it.clue.about, it.clue.counts, phrasing)
            for it, phrasing in zip(dossier, phrasings, strict=True)
        )
        recipe = self.recipe
        return Case(self.grade, self.title, self.outfits, recipe.spies, recipe.lies, clues)
