"""The solver's steps in words, for the debrief and for hints. All come from the dossier alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from games.espionage.cases.answers import Answer, AnswerSet, answers_of
from games.espionage.cases.clues import Case, Clue, described_by, holds
from games.espionage.cases.solver import Known, Method, Solver, Step
from games.espionage.cases.state import CaseView
from games.espionage.cases.suspects import NAMES, SUSPECTS, Suspect
from games.espionage.cases.wording import (
    COUNTS,
    NUMBERS,
    listed,
    named,
    predicate_of,
    sentence_of,
)

MOST_NAMED = 5
HEADINGS = {
    Method.LAST_LEFT: "Who is left",
    Method.ONE_CLUE: "Apply a clue",
    Method.CHECK: "Test a clue",
    Method.CLASH: "Find a clash",
    Method.TOO_MANY_LIES: "Count the lies",
    Method.EITHER_WAY: "Either way",
    Method.TWO_CLUES: "Join two clues",
    Method.THREE_WAY_CLASH: "Find a hidden clash",
}


class Explanation(NamedTuple):
    heading: str
    text: str
    clues: tuple[int, ...] = ()
    suspects: Sequence[Suspect] = ()
    """Those whom it is about."""
    known: Known = Known()
    """All that is proved by then."""


def walk_through(case: Case) -> list[Explanation]:
    return [_explained(case, step) for step in Solver(case).steps()]


def false_clues(case: Case, spies: Answer) -> tuple[int, ...]:
    return tuple(at for at, clue in enumerate(case.clues) if not holds(clue, case.outfits, spies))


def verdict(case: Case, answer: Answer, accused: Answer) -> Explanation:
    """Name the spies and the lies, and say why a wrong accusation could not be right."""
    lies = false_clues(case, answer)
    known = Known(
        cleared=frozenset(SUSPECTS).difference(answer),
        spies=frozenset(answer),
        trusted=frozenset(range(len(case.clues))).difference(lies),
        lies=frozenset(lies),
    )
    truth = f"{_clues(lies)} {'was the lie' if len(lies) == 1 else 'were the lies'}" if lies else ""
    text = f"The spies were {named(answer)}. {_capital(truth) or 'Every clue was true'}."
    if accused and accused != answer:
        broken = false_clues(case, accused)
        outcome = f"{_clues(broken)} would be false" if broken else "every clue would be true"
        text += f" You accused {named(accused)}. Then {outcome}, but {_lies_there_are(case.lies)}."
    return Explanation("The answer", text, lies, answer, known)


def hint(view: CaseView) -> Explanation:
    """Point out a wrong mark or, if there is none, the first step that the marks lack."""
    case, steps = view.case, Solver(view.case).steps()
    answer = tuple(sorted(steps[-1].after.spies))
    for who, mark in enumerate(view.marks):
        if mark == ("cleared" if who in answer else "spy"):
            done = "cleared" if who in answer else "marked as a spy"
            return Explanation("Look again", f"{NAMES[who]} should not be {done}.", (), [who])
    lies = false_clues(case, answer)
    for clue, clue_mark in enumerate(view.clue_marks):
        if clue_mark == ("true" if clue in lies else "lie"):
            return Explanation("Look again", f"Your mark on clue {clue + 1} is wrong.", (clue,))
    if view.marked("spy") == answer:
        return Explanation("Accuse them", "You have marked every spy.", (), answer)
    # A step about the clues alone is behind the player once they have made the step after it.
    lacked = next(at for at, step in enumerate(steps) if not _is_marked(view, step))
    first = lacked
    while first and not (steps[first - 1].cleared or steps[first - 1].spies):
        first -= 1
    unnoted = (step for step in steps[first:lacked] if not _is_noted(view, step))
    return _explained(case, next(unnoted, steps[lacked]))


def _is_marked(view: CaseView, step: Step) -> bool:
    return {*step.cleared} <= {*view.marked("cleared")} and {*step.spies} <= {*view.marked("spy")}


def _is_noted(view: CaseView, step: Step) -> bool:
    """Tell whether the player has marked any of what a step proves of the clues."""
    proved = step.after.settled - step.before.settled or step.clues
    return any(view.clue_marks[clue] != "none" for clue in proved)


def _explained(case: Case, step: Step) -> Explanation:
    reasoning = _Reasoning(case, step)
    reasons = {
        Method.LAST_LEFT: lambda: "Everyone else is cleared.",
        Method.ONE_CLUE: reasoning.one_clue,
        Method.CHECK: reasoning.check,
        Method.CLASH: reasoning.clash,
        Method.TOO_MANY_LIES: reasoning.too_many_lies,
        Method.EITHER_WAY: reasoning.either_way,
        Method.TWO_CLUES: reasoning.two_clues,
        Method.THREE_WAY_CLASH: reasoning.clash,
    }
    parts = *reasoning.lies_turned(), reasons[step.method](), *reasoning.conclusions()
    suspects = step.spies or step.cleared
    return Explanation(HEADINGS[step.method], " ".join(parts), step.clues, suspects, step.after)


class _Reasoning:
    """The sentences of one step."""

    def __init__(self, case: Case, step: Step) -> None:
        self.case, self.step, self.before = case, step, step.before
        self.answers = answers_of(case.spies)
        self.possible = self.answers.all
        for who in self.before.cleared:
            self.possible &= ~self.answers.naming[who]
        for who in self.before.spies:
            self.possible &= self.answers.naming[who]
        self.open = [it for it in SUSPECTS if it not in self.before.cleared | self.before.spies]
        self.to_find = case.spies - len(self.before.spies)

    def lies_turned(self) -> list[str]:
        lies = (clue for clue in self.step.clues if clue in self.before.lies)
        return [f"Clue {it + 1} is a lie, so in truth {self._said(self._clue(it))}." for it in lies]

    def one_clue(self) -> str:
        (at,), step = self.step.clues, self.step
        clue, proved = self._clue(at), (step.spies or step.cleared)[0]
        found = sorted(self.before.spies)
        given = (
            f"{named(found)} {'is a spy' if len(found) == 1 else 'are spies'}. " if found else ""
        )
        if clue.is_relation:
            so = f" So mark {named(step.spies)}." if step.spies else ""
            return f"{given}{self._supposing()}, no choice of the rest would fit clue {at + 1}.{so}"
        described = described_by(clue, self.case.outfits)
        does, other = predicate_of(clue), "other " if found else ""
        if step.spies:
            is_one, spies = len(step.spies) == 1, named(step.spies)
            if proved not in described and len(step.spies) == self.to_find:
                return f"{given}By clue {at + 1}, no {other}spy {does}, which leaves only {spies}."
            needed = ("another spy" if found else "a spy") if is_one else "spies"
            fitting = f"who {does}" if is_one else "who fit its description"
            fitting = fitting if proved in described else "outside its description"
            only = f"only {spies} {'is' if is_one else 'are'} left"
            return f"{given}Clue {at + 1} needs {needed} {fitting}, and {only}."
        if clue.counts in ((0,), (self.case.spies,)):
            given = other = ""
        elif not found:
            few = "Few" if proved in described else "Nearly all"
            given = f"{few} of those left fit the description. "
        who = "no" if proved in described else "the" if other and self.to_find == 1 else "every"
        return f"{given}By clue {at + 1}, {who} {other}spy {does}."

    def check(self) -> str:
        (at,) = self.step.clues
        fact = self._implied(self.possible, at)
        ruling = "a lie" if at in self.step.after.lies else "true"
        return f"Look at who is left: whoever the spies are, {fact}. So clue {at + 1} is {ruling}."

    def clash(self) -> str:
        doubted = [it for it in self.step.clues if it not in self.before.settled]
        # What is implied of a clue that counts can be said more exactly than of a relation.
        last = min(reversed(doubted), key=lambda it: self.case.clues[it].is_relation)
        others = [it for it in self.step.clues if it != last]
        supposed = [it for it in others if it in doubted]
        sure = [it for it in others if it not in doubted]
        premises = [f"by {_clues(sure)}"] if sure else []
        premises += (
            [f"if {_clues(supposed)} {'is' if len(supposed) == 1 else 'are both'} true"]
            if supposed
            else []
        )
        if self.before.cleared:
            premises.insert(0, "among those left")
        fact = self._implied(self._left_by(others), last)
        ruling = f"one of {_clues(doubted)}" if supposed else "it"
        return (
            f"{_capital(', '.join(premises))}, {fact}. Clue {last + 1} says otherwise, "
            f"so {ruling} is a lie."
        )

    def too_many_lies(self) -> str:
        clues, spare = self.step.clues, self.case.lies - len(self.before.lies)
        limit = f"only {NUMBERS[spare]} more can be" if self.before.lies else _lies_there_are(spare)
        each = "both" if len(clues) == 2 else "all"
        return f"{self._supposing()}, {_clues(clues)} would {each} be false, and {limit}."

    def either_way(self) -> str:
        return (
            f"Just one of {_clues(self.step.clues)} is a lie. {self._supposing()}, "
            "they would be both true or both false."
        )

    def two_clues(self) -> str:
        step = self.step
        who = (step.spies or step.cleared)[0]
        supposed = ~self.answers.naming[who] if step.spies else self.answers.naming[who]
        first, second = sorted(
            step.clues, key=lambda it: len(self._named_in(self._left_by([it]) & supposed))
        )
        left = self._left_by([first]) & supposed
        partners = [it for it in self._named_in(left) if it != who]
        opening = f"Suppose that {NAMES[who]} is {'innocent' if step.spies else 'a spy'}."
        if step.cleared and self.to_find == 2 and len(partners) <= MOST_NAMED:
            middle = f"By clue {first + 1} the last spy is {named(partners, 'or')}, and then"
        else:
            middle = f"Then by clue {first + 1},"
        same = " The others fail in the same way." if len(step.spies or step.cleared) > 1 else ""
        return f"{opening} {middle} {self._implied(left, second)}, against clue {second + 1}.{same}"

    def conclusions(self) -> list[str]:
        step, after, said = self.step, self.step.after, []
        if step.cleared:
            said.append(f"That clears {_some_of(step.cleared)}.")
        if step.spies and step.method != Method.ONE_CLUE:
            said.append(
                f"So {named(step.spies)} {'is a spy' if len(step.spies) == 1 else 'are spies'}."
            )
        if lies := sorted(after.lies - self.before.lies - {*step.clues}):
            said.append(f"The lie must then be {_clues(lies)}.")
        if trusted := sorted(after.trusted - self.before.trusted - {*step.clues}):
            every = "the lie" if self.case.lies == 1 else "both lies"
            are = "is" if len(trusted) == 1 else "are"
            said.append(f"That accounts for {every}, so {_clues(trusted)} {are} true.")
        return said

    def _supposing(self) -> str:
        people = self.step.spies or self.step.cleared
        who = named(people, "or") if len(people) <= 3 else f"any of these {len(people)}"
        return f"If {who} were {'innocent' if self.step.spies else 'a spy'}"

    def _clue(self, at: int) -> Clue:
        """Return a clue, turned about if it is known to be a lie."""
        clue = self.case.clues[at]
        return clue.negated(self.case.spies) if at in self.before.lies else clue

    def _left_by(self, clues: Iterable[int]) -> AnswerSet:
        left = self.possible
        for at in clues:
            left &= self.answers.allowed_by(self._clue(at), self.case.outfits)
        return left

    def _named_in(self, left: AnswerSet) -> list[Suspect]:
        return [who for who in self.open if left & self.answers.naming[who]]

    def _implied(self, left: AnswerSet, at: int) -> str:
        """Say the most that these answers agree on about a clue's subject."""
        clue, spies = self.case.clues[at], self.case.spies
        counts = [(0,), (1,)] if clue.is_relation else [it for of, it in COUNTS if of == spies]
        claims = (replace(clue, counts=it, phrasing=0) for it in sorted(counts, key=len))
        agreed = (it for it in claims if not left & ~self.answers.allowed_by(it, self.case.outfits))
        is_denied = not left & self.answers.allowed_by(clue, self.case.outfits)
        within = clue.negated(spies).counts if is_denied else clue.counts
        return self._said(next(it for it in agreed if {*it.counts} <= {*within}))

    def _said(self, clue: Clue) -> str:
        sentence = sentence_of(clue, self.case.spies)
        return sentence[0].lower() + sentence[1:-1]


def _clues(clues: Sequence[int]) -> str:
    return f"clue{'' if len(clues) == 1 else 's'} {listed(it + 1 for it in clues)}"


def _lies_there_are(lies: int) -> str:
    return ("there are no lies", "there is just one lie", "there are just two lies")[lies]


def _some_of(suspects: Sequence[Suspect]) -> str:
    if len(suspects) <= MOST_NAMED:
        return named(suspects)
    return listed([*(NAMES[who] for who in suspects[:2]), f"{len(suspects) - 2} more"])


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
