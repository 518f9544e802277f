"""The log: a line for each deed or, to fit all that a player has missed, for each turn."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypeAlias

from games.espionage.clues import Clue
from games.espionage.danger import spies_covered
from games.espionage.seats import Seat
from games.espionage.view import View
from tui.games.espionage import words
from tui.games.espionage.notebook import caveat
from tui.kit.canvas.panels import Line

LogRow: TypeAlias = tuple[int, ...]
"""The places in the record of the deeds on one line."""

WIDE = 40


def logged(view: View) -> list[int]:
    """List the record's indexes of the deeds that have a line in the log."""
    return [index for index, deed in enumerate(view.record) if deed.kind != "begin"]


def missed(view: View, people: Sequence[Seat]) -> list[int]:
    """List the deeds since these people's last turn, before the one that is being played."""
    turns = (it.turn for it in reversed(view.record) if it.seat in people and it.turn < view.turn)
    last = next(turns, 0)
    return [index for index in logged(view) if view.record[index].turn > last]


def by_turn(view: View, indexes: Sequence[int]) -> list[LogRow]:
    return [tuple(turn) for _, turn in groupby(indexes, lambda index: view.record[index].turn)]


def log_window(view: View, rows: int, chosen: int | None, news: Sequence[int] = ()) -> list[LogRow]:
    """Pick the log's last lines, or go as far back as it takes to show the chosen one.

    If the `news` would not all be among them, each line holds a whole turn.
    """
    lines = logged(view)
    if len(news) > rows and chosen is None:
        return by_turn(view, lines)[::-1][:rows][::-1]
    end = len(lines) if chosen not in lines else max(lines.index(chosen) + rows // 2 + 1, rows)
    return [(index,) for index in lines[:end][::-1][:rows][::-1]]


def log_lines(
    view: View,
    clues: Mapping[int, Clue],
    shown: Sequence[LogRow],
    width: int,
    chosen: int | None,
    people: Sequence[Seat],
) -> tuple[Line, ...]:
    lines: list[Line] = []
    for row in shown:
        deed = view.record[row[0]]
        lead = f"{words.spy_label(deed.seat)} "
        if width >= WIDE:
            lead = f"Turn {deed.turn:<3} {words.spy_name(deed.seat)} "
        if len(row) > 1:
            rest = _whole_turn(view, row)
        else:
            rest = _one_deed(view, row[0], clues.get(row[0]), width - len(lead), people)
        line = ((lead, "sky" if words.is_ally(view, deed.seat) else "alarm"), *rest)
        lines.append(tuple((text, "night on gold") for text, _ in line) if chosen in row else line)
    return tuple(lines) or ((("Nothing yet.", "muted"),),)


def covered_by(view: View, index: int) -> list[Seat]:
    return [] if view.group is None else spies_covered(view.record, index, view.group)


def _one_deed(
    view: View, index: int, clue: Clue | None, width: int, people: Sequence[Seat]
) -> Line:
    deed, verdicts, ink = view.record[index], [""], "mint"
    text = words.in_brief(deed)
    if deed.lie:
        verdicts, ink = [f"false {words.answer(bool(deed.notice))}", "false"], "gold"
    elif deed.notice is not None:
        doubt = caveat(clue) if clue else ""
        verdicts = [words.answer(deed.notice) + doubt, ("!" if deed.notice else "×") + doubt]
        spent = clue and (clue.stale or clue.explained)
        ink = "muted" if spent else "alarm" if deed.notice else "mint"
    elif deed.kind == "assassinate" and deed.other is not None:
        verdicts, ink = (
            [f"{words.spy_name(deed.other)}!", f"{words.spy_label(deed.other)}!"],
            "alarm",
        )
    elif covered := covered_by(view, index):
        who = "you" if covered == list(people) else "+".join(map(words.spy_label, covered))
        verdicts, ink = [f"covered {who}", f"on {who}", "on us"], "logo-2"
    verdict = next((it for it in verdicts if len(text + it) < width), verdicts[-1])
    text = text.ljust(width - len(verdict))
    return (text, "gold" if deed.kind == "assassinate" else "paper"), (verdict, ink)


def _whole_turn(view: View, row: LogRow) -> Line:
    line: Line = ()
    deeds = {index: view.record[index] for index in row}
    for index, deed in deeds.items():
        if deed.kind == "discard":
            continue
        ink = "gold" if deed.kind == "assassinate" else "paper"
        line += ((f"{' ' if line else ''}{words.in_a_word(deed)}", ink),)
        if deed.notice is not None:
            line += (("!", "alarm") if deed.notice else ("×", "mint"),)
        elif covered_by(view, index):
            line += (("◂", "logo-2"),)
    discards = sum(deed.kind == "discard" for deed in deeds.values())
    if discards:
        line += ((f" -{discards}" if line else f"discards {discards}", "muted"),)
    return line
