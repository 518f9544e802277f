"""Cards, spies and deeds, put into words."""

from collections.abc import Sequence

from games.espionage import crowd
from games.espionage.cases.wording import listed
from games.espionage.clues import Clue
from games.espionage.crowd import Area
from games.espionage.numbers import Card
from games.espionage.seats import Group, Seat, group_of
from games.espionage.state import Deed
from games.espionage.view import View
from tui.games.espionage.cast import called
from tui.games.espionage.notebook import Entry

CARD_NAMES: dict[Card, str] = {
    "row": "Row",
    "column": "Column",
    "block": "3×3",
    "diagonal": "Diagonal",
    "around": "Around",
    "assassinate": "Assassinate",
    "interfere": "Interference",
    "disguise": "Disguise",
    "bait": "Bait",
    "change": "Change identity",
}
CARD_RULES: dict[Card, str] = {
    "row": "Ask if an enemy is in one row.",
    "column": "Ask if an enemy is in one column.",
    "block": "Ask if an enemy is in a 3×3 block.",
    "diagonal": "Ask if an enemy is on one diagonal.",
    "around": "Ask if an enemy is next to you. Nobody sees where.",
    "assassinate": "Kill someone. A civilian costs you a card.",
    "interfere": "Another spy loses a card at random.",
    "disguise": "No search finds you until your next turn.",
    "bait": "For two of your turns, searches find a spy here.",
    "change": "Become a random civilian, in secret.",
}
MARKS = {
    "×": "Cleared.",
    "×?": "Unfounded, but perhaps disguised.",
    "×~": "Unfounded, before an enemy moved.",
}
CAVEATS = {"?": ", perhaps a Bait", "~": ", before an enemy moved"}


def group_name(view: View, group: Group) -> str:
    return "Black" if group == view.black else "White"


def spy_name(seat: Seat) -> str:
    return f"Spy {seat + 1}"


def spy_label(seat: Seat) -> str:
    """Name a spy in two cells, as on their face."""
    return f"S{seat + 1}"


def area_name(deed: Deed) -> str:
    if deed.kind == "around":
        return "Around"
    (x, y), area = crowd.place_of(deed.area[0]), deed.area
    names = {"row": f"Row {y + 1}", "column": f"Column {x + 1}", "block": f"3×3 at {_middle(area)}"}
    return names.get(deed.kind) or f"Diag {area[0]}" + (f"–{area[-1]}" if area[1:] else "")


def _middle(area: Area) -> int:
    return area[len(area) // 2]


def answer(notice: bool) -> str:
    return "Notice" if notice else "Unfounded"


def in_brief(deed: Deed) -> str:
    """Describe a deed for a line of the log."""
    if deed.kind == "assassinate" and deed.person:
        return f"kills {called(deed.person)}"
    if deed.kind == "interfere" and deed.other is not None:
        return f"Interference on {spy_label(deed.other)}"
    if deed.kind == "bait":
        return f"Bait on {deed.person}"
    if deed.kind == "change":
        return f"becomes {called(deed.person)}" if deed.person else "changes identity"
    plain = {"face down": "plays face down", "disguise": "Disguise", "discard": "discards a card"}
    return plain.get(deed.kind) or area_name(deed)


def in_a_word(deed: Deed) -> str:
    """Describe a deed in seven cells at most, so that a whole turn fits a line."""
    if deed.kind == "assassinate":
        return f"†{deed.person}" + ("" if deed.other is None else f"={spy_label(deed.other)}")
    if deed.kind == "interfere" and deed.other is not None:
        return f"Intf {spy_label(deed.other)}"
    if deed.kind == "bait":
        return f"Bait {deed.person}"
    if deed.kind == "diagonal":
        return f"Diag {deed.area[0]}"
    plain = {"face down": "hides", "disguise": "hides", "change": "Change"}.get(deed.kind)
    return plain or area_name(deed).replace("Column", "Col").replace(" at", "")


def _named(seat: Seat, people: Sequence[Seat]) -> str:
    return spy_name(seat) + (" (you)" if list(people) == [seat] else "")


def in_full(deed: Deed, people: Sequence[Seat]) -> str:
    who = _named(deed.seat, people)
    lost = CARD_NAMES[deed.card] if deed.card else "a card"
    match deed.kind:
        case "assassinate" if deed.person:
            found = "a civilian." if deed.other is None else f"{_named(deed.other, people)}!"
            return f"{who} kills {called(deed.person)}: {found}"
        case "interfere" if deed.other is not None:
            return f"{who} interferes: {_named(deed.other, people)} loses {lost}."
        case "change":
            return f"{who} becomes {called(deed.person) if deed.person else 'someone else'}."
        case "face down":
            return f"{who} plays face down: a Disguise or a Bait."
        case "disguise":
            return f"{who} puts on a Disguise."
        case "bait" if deed.person:
            return f"{who} lays a Bait on {called(deed.person)}."
        case "discard":
            return f"{who} discards {lost}."
        case "begin":
            return f"{who} begins turn {deed.turn}."
    place = {"around": "their own surroundings", "diagonal": "a diagonal", "block": "a 3×3"}
    return f"{who} searches {place.get(deed.kind) or area_name(deed).lower()}."


def about_clue(clue: Clue) -> str:
    if clue.explained:
        return "A spy was found there."
    if clue.stale:
        return "An enemy has moved since."
    if clue.doubtful:
        return f"It may be a {'Bait' if clue.notice else 'Disguise'}."
    return "An enemy is there." if clue.notice else "No enemy is there."


def about_truth(view: View, deed: Deed) -> str:
    """Say why a search got its answer, from a view that has every secret as it was then."""
    if deed.notice is None:
        return ""
    sought = view.seats(1 - group_of(deed.seat))
    there = [spy_name(seat) for seat in sought if view.spies[seat].identity in deed.area]
    if not there:
        return (
            "False: it was only a Bait." if deed.lie else "True: none of their enemies was there."
        )
    where = f"{listed(there)} {'were' if there[1:] else 'was'} there"
    return f"False: {where}, in Disguise." if deed.lie else f"True: {where}."


def about_entry(entry: Entry) -> str:
    notices = entry.mark.count("!")
    if notices:
        how_many = "a Notice" if notices == 1 else "several Notices"
        return f"In {how_many}{CAVEATS.get(entry.mark[-1], '')}."
    return MARKS.get(entry.mark, "No clue yet.")


def percent(chance: float) -> str:
    """Format a chance as a percentage that is neither 0 nor 100 unless it is certain."""
    if chance > 1 - 1e-9:
        return "100%"
    return "<1%" if 0 < chance < 0.005 else f"{min(round(chance * 100), 99)}%"


def is_ally(view: View, seat: Seat) -> bool:
    return group_of(seat) == (view.group or 0)
