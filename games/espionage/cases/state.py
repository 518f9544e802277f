"""A case file under way, and what may be seen of it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.engine.codec import Record
from games.engine.game import Event
from games.espionage.cases.answers import Answer
from games.espionage.cases.clues import Case
from games.espionage.cases.suspects import SUSPECTS, Suspect, column_of, row_of

Mark: TypeAlias = Literal["none", "cleared", "spy", "maybe"]
ClueMark: TypeAlias = Literal["none", "true", "lie", "done", "maybe"]
Line: TypeAlias = Literal["row", "column"]

MOST_SEARCHES = 3
MOST_PINS = 3
MOST_SECONDS = 100 * 60 - 1
"""The clock stops here."""


class Search(Struct, frozen=True, array_like=True):
    line: Line
    number: int
    """From 1."""
    notice: bool | None = None
    """Whether a spy is there, unless that is secret. A search is never lied to."""

    @property
    def area(self) -> list[Suspect]:
        line_of = row_of if self.line == "row" else column_of
        return [who for who in SUSPECTS if line_of(who) == self.number - 1]


class Searched(Event, frozen=True):
    @property
    def cue(self) -> str:
        return "search"


class CaseState(Record, tag="case"):
    case: Case
    answer: Answer
    marks: list[Mark]
    clue_marks: list[ClueMark]
    pins: list[int]
    """The clues whose numbers are noted on the faces that they describe."""
    searches: list[Search]
    seconds: int = 0
    accused: Answer = ()
    resigned: bool = False
    hinted: bool = False

    @property
    def over(self) -> bool:
        return self.resigned or bool(self.accused)


class CaseView(Struct, frozen=True):
    case: Case
    marks: tuple[Mark, ...]
    clue_marks: tuple[ClueMark, ...]
    pins: tuple[int, ...]
    searches: tuple[Search, ...]
    seconds: int
    accused: Answer
    answer: Answer | None
    """It is `None` until the case is closed."""

    @property
    def searches_left(self) -> int:
        return MOST_SEARCHES - len(self.searches)

    def marked(self, mark: Mark) -> Answer:
        return tuple(who for who in SUSPECTS if self.marks[who] == mark)
