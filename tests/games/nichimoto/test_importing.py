import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.nichimoto.importing.columns import UnclearColumns
from games.nichimoto.importing.files import Wanted, read_set
from games.nichimoto.importing.text import table_in_text
from games.nichimoto.importing.word_list import WordList
from games.nichimoto.items import Item, fault_of
from textfiles.text import BadFile

PAIRS = [("が", "ga"), ("[b]", "bold"), ("きゃ", "kya, as in cat"), ("कि", "ki"), ("#", "hash")]
COMMAS = 'が,ga\n[b],bold\nきゃ,"kya, as in cat"\nकि,ki\n#,hash\n'
TABS = "".join(f"{symbol}\t{reading}\n" for symbol, reading in PAIRS)
WORDS = {
    "n": "1 2 3 4 5 6",
    "han": "马 鱼 鸟 猫 龙 鸡",
    "old": "馬 魚 鳥 貓 龍 雞",
    "kana": "うま さかな とり ねこ りゅう にわとり",
    "kata": "ウマ サカナ トリ ネコ リュウ ニワトリ",
    "pin": "mǎ yú niǎo māo lóng jī",
    "en": "horse fish bird cat dragon chicken",
    "es": "caballo pez pájaro gato dragón pollo",
    "ru": "лошадь рыба птица кошка дракон курица",
    "pos": "noun noun n. noun verb noun",
    "guid": "aB3$kd9Zq1 Qw(eR7u_i0 zX8c!vB2nM k5Mb00%^yP sx{yT2:5Q9 fxRN*kD4yG",
}


def table(row, header=""):
    """Six rows, made by filling in a row such as `{n},{han},{en}`."""
    cells = zip(*(words.split() for words in WORDS.values()), strict=True)
    lines = (row.format(**dict(zip(WORDS, it, strict=True))) for it in cells)
    return "\n".join([header, *lines]).lstrip("\n") + "\n"


def cards_of(symbols, readings, meanings=None):
    symbols, readings = WORDS[symbols].split(), WORDS[readings].split()
    meanings = WORDS[meanings].split() if meanings else [""] * 6
    return [Item(a, b, meaning=c) for a, b, c in zip(symbols, readings, meanings, strict=True)]


def pairs(cards):
    return [(it.symbol, it.reading) for it in cards.items]


@pytest.fixture
def read(write):
    return lambda content, **wanted: read_set(write("set.txt", content), Wanted(**wanted)).cards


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
def test_a_set_as_people_save_it_is_the_same_set(read, text):
    assert pairs(read(text)) == PAIRS


@pytest.mark.parametrize("words", [("han", "en"), ("es", "en"), ("han", "kana"), ("ru", "es")])
@pytest.mark.parametrize(
    "row",
    [
        *(f"A{it}B" for it in [*"\t;,|:=，、：； \u3000—", " - ", " – ", " = ", " -> ", "   "]),
        *("{n}. A - B", "{n}) A: B", "- A: B", "{n} A B", "| A | B |", "'A', 'B'", "{{A}},{{B}}"),
    ],
)
def test_any_ordinary_separator_works(read, row, words):
    text = table(row.replace("A", f"{{{words[0]}}}").replace("B", f"{{{words[1]}}}"))
    assert read(text).items == cards_of(*words)


@pytest.mark.parametrize("separator", ["\t", ";", "|", " - ", ": ", " = "])
@pytest.mark.parametrize("symbols", ["han", "es"])
def test_a_comma_in_every_answer_is_not_the_separator(read, symbols, separator):
    cards = read(table(f"{{{symbols}}}{separator}a {{en}}, the {{en}}"))
    assert pairs(cards)[1] == (WORDS[symbols].split()[1], "a fish, the fish")


