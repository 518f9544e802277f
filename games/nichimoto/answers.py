"""Every spelling that rules 2 take for a written answer."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from games.nichimoto import pinyin
from games.nichimoto.items import without_accents
from games.nichimoto.romaji import romaji_of, without_macrons

TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_BETWEEN_SENSES = re.compile(r"(?:[;、・]|(?<!\d)[,/]|[,/](?!\d))(?![^(]*\))")
_LEADING_WORD = re.compile(r"^(?:to|an?|the) +(?=\w)")
FEWEST_LETTERS = 3
"""In a shorter answer, punctuation may be all that tells two apart: `k` and `k'`."""


def folded(text: str) -> str:
    """Normalize an answer, so that case, spaces, width and the kind of kana make no difference."""
    return "".join(_plain(text).split())


def is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM"


@lru_cache(maxsize=1024)
def spellings_of(readings: tuple[str, ...], tones: bool) -> tuple[str, ...]:
    """List what is right for these readings. With `tones`, pinyin is right only with them."""
    phrases = (phrase for reading in readings for phrase in _phrases(_plain(reading)))
    spellings = (it for phrase in phrases for it in _ways_to_type(phrase, tones))
    return tuple(dict.fromkeys(filter(None, map(folded, spellings))))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().translate(TO_HIRAGANA)


def _phrases(reading: str) -> Iterator[str]:
    """Yield the whole reading, and each of its senses with and without what is optional."""
    yield reading
    for sense in _BETWEEN_SENSES.split(reading):
        for phrase in (sense.strip(), _BRACKETS.sub("", sense).strip()):
            if any(map(str.isalnum, phrase)):
                yield from (phrase, _LEADING_WORD.sub("", phrase))


def _ways_to_type(phrase: str, tones: bool) -> Iterator[str]:
    yield phrase
    yield from pinyin.numbered(phrase)
    if tones and pinyin.is_pinyin(phrase):
        return
    yield from pinyin.toneless(phrase)
    bare = "".join(it for it in phrase if is_letter(it) or it.isdigit())
    if romaji := romaji_of(bare):
        yield from (bare, *romaji)
        return
    for text in (phrase, bare) if sum(map(is_letter, bare)) >= FEWEST_LETTERS else (phrase,):
        yield from (text, without_accents(text), *without_macrons(text))


def begins_any(typed: str, spellings: Iterable[str]) -> bool:
    return any(spelling.startswith(typed) for spelling in spellings)
