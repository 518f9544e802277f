"""The lists beside the crowd: who is playing, and what has happened."""

from collections.abc import Mapping

from rich.cells import set_cell_size

from games.espionage.clues import Clue
from games.espionage.seats import Seat, group_of
from games.espionage.state import Deed
from games.espionage.view import View
from tui.games.espionage import words
from tui.games.espionage.cards import ICONS
from tui.games.espionage.cast import called
from tui.games.espionage.notebook import caveat
from tui.kit.canvas.panels import Line

WIDE = 34
SHARED_ROW_COLUMNS = 5


def seats_by_row(view: View, rows: int) -> list[list[Seat]]:
    """Arrange the seats in rows, the viewer's own group first."""
    own, other = (
        list(range(group, len(view.spies), 2)) for group in (view.group or 0, 1 - (view.group or 0))
    )
    enemy_rows = [[seat] for seat in other] if rows >= len(view.spies) else [other]
    return [[seat] for seat in own] + enemy_rows


def spy_lines(
    view: View, rows: int, width: int, names: Mapping[Seat, str], aimed_at: Seat | None
) -> tuple[Line, ...]:
    lines = []
    for seats in seats_by_row(view, rows):
        line: Line = ()
        for seat in seats:
            spy, ink = view.spies[seat], "sky" if words.is_ally(view, seat) else "alarm"
            label = f"{'▸' if seat == view.seat and not view.over else ' '}{seat + 1}"
            if len(seats) > 1:
                pieces: Line = ((label, ink), (f"▮{spy.cards} " if spy.alive else "†  ", "muted"))
            else:
                pieces = ((label + " ", ink), *_details(view, seat, width, names.get(seat, "bot")))
            line += (
                tuple((text, "night on gold") for text, _ in pieces) if seat == aimed_at else pieces
            )
        lines.append(line)
    return tuple(lines)


def _details(view: View, seat: Seat, width: int, played_by: str) -> Line:
    spy = view.spies[seat]
    colour = words.group_name(view, group_of(seat))
    name = called(spy.identity) if spy.identity else f"{colour} spy"
    cards = "▮" * spy.cards if spy.hand is None else "".join(ICONS[card] for card in spy.hand)
    kind = f"{colour} {set_cell_size(played_by, 6)} " if width >= WIDE else ""
    name = "unknown" if kind and not spy.identity else name
    return (
        (kind, "muted"),
        (f"{name:<11}", "paper" if spy.alive else "muted"),
        (cards if spy.alive else "dead", "gold" if spy.hand else "muted"),
    )


def logged(view: View) -> list[int]:
    """List the record's indexes of the deeds that have a line in the log."""
    return [index for index, deed in enumerate(view.record) if deed.kind != "begin"]


def log_line(view: View, deed: Deed, clue: Clue | None, width: int, chosen: bool) -> Line:
    verdict = ""
    if deed.notice is not None:
        verdict = words.answer(deed.notice) + ("!" if deed.lie else caveat(clue) if clue else "")
    lead = (
        f"{deed.turn:>3} · {words.spy_name(deed.seat)} " if width >= WIDE else f"S{deed.seat + 1} "
    )
    if len(lead + words.in_brief(deed) + verdict) >= width:
        verdict = verdict.replace(words.answer(False), "×")
    text = words.in_brief(deed).ljust(width - len(lead) - len(verdict))
    spent = clue and (clue.stale or clue.explained)
    pieces = (
        (lead, "sky" if words.is_ally(view, deed.seat) else "alarm"),
        (text, "gold" if deed.kind == "assassinate" else "paper"),
        (verdict, "muted" if spent else "alarm" if deed.notice else "mint"),
    )
    return tuple((text, "night on gold") for text, _ in pieces) if chosen else pieces


def log_window(view: View, rows: int, chosen: int | None) -> list[int]:
    """Pick the log's last lines, or go as far back as it takes to show the chosen one."""
    lines = logged(view)
    end = len(lines) if chosen not in lines else max(lines.index(chosen) + rows // 2 + 1, rows)
    return lines[:end][-rows:]


def log_lines(
    view: View, clues: Mapping[int, Clue], shown: list[int], width: int, chosen: int | None
) -> tuple[Line, ...]:
    lines = tuple(
        log_line(view, view.record[at], clues.get(at), width, at == chosen) for at in shown
    )
    return lines or ((("Nothing yet.", "muted"),),)
