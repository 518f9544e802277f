from random import Random

import numpy as np
import pytest

from games.nichimoto import SHIPPED_SETS, numbers
from games.nichimoto.charsets import shipped_set
from games.nichimoto.dealing import deal
from games.nichimoto.events import Missed, NearlyRight, OtherScript, Stepped, TakenBack
from games.nichimoto.state import Answer, Offer
from maps.grid import Direction
from tests.support.playing import new_run, run_by_rules
from tests.support.readers import best_offer

PAUSE = numbers.NUMBERS[2].pause


def offering(symbols, name="hiragana", run=None, **options):
    """An endless room with these four on offer, and the whole of a set in the deck."""
    run = run or new_run("nichimoto", **{"deck": whole(name), "difficulty": "practice"} | options)
    level, room = run.state, run.state.room
    room.floor, room.cat, room.needed = np.ones((41, 41), bool), (20, 20), 9
    room.jewels, room.teleports, level.hints = [((0, 0), "basic")], [], {}
    cards = [next(card for card in level.deck if card.symbol == it) for it in symbols]
    room.offers = [Offer(way, it, False, cards) for way, it in zip(Direction, cards, strict=True)]
    return run


def whole(name):
    charset = shipped_set(name)
    return [
        {"symbol": it.symbol, "reading": it.reading, "also": it.also, "near": it.near}
        | {"alike": sorted(alike(it.symbol, charset) - {it.symbol})[:20]}
        for it in charset.items[:250]
    ]


def alike(symbol, charset):
    return {it for group in charset.look_alikes if symbol in group for it in group}


def deck_of(**readings):
    return [{"symbol": symbol, "reading": reading} for symbol, reading in readings.items()]


def typed(run, text):
    """Type as a player does, who goes on to the end of a word whatever happens."""
    happened = []
    for letter in text.replace(" ", ""):
        if not run.state.room.reveal:
            happened += run.act(f"type {letter}")
    return [type(event) for event in happened]


def paused(run):
    return [type(event) for _ in range(PAUSE) for event in run.advance()]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "symbols", "answer"),
    [
        ("kanji", "貝山川田", "shellfish"),
        ("kanji", "立山川田", "stand up"),
        ("kanji", "男山川田", "male"),
        ("kanji", "川山男田", "stream"),
        ("kanji", "田山川男", "rice field"),
        ("cyrillic", "ъамк", "hard sign"),
        ("hiragana", "ぢあかさ", "zi"),
        ("hiragana", "んあかさ", "nn"),
        ("hiragana", "かあいさ", "ｋａ"),
    ],
)
def test_the_whole_of_a_right_answer_is_one_step_and_never_a_miss(name, symbols, answer):
    for seed in range(8):
        run = offering(symbols, run=new_run("nichimoto", seed, deck=whole(name)))
        assert [*typed(run, answer), *run.act("enter"), *paused(run)] == [Stepped]
        assert run.state.answers == [Answer(symbols[0], True)]


@pytest.mark.slow
@pytest.mark.parametrize("name", SHIPPED_SETS)
def test_a_reader_who_types_any_spelling_with_no_pause_never_misses(name):
    run, chance = new_run("nichimoto", deck=whole(name), difficulty="practice"), Random(0)
    run.state.room.needed = 99
    for _ in range(60):
        run.state.room.jewels = [((0, 0), "basic")]
        typed(run, chance.choice(chance.choice(run.state.room.offers).card.spellings))
    assert [it.right for it in run.state.answers] == [True] * 60


def test_the_next_answer_may_begin_like_the_rest_of_the_last():
    run = offering("貝山川田", "kanji")
    typed(run, "shell")
    assert typed(offering("火山川田", run=run), "fire") == [Stepped]
    typed(offering("貝山川田", run=run), "shell")
    assert typed(offering("火山川田", run=run), "fish fire") == [Stepped]


def test_the_rest_of_the_last_card_is_no_miss_in_the_room():
    deck = [card | {"new": card["symbol"] == "貝"} for card in whole("kanji")]
    run = new_run("nichimoto", deck=deck, course="on")
    run.act("go on")
    run.act("go on shell")
    assert typed(run, "fish") == []


def test_a_look_alikes_whole_reading_is_booked_as_that_confusion():
    run = offering("ぬかさた")
    assert typed(run, "m") == []
    assert typed(run, "e") == [Missed]
    assert run.state.answers == [Answer("ぬ", False, taken_for="め")]


@pytest.mark.parametrize("name", ["hiragana", "katakana", "kanji", "greek", "cyrillic", "hangul"])
@pytest.mark.slow
def test_a_miss_never_blames_a_symbol_that_was_not_meant(name):
    booked = tries = 0
    for seed in range(40):
        run = new_run("nichimoto", seed, deck=whole(name))
        level, room = run.state, run.state.room
        offer, on_offer = (
            best_offer(room),
            [it for each in room.offers for it in each.card.spellings],
        )
        others = [card for card in level.deck if card.symbol in offer.card.alike]
        if others := [it for it in others if not it.reading.startswith(tuple(on_offer))]:
            happened = typed(run, others[0].reading)
            if NearlyRight not in happened:
                room.reveal or run.act("enter")
                (answer,) = level.answers
                assert (answer.right, answer.symbol in ("", offer.card.symbol)) == (False, True)
                booked, tries = booked + (answer.taken_for == others[0].symbol), tries + 1
    assert booked >= tries * 0.7 > 0


