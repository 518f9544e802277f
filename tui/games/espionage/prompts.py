"""What the Informer's panel says at each moment of play."""

from collections.abc import Sequence

from games.engine.game import Action
from games.espionage.actions import Discard, Play, parse
from games.espionage.cases.wording import listed
from games.espionage.crowd import Person, around
from games.espionage.legality import hand_of, why_not_card
from games.espionage.numbers import SEARCHES
from games.espionage.odds import Odds, membership
from games.espionage.seats import Seat
from games.espionage.state import Deed
from games.espionage.view import View
from textfiles.text import counted
from tui.games.espionage import words
from tui.games.espionage.cast import called, character
from tui.games.espionage.exposure import Exposure
from tui.games.espionage.log import covered_by
from tui.games.espionage.notebook import Notebook
from tui.games.espionage.roster import hand_in_words
from tui.games.espionage.scene import Message
from tui.games.espionage.selection import UNAIMED, Selection
from tui.kit.keys import Keymap


def about_deed(
    view: View, notebook: Notebook, exposure: Exposure, index: int, people: Sequence[Seat]
) -> Message:
    deed, clue = view.record[index], notebook.clues.get(index)
    after = words.about_clue(clue) if clue else ""
    if covered := covered_by(view, index):
        who = "you" if covered == list(people) else listed(map(words.spy_name, covered))
        after = f"It covered {who}" + ("!" if exposure.heard[index].notice else ", in Disguise.")
    elif deed.notice is None and exposure.heard[index].notice:
        after = "It found your Bait."
    return Message("Informer", words.in_full(deed, people), deed.notice, after)


def about_danger(view: View, exposure: Exposure, viewer: Seat, person: Person | None) -> Message:
    title, own = "What they may know", view.spies[viewer].identity or 1
    if person and person not in view.dead:
        odds = words.percent(exposure.chance(person))
        return Message(title, f"{called(person)}: they could put the odds at {odds}.")
    left = sum(entry.chance > 0 for entry in exposure.notebook.entries.values())
    secrets = exposure.secret_searches
    unseen = (
        f"Not counting {secrets} secret search{'' if secrets == 1 else 'es'}." if secrets else ""
    )
    odds = f"; you are at {words.percent(exposure.chance(own))}" if view.spies[viewer].alive else ""
    return Message(title, f"{left} of the crowd could be your group{odds}.", after=unseen)


def about_advice(view: View, notebook: Notebook, exposure: Exposure, action: Action) -> Message:
    what, why = _advice_and_reason(view, notebook, exposure, action)
    return Message("Hint", what, after=why)


def _advice_and_reason(
    view: View, notebook: Notebook, exposure: Exposure, action: Action
) -> tuple[str, str]:
    """Say what a hint suggests, and why, in the figures that the screen shows."""
    me = view.spies[view.seat].identity or 1
    match parse(action):
        case Discard(card):
            return f"Discard {words.CARD_NAMES[card]}.", "It is the card that you will miss least."
        case Play(card, _, area) if card in SEARCHES:
            area = area or around(me)
            odds = Odds.after(view.record, view.group or 0).chances_of_notice(
                membership(area)[None]
            )
            where, notice = words.area_name(Deed(0, 0, card, area)), words.percent(odds[1][0])
            why = "nobody sees where" if card == "around" else "no search of yours tells more"
            return f"Search {where}.", f"A Notice is {notice} likely, and {why}."
        case Play("assassinate", int(victim)):
            chance = words.percent(notebook.entries[victim].chance)
            return f"Assassinate {called(victim)}.", f"At odds of {chance}, nobody is likelier."
        case Play("change"):
            chance = words.percent(exposure.chance(me))
            return "Change identity.", f"Their odds on you may be {chance}. This undoes their work."
        case Play("disguise"):
            return "Put on a Disguise.", "It hides you, and puts their next clues in doubt."
        case Play("bait", int(place)):
            return f"Lay a Bait on {called(place)}.", "They may search there, and be led astray."
        case Play("interfere", int(seat)):
            held = counted(view.spies[seat].cards, "card")
            return (
                f"Interfere with {words.spy_name(seat)}.",
                f"With {held}, they will feel the loss.",
            )
    return "End your turn.", "Your cards will be worth more later."


def about_person(view: View, notebook: Notebook, person: Person) -> Message:
    entry, title = notebook.entries[person], called(person)
    seat = next((at for at, spy in enumerate(view.spies) if spy.identity == person), None)
    role = f"The {character(person).role}."
    if person in view.dead:
        return Message(
            title, f"{role} Dead: {'a civilian' if seat is None else words.spy_name(seat)}."
        )
    if seat is not None:
        held = hand_in_words(view.spies[seat].hand or (), width=99)
        return Message(title, f"{words.spy_name(seat)}, of your group.", after=f"Holds {held}.")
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
        if card == "interfere":
            held = counted(view.spies[selection.victim].cards, "card")
            how = f"{words.spy_name(selection.victim)} holds {held}. Pick a spy above."
        elif card in UNAIMED:
            how = f"Press {select}, or pick the card again."
        elif card == "diagonal":
            how = f"To turn it, press {keymap.label('flip')} or pick the card again."
        elif card in SEARCHES:
            how = f"Aim and press {select}, or pick a face."
        else:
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
