from datetime import timedelta

import pytest

from games.engine.game import BadOption
from games.nichimoto import NichimotoSettings, numbers
from games.nichimoto.charsets import shipped_set
from games.nichimoto.course import Course, learn_from
from games.nichimoto.items import Item
from games.nichimoto.progress import LearningStore
from games.nichimoto.schedule import learn
from games.nichimoto.selection import confused_items
from games.nichimoto.state import Answer
from saves.profile import open_local_profile
from tests.support.learners import Student
from tests.support.playing import TODAY, new_run, run_by_rules
from tests.support.readers import Guesser, Reader, RulingOut, attempt, best_offer, play_level

HIRAGANA = shipped_set("hiragana")
LONG_AGO = TODAY - timedelta(30)


@pytest.fixture
def store():
    return LearningStore(open_local_profile(None))


def taught(store, count, day=LONG_AGO, name="hiragana", cleared=0):
    with store.changing_learner(name) as learner:
        learn(learner, [Answer(it.symbol, True) for it in shipped_set(name).items[:count]], day)
        learner.cleared = cleared
    return Course(store, name)


def played(store, options, player, seed=1):
    run = new_run("nichimoto", seed, **options)
    play_level(run, player)
    learn_from(store, f"game {seed}", run, TODAY)
    return run


class Missing(Reader):
    """Misses each of some symbols the first time that it is asked with no hint."""

    def __init__(self, symbols):
        super().__init__(pace=1)
        self.symbols = set(symbols)

    def answer(self, level):
        offer = level.room and best_offer(level.room)
        self.accuracy = not (offer and not offer.hinted and offer.card.symbol in self.symbols)
        if not self.accuracy:
            self.symbols.remove(offer.card.symbol)
        return super().answer(level)


def at_the_recap(run, player):
    for _ in range(run.state.rooms):
        assert attempt(run, player)
    run.advance_to(run.tick + run.state.wait)
    return run.state.room


def test_a_level_ends_with_the_symbols_that_were_missed():
    run = new_run("nichimoto", course="on")
    room = at_the_recap(run, Missing("あき"))
    assert sorted(it.card.symbol for it in room.queue) == ["あ", "き"]
    assert (len(room.offers), room.offers[0].hinted, len(room.jewels)) == (1, False, 2)
    assert attempt(run, Reader())
    run.advance_to(run.tick + run.state.wait)
    assert (run.state.phase, run.status.progress) == ("map", "the door")


def test_a_symbol_missed_in_the_recap_comes_back_after_two_others():
    run = new_run("nichimoto", course="on")
    at_the_recap(run, Missing("あ"))
    before = len(run.state.answers)
    assert attempt(run, Missing("あ"))
    asked = [(it.symbol == "あ", it.right) for it in run.state.answers[before:]]
    assert asked == [(True, False), (False, True), (False, True), (True, True)]


def test_running_out_of_time_in_the_recap_asks_every_new_symbol():
    run = new_run("nichimoto", course="on")
    room = at_the_recap(run, Missing("あ"))
    while run.state.room is room:
        run.advance()
    assert len(run.state.room.queue) == 10


@pytest.mark.parametrize("seed", range(3))
def test_every_new_symbol_is_answered_unhinted_before_a_level_is_cleared(seed):
    run = new_run("nichimoto", seed, level=3, course="on")
    play_level(run, Reader(pace=1))
    proved = {it.symbol for it in run.state.answers if it.right and not it.hinted}
    assert run.over
    assert {it.symbol for it in HIRAGANA.lessons[2]} <= proved


@pytest.mark.slow
def test_hints_and_ruling_out_clear_a_level_only_by_rules_1():
    for rules, is_cleared in ((1, True), (2, False)):
        run = run_by_rules("nichimoto", rules, level=2, difficulty="easy", course="on")
        play_level(run, RulingOut(), most_losses=8)
        assert run.over == is_cleared


def test_a_late_level_is_short_unless_the_original_length_is_chosen():
    run = new_run("nichimoto", level=12)
    play_level(run, Reader(pace=1))
    assert (run.state.rooms, len(run.state.answers) <= 120) == (4, True)
    assert new_run("nichimoto", level=12, length="original").state.rooms == 9
    assert run_by_rules("nichimoto", 1, level=12).state.rooms == 9


def test_words_get_more_time_than_letters():
    assert (numbers.pace(1, 2), numbers.pace(3, 6), numbers.pace(10, 30)) == (100, 180, 250)


@pytest.mark.parametrize("count", [1, 9, 45])
def test_a_review_asks_what_is_due_until_none_is_left(store, count):
    taught(store, count)
    with store.changing_learner("hiragana") as learner:
        learn(learner, [Answer(it.symbol, True) for it in HIRAGANA.items[count:60]], TODAY)
    course = Course(store, "hiragana")
    assert course.count_due(TODAY) == count
    run = played(store, course.review_options(TODAY), Reader(pace=1))
    asked = [it.symbol for it in run.state.answers]
    assert (run.status.outcome, run.status.table, run.state.door) == ("won", None, None)
    assert set(asked) == {it.symbol for it in HIRAGANA.items[:count]}
    assert len(asked) <= count * 1.2
    assert (Course(store, "hiragana").count_due(TODAY), store.learner("hiragana").cleared) == (0, 0)