def test_a_miss_that_could_be_for_any_tile_costs_time_and_blames_none():
    run = offering("あかたは", difficulty="easy")
    room = run.state.room
    assert typed(run, "x") == [Missed]
    assert (run.state.answers, run.state.comebacks) == ([Answer("", False)], [])
    assert (room.picked, room.said, room.bar.left < room.bar.full) == (None, "x", True)


def test_a_wrong_answer_that_could_go_on_is_judged_by_enter_or_a_pause():
    for finish in (lambda run: [type(it) for it in run.act("enter")], paused):
        run = offering("ソカタハ", "katakana")
        assert (typed(run, "n"), finish(run)) == ([], [Missed])
        assert run.state.answers == [Answer("ソ", False, taken_for="ン")]


@pytest.mark.parametrize("begun", ["k", "m"])
def test_a_slow_typist_is_waited_for(begun):
    run = offering("あかたは")
    assert [*typed(run, begun), *paused(run), *paused(run)] == []


def test_a_slip_late_in_a_word_can_be_mended_and_is_blamed_if_it_is_not():
    run = offering("山川田火", "kanji")
    assert typed(run, "mounz") == []
    run.act("erase")
    assert typed(run, "tain") == [Stepped]
    assert [*typed(offering("山川田火", run=run), "mounzain"), *paused(run)] == [Missed]
    assert run.state.answers[-1] == Answer("山", False)


def test_more_letters_that_make_another_symbols_reading_take_the_answer_back():
    run = offering("шамк", "cyrillic")
    assert typed(run, "sh") == [Stepped]
    assert typed(offering("тамк", run=run), "ch") == [TakenBack]
    assert run.state.answers == [Answer("ш", False, taken_for="щ")]


@pytest.mark.parametrize(
    ("name", "symbols", "near"),
    [("cyrillic", "еамк", "e"), ("cyrillic", "йамк", "y"), ("hangul", "ㄱㅏㅁㄴ", "k")],
)
def test_a_near_spelling_costs_nothing_earns_nothing_and_shows_the_reading(name, symbols, near):
    run = offering(symbols, name, difficulty="easy")
    room = run.state.room
    assert [*typed(run, near), *run.act("enter")] == [NearlyRight]
    assert (run.state.answers, room.bar.left) == ([], room.bar.full)
    reading = run.observe()["room"]["tiles"][0]["reading"]
    assert typed(run, reading) == [Stepped]
    assert run.state.answers == [Answer(symbols[0], True, hinted=True)]


def test_a_near_spelling_gives_way_to_the_letter_that_it_names_or_begins():
    run = offering("еэмк", "cyrillic")
    typed(run, "e")
    typed(offering("йямк", run=run), "ya")
    assert run.state.answers == [Answer("э", True), Answer("я", True)]


@pytest.mark.parametrize("letter", "かлカ水")
def test_a_letter_of_another_script_costs_nothing(letter):
    run = offering("あかたは")
    assert typed(run, f"k{letter}a") == [OtherScript, Stepped]


def test_kana_and_romaji_both_answer_where_the_answers_are_kana():
    deck = deck_of(犬="いぬ", 猫="ねこ", 鳥="とり", 魚="さかな")
    for answer, happened in (
        ("neko", Stepped),
        ("ネコ", Stepped),
        ("ぬ", Missed),
        ("л", OtherScript),
    ):
        assert typed(offering("犬猫鳥魚", deck=deck), answer) == [happened]


@pytest.mark.parametrize(
    ("tones", "answer", "happened"),
    [
        ("off", "nv", [Stepped]),
        ("off", "nv3", [Stepped]),
        ("off", "ni2hao3", [Stepped]),
        ("on", "nv", []),
        ("on", "nv3", [Stepped]),
        ("on", "nv2", [Missed]),
    ],
)
def test_tones(tones, answer, happened):
    deck = deck_of(女="nǚ", 你好="nǐ hǎo", 八="bā", 大="dà")
    assert typed(offering(["女", "你好", "八", "大"], deck=deck, tones=tones), answer) == happened


def test_a_stray_key_is_ignored_unless_answers_are_made_of_such_keys():
    assert typed(offering("あかたは"), "k;7a") == [Stepped]
    assert typed(offering("一二三四", deck=deck_of(一="1", 二="2", 三="3", 四="4")), "7") == [
        Missed
    ]


def test_rules_1_still_judge_letter_by_letter():
    run = offering("あしかつ", run=run_by_rules("nichimoto", 1, deck=whole("hiragana")))
    assert typed(run, "su") == [Missed]
    assert run.state.answers == [Answer("し", False, taken_for="す")]


def test_a_deck_whose_fair_answers_cannot_be_told_apart_is_played_as_written():
    run = new_run("nichimoto", deck=deck_of(妈="mā; a", 麻="má; b", 马="mǎ; c", 骂="mà; d"))
    deal(run.state, run.state.room)
    assert (run.setup.rules, len(run.state.room.offers[0].choices)) == (1, 4)


@pytest.mark.parametrize("late", ["nu", "u"])
def test_a_correction_that_is_typed_too_late_is_no_second_miss(late):
    run = offering("ぬかさた")
    typed(run, "me")
    run.advance_to(run.tick + run.state.room.reveal)
    assert Missed not in typed(run, late)


def test_a_whole_symbol_from_an_input_method_costs_nothing():
    deck = deck_of(食べる="たべる", 猫="ねこ", 鳥="とり", 魚="さかな")
    run = offering(["食べる", "猫", "鳥", "魚"], deck=deck)
    assert typed(run, "食べるtaberu") == [OtherScript, Stepped]
