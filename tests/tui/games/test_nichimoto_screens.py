from collections import Counter
from datetime import timedelta
from types import SimpleNamespace

import pytest
from rich.cells import cell_len

from games.engine.run import Run
from games.engine.setups import free_game
from games.nichimoto.charsets import shipped_set
from games.nichimoto.course import Course, learn_from
from games.nichimoto.dealing import deal
from games.nichimoto.learner import Learner
from games.nichimoto.progress import LearningStore
from games.nichimoto.rules import GAME
from games.nichimoto.schedule import learn
from games.nichimoto.selection import deck_for
from games.nichimoto.state import Answer
from saves.profile import open_local_profile
from saves.scores import Leaderboard
from saves.transfer.exporting import export_profile
from saves.transfer.importing import import_profile
from tests.bench.nichimoto import unhinted
from tests.support.playing import TODAY, Played, new_arcade, new_run, resumed
from tests.support.readers import Reader, play_level
from tests.support.terminal import GLYPHCADE, Terminal
from tui.games.nichimoto.pictures import picture_cells
from tui.games.nichimoto.starting import what_next
from tui.games.registry import find_bad_keys
from tui.kit.look.depth import Look

pytestmark = pytest.mark.slow

HIRAGANA = shipped_set("hiragana")


def clear_next_level(profile, day=TODAY, accuracy=1.0):
    options = Course(LearningStore(profile), "hiragana").next_options(TODAY)
    slot = profile.suspended.begin(Run(GAME, free_game(GAME, day.day, options, day, chosen=False)))
    play_level(slot.run, Reader(accuracy, pace=1))
    slot.save()
    learn_from(LearningStore(profile), slot.uid, slot.run, TODAY)
    return slot


def at_level(profile, level):
    with LearningStore(profile).changing_learner("hiragana") as learner:
        learner.cleared = level - 1
    return profile


def test_hinted_answers_do_not_count_as_known():
    learner = Learner()
    learn(learner, [Answer("あ", True, hinted=True), Answer("い", True)], TODAY)
    assert list(learner.memories) == ["い"]


def test_reviews_spread_out_across_days_and_a_miss_brings_one_back():
    learner, day, gaps = Learner(), TODAY, []
    for right in (True, True, True, False):
        learn(learner, [Answer("あ", right)], day)
        gaps.append((learner.memories["あ"].due - day).days)
        day = learner.memories["あ"].due
    assert gaps[0] < gaps[1] < gaps[2] > gaps[3]


def test_due_and_weak_symbols_come_up_more_and_confusions_stand_beside_them():
    learner = Learner()
    learn(learner, [Answer(item.symbol, True) for item in HIRAGANA.items], TODAY)
    learn(learner, [Answer("ぬ", False, taken_for="こ")], TODAY)
    deck = deck_for(HIRAGANA, 12, learner, TODAY + timedelta(1))
    assert next(card for card in deck if card.symbol == "ぬ").alike[:2] == ("こ", "め")
    level, dealt = new_run("nichimoto", level=12, deck=deck).state, Counter()
    for _ in range(100):
        deal(level, level.room)
        dealt.update(offer.card.symbol for offer in level.room.offers)
    reviewed = [card.symbol for card in deck[6:] if card.weight]
    assert max(reviewed, key=dealt.__getitem__) == "ぬ"


def test_a_won_level_moves_the_course_on_once_and_is_scored(profile):
    slot = clear_next_level(profile)
    before = LearningStore(profile).learner("hiragana")
    learn_from(LearningStore(profile), slot.uid, slot.run, TODAY)
    assert LearningStore(profile).learner("hiragana") == before
    assert (before.cleared, len(before.memories)) == (1, 10)
    assert Course(LearningStore(profile), "katakana").level == 1
    assert profile.scores.ranking(Leaderboard("nichimoto", "hiragana, easy"))[0].result.score == 1
    played = Played("expect level 2; choose Play; press x", "nichimoto", profile)
    assert played.run.state.cards[0].symbol == "さ"


def test_after_the_last_level_it_goes_round_again_with_every_picture_kept(profile):
    clear_next_level(at_level(profile, 12))
    course = Course(LearningStore(profile), "hiragana")
    assert (course.level, course.lap, course.learner.cleared) == (1, 1, 12)
    first, again = (picture_cells(number, 64, 20, Look()) for number in (0, 12))
    assert (first[0] == again[0]).all()
    assert (first[1] != again[1]).any()


