"""Deciding which column holds the symbols, which the readings, and which the meanings."""

import re
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple
from unicodedata import numeric

from games.nichimoto.importing.cells import SPREADSHEET_ERROR
from games.nichimoto.importing.headings import READINGS, SIDES, SYMBOLS, Role, name_of, role_of
from games.nichimoto.importing.scripts import DIGITS, HAN, KANA, ON_A_KEYBOARD, main_script
from games.nichimoto.items import LONGEST_READING
from textfiles.text import BadFile, quoted

MOST_LABELS = 30
_CODE = re.compile(
    rf"{SPREADSHEET_ERROR}|\w+://.*|[\w./\\-]+\.(?i:mp3|wav|ogg|m4a|png|jpe?g|gif|svg|webp)"
    r"|(?=.*\d)(?i:[\da-f-]{8,}|(u\+|0x)[\da-f]+)"
    r"|(?=[!-~]{8,}$).*[a-z].*[A-Z].*",
)
"""An error, a link, a file's name, a hexadecimal id, or one of Anki's."""
_SUM = re.compile(r"\d+ ?[+x×*÷] ?\d+ ?=?")
_GRAMMAR = re.compile(
    r"(?i)\(?(n|v|vt|vi|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|pronoun|preposition"
    r"|particle|phrase|m|f|der|die|das|el|la|le|true|false)\.?\)?"
)


class Content(Enum):
    WORDS = auto()
    LABELS = auto()
    """A few values that repeat, such as parts of speech."""
    NUMBERS = auto()
    CODES = auto()
    LITTLE = auto()
    """Most of its cells are empty."""


class Column(NamedTuple):
    at: int
    """Its index among the cells of a row."""
    heading: str
    samples: list[str]
    script: str
    content: Content
    role: Role | None

    @property
    def is_foreign(self) -> bool:
        return self.script not in ON_A_KEYBOARD

    def __str__(self) -> str:
        return f"column {self.at + 1}" + (f" ({quoted(self.heading)})" if self.heading else "")


class Choice(NamedTuple):
    symbol: Column
    reading: Column
    meaning: Column | None = None


class UnclearColumns(BadFile):
    """A table whose columns the player must choose."""

    def __init__(self, source: Path | str, doubt: str, columns: list[Column]) -> None:
        advice = "import it with --symbol and --reading, each a column's heading or number"
        super().__init__(source, f"{doubt}; {advice}")
        self.doubt, self.columns = doubt, columns


def described(index: int, heading: str, cells: list[str], is_reserved: bool) -> Column:
    """Describe a column by a sample of its cells."""
    filled = [cell[: 2 * LONGEST_READING] for cell in cells if cell]
    script = main_script(filled)
    if len(filled) * 2 < len(cells):
        content = Content.LITTLE
    else:
        content = Content.CODES if is_reserved else _content_of(filled, script)
    return Column(index, heading, filled, script, content, role_of(heading))


def with_two_sides(columns: list[Column]) -> list[Column]:
    """Count a column such as `Sentence` or `Note` as an aside only if a card can do without it."""
    numbers = [it for it in columns if it.content == Content.NUMBERS]
    sides = _with_words(columns) + [it for it in numbers if it.role not in (None, Role.ASIDE)]
    if len(sides) > 1 or sum(it.content == Content.WORDS for it in columns) != 2:
        return columns
    return [
        it._replace(role=None) if (it.role, it.content) == (Role.ASIDE, Content.WORDS) else it
        for it in columns
    ]


