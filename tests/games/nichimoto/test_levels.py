from itertools import combinations

import numpy as np
import pytest

from games.engine.game import BadOption, IllegalAction
from games.nichimoto import SCRIPTS, numbers
from games.nichimoto.charsets import shipped_set
from games.nichimoto.dealing import deal
from games.nichimoto.events import Missed, Stepped
from games.nichimoto.state import Offer
from maps.floors import walks_from
from maps.grid import Direction, beside
from tests.bench.nichimoto import unhinted
from tests.support.playing import new_run
from tests.support.readers import Copier, Guesser, Masher, Reader, attempt, best_offer, play_level

SEEDS = range(6)


def room_with(*jewels, seed=0, teleports=(), needed=9):
    """An open floor with the cat at (3, 2), and every hiragana up to ん met."""
    run = unhinted(seed, 6, 0, "normal")
    room = run.state.room
    room.floor, room.cat, room.needed = np.ones((5, 7), bool), (3, 2), needed
    room.jewels, room.teleports = list(jewels) or [((0, 0), "basic")], list(teleports)
    for x, y in teleports:
        room.floor[y, x] = False
    deal(run.state, room)
    return run, room


def offering(*symbols):
    run, room = room_with()
    items = {item.symbol: item for item in shipped_set("hiragana").items}
    cards = [type(run.state.deck[0])(it, items[it].reading, items[it].also) for it in symbols]
    room.offers = [
        Offer(way, card, False, cards) for way, card in zip(Direction, cards, strict=True)
    ]
    return run, room


def typed(run, letters):
    return [type(event) for letter in letters for event in run.act(f"type {letter}")]


def go(run, *ways):
    for way in ways:
        offer = next(it for it in run.state.room.offers if it.way.value == way)
        typed(run, offer.card.reading)


def wait(run, ticks):
    run.advance_to(run.tick + ticks)


@pytest.mark.parametrize("letters", ["shi", "SI", "sHi"])
def test_typing_a_reading_in_any_usual_way_steps_onto_it_and_gives_a_little_time(letters):
    run, room = offering("あ", "し", "さ", "つ")
    wait(run, 60)
    before = room.bar.left
    assert typed(run, letters) == [Stepped]
    assert (room.cat, room.bar.left - before) == ((4, 2), numbers.NUMBERS[1].right_gain * 100)


def test_a_second_n_is_forgiven():
    run, _ = offering("ん", "し", "さ", "つ")
    assert typed(run, "nn") == [Stepped]


def test_picking_a_tile_and_then_its_reading():
    run, room = offering("あ", "し", "さ", "つ")
    with pytest.raises(IllegalAction):
        run.act("choose 3")
    run.act("pick down")
    run.act("choose 3")
    assert room.cat == (3, 3)


@pytest.mark.parametrize(
    "actions", [["pick right", "type s", "type u"], ["pick right", "choose 1"]]
)
def test_a_wrong_answer_costs_time_shows_the_readings_and_then_deals_others(actions):
    run, room = offering("あ", "し", "か", "つ")
    assert [type(event) for action in actions for event in run.act(action)] == [Missed]
    assert (room.cat, room.bar.full - room.bar.left) == (
        (3, 2),
        numbers.NUMBERS[1].wrong_cost * 100,
    )
    with pytest.raises(IllegalAction):
        run.act("type a")
    assert (run.state.answers[-1].symbol, room.reveal) == ("し", numbers.NUMBERS[1].reveal)
    wait(run, numbers.NUMBERS[1].reveal)
    assert not {offer.card.symbol for offer in room.offers} & set("あしかつ")
    go(run, "right")
    assert "し" in [it.card.symbol for it in room.offers]


