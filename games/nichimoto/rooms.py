"""Playing a room: answering, stepping, and what the cat finds there."""

from string import ascii_lowercase

from games.engine.game import Event, IllegalAction
from games.nichimoto.dealing import chance_of, deal, next_steps, shuffled
from games.nichimoto.deck import Card
from games.nichimoto.events import Collected, JewelsMoved, Missed, RoomCleared, Stepped, Teleported
from games.nichimoto.items import as_typed
from games.nichimoto.state import Answer, Jewel, Level, Offer, Room
from maps.floors import tiles_of
from maps.grid import Direction, Point, beside


def type_letter(level: Level, room: Room, letter: str) -> list[Event]:
    typed = as_typed(room.typed + letter)
    for offer in room.offers:
        if typed in offer.card.spellings:
            longer = (it for it in offer.card.spellings if it.startswith(typed))
            return _step(level, room, offer, spare=max(longer, key=len)[len(typed) :])
    if any(_begins(typed, offer.card) for offer in room.offers):
        room.typed, room.spare = typed, ""
        return []
    if room.spare.startswith(typed):
        room.spare = room.spare[len(typed) :]
        return []
    taken_for = next((card for card in level.deck if typed in card.spellings), None)
    return _miss(level, room, _aimed_at(room), taken_for)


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
    return _step(level, room, offer) if chosen == offer.card else _miss(level, room, offer, chosen)


def _begins(typed: str, card: Card) -> bool:
    return any(spelling.startswith(typed) for spelling in card.spellings)


def _aimed_at(room: Room) -> Offer:
    """Guess the tile meant: the one picked, one whose reading was begun, or one towards a jewel."""
    ways = next_steps(room)
    return min(
        room.offers,
        key=lambda it: (
            it.way != room.picked,
            not _begins(room.typed, it.card),
            ways.index(it.way),
        ),
    )


def _miss(level: Level, room: Room, offer: Offer, taken_for: Card | None) -> list[Event]:
    level.answers.append(
        Answer(offer.card.symbol, False, offer.hinted, taken_for.symbol if taken_for else None)
    )
    level.comebacks.append((level.deals + level.numbers.comeback, offer.card))
    room.bar.add(-level.numbers.wrong_cost)
    room.picked, room.typed, room.spare, room.reveal = offer.way, "", "", level.numbers.reveal
    return [Missed()]


def _step(level: Level, room: Room, offer: Offer, spare: str = "") -> list[Event]:
    card = offer.card
    level.answers.append(Answer(card.symbol, True, offer.hinted))
    if offer.hinted:
        level.hints[card.symbol] -= 1
    room.bar.add(level.numbers.right_gain)
    events: list[Event] = [Stepped(room.cat, card.symbol, card.reading)]
    had_symbols = beside(room.cat)
    room.cat, room.spare = room.beside_cat(offer.way), spare
    if room.cat in room.teleports:
        events.append(Teleported(room.cat))
        room.cat = _empty_tiles(level, room, [*had_symbols, *beside(room.cat)])[0]
    elif jewel := dict(room.jewels).get(room.cat):
        events += _collect(level, room, jewel)
    if room.is_cleared:
        room.offers, room.picked, room.typed, level.wait = [], None, "", level.numbers.interlude
        return [*events, RoomCleared()]
    deal(level, room)
    return events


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
