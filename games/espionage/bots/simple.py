"""The bots that keep no odds: one plays anything, and two cross people off."""

from numpy.random import RandomState

from games.engine.chance import pick
from games.engine.game import Action
from games.espionage import crowd
from games.espionage.actions import END
from games.espionage.clues import Clue, clues_of
from games.espionage.crowd import Person
from games.espionage.legality import hand_of, legal_actions, legal_plays, why_not_card
from games.espionage.numbers import SEARCHES, Card
from games.espionage.seats import group_of
from games.espionage.view import View

EASY_MEMORY = 2
"""How many clues the easy bot can keep in its head."""
SHORT_LIST = 3
LONG_LIST = 8
"""With a spare Assassinate, the bot strikes when the suspects are down to this many."""
SEARCHES_BEFORE_MOVING = 2
FIRST_TO_GO: tuple[Card, ...] = (
    "around",
    "bait",
    "interfere",
    "disguise",
    "diagonal",
    "change",
    "row",
    "column",
    "block",
    "assassinate",
)


def at_random(view: View, chance: RandomState) -> Action:
    """Choose any card that can be played, and aim it anywhere, but strike as the marks say."""
    if view.phase != "play":
        return pick(legal_actions(view), chance)
    cards = [card for card in hand_of(view) if not why_not_card(view, card)]
    if not cards:
        return END
    plays = list(legal_plays(view, pick(cards, chance)))
    for note, is_wanted in (("innocent", False), ("suspect", True)):
        strikes = {f"assassinate {person}" for person, it in view.notes.items() if it == note}
        plays = [action for action in plays if (action in strikes) == is_wanted] or plays
    return pick(plays, chance)


def by_crossing_off(view: View, chance: RandomState, memory: int | None = None) -> Action:
    if view.phase != "play":
        allowed = legal_actions(view)
        return next(action for card in FIRST_TO_GO if (action := f"discard {card}") in allowed)
    clues = list(clues_of(view.record, group_of(view.seat)).values())
    suspects = _suspects(view, clues[-memory:] if memory else clues)
    playable = [card for card in hand_of(view) if not why_not_card(view, card)]
    search = _best_split(view, playable, suspects, chance)
    if "assassinate" in playable:
        last_chance = view.plays_left == 1 or not search
        most = LONG_LIST if playable.count("assassinate") > 1 else SHORT_LIST
        if len(suspects) <= (most if last_chance else 1):
            return f"assassinate {pick(suspects, chance)}"
    if "change" in playable and _times_searched(view) >= SEARCHES_BEFORE_MOVING:
        return "change"
    return search or _fallback_play(view, playable, chance)


def _suspects(view: View, clues: list[Clue]) -> list[Person]:
    """List the suspects, believing each clue, newest first, unless it would leave nobody.

    It believes the group's marks of innocence before any clue, and its suspicions after them.
    """
    suspects = [it for it in view.living if it not in view.identities(group_of(view.seat))]
    suspects = [it for it in suspects if view.notes.get(it) != "innocent"] or suspects
    live = (clue for clue in reversed(clues) if not clue.explained)
    for clue in sorted(live, key=lambda clue: (clue.stale, clue.notice)):
        if not clue.stale or len(view.seats(1 - group_of(view.seat))) > 1:
            suspects = [it for it in suspects if (it in clue.area) == clue.notice] or suspects
    return [it for it in suspects if view.notes.get(it) == "suspect"] or suspects


def _best_split(
    view: View, playable: list[Card], suspects: list[Person], chance: RandomState
) -> Action | None:
    """Find the search that splits the suspects most evenly, if any splits them."""
    own_area, splits = crowd.around(view.spies[view.seat].identity or 1), {}
    for card in dict.fromkeys(card for card in playable if card in SEARCHES):
        for action, play in legal_plays(view, card).items():
            inside = sum(person in (play.area or own_area) for person in suspects)
            splits[action] = min(inside, len(suspects) - inside)
    best = max(splits.values(), default=0)
    return pick([it for it in splits if splits[it] == best], chance) if best else None


def _times_searched(view: View) -> int:
    identity, times = view.spies[view.seat].identity, 0
    for deed in view.record:
        if deed.kind == "change" and deed.seat == view.seat:
            times = 0
        elif group_of(deed.seat) != group_of(view.seat):
            times += identity in deed.area
    return times


def _fallback_play(view: View, playable: list[Card], chance: RandomState) -> Action:
    enemies = [seat for seat in view.seats(1 - group_of(view.seat)) if view.spies[seat].cards]
    if "interfere" in playable and enemies:
        return f"interfere {pick(enemies, chance) + 1}"
    if "disguise" in playable and not view.spies[view.seat].disguised:
        return "disguise"
    return f"bait {pick(view.living, chance)}" if "bait" in playable else END