def test_a_large_pile_holds_new_symbols_back_and_is_reviewed_in_parts(store):
    assert not taught(store, 30).is_behind(TODAY)
    course = taught(store, 100)
    assert course.is_behind(TODAY)
    played(store, course.review_options(TODAY), Reader(0.85, pace=1))
    assert Course(store, "hiragana").count_due(TODAY) == 40


def test_letters_are_still_reviewed_from_their_words(store):
    taught(store, 20)
    words = Course(store, "hiragana-words")
    assert (words.count_due(TODAY), words.review_options(TODAY)["set"]) == (20, "hiragana")


def test_a_drill_asks_each_confused_symbol_twice_with_its_partner_among_the_choices(store):
    taught(store, 46, TODAY)
    with store.changing_learner("hiragana") as learner:
        learn(learner, [Answer("ぬ", False, taken_for="こ")], TODAY)
    options = Course(store, "hiragana").drill_options(TODAY)
    choices = new_run("nichimoto", **options).state.room.offers[0].choices
    assert {"ぬ", "こ"} <= {it.symbol for it in choices}
    run = played(store, options, Reader(pace=1))
    assert sorted(it.symbol for it in run.state.answers) == [*"ここぬぬ"]


def test_a_confusion_is_no_longer_drilled_once_it_has_settled(store):
    learner = taught(store, 46).learner
    learn(learner, [Answer("ぬ", False, taken_for="め")], LONG_AGO)
    assert len(confused_items(HIRAGANA, learner)) == 2
    for days in (2, 10, 40):
        learn(learner, [Answer(it, True) for it in "ぬめ"], LONG_AGO + timedelta(days))
    assert confused_items(HIRAGANA, learner) == []


def test_a_placement_test_skips_the_levels_that_are_known_and_spreads_their_reviews(store):
    unknown = [it.symbol for lesson in HIRAGANA.lessons[3:] for it in lesson]
    run = played(store, Course(store, "hiragana").placement_options(TODAY), Missing(unknown))
    course = Course(store, "hiragana")
    assert (run.status.outcome, course.level, len(run.state.answers)) == ("won", 4, 3 * 4 + 2)
    assert {it.symbol for lesson in HIRAGANA.lessons[:3] for it in lesson} <= set(
        course.learner.memories
    )
    piles = [course.count_due(TODAY + timedelta(days)) for days in (0, 3, 14)]
    assert piles[0] == 0 < piles[1] < piles[2] == len(course.learner.memories)
    assert sum(card.new for card in course.next_options(TODAY)["deck"]) == len(HIRAGANA.lessons[3])


def test_who_knows_every_letter_is_placed_at_the_words_and_a_guesser_at_the_start(store):
    options = Course(store, "greek").placement_options(TODAY)
    for seed in range(5):
        played(store, options, Guesser(pace=1, seed=seed), seed)
    assert (Course(store, "greek").level, Course(store, "greek").words_to_begin) == (1, None)
    played(store, options, Reader(pace=1), seed=9)
    assert Course(store, "greek").words_to_begin == "greek-words"


def test_the_items_added_to_a_set_get_their_cards(store):
    items = [Item(f"w{at}", f"r{at:02}") for at in range(36)]
    store.keep_set("mine", items)
    with store.changing_learner("mine") as learner:
        learn(learner, [Answer(it.symbol, True) for it in items[:24]], TODAY)
        learner.cleared = 8
    carded = []
    for seed in (1, 2):
        options = Course(store, "mine").next_options(TODAY)
        known = store.learner("mine").memories
        assert all(card.new or card.symbol in known for card in options["deck"])
        carded += [card.symbol for card in options["deck"] if card.new]
        played(store, options, Reader(pace=1), seed)
    assert carded == [it.symbol for it in items[24:]]


def test_tones_are_required_only_of_a_set_in_pinyin(store):
    readings = {"女": "nǚ", "八": "bā", "大": "dà", "六": "liù"}
    store.keep_set("hanzi", [Item(*it) for it in readings.items()])
    strict = NichimotoSettings(script_tones=True)
    asked = [Course(store, it, strict).next_options(TODAY)["tones"] for it in ("hanzi", "greek")]
    assert asked == ["on", "off"]


@pytest.mark.parametrize("mode", ["review", "drill", "placement", "exam"])
def test_a_game_with_nothing_to_ask_is_refused(mode):
    with pytest.raises(BadOption):
        new_run("nichimoto", mode=mode)


@pytest.mark.slow
def test_a_student_who_forgets_keeps_up_and_reaches_the_words():
    student = Student("greek")
    days = [student.play_a_day(day) for day in range(4)]
    assert max(it.left for it in days) <= 30 < days[-1].answers
    assert days[-1].words


def test_a_day_counts_towards_the_streak_once_something_is_answered(store):
    learn_from(store, "unplayed", new_run("nichimoto"), TODAY)
    assert store.days() == []
    played(store, {}, Reader())
    assert store.days() == [TODAY]
