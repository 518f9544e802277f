"""The sets of words and the cards' notes. scripts/check_words.py holds them to dictionaries."""

import datetime
import unicodedata
from collections import Counter

import pytest
from rich.console import Console
from rich.text import Text

from games.nichimoto import SCRIPTS, SHIPPED_SETS, WORDS_OF, numbers
from games.nichimoto.charsets import shipped_set
from games.nichimoto.items import Item, as_typed, clash, fault_of_set
from games.nichimoto.learner import Learner
from games.nichimoto.notes import NOTE_COLUMNS, NOTE_LINES, Notes, letters_of, notes_for, notes_on
from games.nichimoto.options import cards_in
from games.nichimoto.selection import deck_for

each_script = pytest.mark.parametrize("script", SCRIPTS)


def words_of(script):
    return [item for item in shipped_set(WORDS_OF[script]).items if item.meaning]


def symbols_of(script):
    """List the script's own items, and those that its set of words teaches before any word."""
    items = [*shipped_set(script).items, *shipped_set(WORDS_OF[script]).items]
    return [item for item in items if not item.meaning]


def item_of(set_id, symbol):
    return next(item for item in shipped_set(set_id).items if item.symbol == symbol)


@each_script
def test_each_script_goes_on_to_150_words(script):
    charset = shipped_set(WORDS_OF[script])
    symbols = [item.symbol for item in charset.items]
    assert len(words_of(script)) >= 150
    assert fault_of_set(charset.items) is None
    assert all(6 <= len(lesson) <= numbers.MOST_NEW for lesson in charset.lessons)
    assert all(item.reading.isascii() for item in charset.items)
    assert [it for row in charset.chart for it in row] == symbols
    assert {it for group in charset.look_alikes for it in group} <= set(symbols)


@each_script
def test_a_word_holds_only_what_earlier_lessons_taught(script):
    taught = {item.symbol for item in shipped_set(script).items}
    for lesson in shipped_set(WORDS_OF[script]).lessons:
        used = {it for item in lesson if item.meaning for it in letters_of(item.symbol)}
        assert used <= taught
        taught |= {it for item in lesson if not item.meaning for it in letters_of(item.symbol)}


def test_a_hangul_final_is_explained_where_it_first_appears():
    seen = set()
    for item in shipped_set("hangul-words").items:
        finals = {it for block in item.symbol for it in unicodedata.normalize("NFD", block)[2:]}
        assert finals <= seen or "at the foot" in notes_on(item.symbol).sound, item
        seen |= finals
    assert len(seen) > 7


@each_script
def test_no_two_words_share_an_answer(script):
    answers = Counter(spelling for word in words_of(script) for spelling in word.spellings)
    assert [answer for answer, count in answers.items() if count > 1] == []


@each_script
def test_every_level_of_words_can_be_dealt_and_most_words_have_a_look_alike(script):
    charset, alone = shipped_set(WORDS_OF[script]), []
    for level, lesson in enumerate(charset.lessons, 1):
        deck = cards_in(deck_for(charset, level, Learner(), datetime.date.min))
        cards = {card.symbol: card for card in deck}
        for word in (cards[item.symbol] for item in lesson if len(item.symbol) > 1):
            if word.meaning and all(clash(word, cards[other]) for other in word.alike):
                alone.append(word.symbol)
    assert len(alone) <= len(words_of(script)) // 10, alone


def test_words_that_begin_or_end_alike_are_paired():
    pairs = shipped_set("hiragana-words").look_alikes
    assert ["うし", "うま"] in pairs
    assert ["うま", "くま"] in pairs
    assert not any({"ねこ", "いぬ"} <= set(group) for group in pairs)


