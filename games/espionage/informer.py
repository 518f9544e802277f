"""The Informer, who deals, answers searches, and keeps the record."""

from typing import Any

from numpy.random import RandomState

from games.engine.chance import Purpose, pick, shuffled, stream
from games.espionage import crowd, numbers
from games.espionage.actions import Play
from games.espionage.crowd import CROWD, Area, Person
from games.espionage.numbers import DECK, SEARCHES, Card
from games.espionage.seats import Seat, group_of
from games.espionage.state import Deed, Spy, State, Trick
from games.espionage.view import is_over


def deal(seed: int, spies_a_side: int, level: str, rules: int) -> State:
    chance, seats = stream(seed, Purpose.GENERATION), 2 * spies_a_side
    deck = shuffled([card for card, count in DECK.items() for _ in range(count)], chance)
    spies = [Spy(identity, []) for identity in shuffled(CROWD, chance)[:seats]]
    state = State(
        seed=seed,
        level=level,
        spies=spies,
        deck=deck,
        black=chance.randint(2),
        last_to_move=[seats - 2, seats - 1],
        notes=[{}, {}],
    )
    state.rules = rules
    for spy in spies:
        _draw(state, spy, state.numbers.opening_hand)
    _begin_turn(state)
    return state


def play(state: State, chosen: Play) -> None:
    """Play a card. Even a face-down one goes straight to the discards, where nobody may look."""
    card, target = chosen.card, chosen.target
    _give_up_card(state, state.spy, card)
    state.played.append(card)
    if card in SEARCHES:
        _search(state, card, chosen.area or crowd.around(state.spy.identity))
    elif card == "assassinate" and target:
        _assassinate(state, target)
    elif card == "interfere" and target is not None:
        _interfere(state, target)
    elif card == "change":
        _change_identity(state)
    else:
        state.spy.tricks.append(Trick(numbers.LASTS[card], bait=target))
        _note(state, card, person=target)
    _go_on(state)


def discard(state: State, card: Card) -> None:
    _give_up_card(state, state.spy, card)
    _note(state, "discard", card=card)
    if state.phase == "cut":
        end_turn(state)
    else:
        state.phase = "play"
        _go_on(state)


def end_turn(state: State) -> None:
    hand = state.spy.hand
    if (
        len(hand) > state.numbers.hand_limit
        or hand.count("assassinate") > state.numbers.assassinate_limit
    ):
        state.phase = "cut"
    else:
        _begin_turn(state)


def _go_on(state: State) -> None:
    if state.phase == "play" and len(state.played) == state.numbers.plays and not is_over(state):
        end_turn(state)


def _begin_turn(state: State) -> None:
    state.turn += 1
    if is_over(state):
        return
    group, seats = (state.black + state.turn - 1) % 2, len(state.spies)
    rota = ((state.last_to_move[group] + step) % seats for step in range(2, seats + 1, 2))
    state.seat = state.last_to_move[group] = next(seat for seat in rota if state.spies[seat].alive)
    state.phase, state.played, spy = "play", [], state.spy
    spy.tricks = [Trick(it.turns_left - 1, it.bait) for it in spy.tricks if it.turns_left > 1]
    _draw(state, spy, state.numbers.draw if state.turn > 1 else state.numbers.first_draw)
    _note(state, "begin")


def _search(state: State, card: Card, area: Area) -> None:
    enemies = state.living(1 - group_of(state.seat))
    present = [spy for spy in enemies if spy.identity in area]
    seen = any(all(trick.bait for trick in spy.tricks) for spy in present)
    notice = seen or any(trick.bait in area for spy in enemies for trick in spy.tricks)
    lie = None if notice == bool(present) else "bait" if notice else "disguise"
    _note(state, card, area=area, notice=notice, lie=lie)


def _assassinate(state: State, victim: Person) -> None:
    state.dead.append(victim)
    seat = next((at for at, spy in enumerate(state.spies) if spy.identity == victim), None)
    if seat is not None:
        spy = state.spies[seat]
        state.discards += spy.hand
        spy.alive, spy.hand, spy.tricks = False, [], []
    elif state.spy.hand:
        state.phase = "forfeit"
    _note(state, "assassinate", person=victim, other=seat)


def _interfere(state: State, seat: Seat) -> None:
    spy = state.spies[seat]
    card = pick(spy.hand, _chance(state))
    _give_up_card(state, spy, card)
    _note(state, "interfere", other=seat, card=card)


def _change_identity(state: State) -> None:
    taken = [*state.dead, *(spy.identity for spy in state.spies)]
    civilians = [person for person in CROWD if person not in taken]
    state.spy.identity = pick(civilians, _chance(state))
    _note(state, "change", person=state.spy.identity)


def _draw(state: State, spy: Spy, cards: int) -> None:
    """Draw cards for a spy. The deck outnumbers what all hands can hold, so one is always there."""
    for _ in range(cards):
        if not state.deck:
            state.deck, state.discards = shuffled(state.discards, _chance(state)), []
        spy.hand.append(state.deck.pop())
    spy.hand.sort(key=list(DECK).index)


def _give_up_card(state: State, spy: Spy, card: Card) -> None:
    spy.hand.remove(card)
    state.discards.append(card)


def _chance(state: State) -> RandomState:
    state.draws_of_chance += 1
    return stream(state.seed, Purpose.RULES, state.draws_of_chance)


def _note(state: State, kind: Any, **details: Any) -> None:
    identities = tuple(spy.identity for spy in state.spies)
    state.record.append(Deed(state.turn, state.seat, kind, identities=identities, **details))
