import json
import re
import unicodedata

import pytest

from games.nichimoto import SCRIPTS
from games.nichimoto.charsets import own_set, shipped_set
from games.nichimoto.importing import read_set
from games.nichimoto.items import Item, fault_of_set, most_apart
from textfiles.text import BadFile

PAIRS = [("が", "ga"), ("[b]", "bold"), ("きゃ", "kya, as in cat"), ("कि", "ki"), ("#", "hash")]
COMMAS = 'が,ga\n[b],bold\nきゃ,"kya, as in cat"\nकि,ki\n#,hash\n'
TABS = "".join(f"{symbol}\t{reading}\n" for symbol, reading in PAIRS)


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


@pytest.mark.parametrize(
    "text",
    [
        COMMAS,
        TABS,
        TABS.replace("\t", " ; ").replace("\n", "\r\n\r\n"),
        "\ufeffSymbol,READING\n" + COMMAS + ",\n ,\n",
        "My set, week 1\n\nsymbol\treading\n" + TABS,
        "Week one,,\n,,\nKana,Romaji,Notes\n" + COMMAS,
        "Week one\n" + COMMAS,
        "sep=;\n" + TABS.replace("\t", ";"),
        "Reading;Symbol\n" + "".join(f'"{reading}";"{symbol}"\n' for symbol, reading in PAIRS),
        "".join(f",{line}\n" for line in COMMAS.splitlines()),
        unicodedata.normalize("NFD", COMMAS) + "が,GA",
        "#separator:tab\n#html:false\n#tags column:3\n" + TABS.replace("\n", "\tweek1\n"),
        "#separator:Tab\n#html:true\n#guid column:1\n#deck column:2\n"
        + "".join(
            f"x{at}\tKana\t<b>{it[0]}</b>\t{it[1]}&nbsp;[sound:a.mp3]\n"
            for at, it in enumerate(PAIRS)
        ),
    ],
)
def test_a_set_as_people_save_it_is_the_same_set(write, text):
    assert [(it.symbol, it.reading) for it in read_set(write("set.txt", text))] == PAIRS


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (COMMAS.encode() + "é,e".encode("latin-1"), 6, "save it as UTF-8"),
        (COMMAS.encode("utf-16"), 1, "save it as UTF-8"),
        ("", 1, "too few"),
        ("あ,a\nい,i\nう,u\n", 3, "too few"),
        ("ん,n\nな,na\nじ,ji\nぢ,ji\nあ,a\n", 5, "too few"),
        (COMMAS + "どうもありがとうございます,thanks\n", 6, "too wide"),
        (COMMAS + "ぬ\n", 6, "needs a symbol and a reading"),
        ("ぬ,\n" + COMMAS, 1, "needs a symbol and a reading"),
        (COMMAS + "が,ka\n", 6, "another reading on line 1"),
        (COMMAS + "x,\x1b[2J\n", 6, "control character"),
        ('あ,"a\n' + TABS.replace("\t", ","), 1, "not closed"),
        ("".join(f"{chr(0x4E00 + at)},k{at}x\n" for at in range(10_001)), 10_001, "at most 10,000"),
        (COMMAS + " " * 2_000_000, None, "limit of 2 MB"),
    ],
    ids=range(13),
)
def test_a_bad_set_is_refused_with_its_line_and_cause(write, content, line, cause):
    with pytest.raises(BadFile, match=cause) as refusal:
        read_set(write("set.csv", content))
    assert refusal.value.line == line


def test_an_own_set_can_always_begin():
    items = [Item(chr(0x3041 + at), "a") for at in range(30)] + [Item(it, it + "x") for it in "bcd"]
    charset = own_set("mine", items)
    assert len(most_apart(charset.lessons[0], 4)) == 4
    assert (set(charset.items), charset.levels) == (set(items), 12)


def test_the_commands(glyphcade, write):
    file = write("My Signs.csv", COMMAS)
    shown = json.loads(glyphcade("nichimoto", "show", file, "--json").out)["items"]
    assert [(it["symbol"], it["reading"]) for it in shown] == PAIRS
    assert "Added the set my-signs" in glyphcade("nichimoto", "import", file).out
    assert "my-signs" in glyphcade("nichimoto", "sets").out
    assert glyphcade("nichimoto", "show", "My-Signs").out == TABS
    assert glyphcade("nichimoto", "show", "runes").code == 2
    screen = glyphcade("play", "nichimoto", "--option", "set=my-signs", "--headless").out
    assert "Unranked: own set" in screen