def test_restart_shows_from_level_two_asks_first_and_keeps_the_set_and_what_was_learned(profile):
    assert "Restart" not in Played("", "nichimoto", profile).text
    clear_next_level(profile)
    to_restart = "choose Restart; expect Restart?"
    Played(f"{to_restart}; expect ▸ Cancel; choose Cancel; expect level 2", "nichimoto", profile)
    game = Played(
        f"{to_restart}; choose Restart; expect level 1; expect Hiragana", "nichimoto", profile
    )
    assert "Restart" not in game.text
    assert "Pictures" not in Played("choose More; expect Drill", "nichimoto", profile).text
    assert len(LearningStore(profile).learner("hiragana").memories) == 10


def test_learning_survives_a_new_import_and_an_export(profile, glyphcade, write, tmp_path):
    glyphcade("nichimoto", "import", write("runes.csv", "ᚠ,f\nᚢ,u\nᚦ,th\nᚨ,a\n"))
    with LearningStore(profile).changing_learner("runes") as learner:
        learn(learner, [Answer("ᚠ", True)], TODAY)
    glyphcade("nichimoto", "import", write("runes.csv", "ᚠ,f\nᚢ,u\nᚦ,th\nᚨ,a\nᚱ,r\n"))
    export_profile(profile, tmp_path / "me.toml")
    import_profile(other := open_local_profile(None), tmp_path / "me.toml", find_bad_keys)
    course = Course(LearningStore(other), "runes")
    assert (len(course.charset.items), list(course.learner.memories)) == (5, ["ᚠ"])


def test_letters_steer_nothing_and_only_escape_pauses():
    game = Played("press p", new_run("nichimoto").setup)
    assert "Paused" not in game.text
    assert [entry.action for entry in game.run.log] == ["type p"]
    Played("press escape; expect Paused", new_run("nichimoto").setup)


PAUSED = "choose Play; press escape; expect Paused"


@pytest.mark.parametrize("back", ["press left", "click 3 6", "scroll 40 6 up", "drag 30 6 40 6"])
def test_the_thumbnails_scroll_and_their_arrows_are_disabled_at_the_ends(profile, back):
    at_end = Played(PAUSED, "nichimoto", at_level(profile, 6)).text
    assert ("◀" in at_end, "▶" in at_end, "Level 5" in at_end) == (True, False, True)
    at_start = Played(f"choose Continue; {back}", profile=profile).text
    assert ("◀" in at_start, "▶" in at_start, "Level 5" in at_start) == (False, True, False)


def test_a_thumbnail_opens_at_full_size(profile):
    script = f"{PAUSED}; click 30 6; expect (3 of 5); drag 40 9 30 9; expect (4 of 5)"
    Played(f"{script}; click 21 23; expect Paused", "nichimoto", at_level(profile, 6))


def test_the_progress_chart(profile):
    with LearningStore(profile).changing_learner("hiragana") as learner:
        learn(
            learner, [Answer("ぬ", False, taken_for="め"), Answer("あ", True)], TODAY - timedelta(1)
        )
    text = Played("choose Progress", "nichimoto", profile).text
    assert all(item.symbol in text for item in HIRAGANA.items)
    for expected in ("102 not met", "2 learning", "0 familiar", "To review ぬ", "ぬ め (1)"):
        assert expected in text


@pytest.mark.parametrize("ascii_only", [False, True])
def test_a_symbol_is_shown_as_typed_and_the_grid_stays_aligned(ascii_only):
    deck = [
        {"symbol": s, "reading": r} for s, r in zip(["[b]", "きゃ", "कि", "ก้"], "abcd", strict=True)
    ]
    seen, setup = "", new_run("nichimoto", deck=deck).setup
    for script in ("", "press x; wait 2", "press x; wait 2; press x; wait 2"):
        lines = Played(script, setup, ascii=ascii_only).lines
        assert {cell_len(line) for line in lines} == {80}
        seen += "".join(lines)
    assert all(card["symbol"] in seen for card in deck)