def _content_of(cells: list[str], script: str) -> Content:
    def mostly(test: Callable[[str], object]) -> bool:
        return sum(bool(test(cell)) for cell in cells) * 3 > len(cells) * 2

    def are_few(values: set[str]) -> bool:
        return len(values) <= min(len(cells) // 2, MOST_LABELS)

    if mostly(_CODE.fullmatch):
        return Content.CODES
    stems = {re.sub(r"[0-9]+", "", cell) for cell in cells}
    if script == DIGITS or (mostly(re.compile("[0-9]").search) and are_few(stems)):
        return Content.NUMBERS
    return Content.LABELS if are_few(set(cells)) or mostly(_GRAMMAR.fullmatch) else Content.WORDS


def choose(
    source: Path | str, columns: list[Column], symbol: Column | None, reading: Column | None
) -> Choice:
    """Work out whichever of the two columns the player has not named."""
    if not (symbol or reading):
        symbol, reading = _by_headings(columns)
    if not (symbol := symbol or _symbols_among([it for it in columns if it != reading])):
        raise UnclearColumns(source, "no column clearly holds the symbols", columns)
    if not (reading := reading or _readings_for(symbol, columns)):
        raise UnclearColumns(source, f"it is not clear what answers {symbol}", columns)
    return Choice(symbol, reading, _meanings_beside(symbol, reading, columns))


def _by_headings(columns: list[Column]) -> tuple[Column | None, Column | None]:
    usable = [it for it in columns if it.content not in (Content.LITTLE, Content.CODES)]
    symbols = [it for it in usable if name_of(it.heading) in SYMBOLS]
    readings = [it for name in READINGS for it in usable if name_of(it.heading) == name]
    if not (symbols and readings):
        return None, None
    symbol = min(symbols, key=lambda it: (name_of(it.heading) != "symbol", not it.is_foreign))
    reading = next((it for it in readings if it.content != Content.LABELS), readings[0])
    if name_of(symbol.heading) in SIDES and reading.is_foreign and not symbol.is_foreign:
        return reading, symbol
    return symbol, reading


def _with_words(columns: list[Column]) -> list[Column]:
    return [it for it in columns if it.content == Content.WORDS and it.role != Role.ASIDE]


def _symbols_among(columns: list[Column]) -> Column | None:
    """Prefer the script being learned, then what the header says, and then the first column."""
    worded = _with_words(columns)
    if foreign := [it for it in worded if it.is_foreign]:
        named = [it for it in foreign if it.role not in (Role.SOUND, Role.MEANING)]
        first, *others = named or foreign
        kanji = (it for it in others if first.script == KANA and it.script == HAN)
        return next((it for it in kanji if it.role != Role.LANGUAGE), first)
    unanswering = [it for it in worded if it.role not in (Role.SOUND, Role.MEANING)]
    named = [it for it in unanswering if it.role in (Role.SYMBOL, Role.LANGUAGE)]
    sums = [it for it in columns[:1] if all(map(_SUM.fullmatch, it.samples))]
    return next(iter(sums or named or unanswering or worded), None)


def _readings_for(symbol: Column, columns: list[Column]) -> Column | None:
    others = [it for it in columns if it != symbol]
    worded = _with_words(others)
    # Numbers can be answers, as they are for 一 and 二, but those before a symbol count rows.
    beside = next((it for it in others if it.at > symbol.at and it.role != Role.ASIDE), None)
    if beside and beside.content in (Content.LABELS, Content.NUMBERS):
        are_numerals = all(numeric(cell[0], None) is not None for cell in symbol.samples)
        is_rivalled = worded or (beside.script == DIGITS and others[0].at < symbol.at)
        if not is_rivalled or (are_numerals and beside.script == DIGITS):
            return beside
        if beside.script == DIGITS and not beside.heading:
            return None
    if not worded:
        return None
    # Another way to write the symbol, such as 馬 beside 马, is no answer to it.
    answers = [it for it in worded if not (it.is_foreign and it.script in (symbol.script, HAN))]
    answers = answers or worded
    first = min([symbol, *worded])
    if len(answers) == 1 or (first == symbol and answers[0] == worded[0]):
        return answers[0]
    named = (it for role in (Role.SOUND, Role.MEANING) for it in answers if it.role == role)
    return next(named, None)


def _meanings_beside(symbol: Column, reading: Column, columns: list[Column]) -> Column | None:
    """Take a column that is headed as meanings, or else the only other one of plain words."""
    spare = [it for it in _with_words(columns) if it not in (symbol, reading)]
    if reading.role == Role.MEANING:
        return None
    if named := [it for it in spare if it.role == Role.MEANING]:
        return named[0]
    is_alone = len(spare) == 1 and not spare[0].heading and not spare[0].is_foreign
    return spare[0] if is_alone and symbol.is_foreign else None
