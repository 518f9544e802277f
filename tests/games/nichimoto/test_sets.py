import re
import unicodedata

import pytest

from games.nichimoto import SCRIPTS
from games.nichimoto.charsets import own_set, shipped_set
from games.nichimoto.items import Item, fault_of_set, most_apart


def last_word(letter):
    return unicodedata.name(letter).split()[-1].lower()


@pytest.mark.parametrize(("name", "count"), zip(SCRIPTS, (104, 104, 80, 24, 33, 40), strict=True))
def test_each_set_is_whole(name, count):
    charset = shipped_set(name)
    symbols = [item.symbol for item in charset.items]
    assert (len(symbols), fault_of_set(charset.items), charset.levels) == (count, None, 12)
    assert max(map(len, charset.lessons)) <= 10
    assert sorted(it for row in charset.chart for it in row if it) == sorted(symbols)
    assert {it for group in charset.look_alikes for it in group} <= set(symbols)


@pytest.mark.parametrize("name", ["hiragana", "katakana"])
def test_kana_accept_the_spelling_in_their_unicode_names(name):
    for item in shipped_set(name).items:
        first, *small = map(last_word, item.symbol)
        assert (first[0] + small[0] if small else first) in item.spellings
    assert {it.reading for it in shipped_set(name).items} >= {
        "shi",
        "chi",
        "tsu",
        "fu",
        "ja",
        "sho",
    }


def test_the_other_sets_agree_with_unicode():
    for item in shipped_set("greek").items:
        assert last_word(item.symbol) in item.spellings
    unlike = {"г": "ghe", "й": "i", "ы": "yeru", "ъ": "sign", "ь": "sign"}
    for item in shipped_set("cyrillic").items:
        name = last_word(item.symbol)
        assert name == unlike.get(item.symbol) or any(
            re.fullmatch(f"e?{it}[ae]?", name) for it in item.spellings
        )
    for item in shipped_set("hangul").items:
        jamo, is_vowel = unicodedata.normalize("NFKC", item.symbol), item.symbol >= "ㅏ"
        syllable = last_word(unicodedata.normalize("NFC", "ᄋ" + jamo if is_vowel else jamo + "ᅡ"))
        spelling = syllable if is_vowel else syllable[:-1]
        assert {"": "ng", "c": "ch", "yi": "ui"}.get(spelling, spelling) in item.spellings
    for item in shipped_set("kanji").lessons[0]:
        assert shipped_set("kanji").lessons[0].index(item) + 1 == unicodedata.numeric(item.symbol)


def test_an_own_set_can_always_begin():
    items = [Item(chr(0x3041 + at), "a") for at in range(30)] + [Item(it, it + "x") for it in "bcd"]
    charset = own_set("mine", items)
    assert len(most_apart(charset.lessons[0], 4)) == 4
    assert (set(charset.items), charset.levels) == (set(items), 12)
