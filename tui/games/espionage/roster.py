"""The list of spies: who they are, how exposed, and what they hold."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from games.espionage.numbers import SEARCHES, Card
from games.espionage.seats import Seat, group_of
from games.espionage.view import View
from tui.games.espionage import words
from tui.games.espionage.cards import SHORT_NAMES
from tui.games.espionage.cast import called
from tui.games.espionage.exposure import Exposure
from tui.kit.canvas.panels import Line
from tui.kit.look.clusters import shortened, text_width

WIDE = 40
NAME_COLUMNS = 6
INDENT = "   "
FIRST_NAMED: tuple[Card, ...] = (
    "assassinate",
    "change",
    "disguise",
    "bait",
    "interfere",
    *SEARCHES,
)


class Row(NamedTuple):
    seats: list[Seat]
    is_hand: bool = False


def rows_of(view: View, height: int, holder: Seat | None) -> list[Row]:
    """Arrange the seats, the viewer's group first. The hand of `holder` is shown as cards."""
    group, seats = view.group or 0, len(view.spies)
    own, other = (list(range(it, seats, 2)) for it in (group, 1 - group))
    mates = [seat for seat in own if seat != holder and view.spies[seat].hand]
    rows_of_others = 1 if view.spies[other[0]].hand is None else len(other)
    mates = mates if len(own) + len(mates) + rows_of_others <= height else []
    rows = [Row([seat], it) for seat in own for it in (False, True) if not it or seat in mates]
    is_room = len(rows) + len(other) <= height
    return rows + ([Row([seat]) for seat in other] if is_room else [Row(other)])


def roster_lines(
    view: View,
    rows: list[Row],
    width: int,
    names: Mapping[Seat, str],
    exposure: Exposure | None,
    aimed_at: Seat | None,
) -> tuple[Line, ...]:
    lines: list[Line] = []
    for seats, is_hand in rows:
        if is_hand:
            held = hand_in_words(view.spies[seats[0]].hand or (), width - len(INDENT))
            lines.append(((INDENT + held, "gold"),))
            continue
        line: Line = ()
        for seat in seats:
            ink = "sky" if words.is_ally(view, seat) else "alarm"
            label = f"{'▸' if seat == view.seat and not view.over else ' '}{seat + 1}", ink
            if len(seats) > 1:
                pieces: Line = label, (_in_brief(view, seat, width // len(seats) - 2), "muted")
            else:
                pieces = label, *_details(view, seat, width, names.get(seat, "bot"), exposure)
            line += tuple((it, "night on gold") for it, _ in pieces) if seat == aimed_at else pieces
        lines.append(line)
    return tuple(lines)


def hand_in_words(hand: tuple[Card, ...], width: int) -> str:
    """Name the cards that matter most, and count those that there is no room for."""
    counts = Counter(sorted(hand, key=FIRST_NAMED.index))
    named = [
        SHORT_NAMES.get(card, words.CARD_NAMES[card]) + (f" ({count})" if count > 1 else "")
        for card, count in counts.items()
    ]
    for shown in range(len(named), 0, -1):
        rest = len(hand) - sum(list(counts.values())[:shown])
        if len(text := ", ".join(named[:shown]) + (f" +{rest}" if rest else "")) <= width:
            return text
    return words.count_of_cards(len(hand))


def _in_brief(view: View, seat: Seat, width: int) -> str:
    spy = view.spies[seat]
    ways = f": {words.count_of_cards(spy.cards)}", f"▮{spy.cards}"
    if not spy.alive:
        ways = ": dead", "†"
    elif view.over:
        ways = f" {called(spy.identity or 1)}", f"={spy.identity}"
    return next(it for it in ways if len(it) <= width).ljust(width)


def _details(view: View, seat: Seat, width: int, played_by: str, exposure: Exposure | None) -> Line:
    spy = view.spies[seat]
    colour = words.group_name(view, group_of(seat))
    name = called(spy.identity) if spy.identity else f"{colour} spy"
    line: Line = ((f" {name:<9} ", "paper" if spy.alive else "muted"),)
    if width >= WIDE:
        player = shortened(played_by, NAME_COLUMNS)
        line += ((f"{colour} {player}{' ' * (NAME_COLUMNS - text_width(player))} ", "muted"),)
    if not spy.alive:
        return *line, ("dead", "muted")
    if exposure and spy.identity and words.is_ally(view, seat):
        odds = words.percent(exposure.chance(spy.identity))
        known = " exposed" if width >= WIDE + 4 else ""
        return *line, *exposure.gauge(spy.identity), (f" {odds:>3}{known}", "muted")
    return *line, ("" if view.over else words.count_of_cards(spy.cards), "muted")
