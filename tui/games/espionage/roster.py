"""The list of spies: who they are, how much danger they are in, and what they hold."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple

from games.espionage.numbers import SEARCHES, Card
from games.espionage.seats import Seat, group_of
from games.espionage.view import View
from textfiles.text import counted
from tui.games.espionage import words
from tui.games.espionage.cards import SHORT_NAMES
from tui.games.espionage.cast import called
from tui.games.espionage.exposure import Exposure
from tui.kit.canvas.panels import Line
from tui.kit.look.clusters import shortened, text_width

WIDE = 40
ROOM_FOR_FULL_NAMES = 30
NAME_COLUMNS = 6
GROUP_COLUMNS, SEAT_COLUMNS = 8, 3
"""In a row that holds a whole group, the width of its name and of each spy's."""
HOLDS = "  holds "
FIRST_NAMED: tuple[Card, ...] = (
    "assassinate",
    "change",
    "disguise",
    "bait",
    "interfere",
    *SEARCHES,
)


class Row(NamedTuple):
    kind: Literal["spy", "hand", "group"]
    seats: list[Seat]

    def column_of(self, seat: Seat) -> int:
        return GROUP_COLUMNS + SEAT_COLUMNS * self.seats.index(seat) if self.kind == "group" else 0

    def seat_at(self, column: int) -> Seat | None:
        return next((it for it in reversed(self.seats) if self.column_of(it) <= column), None)


def rows_of(view: View, height: int, holder: Seat | None) -> list[Row]:
    """Arrange the seats, the viewer's group first. The hand of `holder` is shown as cards."""
    group, seats = view.group or 0, len(view.spies)
    own, other = (list(range(it, seats, 2)) for it in (group, 1 - group))
    mates = [seat for seat in own if seat != holder and view.spies[seat].hand]
    rows_of_others = 1 if view.spies[other[0]].hand is None else len(other)
    mates = mates if len(own) + len(mates) + rows_of_others <= height else []
    rows = []
    for seat in own:
        rows += [Row("spy", [seat]), Row("hand", [seat])] if seat in mates else [Row("spy", [seat])]
    if len(rows) + len(other) <= height:
        return rows + [Row("spy", [seat]) for seat in other]
    living = view.seats(1 - group)
    return [*rows, Row("spy" if len(living) == 1 else "group", living)]


def roster_lines(
    view: View,
    rows: list[Row],
    width: int,
    names: Mapping[Seat, str],
    exposure: Exposure | None,
    aimed_at: Seat | None,
) -> tuple[Line, ...]:
    lines: list[Line] = []
    for kind, seats in rows:
        if kind == "group":
            lines.append(_whole_group(view, seats, width, aimed_at))
        elif kind == "hand":
            held = hand_in_words(view.spies[seats[0]].hand or (), width - len(HOLDS))
            lines.append(((HOLDS, "muted"), (held, "gold")))
        else:
            (seat,) = seats
            details = _details(view, seat, width, names.get(seat, "bot"), exposure)
            line = _label(view, seat, aimed_at), *details
            lines.append(
                tuple((it, "night on gold") for it, _ in line) if seat == aimed_at else line
            )
    return tuple(lines)


def hand_in_words(hand: tuple[Card, ...], width: int) -> str:
    """Name the cards that matter most, and count those that there is no room for."""
    counts = Counter(sorted(hand, key=FIRST_NAMED.index))
    names = words.CARD_NAMES if width >= ROOM_FOR_FULL_NAMES else words.CARD_NAMES | SHORT_NAMES
    named = [names[card] + (f" ({count})" if count > 1 else "") for card, count in counts.items()]
    for shown in range(len(named), 0, -1):
        rest = len(hand) - sum(list(counts.values())[:shown])
        if len(text := ", ".join(named[:shown]) + (f" +{rest}" if rest else "")) <= width:
            return text
    return counted(len(hand), "card")


def _label(view: View, seat: Seat, aimed_at: Seat | None) -> tuple[str, str]:
    marker = "▸" if seat == view.seat and not view.over else " "
    ink = "sky" if words.is_ally(view, seat) else "alarm"
    return marker + words.spy_label(seat), "night on gold" if seat == aimed_at else ink


def _whole_group(view: View, living: list[Seat], width: int, aimed_at: Seat | None) -> Line:
    name = words.group_name(view, 1) if view.group is None else "Enemies"
    line: Line = ((f" {name}".ljust(GROUP_COLUMNS), "paper"),)
    line += tuple(_label(view, seat, aimed_at) for seat in living)
    if not living:
        return *line, (" all dead", "muted")
    held = " " + counted(sum(view.spies[seat].cards for seat in living), "card")
    room = width - GROUP_COLUMNS - SEAT_COLUMNS * len(living)
    return line if view.over or len(held) > room else (*line, (held, "muted"))


def _details(view: View, seat: Seat, width: int, played_by: str, exposure: Exposure | None) -> Line:
    spy, colour = view.spies[seat], words.group_name(view, group_of(seat))
    unknown = f"{colour} spy" if view.group is None else "Enemy"
    name = called(spy.identity) if spy.identity else unknown
    line: Line = ((f" {name:<9} ", "paper" if spy.alive else "muted"),)
    if width >= WIDE:
        player = shortened(played_by, NAME_COLUMNS)
        player += " " * (NAME_COLUMNS - text_width(player))
        line += ((f"{colour} {player} ", "muted"),)
    if not spy.alive:
        return *line, ("dead", "muted")
    if exposure and spy.identity and words.is_ally(view, seat):
        odds = words.percent(exposure.chance(spy.identity))
        return *line, *exposure.gauge(spy.identity), (f"{odds:>4}", "muted")
    if not view.over:
        return *line, (counted(spy.cards, "card"), "muted")
    side = "your spy" if words.is_ally(view, seat) else "enemy"
    return *line, (colour if view.group is None else side, "muted")