def test_new_symbols_have_a_card_before_their_room_and_a_hint_at_first():
    run, carded = new_run("nichimoto", course="on"), []
    level = run.state
    while level.phase != "door":
        if level.phase in ("map", "card"):
            carded += [card.symbol for card in level.cards[:1]]
            run.act("go on")
        elif not level.wait:
            assert {it.symbol for offer in level.room.offers for it in offer.choices} <= set(carded)
            go(run, best_offer(level.room).way.value)
        run.advance()
    assert "".join(carded) == "あいうえおかきくけこ"
    for symbol in carded:
        answers = [it.hinted for it in level.answers if it.symbol == symbol]
        assert answers[:3] == [True, True, False]


def test_the_map_gives_way_after_three_seconds():
    run = new_run("nichimoto", course="on")
    wait(run, 89)
    assert run.state.phase == "map"
    wait(run, 1)
    assert run.state.phase == "card"


@pytest.mark.parametrize(
    ("name", "level"), [("hiragana", 5), ("hiragana", 7), ("cyrillic", 5), ("hangul", 6)]
)
def test_no_two_readings_on_offer_are_alike_or_begin_each_other(name, level):
    run = unhinted(0, level, 0, set=name)
    for _ in range(150):
        deal(run.state, room := run.state.room)
        for cards in ([it.card for it in room.offers], *(it.choices for it in room.offers)):
            for one, other in combinations(cards, 2):
                pairs = [(a, b) for a in one.spellings for b in other.spellings]
                assert not any(a.startswith(b) or b.startswith(a) for a, b in pairs)
        assert all(len(it.choices) == 4 and it.card in it.choices for it in room.offers)


def test_every_level_has_three_to_nine_rooms_whose_jewels_can_all_be_reached():
    assert [numbers.rooms(level) for level in (1, 12, 500)] == [3, 9, 9]
    seen = set()
    for level in (2, 3, 4, 9, 12):
        for stop in range(numbers.rooms(level)):
            room = unhinted(level, level, stop, length="original").state.room
            kinds = [jewel for _, jewel in room.jewels]
            assert set(dict(room.jewels)) <= set(walks_from(room.floor, room.cat))
            assert "anti" not in kinds or sorted(kinds) == ["anti"] * 8 + ["basic"] * 8
            seen |= {*kinds, bool(room.teleports)}
    assert seen == {"basic", "jump", "anti", True, False}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_jump_jewel_moves_all_the_rest_away_from_the_cat(seed):
    others = [((0, 0), "basic"), ((6, 4), "jump"), ((1, 1), "basic")]
    run, room = room_with(((4, 2), "jump"), *others, seed=seed, teleports=[(0, 4)])
    go(run, "right")
    assert (room.collar, [jewel for _, jewel in room.jewels]) == (
        ["jump"],
        ["basic", "jump", "basic"],
    )
    for x, y in dict(room.jewels):
        assert max(abs(x - 4), abs(y - 2)) > 1
        assert (x, y) not in [*dict(others), (0, 4)]


def test_an_anti_jewel_returns_the_latest_of_the_other_kind_and_a_full_set_of_either_wins():
    jewels = [((4, 2), "basic"), ((5, 2), "anti"), ((6, 2), "anti"), ((0, 0), "basic")]
    run, room = room_with(*jewels, needed=2)
    go(run, "right", "right")
    assert (room.collar, sorted(jewel for _, jewel in room.jewels)) == (
        ["anti"],
        ["anti", "basic", "basic"],
    )
    go(run, "right")
    assert room.is_cleared


@pytest.mark.parametrize("seed", SEEDS)
def test_a_teleport_lands_on_a_tile_with_no_jewel_or_symbol(seed):
    jewels = [((x, y), "basic") for x in (0, 1, 6) for y in range(5)]
    run, room = room_with(*jewels, seed=seed, teleports=[(4, 2), (5, 0)])
    go(run, "right")
    assert room.cat not in [*dict(jewels), *beside((3, 2)), (4, 2), (5, 0)]


