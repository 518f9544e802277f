"""A case file as plain data, for programs. It is made from a view and nothing else."""

from collections.abc import Iterable
from itertools import combinations
from typing import Any

from games.engine.game import Observation
from games.espionage.cases.clues import RELATIONS, Case, Clue, described_by
from games.espionage.cases.state import CaseView
from games.espionage.cases.suspects import NAMES, SUSPECTS, Suspect, column_of, row_of
from games.espionage.cases.wording import sentence_of, title_of


def case_as_data(case: Case) -> Observation:
    return {
        "title": title_of(case),
        "grade": case.grade,
        "spies": case.spies,
        "lies": case.lies,
        "crowd": [
            {
                "name": NAMES[who],
                "row": row_of(who) + 1,
                "column": column_of(who) + 1,
                "wears": list(case.outfits[who]),
            }
            for who in SUSPECTS
        ],
        "clues": [_clue(case, clue) for clue in case.clues],
    }


def observation_of_case(view: CaseView) -> Observation:
    return case_as_data(view.case) | {
        "searches": [
            {"line": it.line, "number": it.number, "found": it.notice} for it in view.searches
        ],
        "searches_left": view.searches_left,
        "seconds": view.seconds,
        "accused": _names(view.accused),
        "answer": None if view.answer is None else _names(view.answer),
    }


def _clue(case: Case, clue: Clue) -> dict[str, Any]:
    text = sentence_of(clue, case.spies)
    if not clue.is_relation:
        people = _names(described_by(clue, case.outfits))
        return {"text": text, "people": people, "counts": list(clue.counts)}
    pairs = (it for it in combinations(SUSPECTS, 2) if RELATIONS[clue.kind](case.outfits, *it))
    return {"text": text, "pairs": list(map(_names, pairs)), "some": 1 in clue.counts}


def _names(suspects: Iterable[Suspect]) -> list[str]:
    return [NAMES[who] for who in suspects]
