"""Judging typed answers by rules 2: a right one at once, and a wrong one when it is whole."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import product

from games.engine.game import Event
from games.nichimoto import rooms
from games.nichimoto.answers import begins_any, folded, is_letter
from games.nichimoto.deck import Card
from games.nichimoto.events import NearlyRight, OtherScript
from games.nichimoto.pinyin import TONES
from games.nichimoto.state import Answer, Level, Offer, Room

CLEARLY_BEGUN = 3
"""How many right letters show which tile was meant, and leave a later slip open to Backspace."""


def attempts(typed: str, tails: Sequence[str]) -> list[str]:
    """List what `typed` may be an answer of: all of it, or what follows a forgiven beginning."""
    if typed and begins_any(typed, tails):
        return [typed, ""]  # Or the i of `hard sign` would be an answer for и.
    return [typed[at:] for at in range(len(typed) + 1) if not at or begins_any(typed[:at], tails)]


def tails_after(typed: str, spellings: Iterable[str]) -> list[str]:
    return [it[len(typed) :] for it in spellings if it.startswith(typed) and it != typed]


def type_letter(level: Level, room: Room, letter: str) -> list[Event]:
    typed = folded(room.typed + letter)
    tried = [it for it in attempts(typed, level.tails) if it]
    for answer in tried:
        if offer := next((it for it in room.offers if answer in it.card.spellings), None):
            return _step(level, room, offer, answer, tails_after(typed, level.tails))
    known = [it for card in level.deck for it in (*card.spellings, *card.near_spellings)]
    slips = [tail for tail, _ in level.slips]
    is_alive = begins_any(typed, [*level.tails, *slips]) or any(
        begins_any(it, known) for it in tried
    )
    if not is_alive and not _counts(folded(letter), level.deck):
        return _ignore(level, room, letter)
    room.typed, room.idle = typed, 0
    hint = _hint_if_near(level, room, tried, known)
    return hint or _judge_if_whole(level, room, tried, known, is_alive)


def enter(level: Level, room: Room) -> list[Event]:
    """Take what is typed as the whole answer. Only the rest of the last one is no miss."""
    if begins_any(room.typed, level.tails) or not room.typed:
        room.typed, level.tails = "", []
        return []
    return _miss(level, room)


def wait(level: Level, room: Room) -> list[Event]:
    """Let a tick pass. A pause ends an answer, unless it could still become a right one."""
    room.idle += 1
    if room.idle != level.numbers.pause:
        return []
    level.slips = []
    tried = attempts(room.typed, level.tails)
    if not all(tried) or any(_is_offered(it, room) for it in tried):
        return []
    spellings = [it for card in level.deck for it in card.spellings]
    is_unfinished = begins_any(tried[-1], spellings) and tried[-1] not in spellings
    return [] if is_unfinished else _miss(level, room)


def _is_offered(typed: str, room: Room) -> bool:
    cards = (offer.card for offer in room.offers)
    return any(begins_any(typed, (*card.spellings, *card.near_spellings)) for card in cards)


def _counts(typed: str, deck: list[Card]) -> bool:
    """Tell whether a character that continues nothing is a wrong answer, or only a stray key."""
    spellings = [spelling for card in deck for spelling in card.spellings]
    if any(map(is_letter, typed)):
        return _script_of(typed[0]) in map(_script_of, set().union(*spellings))
    if typed in TONES and deck[0].judged == "with tones":
        return True
    wordless = (it for it in spellings if not any(map(is_letter, it)))
    return any(typed in it or (typed.isdigit() and it.isdigit()) for it in wordless)


def _ignore(level: Level, room: Room, letter: str) -> list[Event]:
    """Pass over a key. An input method may be sending a whole symbol: 食べる, for たべる."""
    sent = [offer.card.symbol for offer in room.offers if letter in offer.card.symbol]
    if sent and letter.isalpha():
        level.tails = [folded(it.partition(letter)[2]) for it in sent if not it.endswith(letter)]
        room.typed = ""
    return [OtherScript()] if letter.isalpha() else []


def _script_of(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]


def _step(level: Level, room: Room, offer: Offer, typed: str, tails: list[str]) -> list[Event]:
    """Step, and be ready for more letters: they may finish this answer, or make it a wrong one."""
    tails += tails_after(typed, offer.card.spellings)
    longer = tails_after(typed, (it for card in level.deck for it in card.spellings))
    slips = [(it, _verdict(level, room, typed + it)) for it in longer if it not in tails]
    return rooms.step(level, room, offer, tails, slips)


def _hint_if_near(level: Level, room: Room, tried: list[str], known: list[str]) -> list[Event]:
    for typed, offer in product(tried, room.offers):
        if typed in offer.card.near_spellings:
            offer.hinted = True
            level.tails = [room.typed + tail for tail in ("", *tails_after(typed, known))]
            _drop_tail(level, room)
            return [NearlyRight(offer.card.symbol, offer.card.reading, typed)]
    return []


def _drop_tail(level: Level, room: Room) -> None:
    """Clear a forgiven ending once it is all typed, unless it also begins a right answer."""
    is_begun = any(begins_any(room.typed, offer.card.spellings) for offer in room.offers)
    if room.typed in level.tails and not is_begun:
        level.tails, room.typed = tails_after(room.typed, level.tails), ""


def _judge_if_whole(
    level: Level, room: Room, tried: list[str], known: list[str], is_alive: bool
) -> list[Event]:
    if begins_any(room.typed, level.tails):
        _drop_tail(level, room)
        return []
    if any(_is_offered(it, room) for it in tried):
        return []
    if verdict := dict(level.slips).get(room.typed):
        return rooms.take_back(level, room, verdict)
    slips = (tail for tail, _ in level.slips)
    could_go_on = begins_any(room.typed, slips) or any(tails_after(it, known) for it in tried)
    is_mendable = not is_alive and len(tried[-1]) > CLEARLY_BEGUN
    return [] if could_go_on or is_mendable else _miss(level, room)


def _miss(level: Level, room: Room) -> list[Event]:
    tried = [it for it in attempts(room.typed, level.tails) if it]
    whole = (it for it in tried if any(it in card.spellings for card in level.deck))
    typed = next(whole, tried[-1])
    return rooms.miss(level, room, _verdict(level, room, typed), typed)


def _verdict(level: Level, room: Room, typed: str) -> Answer:
    """Judge a wrong answer. It names a symbol only when it is clear which one was meant."""
    named = [card for card in level.deck if typed in card.spellings]
    suspects = [room.picked_offer] if room.picked_offer else room.offers
    if len(suspects) > 1:
        alike = [it for it in suspects if any(_look_alike(it.card, card) for card in named)]
        start = typed[:CLEARLY_BEGUN] if len(typed) >= CLEARLY_BEGUN else None
        suspects = alike or [
            it for it in suspects if start and begins_any(start, it.card.spellings)
        ]
    if len(suspects) != 1:
        return Answer("", right=False)
    meant = suspects[0]
    named = [card for card in named if _look_alike(meant.card, card)] or named
    taken_for = named[0].symbol if len(named) == 1 else None
    return Answer(meant.card.symbol, False, meant.hinted, taken_for)


def _look_alike(one: Card, other: Card) -> bool:
    return other.symbol in one.alike or one.symbol in other.alike
