"""A player's record of each symbol of a set, as CSV for a teacher's spreadsheet."""

import csv
import io
import re

from games.nichimoto.charsets import Charset
from games.nichimoto.learner import Learner, Memory

HEADINGS = "symbol reading meaning level right wrong reviewed due stability taken_for".split()
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_TAKEN_AS_TEXT = re.compile(
    rf"^(?=[=+\-@'＝＋－＠]|\W*\d|(?:true|false)$|#[\w/]+[!?]?$|(?:{_MONTHS})[a-z]*\W*\d)"
    r"|(?<=;)(?= *[=+\-@])",
    re.IGNORECASE,
)
"""Where a spreadsheet would see a formula, number, date or error begin. Some split at `;`."""


def report(charset: Charset, learner: Learner) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(HEADINGS)
    for level, lesson in enumerate(charset.lessons, 1):
        for item in lesson:
            words = map(as_text, (item.symbol, item.reading, item.meaning))
            writer.writerow([*words, level, *_record(learner.memories.get(item.symbol))])
    return text.getvalue()


def as_text(cell: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would otherwise work out or convert."""
    return _NOT_TAKEN_AS_TEXT.sub("'", cell)


def _record(memory: Memory | None) -> list[object]:
    if memory is None:
        return [0, 0, "", "", "", ""]
    others = sorted(memory.taken_for.items(), key=lambda it: -it[1])
    taken_for = as_text(", ".join(f"{symbol} ({times})" for symbol, times in others))
    days = round(memory.stability)
    return [memory.right, memory.wrong, memory.reviewed, memory.due, days, taken_for]
