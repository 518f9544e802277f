import numpy as np
import pytest

from games.nichimoto import SCRIPTS
from games.nichimoto.charsets import shipped_set
from tui.games.nichimoto.brush import BARE, brushed, in_blocks
from tui.games.nichimoto.writing import writing_of

pytestmark = pytest.mark.slow

STROKE_COUNTS = {
    1: "くしそつてのひへるろんノフヘレー一ㄱㄴㅇㅡㅣ",
    2: "いうえこすちとぬねみめゆよらりれわアイカクコスセソトナニヌハヒマムメヤユラリルワン"
    "二七八九十人力入ㄷㅅㅋㄲㅏㅓㅗㅜㅢ",
    3: "あおかけさせにはまむもやをウエオキケサシタチツテミモヨロヲ"
    "三土子女大小口上下山川千夕ㄹㅁㅈㅌㅎㅑㅕㅛㅠㅐㅔㅚㅟ",
    4: "きたなふほネホ五六日月火水木中手犬円文天王ㅂㅊㅍㄸㅆㅒㅖㅘㅝ",
    5: "四目左右出立田石白生本玉正ㅙㅞ",
    6: "耳休竹虫百先字名気早年糸ㅉ",
    7: "男足花貝赤町村車見",
    8: "金林空雨青学ㅃ",
    9: "草音",
    10: "校",
    12: "森",
}


def inked(symbol, width, height):
    return brushed(symbol, width, height).moments != BARE


def headings(symbol):
    """Name the way that each stroke sets off."""
    names = []
    for stroke in writing_of(symbol).strokes:
        first, second, *_ = dict.fromkeys(np.concatenate(stroke))
        way = second - first
        is_level = abs(way.real) > 2 * abs(way.imag)
        names.append("←→"[int(way.real > 0)] if is_level else "↑↓"[int(way.imag > 0)])
    return "".join(names)


@pytest.mark.exhaustive
@pytest.mark.parametrize("columns", [16, 28])
@pytest.mark.parametrize("set_id", SCRIPTS)
def test_every_letter_is_drawn_unlike_the_rest_of_its_script(set_id, columns):
    seen = {}
    for item in shipped_set(set_id).items:
        lines = in_blocks(item.symbol, columns, 8)
        assert [len(line) for line in lines] == [columns] * 8, item.symbol
        assert seen.setdefault(lines, item.symbol) == item.symbol


def test_each_symbol_has_as_many_strokes_as_schools_teach():
    for count, symbols in STROKE_COUNTS.items():
        assert [it for it in symbols if len(writing_of(it).strokes) != count] == [], count


@pytest.mark.parametrize(
    ("symbol", "expected"),
    [
        ("右", "↓→↓→→"),
        ("左", "→↓→↓→"),
        ("九", "↓→"),
        ("男", "↓→↓→→→↓"),
        ("ロ", "↓→→"),
        ("ヒ", "→↓"),
        ("ヲ", "→→↓"),
        ("も", "↓→→"),
        ("ソ", "↓↓"),
        ("ン", "↓→"),
        ("ㄷ", "→↓"),
        ("ㅂ", "↓↓→→"),
    ],
)
def test_strokes_are_in_their_order_and_direction(symbol, expected):
    assert headings(symbol) == expected


def test_no_stroke_of_a_kanji_or_a_hangul_letter_sets_off_upwards():
    items = shipped_set("kanji").items + shipped_set("hangul").items
    assert [item.symbol for item in items if "↑" in headings(item.symbol)] == []


def test_a_hangul_block_is_written_letter_by_letter_and_unlike_any_other():
    assert headings("남") == headings("ㄴ") + headings("ㅏ") + headings("ㅁ")
    blocks = {block for item in shipped_set("hangul-words").items for block in item.symbol}
    drawings = [it for block in blocks if (it := in_blocks(block, 16, 8))]
    assert len(set(drawings)) == len(drawings) > 0.9 * len(blocks)


@pytest.mark.parametrize("symbol", ["닭", "꽃", "원", "猫", "あ猫", "é", "Ά", "कि", ""])
def test_a_symbol_with_an_unknown_or_crowded_character_is_not_drawn(symbol):
    assert in_blocks(symbol, 60, 8) == ()


@pytest.mark.parametrize("word", ["がっこう", "ファ", "コーヒー", "Москва", "νερός", "Ωμέγα"])
def test_a_word_is_drawn_from_its_letters(word):
    assert in_blocks(word, 50, 8)


@pytest.mark.parametrize(("width", "height", "pen", "side"), [(30, 16, 1, 15), (60, 34, 2, 34)])
def test_a_larger_symbol_has_thicker_strokes(width, height, pen, side):
    cross = inked("十", width, height)
    assert cross[1].sum() == pen
    assert cross.any(axis=0).sum() == cross.any(axis=1).sum() == side


def test_a_voiced_kana_is_the_same_however_it_is_encoded():
    assert np.array_equal(inked("か\u3099", 30, 16), inked("が", 30, 16))


@pytest.mark.parametrize(("columns", "rows"), [(0, 0), (1, 1), (5, 40), (41, 7), (-2, 9)])
def test_in_too_little_room_a_symbol_is_not_drawn(columns, rows):
    assert in_blocks("ぴょ", columns, rows) == ()
