"""Playing a room: stepping, missing, and what the cat finds there."""

from collections.abc import Sequence
from string import ascii_lowercase

from games.engine.chance import shuffled
from games.engine.game import Event, IllegalAction
from games.nichimoto import corridor, dealing
from games.nichimoto.dealing import chance_of
from games.nichimoto.events import (
    Collected,
    JewelsMoved,
    Missed,
    RoomCleared,
    Stepped,
    TakenBack,
    Teleported,
)
from games.nichimoto.state import Answer, Jewel, Level, Offer, Room
from maps.floors import tiles_of
from maps.grid import Direction, Point, beside


def deal(level: Level, room: Room) -> None:
    if room.queue is None:
        dealing.deal(level, room)
    else:
        corridor.deal(level, room, room.queue)


def letters_of(level: Level) -> list[str]:
    """List the letters worth typing: a to z, and any other in the deck's readings.

    The rules take any letter at all. These do not depend on what is dealt, so they tell no answer.
    """
    spellings = (spelling for card in level.deck for spelling in card.spellings)
    return sorted(set(ascii_lowercase).union(*spellings))


def open_ways(room: Room) -> list[Direction]:
    return [offer.way for offer in room.offers]


def open_choices(room: Room) -> range:
    return range(len(room.picked_offer.choices) if room.picked_offer else 0)


def pick(room: Room, way: Direction) -> None:
    if way not in open_ways(room):
        raise IllegalAction("there is no tile that way")
    room.picked, room.typed = way, ""


def choose(level: Level, room: Room, index: int) -> list[Event]:
    offer = room.picked_offer
    if offer is None or index not in open_choices(room):
        raise IllegalAction("pick a tile first, and then one of its readings")
    chosen = offer.choices[index]
    if chosen != offer.card:
        return miss(level, room, Answer(offer.card.symbol, False, offer.hinted, chosen.symbol))
    is_only_new_one = level.rules > 1 and [it for it in offer.choices if it.new] == [chosen]
    return step(level, room, offer, could_rule_out=is_only_new_one and room.queue is None)


def miss(level: Level, room: Room, answer: Answer, said: str = "") -> list[Event]:
    """Book a wrong answer, and show the readings."""
    level.answers.append(answer)
    _pay_for(level, room, answer)
    room.picked = next((it.way for it in room.offers if it.card.symbol == answer.symbol), None)
    is_untimed = level.rules > 1 and not room.bar.rate
    room.said, room.reveal = said, level.numbers.reveal * (2 if is_untimed else 1)
    if room.queue and level.mode == "placement":
        del room.queue[0]
    elif room.queue:
        corridor.put_back(level, room.queue, room.queue.pop(0))
    return [Missed()]


def take_back(level: Level, room: Room, answer: Answer) -> list[Event]:
    """Book a miss in place of the last answer. The cat stays where that took it."""
    card = next(it for it in level.deck if it.symbol == level.answers[-1].symbol)
    level.answers[-1] = answer
    _pay_for(level, room, answer)
    if card.new and level.mode == "level":
        level.owed[card.symbol] = 1
    return [TakenBack(card.symbol, card.reading)]


def _pay_for(level: Level, room: Room, answer: Answer) -> None:
    missed = [card for card in level.deck if card.symbol == answer.symbol and room.queue is None]
    level.comebacks += [(level.deals + level.numbers.comeback, card) for card in missed]
    room.bar.add(-level.at_pace(level.numbers.wrong_cost))
    room.typed, room.spare, level.tails, level.slips = "", "", [], []


def step(
    level: Level,
    room: Room,
    offer: Offer,
    tails: Sequence[str] = (),
    slips: Sequence[tuple[str, Answer]] = (),
    *,
    spare: str = "",
    could_rule_out: bool = False,
) -> list[Event]:
    """Book a right answer, and move the cat. One that could be found by ruling out is as hinted."""
    card = offer.card
    _credit(level, offer, offer.hinted or could_rule_out)
    room.bar.add(level.numbers.right_gain)
    events: list[Event] = [Stepped(room.cat, card.symbol, card.reading, card.meaning)]
    had_symbols = beside(room.cat)
    room.cat, room.spare, room.idle = room.beside_cat(offer.way), spare, 0
    level.tails, level.slips = list(tails), list(slips)
    question = room.queue.pop(0) if room.queue else None
    if room.queue is not None and question and question.counts and offer.hinted:
        corridor.put_back(level, room.queue, question)
    elif room.cat in room.teleports:
        events.append(Teleported(room.cat))
        room.cat = _empty_tiles(level, room, [*had_symbols, *beside(room.cat)])[0]
    elif jewel := dict(room.jewels).get(room.cat):
        events += _collect(level, room, jewel)
    room.is_finished = level.mode == "review" and room.queue is None and not level.owed
    if room.is_cleared:
        room.offers, room.picked, room.typed, level.wait = [], None, "", level.numbers.interlude
        return [*events, RoomCleared()]
    deal(level, room)
    return events


def _credit(level: Level, offer: Offer, was_helped: bool) -> None:
    symbol = offer.card.symbol
    level.answers.append(Answer(symbol, True, was_helped))
    if offer.hinted and level.hints.get(symbol):
        level.hints[symbol] -= 1
    if not was_helped and (owed := level.owed.pop(symbol, 0)) > 1:
        level.owed[symbol] = owed - 1


def _collect(level: Level, room: Room, jewel: Jewel) -> list[Event]:
    room.jewels.remove((room.cat, jewel))
    events: list[Event] = [Collected(jewel, room.cat)]
    others = [at for at, held in enumerate(room.collar) if (held == "anti") != (jewel == "anti")]
    if others:
        tile = _empty_tiles(level, room, [])[0]
        room.jewels.append((tile, room.collar.pop(others[-1])))
        events.append(JewelsMoved((tile,)))
    room.collar.append(jewel)
    if jewel == "jump" and room.jewels:
        x, y = room.cat
        near = [(x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
        moved = zip(_empty_tiles(level, room, near), room.jewels, strict=False)
        room.jewels = [(tile, kind) for tile, (_, kind) in moved]
        events.append(JewelsMoved(tuple(tile for tile, _ in room.jewels)))
    return events


def _empty_tiles(level: Level, room: Room, avoided: list[Point]) -> list[Point]:
    """List the empty tiles in random order. A teleport is never empty."""
    taken = {room.cat, *avoided, *dict(room.jewels)}
    return shuffled([at for at in tiles_of(room.floor) if at not in taken], chance_of(level))
