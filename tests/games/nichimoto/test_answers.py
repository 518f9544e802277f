import pytest

from games.nichimoto import WORDS_OF
from games.nichimoto.answers import folded, spellings_of
from games.nichimoto.charsets import shipped_set
from games.nichimoto.romaji import MOST_SPELLINGS, romaji_of


def takes(reading, typed, tones=False):
    return folded(typed) in spellings_of((reading,), tones)


@pytest.mark.parametrize(
    ("reading", "right", "wrong"),
    [
        ("to eat; to live on", ["to eat", "eat", "Live on", "to live on"], ["to", "live"]),
        ("to see, to watch", ["see", "to watch"], ["to"]),
        ("(informal) father", ["father", "informal father"], ["informal"]),
        ("bank (river, lake)", ["bank"], ["lake", "river"]),
        ("sun/day", ["sun", "day"], ["su"]),
        ("the sea", ["sea", "the sea"], ["the"]),
        ("1,000", ["1,000"], ["1", "000"]),
        ("1/2", ["1/2"], ["1", "2"]),
        ("don’t", ["dont"], ["don"]),
        ("k'", ["k'"], ["k"]),
        ("café", ["cafe", "ＣＡＦＥ"], ["caf"]),
        ("tōkyō", ["tokyo", "toukyou", "tookyoo"], ["toky"]),
        ("ねこ", ["neko", "ネコ", "ねこ"], ["neco"]),
        ("しつもん", ["shitsumon", "situmon", "shitumonn"], ["shitsumo"]),
        ("がっこう", ["gakkou", "gakkoo", "gakkō"], ["gakou", "gakko"]),
        ("まっちゃ", ["matcha", "maccha", "mattya"], ["macha"]),
        ("しんぶん", ["shinbun", "shimbun"], ["shinbum"]),
        ("コーヒー", ["koohii", "kōhī", "ko-hi-", "こーひー"], ["kohi"]),
        ("ファイル", ["fairu"], ["fuairu"]),
        ("パーティー", ["paatii"], ["paateii"]),
        ("こんにちは", ["konnichiwa", "konnichiha", "konnnitiha"], ["konichiwa"]),
        ("た.べる", ["taberu", "たべる"], ["ta"]),
        ("ニチ、ジツ", ["nichi", "jitsu"], ["ni"]),
        ("nǚ", ["nv", "nv3", "nǚ", "nü", "nu"], ["nv2"]),
        ("nǐ hǎo", ["nihao", "ni3hao3", "ni3 hao3"], ["ni"]),
        ("fāngàn", ["fan1gan4"], ["fang1an4"]),
        ("liù", ["liu4"], ["li4u"]),
        ("xiǎo", ["xiao3"], ["xia3o"]),
        ("māma", ["ma1ma", "mama"], ["ma1ma1"]),
        ("lv4", ["lv", "lu", "lü4"], ["lv3"]),
        ("mp3", ["mp3"], ["mp"]),
        ("собака", ["СОБАКА"], ["sobaka"]),
        ("й", ["й"], ["и"]),
    ],
)
def test_what_an_answer_takes(reading, right, wrong):
    assert [typed for typed in [*right, *wrong] if takes(reading, typed)] == right


def test_required_tones_apply_only_to_pinyin():
    assert [it for it in ("nv3", "nǚ", "nv", "nu", "nv2") if takes("nǚ", it, tones=True)] == [
        "nv3",
        "nǚ",
    ]
    assert takes("woman", "woman", tones=True)


@pytest.mark.parametrize("name", ["hiragana", "katakana"])
def test_derived_romaji_agrees_with_the_shipped_readings(name):
    for item in [*shipped_set(name).items, *shipped_set(WORDS_OF[name]).items]:
        if romaji := romaji_of(folded(item.symbol)):
            assert folded(item.reading) in romaji, item


def test_a_long_word_has_few_spellings_and_each_whole_system_is_among_them():
    spellings = romaji_of("しちつふじ" * 12)
    assert len(spellings) <= MOST_SPELLINGS
    assert {"shichitsufuji" * 12, "sitituhuzi" * 12} <= set(spellings)
