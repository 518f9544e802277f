"""What the Informer's panel says at each moment of play."""

from collections.abc import Sequence

from games.espionage.crowd import Person
from games.espionage.legality import hand_of, why_not_card
from games.espionage.numbers import SEARCHES
from games.espionage.view import View
from tui.games.espionage import words
from tui.games.espionage.cast import called, character
from tui.games.espionage.notebook import Notebook
from tui.games.espionage.scene import Message
from tui.games.espionage.selection import UNAIMED, Selection
from tui.kit.keys import Keymap


def about_deed(view: View, notebook: Notebook, index: int, people: Sequence[int]) -> Message:
    deed, clue = view.record[index], notebook.clues.get(index)
    return Message(
        "Informer", words.in_full(deed, people), deed.notice, words.about_clue(clue) if clue else ""
    )


def about_person(view: View, notebook: Notebook, person: Person) -> Message:
    entry, title = notebook.entries[person], called(person)
    seat = next((at for at, spy in enumerate(view.spies) if spy.identity == person), None)
    role = f"The {character(person).role}."
    if person in view.dead:
        return Message(
            title, f"{role} Dead: {'a civilian' if seat is None else words.spy_name(seat)}."
        )
    if seat is not None:
        held = ", ".join(words.CARD_NAMES[card] for card in view.spies[seat].hand or ())
        return Message(title, f"{words.spy_name(seat)}, of your group.", after=held)
    return Message(
        title, f"{role} {words.about_entry(entry)}", after=f"Odds {words.percent(entry.chance)}"
    )


def about_turn(view: View, selection: Selection, notebook: Notebook, keymap: Keymap) -> Message:
    hand, select = hand_of(view), keymap.label("select")
    if view.phase == "forfeit":
        return Message("Discard", "That was a civilian. Choose a card to lose.")
    if view.phase == "cut":
        limits = (
            f"{view.numbers.hand_limit} cards, and {view.numbers.assassinate_limit} Assassinates"
        )
        return Message("Discard", f"You may keep {limits}. Choose a card to lose.")
    if card := selection.held:
        how = f"{select} or a click plays it."
        if card == "diagonal":
            how = f"{keymap.label('flip')}, or a click on the card, turns it."
        elif card == "interfere":
            how = "Choose the spy in the list."
        elif card not in UNAIMED and card not in SEARCHES:
            chance = notebook.entries[selection.cursor].chance
            how = f"{called(selection.cursor)}: odds {words.percent(chance)}"
        name = "Collect clues" if card in SEARCHES else words.CARD_NAMES[card]
        return Message(name, words.CARD_RULES[card], after=how)
    title = f"{words.spy_name(view.seat)}: {view.plays_left} to play"
    if selection.slot == len(hand):
        return Message(title, "End your turn, and keep the rest for later.")
    card = hand[selection.slot]
    objection = why_not_card(view, card)
    text = (
        f"{words.CARD_NAMES[card]}: {words.CARD_RULES[card][0].lower()}{words.CARD_RULES[card][1:]}"
    )
    return Message(title, text, after=f"{objection.capitalize()}." if objection else "")