@pytest.mark.parametrize(
    ("header", "row", "expected"),
    [
        ("", "{n},{han},{en}", "han en"),
        ("", "w00{n},{han},{en},{n}", "han en"),
        ("", "{guid}\tBasic\tZoo\t{es}\t{en}\t", "es en"),
        ("", "#{n},{han},{en}", "han en"),
        ("#separator:tab", "{han};{en}", "han en"),
        ("", "{en},{han}", "han en"),
        ("", "{en},{ru}", "ru en"),
        ("", "{kana},{han}", "han kana"),
        ("", "{han},{pos},{en}", "han en"),
        ("", "{han},{old},{en}", "han en"),
        ("", "{kana},{kata},{en}", "kana en"),
        ("", "{han},{kana},{en}", "han kana en"),
        ("", "{han},{pin},{en}", "han pin en"),
        ("", "{han},{en}.mp3,https://example.org/{en},{en}", "han en"),
        ("", "{han},{n}", "han n"),
        ("xy,zz", "{kana},{en}", "kana en"),
        ("見出し,答え", "{han},{en}", "han en"),
        ("Spanish,English", "{es},{en}", "es en"),
        ("english,spanish", "{en},{es}", "es en"),
        ("es,en", "{es},{en}", "es en"),
        ("Wort,Sinn", "{es},{en}", "es en"),
        ("col1,col2", "{es},{en}", "es en"),
        ("#,aa,bb", "{n},{es},{en}", "es en"),
        ("Teacher:,Room 4\nxy,zz", "{han},{en}", "han en"),
        ("Sentence,Translation", "{ru},{en}", "ru en"),
        ("Spanish,English,Notes", "{es},{n},see {en}", "es n"),
        ("Front,Back", "{en},{han}", "han en"),
        ("word,meaning", "{en},{han}", "en han"),
        ("symbol,reading", "{n},{es}", "n es"),
        ("character,pinyin,english", "{han},{pin},{en}", "han en"),
        ("hanzi,pinyin,english", "{han},{pin},{en}", "han pin en"),
        ("english,pinyin,hanzi", "{en},{pin},{han}", "han pin en"),
        ("pinyin,hanzi,english,level", "{pin},{han},{en},1", "han pin en"),
        ("simplified,traditional,pinyin,gloss", "{han},{old},{pin},{en}", "han pin en"),
        ("kanji,sound,meaning", "{han},[sound:{n}.mp3],{en}", "han en"),
        ("Russian,Example,English", "{ru},un {es},{en}", "ru en"),
        ("#separator:comma\n#columns:Meaning,Word", "{en},{es}", "es en"),
        ("| Word | Meaning |\n|---|:--:|", "| {han} | {en} |", "han en"),
    ],
)
def test_the_columns_are_found(read, header, row, expected):
    assert read(table(row, header)).items == cards_of(*expected.split())


@pytest.mark.parametrize(
    ("first", "row"),
    [
        ("nombre,name", "{es},{en}"),
        ("palabra,word", "{es},{en}"),
        ("no,no", "{es},{en}"),
        ("España,Spain", "{es},{en}"),
        ("意味,meaning", "{han},{en}"),
        ("слово,word", "{ru},{en}"),
        ("百,100", "{han},{en}"),
        ("犬,dog,none", "{han},{en},{kana}"),
        ("Wort,word", "{es},{en}"),
        ("nome,name,week1", "{es},{en},week1"),
        ("A,a", "{ru},{en}"),
    ],
)
def test_a_first_card_is_not_taken_for_a_header(read, first, row):
    assert pairs(read(table(row, first)))[0] == tuple(first.split(",")[:2])


@pytest.mark.parametrize(
    "row", ["{han},{old},{en},{pin}", "{pin},{han},{en}", "{n},{han}", "{han},{n},{en}"]
)
def test_columns_that_cannot_be_told_apart_are_asked_about(read, row):
    with pytest.raises(UnclearColumns, match="--symbol and --reading") as unclear:
        read(table(row))
    assert len(unclear.value.columns) == row.count(",") + 1


def test_numbers_can_be_answers(read):
    assert pairs(read("一,1,ichi\n二,2,ni\n三,3,san\n四,4,yon\n"))[0] == ("一", "1")
    assert pairs(read(table("7x{n},{n}0")))[0] == ("7x1", "10")


def test_the_player_can_name_the_columns(read):
    text = table("{n},{han},{pin},{en}", "No,Hanzi,Pinyin,English")
    assert read(text, symbol="english", reading="2").items == cards_of("en", "han")
    assert read(text, reading="4", meaning="PINYIN").items == cards_of("han", "en", "pin")
    assert read(text, meaning="none").items == cards_of("han", "pin")
    for wanted, doubt in [({"symbol": "9"}, "no column"), ({"symbol": "2", "reading": "2"}, "own")]:
        with pytest.raises(UnclearColumns, match=doubt):
            read(text, **wanted)


