"""The Informer, who deals, answers searches, and keeps the record."""

from typing import Any

from numpy.random import RandomState

from games.engine.chance import Purpose, stream
from games.espionage import crowd, numbers
from games.espionage.actions import Play
from games.espionage.crowd import CROWD, Area, Person
from games.espionage.numbers import DECK, SEARCHES, Card
from games.espionage.state import Deed, Seat, Spy, Table, Trick, group_of
from games.espionage.view import is_over


def deal(seed: int, spies_a_side: int, level: str) -> Table:
    chance, seats = stream(seed, Purpose.GENERATION), 2 * spies_a_side
    deck = _shuffled([card for card, count in DECK.items() for _ in range(count)], chance)
    spies = [Spy(CROWD[index], []) for index in chance.permutation(len(CROWD))[:seats]]
    table = Table(seed, level, spies, deck, chance.randint(2), [seats - 2, seats - 1], [{}, {}])
    for spy in spies:
        _draw(table, spy, numbers.OPENING_HAND)
    _begin_turn(table)
    return table


def play(table: Table, chosen: Play) -> None:
    """Even a card played face down goes straight to the discards, where nobody may look."""
    card, target = chosen.card, chosen.target
    _give_up_card(table, table.spy, card)
    table.played.append(card)
    if card in SEARCHES:
        _search(table, card, chosen.area or crowd.around(table.spy.identity))
    elif card == "assassinate" and target:
        _assassinate(table, target)
    elif card == "interfere" and target is not None:
        _interfere(table, target)
    elif card == "change":
        _change_identity(table)
    else:
        table.spy.tricks.append(Trick(numbers.LASTS[card], bait=target))
        _note(table, card, person=target)
    _go_on(table)


def discard(table: Table, card: Card) -> None:
    _give_up_card(table, table.spy, card)
    _note(table, "discard", card=card)
    if table.phase == "cut":
        end_turn(table)
    else:
        table.phase = "play"
        _go_on(table)


def end_turn(table: Table) -> None:
    hand = table.spy.hand
    if len(hand) > numbers.HAND_LIMIT or hand.count("assassinate") > numbers.ASSASSINATE_LIMIT:
        table.phase = "cut"
    else:
        _begin_turn(table)


def _go_on(table: Table) -> None:
    if table.phase == "play" and len(table.played) == numbers.PLAYS and not is_over(table):
        end_turn(table)


def _begin_turn(table: Table) -> None:
    table.turn += 1
    if is_over(table):
        return
    group, seats = (table.black + table.turn - 1) % 2, len(table.spies)
    rota = ((table.last_to_move[group] + step) % seats for step in range(2, seats + 1, 2))
    table.seat = table.last_to_move[group] = next(seat for seat in rota if table.spies[seat].alive)
    table.phase, table.played, spy = "play", [], table.spy
    spy.tricks = [Trick(it.turns_left - 1, it.bait) for it in spy.tricks if it.turns_left > 1]
    _draw(table, spy, numbers.DRAW if table.turn > 1 else numbers.FIRST_DRAW)
    _note(table, "begin")


def _search(table: Table, card: Card, area: Area) -> None:
    enemies = table.living(1 - group_of(table.seat))
    present = [spy for spy in enemies if spy.identity in area]
    seen = any(all(trick.bait for trick in spy.tricks) for spy in present)
    notice = seen or any(trick.bait in area for spy in enemies for trick in spy.tricks)
    lie = None if notice == bool(present) else "bait" if notice else "disguise"
    _note(table, card, area=area, notice=notice, lie=lie)


def _assassinate(table: Table, victim: Person) -> None:
    table.dead.append(victim)
    seat = next((at for at, spy in enumerate(table.spies) if spy.identity == victim), None)
    if seat is not None:
        spy = table.spies[seat]
        table.discards += spy.hand
        spy.alive, spy.hand, spy.tricks = False, [], []
    elif table.spy.hand:
        table.phase = "forfeit"
    _note(table, "assassinate", person=victim, other=seat)


def _interfere(table: Table, seat: Seat) -> None:
    spy = table.spies[seat]
    card = spy.hand[_chance(table).randint(len(spy.hand))]
    _give_up_card(table, spy, card)
    _note(table, "interfere", other=seat, card=card)


def _change_identity(table: Table) -> None:
    taken = [*table.dead, *(spy.identity for spy in table.spies)]
    civilians = [person for person in CROWD if person not in taken]
    table.spy.identity = civilians[_chance(table).randint(len(civilians))]
    _note(table, "change", person=table.spy.identity)


def _draw(table: Table, spy: Spy, cards: int) -> None:
    """The deck outnumbers all that the hands can hold, so there is always a card."""
    for _ in range(cards):
        if not table.deck:
            table.deck, table.discards = _shuffled(table.discards, _chance(table)), []
        spy.hand.append(table.deck.pop())
    spy.hand.sort(key=list(DECK).index)


def _give_up_card(table: Table, spy: Spy, card: Card) -> None:
    spy.hand.remove(card)
    table.discards.append(card)


def _shuffled(cards: list[Card], chance: RandomState) -> list[Card]:
    return [cards[index] for index in chance.permutation(len(cards))]


def _chance(table: Table) -> RandomState:
    table.draws_of_chance += 1
    return stream(table.seed, Purpose.RULES, table.draws_of_chance)


def _note(table: Table, kind: Any, **details: Any) -> None:
    identities = tuple(spy.identity for spy in table.spies)
    table.record.append(Deed(table.turn, table.seat, kind, identities=identities, **details))