def test_both_paint_paths_agree_on_combined_kana():
    with Terminal(
        [*GLYPHCADE, "play", "nichimoto", "--seed", "1", "--option", "level=12"]
    ) as terminal:
        terminal.expect("Collar")
        terminal.send("x")
        terminal.expect(" is ")
        terminal.until(lambda: " is " not in terminal.text)
        terminal.read_for(0.2)
        direct = terminal.text.split("\n")[3:21]
        terminal.send("?")
        terminal.expect("How to play")
        terminal.send("\r")
        terminal.expect("Go on with")
        terminal.read_for(0.2)
        assert terminal.text.split("\n")[3:21] == direct


def test_a_change_of_difficulty_begins_the_level_afresh(profile):
    Played("choose Play", "nichimoto", profile)
    hard = Played("choose Difficulty; press left left left; choose Play", "nichimoto", profile).run
    assert (hard.setup.options["difficulty"], len(profile.suspended.all())) == ("hard", 2)


def test_a_pause_hides_the_symbols():
    run = new_run("nichimoto")
    symbols = [offer.card.symbol for offer in run.state.room.offers]
    for script, shown in (("", True), ("press escape", False), ("press escape escape", True)):
        text = Played(script, run.setup, size=(200, 60)).text
        assert [symbol in text for symbol in symbols] == [shown] * len(symbols)


def test_a_tall_tile_offers_its_readings_where_the_mouse_is():
    run = new_run("nichimoto")
    offer = run.state.room.offers[0]
    pick, number = f"press {offer.way.value}", offer.choices.index(offer.card) + 1
    lines = Played(pick, run.setup, size=(140, 45)).lines
    y = next(y for y, line in enumerate(lines) if f" {number}  {offer.card.reading}" in line)
    x = cell_len(lines[y].partition(f" {number}  ")[0]) + 2
    answers = Played(f"{pick}; click {x} {y}", run.setup, size=(140, 45)).run.state.answers
    assert (y < 42, [answer.right for answer in answers]) == (True, [True])


def with_learned(profile, count, days_ago=30, name="hiragana"):
    with LearningStore(profile).changing_learner(name) as learner:
        answers = [Answer(it.symbol, True) for it in shipped_set(name).items[:count]]
        learn(learner, answers, TODAY - timedelta(days_ago))
    return profile


def test_enter_after_a_typed_card_skips_no_card(profile):
    script = "choose Play; press x; type a; press enter; type i; press enter enter"
    assert Played(script, "nichimoto", profile).run.state.cards[0].symbol == "え"


@pytest.mark.parametrize("late", ["press enter", "press space", "click 40 12"])
@pytest.mark.parametrize("leaving", ["wait 3.5", "press enter", "click 40 12"])
def test_input_meant_for_the_map_skips_no_card(leaving, late):
    script = f"{leaving}; {late}; expect Type “a”; wait 1; {late}; expect Type “i”; {late}"
    game = Played(script, new_run("nichimoto", course="on").setup, by_hand=True)
    assert game.run.state.cards[0].symbol == "う"


def on_the_map(stop):
    run = new_run("nichimoto", course="on")
    run.state.stop, run.state.unmet = stop, []
    return run


@pytest.mark.parametrize(("stop", "late"), [(1, "press x"), (3, "press enter"), (3, "click 40 6")])
@pytest.mark.parametrize(("seconds", "answers"), [(3.2, 0), (4.1, 1)])
def test_input_meant_for_the_map_answers_nothing(profile, stop, late, seconds, answers):
    game = resumed(f"wait {seconds}; {late}", on_the_map(stop), profile, by_hand=True)
    assert len(game.run.state.answers) == answers


def test_a_key_meant_for_a_room_that_ran_out_of_time_is_no_miss_in_the_next(profile):
    run = unhinted(1, 1, 1)
    run.state.room.bar.left = 1
    game = resumed("wait 2.6; press x", run, profile, by_hand=True)
    assert (game.run.state.wait, game.run.state.answers) == (0, [])


def test_enter_after_an_arrow_chooses_at_the_door_at_once(profile):
    game = resumed("press x right enter", on_the_map(3), profile, by_hand=True)
    assert game.run.state.door.chosen == [1]