@pytest.mark.parametrize(
    ("row", "item"),
    [
        ("日\t<b>sun</b>&nbsp;<br>[sound:a.mp3]<img src=a.png>", Item("日", "sun")),
        ("日\tsun<div>day</div>", Item("日", "sun", ("day",))),
        ('日\t"<div>\n<b>sun</b>\n</div>"', Item("日", "sun")),
        ('日\t"sun\nday\n\ndate"', Item("日", "sun", ("day", "date"))),
        ("日\tsun\n日\tSun\n日\tday", Item("日", "sun", ("day",))),
        ("\u200f日\u200b\t{{c1::sun::star}}", Item("日", "sun")),
        ("日本[にほん]\tJapan", Item("日本", "Japan")),
        ("食べる【たべる】\tto eat; to live on", Item("食べる", "to eat; to live on")),
        ("<ruby>日<rt>ひ</rt></ruby>\tsun", Item("日", "sun")),
        ("你[nǐ]好[hǎo]\tnǐ hǎo", Item("你好", "nǐ hǎo")),
        ("食べ物\t食[た]べ 物[もの]", Item("食べ物", "たべもの")),
        ("<b>\ta<b & c>d [x] R&D;", Item("<b>", "a<b & c>d [x] R&D;")),
        ("می\u200cرود\tgoes", Item("می\u200cرود", "goes")),
        (f"日\t{'a' * 40}; b, {'c' * 40}", Item("日", f"{'a' * 40}; b", ("c" * 40,))),
    ],
)
def test_cells_are_cleaned(read, row, item):
    cards = read(table("{han}\t{en}") + row)
    assert (cards.items[6:], cards.skipped) == ([item], [])


@pytest.mark.parametrize("place", [0, 3, 6])
@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("どうもありがとうございます,thanks", "too wide"),
        ("ぬ", "no reading"),
        ("ぬ,<br>", "no reading"),
        (",nu", "no symbol"),
        ("#NAME?,nu", "spreadsheet's error"),
        ("ぬ," + "u" * 61, "longer than 60"),
        ("ぬ," + "u" * 200_000, "far too long"),
        ("ぬ,\x1b[2J", "control character"),
        ('ぬ,"nu', "not closed"),
    ],
    ids=range(9),
)
def test_one_bad_row_costs_that_row(read, row, cause, place):
    lines = table("{han},{en}").splitlines()
    lines.insert(place, row)
    cards = read("\n".join(lines))
    ((line, why),) = cards.skipped
    assert (cards.items, line) == (cards_of("han", "en"), place + 1)
    assert cause in why
    assert why.isprintable()


def test_duplicates_merge_their_meanings(read):
    cards = read(table("{han},{pin},{en}") + "长,cháng,long\n长,zhǎng,grow\n长,cháng,long\n")
    assert (cards.items[-1], cards.merged) == (Item("长", "cháng", ("zhǎng",), (), "long; grow"), 2)


def test_two_stray_quotes_do_not_swallow_the_rows_between(read):
    cards = read('ぬ,"nu\n' + table("{han},{en}") + 'ね,ne"\n')
    assert (cards.items[:6], [it.line for it in cards.skipped]) == (cards_of("han", "en"), [1])


def test_titles_and_repeated_headers_are_listed_as_skipped(read):
    cards = read(table("{en},{ru}", "Unit 1\nEN,RU") + "Unit 2\nEN,RU\n")
    assert (cards.items, [it.line for it in cards.skipped]) == (cards_of("ru", "en"), [1, 9, 10])


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (COMMAS.encode() + "é,e".encode("latin-1"), 6, "save it as UTF-8"),
        (COMMAS.encode("utf-16"), 1, "save it as UTF-8"),
        ("sol,sun\n".encode("utf-16-le"), 1, "save it as UTF-8"),
        ("", 1, "too few"),
        (table("{han}"), 1, "too few columns"),
        ("あ,a\nい,i\nう,u\n", 3, "too few"),
        ("あ,a\nい,i\nう,u\nえ,\n", 4, "line 4 was skipped"),
        ("ん,n\nな,na\nじ,ji\nぢ,ji\nあ,a\n", 5, "too few"),
        (table('"{han}": "{en}",', "{") + "}", 1, "JSON"),
        (table("{ru} {ru} {ru} {ru} {ru},{en}"), None, "most rows make no card"),
        ("".join(f"{chr(0x4E00 + at)},k{at}x\n" for at in range(10_001)), 10_001, "at most 10,000"),
        ("あ,a\n" * 30_001, 10_001, "at most 10,000"),
        (COMMAS + " " * 2_000_000, None, "limit of 2 MB"),
    ],
    ids=range(13),
)
def test_a_bad_set_is_refused_with_its_line_and_cause(read, content, line, cause):
    with pytest.raises(BadFile, match=cause) as refusal:
        read(content)
    assert refusal.value.line == line


PIECES = [*'\n\n\n,,\t;|: "<>[]#1aあ日\0\u0301', "<br>", "word", "name", "#columns:", "&#0;", "{}"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), min_size=15, max_size=80).map("".join))
def test_any_text_is_refused_or_has_every_row_accounted_for(text):
    with suppress(BadFile):
        words = WordList(table_in_text("text", text))
        cards = words.cards(words.choose())
        counted = len(cards.items) + cards.merged + len(cards.skipped) + bool(words.header)
        assert counted == len(words.table.rows)
        assert not any(map(fault_of, cards.items))
