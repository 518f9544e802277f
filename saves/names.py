"""Keeping an account's name from passing for another player's, or for the operator."""

import re
import unicodedata
from functools import cache

from saves.settings import BadName, checked_name

TITLES = ("admin", "administrator", "operator", "moderator", "sysop", "glyphcade")
"""No word of a name may begin or end with one of these."""
RESERVED = (
    *("root", "system", "server", "staff", "owner", "support", "mod", "arcade"),
    *("bot", "a bot", "you", "guest"),
)
"""No name may be one of these, with or without a number."""
LATIN_LETTER = re.compile(r"LATIN .*LETTER (?:SMALL CAPITAL )?([A-Z])(?: WITH .*)?$")
LIKE_ADDRESS_OR_KEY = re.compile(r"\d+(\.\d+){3}(/\d+)?$|[\da-f]*:[\da-f]*:|sha256:", re.IGNORECASE)
LIKE_CHAT_OR_RATING = re.compile(r": | \d{3,4}\??$")
MOST_MARKS = 3
"""On one letter. A taller pile spills into the lines around it."""


def skeleton(name: str) -> str:
    """Reduce a name to what a reader takes it for, so that names which look alike are equal.

    This is the skeleton of Unicode's UTS #39, but blind also to case, punctuation and the accents
    of Latin letters. Skeletons are stored, so a change to it needs a migration.
    """
    import regex

    visible = regex.sub(r"\p{Default_Ignorable_Code_Point}", "", name)
    # Once for each case, since some letters look alike only as capitals, and some only when small.
    plain = _prototypes_of(_prototypes_of(visible).casefold()).casefold()
    # Unicode takes I for l, and case takes it for i.
    return str(regex.sub(r"(?<=\p{ASCII})\p{M}+|[^\p{L}\p{M}\p{N}]", "", plain)).replace("i", "l")


def checked_account_name(name: str, may_be_reserved: bool = False) -> str:
    """Check a name that others will see. Whether someone has one like it is the store's to say."""
    import regex

    name = checked_name(name)
    if regex.search(r"[\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]", name):
        raise BadName("a name cannot hold invisible characters")
    if not any(map(str.isalnum, skeleton(name))):
        raise BadName("a name needs a letter or a digit")
    if regex.search(rf"^\p{{M}}|\p{{M}}{{{MOST_MARKS + 1}}}", name):
        raise BadName("a name cannot have loose or piled accents")
    if LIKE_ADDRESS_OR_KEY.match(name):
        raise BadName("a name cannot look like an address or a key")
    if LIKE_CHAT_OR_RATING.search(name):
        raise BadName("a name cannot look like another's with a message or a rating")
    if not may_be_reserved and _is_reserved(name):
        raise BadName("that name could pass for the arcade's own")
    return name


def _is_reserved(name: str) -> bool:
    unnumbered, titles = re.sub(r"[\W\d_]+$", "", name), _skeletons(TITLES)
    words = map(skeleton, (name, unnumbered, *re.split(r"[\W_]+", unnumbered)))
    return any(word.startswith(titles) or word.endswith(titles) for word in words) or any(
        skeleton(it) in _skeletons(RESERVED) for it in (name, unnumbered)
    )


@cache
def _skeletons(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(skeleton, names))


def _prototypes_of(text: str) -> str:
    letters = map(_bare_letter, unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFKD", "".join(_prototypes().get(it, it) for it in letters))


def _bare_letter(character: str) -> str:
    """Take a small capital, or a letter with a stroke or a frame, for the letter that it names."""
    named = None if character.isascii() else LATIN_LETTER.search(unicodedata.name(character, ""))
    return named[1].lower() if named else character


@cache
def _prototypes() -> dict[str, str]:
    """Map each character to the one that stands for all that look like it.

    The library lists each of Unicode's pairs both ways, so the prototype is the one with most.
    """
    from confusable_homoglyphs.confusables import confusables_data

    alike = {
        text.strip("\N{LEFT-TO-RIGHT MARK}"): [
            it["c"].strip("\N{LEFT-TO-RIGHT MARK}") for it in its
        ]
        for text, its in confusables_data.items()
    }
    return {
        text: max((text, *others), key=lambda it: (len(alike[it]), len(it), it.isascii(), it))
        for text, others in alike.items()
    }