def test_a_key_script_is_never_too_soon():
    game = Played("wait 3; press enter", new_run("nichimoto", course="on").setup)
    assert game.run.state.cards[0].symbol == "い"


def test_the_title_has_seven_items_of_its_own(profile):
    clear_next_level(profile)
    labels = [line[4:].split()[0] for line in Played("", "nichimoto", profile).lines[8:15]]
    assert labels == ["Play", "Set", "Difficulty", "Review", "Progress", "More", "Restart"]


def test_the_rest_of_a_typed_card_and_its_space_skip_no_card():
    readings = {"立": "stand; stand up", "上": "above", "山": "mountain", "川": "river"}
    deck = [{"symbol": it, "reading": reading, "new": True} for it, reading in readings.items()]
    setup = new_run("nichimoto", deck=deck, course="on").setup
    game = Played("press x; type stand up; press enter; type ab", setup)
    assert (game.run.state.cards[0].symbol, " ab_ " in game.text) == ("上", True)


def test_another_scripts_letter_gets_a_hint_and_a_miss_names_both_symbols():
    run = unhinted(1, 3, 1)
    offer = run.state.room.offers[0]
    number, other = next(it for it in enumerate(offer.choices, 1) if it[1] != offer.card)
    both = f"{offer.card.symbol} is {offer.card.reading}, and {other.symbol} is {other.reading}"
    script = f"type л; expect Switch your keyboard; press {offer.way.value} {number}; expect {both}"
    game = resumed(script, run, open_local_profile(None))
    assert len(game.run.state.answers) == 1


def test_review_plays_what_is_due_and_then_leads_on(profile):
    with_learned(profile, 1)
    script = (
        "expect 1 due; choose Review; expect Review · 1 left; type a; wait 5; expect 1 of 1 done"
    )
    Played(f"{script}; choose Title screen; expect none due", "nichimoto", profile)


def test_review_says_when_something_will_be_due(profile):
    day = LearningStore(with_learned(profile, 1, 0)).learner("hiragana").memories["あ"].due
    Played(f"choose Review; expect Nothing is due until {day:%a} {day.day}", "nichimoto", profile)


def test_play_leads_to_a_review_while_the_pile_is_large_but_not_under_a_key_script(profile):
    with_learned(profile, 40)
    by_hand = Played("expect review first; choose Play", "nichimoto", profile, by_hand=True)
    assert by_hand.run.state.mode == "review"
    assert Played("choose Play", "nichimoto", profile).run.state.mode == "level"


def test_a_placement_test_that_is_failed_at_once_begins_at_level_one(profile):
    script = "choose Placement test; type x; wait 2; type x; wait 6; expect place to begin"
    assert Played(f"{script}; choose Level 1", "nichimoto", profile).run.state.phase == "map"


def test_the_last_lesson_of_letters_leads_on_to_words(profile):
    with LearningStore(with_learned(profile, 24, 0, "greek")).changing_learner("greek") as learner:
        learner.cleared = len(shipped_set("greek").lessons)
    host = SimpleNamespace(context=new_arcade(profile=profile).context)
    assert what_next(host, "greek")[0] == "On to words"
    script = "choose More; choose Stage; expect Words; choose Back"
    game = Played(f"{script}; expect Hiragana words; choose Play", "nichimoto", profile)
    assert game.run.setup.options["set"] == "hiragana-words"


def test_more_has_the_drill_and_the_original_length(profile):
    with LearningStore(with_learned(profile, 46, 0)).changing_learner("hiragana") as learner:
        learn(learner, [Answer("ぬ", False, taken_for="め")], TODAY)
    script = "choose More; choose Rooms a level; expect 3 to 9; expect 2 symbols; choose Drill"
    options = Played(script, "nichimoto", profile).run.setup.options
    assert (options["mode"], options["length"]) == ("drill", "original")


def test_typing_at_the_door_chooses_nothing(profile):
    game = resumed("type i; expect choose symbols; press enter", unhinted(1, 1, 9), profile)
    assert game.run.state.door.chosen == []


def test_continue_names_its_set_when_another_is_chosen_and_the_prompt_says_what_to_type(profile):
    resumed("expect Type a letter's name", new_run("nichimoto", set="greek"), profile)
    assert "Greek" in next(it for it in Played("", "nichimoto", profile).lines if "Continue" in it)
