"""Judging typed answers by rules 1: letter by letter, against the spellings as they are written."""

from games.engine.game import Event
from games.nichimoto import rooms
from games.nichimoto.answers import begins_any
from games.nichimoto.dealing import next_steps
from games.nichimoto.items import as_typed
from games.nichimoto.state import Answer, Level, Offer, Room


def type_letter(level: Level, room: Room, letter: str) -> list[Event]:
    typed = as_typed(room.typed + letter)
    for offer in room.offers:
        if typed in offer.card.spellings:
            longer = (it for it in offer.card.spellings if it.startswith(typed))
            return rooms.step(level, room, offer, spare=max(longer, key=len)[len(typed) :])
    if any(begins_any(typed, offer.card.spellings) for offer in room.offers):
        room.typed, room.spare = typed, ""
        return []
    if room.spare.startswith(typed):
        room.spare = room.spare[len(typed) :]
        return []
    taken_for = next((card.symbol for card in level.deck if typed in card.spellings), None)
    offer = _aimed_at(room)
    return rooms.miss(level, room, Answer(offer.card.symbol, False, offer.hinted, taken_for))


def _aimed_at(room: Room) -> Offer:
    """Guess the tile meant: the one picked, one whose reading was begun, or one towards a jewel."""
    ways = next_steps(room)
    return min(
        room.offers,
        key=lambda it: (
            it.way != room.picked,
            not begins_any(room.typed, it.card.spellings),
            ways.index(it.way),
        ),
    )
