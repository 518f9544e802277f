"""What the spy whose turn it is may do. It reads that spy's view, so a refusal leaks nothing."""

from games.engine.game import Action
from games.espionage.actions import END, Discard, Play, ways_to_play
from games.espionage.numbers import Card
from games.espionage.seats import group_of
from games.espionage.view import View


def hand_of(view: View) -> tuple[Card, ...]:
    return view.spies[view.seat].hand or ()


def why_not(view: View, choice: Play | Discard | None) -> str | None:
    if isinstance(choice, Discard):
        return why_not_discard(view, choice.card)
    if choice is None:
        return None if view.phase == "play" else "you must discard first"
    return why_not_card(view, choice.card) or _why_not_there(view, choice)


def why_not_discard(view: View, card: Card) -> str | None:
    hand = hand_of(view)
    if view.phase == "play":
        return "you need not discard now"
    if card not in hand:
        return f"you hold no {card} card"
    surplus = hand.count("assassinate") - view.numbers.assassinate_limit
    if (
        view.phase == "cut"
        and card != "assassinate"
        and len(hand) - view.numbers.hand_limit <= surplus
    ):
        return f"you may keep only {view.numbers.assassinate_limit} Assassinate cards"
    return None


def why_not_card(view: View, card: Card) -> str | None:
    if view.phase != "play":
        return "you must discard first"
    if card not in hand_of(view):
        return f"you hold no {card} card"
    if card == "assassinate" and view.has_assassinated:
        return "only one Assassinate a turn"
    if card == "change" and len(view.living) == sum(spy.alive for spy in view.spies):
        return "there is no civilian left to become"
    if card == "interfere" and sum(spy.cards for spy in view.spies) == len(hand_of(view)):
        return "nobody else holds a card"
    return None


def _why_not_there(view: View, play: Play) -> str | None:
    if play.card == "assassinate" and play.target in view.dead:
        return f"number {play.target} is dead already"
    if play.card == "assassinate" and play.target in view.identities(group_of(view.seat)):
        return f"number {play.target} is of your own group"
    if play.card == "interfere" and play.target is not None:
        if play.target == view.seat or play.target >= len(view.spies):
            return "choose another spy"
        if not view.spies[play.target].cards:
            return f"spy {play.target + 1} holds no card"
    return None


def legal_plays(view: View, card: Card) -> dict[Action, Play]:
    if why_not_card(view, card):
        return {}
    return {action: it for action, it in ways_to_play(card).items() if not _why_not_there(view, it)}


def legal_actions(view: View) -> list[Action]:
    if view.over or view.group != group_of(view.seat):
        return []
    cards = dict.fromkeys(hand_of(view))
    if view.phase != "play":
        return [f"discard {card}" for card in cards if not why_not_discard(view, card)]
    return [*(action for card in cards for action in legal_plays(view, card)), END]
