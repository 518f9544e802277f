"""A group's view as plain data, for programs. It is made from that view and nothing else.

Spies are numbered from 1, as on the screen and in `interfere 2`.
"""

from typing import Any

from games.engine.game import Observation
from games.espionage.numbers import LAST_TURN
from games.espionage.seats import Group, Seat, group_of
from games.espionage.state import Deed
from games.espionage.view import View


def observation_of(view: View, seat: Seat) -> Observation:
    group = group_of(seat)
    return {
        "you": seat + 1,
        "to_move": None if view.over else view.seat + 1,
        "winner": None if view.loser is None else _color(view, 1 - view.loser),
        "turn": view.turn,
        "last_turn": LAST_TURN,
        "phase": view.phase,
        "plays_left": view.plays_left,
        "has_assassinated": view.has_assassinated,
        "spies": [_spy(view, at, group) for at in range(len(view.spies))],
        "dead": list(view.dead),
        "marks": {
            note: sorted(person for person, it in view.notes.items() if it == note)
            for note in ("suspect", "innocent")
        },
        "history": [_deed(deed) for deed in view.record],
    }


def _color(view: View, group: Group) -> str:
    return "black" if group == view.black else "white"


def _spy(view: View, seat: Seat, own_group: Group) -> dict[str, Any]:
    spy = view.spies[seat]
    is_seen = spy.hand is not None
    return {
        "spy": seat + 1,
        "group": _color(view, group_of(seat)),
        "ally": group_of(seat) == own_group,
        "alive": spy.alive,
        "cards": spy.cards,
        "identity": spy.identity,
        "hand": list(spy.hand or ()) if is_seen else None,
        "disguised": spy.disguised if is_seen else None,
        "baits": list(spy.baits) if is_seen else None,
    }


def _deed(deed: Deed) -> dict[str, Any]:
    """Write a line of the record, leaving out each part that is empty or secret."""
    line: dict[str, Any] = {"turn": deed.turn, "spy": deed.seat + 1, "did": deed.kind}
    if deed.area:
        line["area"] = list(deed.area)
    if deed.notice is not None:
        line["found"] = deed.notice
    if deed.person:
        line["person"] = deed.person
    if deed.other is not None:
        line["victim"] = deed.other + 1
    if deed.card:
        line["card"] = deed.card
    line["identities"] = [who or None for who in deed.identities]
    return line
