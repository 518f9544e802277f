"""Sets of the ways that the spies could stand, each set held as the bits of one integer."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import TypeAlias

from games.espionage.cases.clues import RELATIONS, Clue, described_by
from games.espionage.cases.suspects import SUSPECTS, Outfits, Suspect

Answer: TypeAlias = tuple[Suspect, ...]
AnswerSet: TypeAlias = int


class Answers:
    """Every choice of so many spies among the suspects."""

    def __init__(self, spies: int) -> None:
        self.listed: list[Answer] = list(combinations(SUSPECTS, spies))
        self.all: AnswerSet = (1 << len(self.listed)) - 1
        self.naming: list[AnswerSet] = [0] * len(SUSPECTS)
        """For each suspect, the answers in which they are a spy."""
        for bit, answer in enumerate(self.listed):
            for who in answer:
                self.naming[who] |= 1 << bit
        self._spies = spies

    def allowed_by(self, clue: Clue, outfits: Outfits) -> AnswerSet:
        if clue.is_relation:
            some = 0
            for one, other in combinations(SUSPECTS, 2):
                if RELATIONS[clue.kind](outfits, one, other):
                    some |= self.naming[one] & self.naming[other]
            by_count = [self.all ^ some, some]
        else:
            described = (self.naming[who] for who in described_by(clue, outfits))
            by_count = self.by_count(described, self._spies)
        return sum(by_count[count] for count in clue.counts)

    def by_count(self, sets: Iterable[AnswerSet], most: int) -> list[AnswerSet]:
        """Return the answers that are in none of the sets, in just one, and so on up to `most`."""
        exactly = [self.all] + [0] * most
        for each in sets:
            outside = self.all ^ each
            for count in range(most, 0, -1):
                exactly[count] = exactly[count] & outside | exactly[count - 1] & each
            exactly[0] &= outside
        return exactly


@cache
def answers_of(spies: int) -> Answers:
    return Answers(spies)
