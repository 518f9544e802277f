"""The rules of a case file: marks, a few searches, and one accusation."""

from collections.abc import Iterable, Sequence
from typing import TypeVar, get_args

from games.engine.game import (
    GIVE_UP,
    TICKS_PER_SECOND,
    Action,
    Event,
    IllegalAction,
    MalformedAction,
    Outcome,
    Status,
    clock_words,
)
from games.espionage import HINT
from games.espionage.cases.answers import answers_of
from games.espionage.cases.clues import Grade
from games.espionage.cases.generator import deal_case
from games.espionage.cases.state import (
    MOST_PINS,
    MOST_SEARCHES,
    MOST_SECONDS,
    CaseState,
    CaseView,
    ClueMark,
    Line,
    Mark,
    Search,
    Searched,
)
from games.espionage.cases.suspects import NAMES, SIDE, SUSPECTS, Suspect
from games.espionage.options import GameUnranked
from textfiles.text import quoted

Word = TypeVar("Word", bound=str)

LINES: tuple[Line, ...] = get_args(Line)
MARKS: tuple[Mark, ...] = get_args(Mark)
CLUE_MARKS: tuple[ClueMark, ...] = get_args(ClueMark)
_SPELLINGS = {it: who for who, name in enumerate(NAMES) for it in (name.lower(), name[0].lower())}


def open_case(seed: int, grade: Grade, *, is_daily: bool) -> CaseState:
    case, answer = deal_case(seed, grade, is_daily)
    return CaseState(case, answer, ["none"] * len(SUSPECTS), ["none"] * len(case.clues), [], [])


def view_of(state: CaseState, *, is_player: bool = True) -> CaseView:
    """Return what may be seen. Until the end, a spectator hears no search's answer."""
    hears = is_player or state.over
    return CaseView(
        case=state.case,
        marks=tuple(state.marks),
        clue_marks=tuple(state.clue_marks),
        pins=tuple(state.pins),
        searches=tuple(it if hears else Search(it.line, it.number) for it in state.searches),
        seconds=state.seconds,
        accused=state.accused,
        answer=state.answer if state.over else None,
    )


def accusation_of(suspects: Iterable[Suspect]) -> Action:
    return " ".join(["accuse", *(NAMES[who].lower() for who in suspects)])


def marking_of(suspects: Iterable[Suspect], mark: Mark) -> Action:
    return " ".join(["mark", *(NAMES[who].lower() for who in suspects), mark])


def legal_actions(view: CaseView) -> list[Action]:
    made = [(it.line, it.number) for it in view.searches]
    lines = [(line, number) for line in LINES for number in range(1, SIDE + 1)]
    searches = [f"{it[0]} {it[1]}" for it in lines if it not in made and view.searches_left]
    return [*searches, *map(accusation_of, answers_of(view.case.spies).listed)]


def apply(state: CaseState, seat: int, action: Action) -> list[Event]:
    if seat != 0:
        raise IllegalAction("a case file has one seat")
    words = action.lower().replace(",", " ").split()
    match words:
        case _ if action == GIVE_UP:
            state.resigned = True
        case _ if action == HINT:
            state.hinted = True
        case [line, number] | ["search", line, number] if line in LINES:
            _search(state, Search(_one_of(line, LINES), _number(number, 1, SIDE)))
            return [Searched()]
        case ["accuse", *names]:
            if len(accused := _suspects(names)) != state.case.spies:
                raise IllegalAction(f"accuse {state.case.spies} different people at once")
            state.accused = accused
        case ["mark", *names, mark] if names:
            suspects, chosen = _suspects(names), _one_of(mark, MARKS)
            state.marks = [chosen if who in suspects else it for who, it in enumerate(state.marks)]
        case ["clue", number, mark]:
            state.clue_marks[_clue(state, number)] = _one_of(mark, CLUE_MARKS)
        case ["pin", number]:
            clue = _clue(state, number)
            others = [it for it in state.pins if it != clue]
            state.pins = others if clue in state.pins else [*others, clue][-MOST_PINS:]
        case ["clock", seconds]:
            state.seconds = _number(seconds, state.seconds, MOST_SECONDS)
        case _:
            raise MalformedAction(f"{quoted(action, 14)} is not like row 3 or accuse ada pip")
    return []


def _search(state: CaseState, search: Search) -> None:
    if len(state.searches) == MOST_SEARCHES:
        raise IllegalAction("you have no search left")
    if any(it.area == search.area for it in state.searches):
        raise IllegalAction(f"{search.line} {search.number} has been searched")
    notice = any(who in search.area for who in state.answer)
    state.searches.append(Search(search.line, search.number, notice))


def _suspects(names: Sequence[str]) -> tuple[Suspect, ...]:
    """Read names, or their initials."""
    if unknown := [name for name in names if name not in _SPELLINGS]:
        raise MalformedAction(f"nobody here is called {quoted(unknown[0], 14)}")
    return tuple(sorted({_SPELLINGS[name] for name in names}))


def _clue(state: CaseState, number: str) -> int:
    return _number(number, 1, len(state.case.clues)) - 1


def _number(word: str, least: int, most: int) -> int:
    if not (word.isdecimal() and len(word) < 9 and least <= int(word) <= most):
        raise MalformedAction(f"{quoted(word, 14)} is not from {least} to {most}")
    return int(word)


def _one_of(word: str, choices: tuple[Word, ...]) -> Word:
    if found := [it for it in choices if it == word]:
        return found[0]
    raise MalformedAction(f"a mark is {', '.join(choices[1:])} or {choices[0]}")


def searches_words(count: int) -> str:
    return f"{count} search" if count == 1 else f"{count} searches"


def time_words(seconds: int) -> str:
    return clock_words(seconds * TICKS_PER_SECOND)


def status_of(state: CaseState) -> Status:
    grade, searches = state.case.grade, len(state.searches)
    unranked = GameUnranked.HINT_USED if state.hinted else None
    if state.accused != state.answer:
        outcome: Outcome | None = "lost" if state.over else None
        to_act = None if state.over else 0
        return Status(0, outcome, f"{grade} case", table=None, to_act=to_act, unranked=unranked)
    result = f"{searches_words(searches)} {time_words(state.seconds)}"
    return Status(
        score=1,
        outcome="won",
        progress=result,
        table=f"{grade} cases",
        tiebreak=searches * (MOST_SECONDS + 1) + state.seconds,
        unranked=unranked,
        merit=MOST_SEARCHES - searches,
        merit_words=result,
    )