def test_running_out_of_time_costs_only_that_room():
    run = unhinted(0, 3, 1)
    level, jewels = run.state, list(run.state.room.jewels)
    while not level.room.collar:
        go(run, best_offer(level.room).way.value)
    wait(run, level.room.bar.left // 100 + numbers.NUMBERS[1].interlude + numbers.NUMBERS[1].reveal)
    assert (level.stop, level.room.jewels, level.room.bar.left) == (1, jewels, level.room.bar.full)


def cells(door, matching):
    return [f"choose {at + 1}" for at in range(len(door.cells)) if door.matches(at) == matching]


def test_each_lock_refills_the_bar_and_runs_it_faster_and_at_zero_all_close():
    run = unhinted(0, 7, 9)
    level, first = run.state, run.state.door
    wait(run, 50)
    left = first.bar.left
    for action in cells(first, True):
        run.act(action)
    assert (first.opened, first.bar.left) == (1, left)
    wait(run, numbers.NUMBERS[1].interlude)
    second = level.door
    assert (second.opened, second.bar.left) == (1, second.bar.full)
    assert second.bar.rate > first.bar.rate
    assert second.item != first.item
    while level.door is second:
        run.advance()
    assert (level.door.opened, level.door.bar.rate, level.stop) == (0, first.bar.rate, level.rooms)
    assert level.door.cells != second.cells


def test_a_wrong_choice_blocks_the_next_but_never_moves_the_bar():
    run = unhinted(0, 1, 9)
    door = run.state.door
    run.act(cells(door, False)[0])
    assert door.bar.left == door.bar.full
    with pytest.raises(IllegalAction, match="jammed"):
        run.act(cells(door, True)[0])
    wait(run, numbers.NUMBERS[1].block)
    for action in cells(door, True):
        run.act(action)
    wait(run, numbers.NUMBERS[1].interlude)
    assert (run.status.outcome, run.status.score, run.status.progress) == ("won", 1, "50% right")
    assert [numbers.locks(level) for level in (1, 3, 12)] == [1, 2, 3]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_wrong_symbols_are_look_alikes_and_each_is_there_as_often(seed):
    door = unhinted(seed, 3, 9, set="katakana").state.door
    symbols = [card.symbol for card in door.cells]
    assert set(door.item.alike) <= set(symbols)
    assert {symbols.count(symbol) for symbol in symbols} == {3}


def test_each_time_round_the_bar_runs_a_little_faster():
    rates = [new_run("nichimoto", lap=lap).state.room.bar.rate for lap in (0, 1, 99)]
    assert rates == [100, 106, 136]


@pytest.mark.slow
@pytest.mark.parametrize("name", SCRIPTS)
def test_a_reader_clears_a_level_of_each_set(name):
    assert play_level(run := new_run("nichimoto", set=name, level=4), Reader()) == 0
    assert run.status.outcome == "won"


@pytest.mark.slow
@pytest.mark.parametrize("cheat", [Guesser, Copier, Masher])
def test_someone_who_cannot_read_cannot_win(cheat):
    tries = [(seed, stop) for seed in range(5) for stop in (1, 9)]
    assert (
        sum(attempt(unhinted(seed, 2, stop), cheat(pace=1, seed=seed)) for seed, stop in tries) <= 1
    )


@pytest.mark.parametrize(
    "bad",
    [{"level": 13}, {"set": "../x"}, {"deck": [{"symbol": "a", "reading": "a"}]}, {"deck": 3}],
)
def test_bad_options(bad):
    with pytest.raises(BadOption):
        new_run("nichimoto", **bad)


@pytest.mark.slow
def test_practice_has_no_clock_even_after_misses_and_is_unranked():
    run = new_run("nichimoto", difficulty="practice")
    assert run.unranked == "untimed practice"
    assert play_level(run, Reader(accuracy=0.3, pace=200)) == 0
    assert run.status.outcome == "won"


def test_a_lock_that_is_never_tried_counts_as_a_miss():
    run = unhinted(1, 1, 9)
    run.advance_to(run.tick + numbers.NUMBERS[1].lock_time["easy"])
    assert [(it.symbol, it.right) for it in run.state.answers] == [
        (run.state.door.item.symbol, False)
    ]
