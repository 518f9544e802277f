"""The ways to type pinyin: tones as marks, as numbers or not at all, and `v` for `ü`."""

import re
import unicodedata

TONE_MARKS = "\u0304\u0301\u030c\u0300"
TONES = "1234"

_VOWEL = "(?:[aeiouv]\u0308?)"
_SYLLABLE = re.compile(
    f"([zcs]h|[bpmfdtnlgkhjqxrzcsyw])?({_VOWEL}{{1,3}}?)"
    f"(?:([{TONE_MARKS}])({_VOWEL}?)|(?!{_VOWEL}|[{TONE_MARKS}]))"
    f"((?:ng|n|r)(?!{_VOWEL}))?([1-5])?['’ -]?"
)


def _syllables(reading: str) -> list[tuple[str, str]]:
    """Split a reading into letters and tones. It is empty unless it is pinyin with a tone."""
    text = unicodedata.normalize("NFD", reading).replace("u:", "v").replace("u\u0308", "v")
    if _SYLLABLE.sub("", text):
        return []
    found = [
        (initial + vowels + rest + final, TONES[TONE_MARKS.index(mark)] if mark else number)
        for initial, vowels, mark, rest, final, number in _SYLLABLE.findall(text)
    ]
    return found if any(tone for _, tone in found) else []


def is_pinyin(reading: str) -> bool:
    return bool(_syllables(reading.casefold().strip()))


def numbered(reading: str) -> list[str]:
    """Spell `nǚ` as `nv3` and `nü3`. The neutral tone needs no number."""
    return _with_each_u("".join(it + tone.strip("5") for it, tone in _syllables(reading)))


def toneless(reading: str) -> list[str]:
    spellings = _with_each_u("".join(letters for letters, _ in _syllables(reading)))
    return [*spellings, *(it.replace("v", "u") for it in spellings)]


def _with_each_u(spelling: str) -> list[str]:
    return [spelling, spelling.replace("v", "ü")] if spelling else []