@pytest.mark.parametrize(
    ("set_id", "symbol", "answers"),
    [
        ("hiragana", "ぢ", "ji, di, zi"),
        ("katakana", "ヂ", "ji, di, zi"),
        ("kanji", "男", "man, male"),
        ("kanji", "川", "river, stream"),
        ("kanji", "田", "field, rice field"),
        ("kanji", "貝", "shell, shellfish"),
        ("kanji", "立", "stand, stand up"),
        ("cyrillic", "ъ", "hard, hard sign"),
        ("greek", "β", "beta, vita"),
        ("hiragana-words", "がっこう", "gakkou, gakkō, gakko, gakkoo"),
        ("hiragana-words", "しんぶん", "shinbun, shimbun, sinbun"),
        ("katakana-words", "コーヒー", "koohii, kōhī, kohi, ko-hi-"),
        ("kanji-words", "日本", "nihon, nippon, にほん"),
        ("greek-words", "ευχαριστώ", "efcharisto, efharisto, eucharisto"),
        ("cyrillic-words", "чай", "chay, chai, chaj"),
        ("cyrillic-words", "день", "den, den', dyen"),
        ("hangul-words", "감사합니다", "gamsahamnida, gamsahapnida, gamsahabnida"),
    ],
)
def test_the_usual_answers_are_accepted(set_id, symbol, answers):
    assert set(map(as_typed, answers.split(","))) <= set(item_of(set_id, symbol).spellings)


@pytest.mark.parametrize(
    ("set_id", "symbol", "spelling"),
    [
        ("cyrillic", "е", "e"),
        ("cyrillic", "й", "y"),
        ("cyrillic", "ы", "i"),
        ("hangul", "ㄱ", "k"),
        ("hangul", "ㅓ", "o"),
        ("hiragana", "は", "wa"),
        ("kanji", "林", "forest"),
    ],
)
def test_a_spelling_that_chiefly_names_another_symbol_is_near(set_id, symbol, spelling):
    assert spelling in item_of(set_id, symbol).near
    assert spelling in [item.reading for item in shipped_set(set_id).items]


@pytest.mark.parametrize("set_id", SHIPPED_SETS)
def test_no_near_spelling_is_also_right(set_id):
    for item in shipped_set(set_id).items:
        assert not set(map(as_typed, item.near)) & set(item.spellings), item


@each_script
def test_every_symbol_has_a_note_on_its_sound_and_an_example(script):
    notes = {item.symbol: notes_on(item.symbol) for item in symbols_of(script)}
    assert [symbol for symbol, it in notes.items() if not it.sound] == []
    assert [symbol for symbol, it in notes.items() if not it.example] == []
    elsewhere = {symbol for symbol, it in notes.items() if not holds(it.example.symbol, symbol)}
    # No everyday word has these, so their examples are in the other kana.
    assert elsewhere <= {"みゅ", "ヒャ", "ビョ", "ピャ"}


def holds(word, symbol):
    return "".join(letters_of(symbol)) in "".join(letters_of(word))


@pytest.mark.parametrize("script", ["hiragana", "katakana"])
def test_each_basic_kana_has_its_own_mnemonic(script):
    basic = shipped_set(script).items[:46]
    assert len({notes_on(item.symbol).mnemonic for item in basic} - {""}) == 46


@pytest.mark.parametrize("set_id", SHIPPED_SETS)
def test_notes_fit_a_card(set_id):
    console = Console()
    for item in shipped_set(set_id).items:
        notes = notes_on(item.symbol)
        assert len(notes.sound) <= 60, notes
        for text in (notes.mnemonic, notes.sound):
            assert len(Text(text).wrap(console, NOTE_COLUMNS)) <= NOTE_LINES, text


def test_notes_that_follow_by_rule():
    assert notes_on("ガ").sound == "カ with two ticks: ka becomes ga."
    assert notes_on("ぴ").sound == "ひ with a small ring: hi becomes pi."
    assert notes_on("しゃ").sound == "し and a small ゃ, run together in one beat: sha."
    assert notes_on("ケ").sound == notes_on("け").sound
    assert notes_on("Σ").sound == notes_on("σ").sound
    assert notes_on("Σ").mnemonic == "The capital of σ."
    assert notes_on("ᚠ") == Notes()


@pytest.mark.parametrize(
    ("symbol", "word"),
    [("ね", "ねこ"), ("き", "きく"), ("ㅁ", "머리"), ("울", "겨울"), ("ч", "час")],
)
def test_an_example_shows_the_symbol_with_its_usual_sound(symbol, word):
    assert notes_on(symbol).example.symbol == word


def test_a_set_of_another_language_gets_no_notes_on_japanese():
    person = next(it for it in shipped_set("kanji").items if it.symbol == "人")
    assert notes_for(person).sound
    assert notes_for(Item("人", "rén")) == Notes()
