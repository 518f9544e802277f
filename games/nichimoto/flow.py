"""What follows what: a level's map, cards, rooms, recap and door, and the games with no door."""

from collections.abc import Sequence

from games.nichimoto import corridor, door, numbers, rooms
from games.nichimoto.dealing import met
from games.nichimoto.deck import Card
from games.nichimoto.furnishing import furnish
from games.nichimoto.items import most_apart
from games.nichimoto.state import Level, Room

MOST_FORGIVEN = 4
FIRST_POOL = 6
"""The fewest symbols in play. With fewer, any reading typed at random would be a right one."""


def begin(level: Level, on_the_map: bool) -> None:
    if level.mode != "level":
        level.wait, level.unmet = 0, []
        _go_on_with_no_door(level, is_recapped=False)
    elif not on_the_map:
        leave_map(level)
        _enter(level, furnish(level))


def leave_map(level: Level) -> None:
    level.wait, level.tails, level.slips = 0, [], []
    if level.stop == level.rooms:
        level.phase, level.door = "door", door.next_lock(level, 0)
        return
    share = -(-len(level.unmet) // max(level.rooms - 1 - level.stop, 1))
    while level.unmet and (len(level.cards) < share or not _enough_met(level)):
        level.cards.append(level.unmet.pop(0))
    level.phase = "card"
    if not level.cards:
        _enter(level, furnish(level))


def leave_card(level: Level, tails: Sequence[str] = ()) -> None:
    del level.cards[0]
    level.tails = list(tails)
    if not level.cards:
        _enter(level, furnish(level))


def after_reveal(level: Level, room: Room) -> None:
    if room.queue is not None and len(room.queue) < room.needed - len(room.collar):
        level.phase = "won"  # Only a placement test drops questions, and this is where it ends.
        return
    shown = [offer.card for offer in room.offers]
    rooms.deal(level, room)
    if level.rules > 1:
        # A player who types a reading that was just shown, or is half way through it, is forgiven.
        readings = (it for card in shown for it in card.spellings[:MOST_FORGIVEN])
        level.tails = sorted({it[at:] for it in readings for at in range(len(it))})


def after_waiting(level: Level) -> None:
    if level.phase == "map":
        leave_map(level)
    elif level.room and level.room.is_cleared:
        _leave_room(level, was_corridor=level.room.queue is not None)
    elif level.room:
        _try_again(level, level.room)
    elif level.door and level.door.opened == numbers.locks(level.number):
        level.phase = "won"
    elif level.door:
        level.door = door.next_lock(level, level.door.opened if level.door.bar.left else 0)


def progress_words(level: Level) -> str:
    if level.mode == "placement":
        return f"placement, {level.stop} of {level.rooms} passed"
    if level.mode != "level":
        return f"{level.mode}, {len(level.owed) or 'none'} left"
    return f"room {level.stop + 1} of {level.rooms}" if level.stop < level.rooms else "the door"


def _leave_room(level: Level, was_corridor: bool) -> None:
    is_last = level.mode == "level" and level.stop + 1 == level.rooms
    if is_last and level.rules > 1 and (cards := _recap(level, with_missed=not was_corridor)):
        _enter(level, corridor.furnish(level, cards))
        return
    level.stop += 1
    if level.mode == "level":
        level.phase, level.room, level.wait = "map", None, level.numbers.map
    else:
        _go_on_with_no_door(level, was_corridor)


def _go_on_with_no_door(level: Level, is_recapped: bool) -> None:
    if level.mode == "review" and len(level.owed) > numbers.LONGEST_CORRIDOR:
        _enter(level, furnish(level))
        return
    if level.mode == "placement":
        cards = [card for card in level.deck if card.lesson == level.stop + 1]
    else:
        cards = _recap(level, with_missed=not is_recapped)
    if cards:
        _enter(level, corridor.furnish(level, cards))
    else:
        level.phase = "won"


def _try_again(level: Level, room: Room) -> None:
    if room.queue is None:
        _enter(level, furnish(level))
    elif level.mode == "placement":
        level.phase = "won"
    else:
        # Every new symbol is asked again, or a guesser would get through a few at each try.
        level.owed |= {card.symbol: 1 for card in level.deck if card.new}
        level.owed |= {it.card.symbol: 1 for it in room.queue if it.counts}
        _enter(level, corridor.furnish(level, _recap(level, with_missed=False)))


def _recap(level: Level, with_missed: bool = True) -> list[Card]:
    """List what a corridor should ask: the symbols still owed, and then those missed."""
    owed = [card for card in level.deck if card.symbol in level.owed]
    owed.sort(key=lambda card: (not card.new, -level.owed[card.symbol]))
    cards = dict.fromkeys([*owed, *(level.missed if with_missed else ())])
    return list(cards)[: numbers.LONGEST_CORRIDOR]


def _enough_met(level: Level) -> bool:
    dealt = [card for card in met(level) if card.weight]
    return len(dealt) >= FIRST_POOL and len(most_apart(dealt, numbers.CHOICES)) == numbers.CHOICES


def _enter(level: Level, room: Room) -> None:
    level.phase, level.cards, level.room, level.slips = "room", [], room, []
    rooms.deal(level, room)
