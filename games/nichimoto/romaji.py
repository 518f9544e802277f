"""The usual ways to write kana in Latin letters: Hepburn, Kunrei, Nihon, and as it is typed."""

import math
import re
from itertools import product

MOST_SPELLINGS = 256
VOWELS = "aiueo"
MACRONS = dict(zip(VOWELS, "āīūēō", strict=True))

_ROWS = {
    "": "あいうえお",
    "k": "かきくけこ",
    "g": "がぎぐげご",
    "s": "さしすせそ",
    "z": "ざじずぜぞ",
    "t": "たちつてと",
    "d": "だぢづでど",
    "n": "なにぬねの",
    "h": "はひふへほ",
    "b": "ばびぶべぼ",
    "p": "ぱぴぷぺぽ",
    "m": "まみむめも",
    "y": "や ゆ よ",
    "r": "らりるれろ",
    "w": "わゐ ゑを",
}
_SMALL = {"ゃ": "ya", "ゅ": "yu", "ょ": "yo"} | dict(zip("ぁぃぅぇぉ", VOWELS, strict=True))
_KANA: dict[str, tuple[str, ...]] = {
    **{
        kana: (consonant + vowel,)
        for consonant, row in _ROWS.items()
        for kana, vowel in zip(row, VOWELS, strict=True)
        if kana != " "
    },
    **{small: (sound,) for small, sound in _SMALL.items()},
    "し": ("shi", "si"),
    "ち": ("chi", "ti"),
    "つ": ("tsu", "tu"),
    "ふ": ("fu", "hu"),
    "じ": ("ji", "zi"),
    "ぢ": ("ji", "zi", "di"),
    "づ": ("zu", "du", "dzu"),
    "を": ("o", "wo"),
    "ゔ": ("vu",),
}
_PLAIN = "".join(_KANA)
_SYLLABLE = re.compile(f"(っ*)(ん|[{_PLAIN}][{''.join(_SMALL)}]?)(ー*)")


def romaji_of(hiragana: str) -> list[str]:
    """List a word's spellings, Hepburn first. It has none unless it is all hiragana."""
    word = hiragana.rstrip("っ")
    if not word or _SYLLABLE.sub("", word):
        return []
    found = _SYLLABLE.findall(word)
    sounds = [_sounds_of(kana) for _, kana, _ in found]
    if len(found) > 1 and word.endswith("は"):
        sounds[-1] = ("ha", "wa")
    parts = []
    for at, (doubled, kana, long) in enumerate(found):
        ways = sounds[at]
        if kana == "ん" and "".join(it[0] for it in sounds[at + 1 : at + 2])[:1] in ("b", "p", "m"):
            ways = (*ways, "m")
        if doubled:
            ways = tuple(it for way in ways for it in _doubled(way))
        parts.append(tuple(it for way in ways for it in _lengthened(way)) if long else ways)
    spellings = _joined(parts)
    return list(dict.fromkeys(it for each in spellings for it in _long_vowels(each)))


def _sounds_of(kana: str) -> tuple[str, ...]:
    if kana == "ん":
        return "n", "nn"
    if len(kana) == 1:
        return _KANA[kana]
    small = _SMALL[kana[1]]
    stems = (sound[:-1] or {"u": "w", "i": "y"}.get(sound, sound) for sound in _KANA[kana[0]])
    return tuple(stem + (small[-1] if stem in ("sh", "ch", "j") else small) for stem in stems)


def _doubled(sound: str) -> tuple[str, ...]:
    return ("t" + sound, "c" + sound) if sound.startswith("ch") else (sound[0] + sound,)


def _lengthened(sound: str) -> tuple[str, ...]:
    return sound + sound[-1], sound + "-"


def _joined(parts: list[tuple[str, ...]]) -> list[str]:
    """Join each way of writing each part. A long word gets only those that keep to one system."""
    if math.prod(map(len, parts)) * 3 <= MOST_SPELLINGS:
        return ["".join(ways) for ways in product(*parts)]
    systems = range(max(map(len, parts)))
    return ["".join(ways[min(system, len(ways) - 1)] for ways in parts) for system in systems]


def _long_vowels(spelling: str) -> tuple[str, ...]:
    doubled = spelling.replace("ou", "oo")
    return spelling, doubled, re.sub(r"([aiueo])\1", lambda it: MACRONS[it[1]], doubled)


def without_macrons(spelling: str) -> tuple[str, ...]:
    """Spell out the long vowels of `tōkyō`, as `toukyou` and `tookyoo`."""
    doubled = spelling.translate({ord(long): vowel * 2 for vowel, long in MACRONS.items()})
    return doubled, spelling.replace("ō", "ou").replace("ū", "uu")
