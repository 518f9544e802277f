"""A case's title and clues, as sentences. Any of this may change without changing a case."""

from collections.abc import Iterable

from games.espionage.cases.clues import Case, Clue
from games.espionage.cases.suspects import NAMES, Suspect

ADJECTIVES = """Amber Borrowed Brass Broken Crimson Empty Forged Gilded Hollow Ivory Last Lost
    Marble Midnight Paper Second Silent Silver Stolen Velvet Winter""".split()
NOUNS = """Alibi Atlas Canary Cipher Compass Express Glove Lantern Ledger Locket Mirror Orchid
    Passport Pawn Sonata Stamp Telegram Ticket Waltz""".split()
WORN = "a hat", "glasses", "a scarf"
UNWORN = "no hat", "no glasses", "no scarf"
WEARING = "hatted", "bespectacled", "scarf-wearing"
NUMBERS = "no", "one", "two", "three"
NEXT_TO = "just above", "just below", "just left of", "just right of"
BEYOND = "in a higher row than", "in a lower row than", "further left than", "further right than"
ROWS = "the top row", "row 2", "the middle row", "row 4", "the bottom row"
COLUMNS = "the first column", "column 2", "the middle column", "column 4", "the last column"
LONG = 62
"""A sentence that is longer than this gives way to the shortest that says the same."""
PLURALS = {"wears": "wear", "is": "are", "stands": "stand", "has": "have"}

COUNTS: dict[tuple[int, tuple[int, ...]], tuple[str, ...]] = {
    (2, (0,)): ("Neither spy {does}.", "No spy {does}.", "Neither of the spies {does}."),
    (2, (1,)): ("Exactly one spy {does}.", "Only one of the two spies {does}."),
    (2, (2,)): ("Both spies {do}.", "Each spy {does}."),
    (2, (1, 2)): ("At least one spy {does}.", "One spy, if not both, {does}."),
    (2, (0, 1)): ("At most one spy {does}.", "No more than one spy {does}."),
    (2, (0, 2)): (
        "Either both spies {do}, or neither {too}.",
        "If one spy {does}, so {too} the other.",
        "Both spies {do}, or neither.",
    ),
    (3, (0,)): ("No spy {does}.", "None of the spies {does}."),
    (3, (1,)): ("Exactly one spy {does}.", "Only one of the three spies {does}."),
    (3, (2,)): ("Exactly two spies {do}.", "All but one of the spies {do}."),
    (3, (3,)): ("All three spies {do}.", "Every spy {does}."),
    (3, (1, 2, 3)): ("At least one spy {does}.", "One or more of the spies {do}."),
    (3, (0, 1)): ("At most one spy {does}.", "No more than one spy {does}."),
    (3, (2, 3)): ("At least two spies {do}.", "Most of the spies, if not all, {do}."),
    (3, (0, 1, 2)): ("Not every spy {does}.",),
    (3, (0, 2, 3)): ("No spy, or more than one, {does}.",),
    (3, (0, 1, 3)): ("It is not exactly two spies who {do}.",),
}
"""The ways to say each count, for two spies and for three. The last few only deny a lie."""
RELATIONS = {
    "same row": ("stand in the same row", "stand in different rows"),
    "same column": ("stand in the same column", "stand in different columns"),
    "same line": ("share a row or a column", "share neither a row nor a column"),
    "same diagonal": ("stand on one diagonal line", "are not on one diagonal line"),
    "neighbours": ("are neighbours", "are not neighbours"),
    "dressed alike": ("wear exactly the same things", "differ in hat, glasses or scarf"),
    "share a garment": ("have an accessory in common", "wear nothing in common"),
}


def title_of(case: Case) -> str:
    noun, adjective = divmod(case.title, len(ADJECTIVES))
    return f"The {ADJECTIVES[adjective]} {NOUNS[noun % len(NOUNS)]}"


def terms_of(case: Case) -> str:
    lies = ("no lies", "1 lie", "2 lies")[case.lies]
    return f"{case.spies} spies, {lies}"


def sentence_of(clue: Clue, spies: int) -> str:
    if clue.is_relation:
        (are_related,), (related, unrelated) = clue.counts, RELATIONS[clue.kind]
        if spies == 2:
            return f"The spies {related if are_related else unrelated}."
        return f"{'At least' if are_related else 'No'} two spies {related}."
    ways, predicate = COUNTS[spies, clue.counts], predicate_of(clue)
    verb, rest = predicate.split(" ", 1)
    plural = f"{PLURALS[verb]} {rest}"
    if "neighbour" in rest:
        plural = plural.replace("are a ", "are ").replace("neighbour", "neighbours")
    elif clue.kind in ("wears", "lacks"):
        plural = plural.replace("a hat", "hats").replace("a scarf", "scarves")
    too = "is" if verb == "is" else "does"
    sentences = [way.format(does=predicate, do=plural, too=too) for way in ways]
    chosen = sentences[clue.phrasing % len(ways)]
    return chosen if len(chosen) <= LONG else min(sentences, key=len)


def predicate_of(clue: Clue) -> str:
    """Say what a spy who fits a clue does."""
    is_plain = clue.phrasing < 6
    stands = "stands" if is_plain else "is"
    match clue.kind, list(clue.about):
        case "wears", [garment]:
            return f"wears {WORN[garment]}" if is_plain else f"has {WORN[garment]} on"
        case "lacks", [0] if not is_plain:
            return "is bareheaded"
        case "lacks", [garment]:
            return f"is without {WORN[garment]}"
        case "both", [one, other]:
            return f"wears both {WORN[one]} and {WORN[other]}"
        case "either", [one, other]:
            return f"wears {WORN[one]}, {WORN[other]} or both"
        case "but not", [worn, lacked]:
            return f"wears {WORN[worn]} but {UNWORN[lacked]}"
        case "garments", [count]:
            return "wears just one accessory" if count == 1 else "wears just two accessories"
        case "next to wearer", [garment, way]:
            return f"{stands} {NEXT_TO[way]} someone in {WORN[garment]}"
        case "neighbour wearing", [other, garment]:
            return f"is a {WEARING[garment]} neighbour of {NAMES[other]}"
        case "neighbour", [other]:
            return f"is a neighbour of {NAMES[other]}"
        case "row", [row]:
            return f"{stands} in {ROWS[row]}"
        case "column", [column]:
            return f"{stands} in {COLUMNS[column]}"
        case "beyond", [other, way]:
            return f"{stands} {BEYOND[way]} {NAMES[other]}"
        case "in line", [other]:
            return f"{stands} in {NAMES[other]}'s row or column"
    return f"{stands} on the edge of the crowd"


def listed(words: Iterable[object], joint: str = "and") -> str:
    *others, last = map(str, words)
    return f"{', '.join(others)} {joint} {last}" if others else last


def named(suspects: Iterable[Suspect], joint: str = "and") -> str:
    return listed((NAMES[who] for who in suspects), joint)
