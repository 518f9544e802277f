"""Which script a cell is written in."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

LATIN, HAN, KANA = "LATIN", "CJK", "KANA"
DIGITS, SIGNS = "digits", "signs"
"""The scripts of cells that have no letter: numbers, and the likes of ♠ or Braille."""
ON_A_KEYBOARD = (LATIN, DIGITS, "")
"""The empty script is that of ASCII punctuation."""
_SAME_AS = {"HIRAGANA": KANA, "KATAKANA": KANA, "HALFWIDTH": KANA, "FULLWIDTH": LATIN}


@lru_cache(maxsize=4096)
def _script_of_letter(letter: str) -> str:
    """Take the first word of its Unicode name, since Python has no table of scripts."""
    if not letter.isalpha() or unicodedata.category(letter) == "Lm" or letter in "ªº":
        return ""
    word = unicodedata.name(letter, HAN).split()[0]
    return _SAME_AS.get(word, word)


def scripts_in(text: str) -> list[str]:
    """List the scripts of a text's letters, in order. Kana beside kanji count as kanji."""
    found = list(dict.fromkeys(filter(None, map(_script_of_letter, text))))
    return list(dict.fromkeys(HAN if it == KANA and HAN in found else it for it in found))


def script_of(text: str) -> str:
    if found := scripts_in(text):
        return found[0]
    if any(character in "0123456789" for character in text):
        return DIGITS
    return "" if text.isascii() else SIGNS


def main_script(cells: Iterable[str]) -> str:
    """Find the script of a column. One with a fair share of kanji is not a column of kana."""
    counts = Counter(map(script_of, cells))
    if counts[HAN] * 3 >= counts[KANA] > 0:
        counts[HAN] += counts.pop(KANA)
    return max(counts, key=counts.__getitem__, default="")
