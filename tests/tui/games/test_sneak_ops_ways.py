"""Knocking, lockers, keycards, the new guards and twists, through the screens."""

from typing import get_args

import pytest

from chunks.chunk import Twist
from games.sneak_ops.numbers import BEAT, BRIEFING_TIME
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.state import Cause, Doing
from tests.support.missions import Trial, actions, second_rules, twisted
from tests.support.playing import new_run, resumed
from tui.games.sneak_ops import play
from tui.games.sneak_ops.advice import DEATH_TIPS
from tui.games.sneak_ops.briefing import draw_briefing
from tui.games.sneak_ops.death_replay import ALARMS
from tui.games.sneak_ops.layout import layout_of
from tui.games.sneak_ops.twists import TWIST_WORDS
from tui.games.sneak_ops.viewport import Viewport
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look

pytestmark = pytest.mark.slow

BACK_TURNED = '[[guard]]; route = "a"; wait = "a"; facing = "right"'
BY_A_CRATE = ". ....a . ..%@ . ."
PACES = pytest.mark.parametrize("pace", ["real", "turns"])


@pytest.fixture(autouse=True)
def a_veteran(profile):
    with CareerStore(profile).changing_career() as career:
        career.tutorial_done = True


def cell_of(trial, point):
    view = Viewport()
    view.fit(trial.mission, 80, 22)
    column, row = view.cell_of(*trial.level.place(1, point))
    return f"{layout_of(80, 22, view.zoom).field.x + column} {row + 1}"


def words_in(played):
    """The right-hand panels, as one line."""
    return " ".join(" ".join(line[56:].strip("│ ") for line in played.lines).split())


@PACES
@pytest.mark.parametrize("script", ["press f", "hover {}"])
def test_earshot_shows_before_any_knock(profile, pace, script):
    trial = second_rules(BY_A_CRATE, BACK_TURNED, pace=pace)
    played = resumed(script.format(cell_of(trial, (3, 4))), trial.run, profile)
    assert actions(played) == []
    assert all(words in played.text for words in ("HEARS", "○", "1 guard would hear", "f Knock"))


@PACES
@pytest.mark.parametrize("script", ["press f f", "click {}"])
def test_a_second_press_or_a_click_knocks(profile, pace, script):
    trial = second_rules(BY_A_CRATE, BACK_TURNED, pace=pace)
    played = resumed(f"{script.format(cell_of(trial, (3, 4)))}; wait 0.1", trial.run, profile)
    assert actions(played) == ["knock"]
    assert played.run.view().room(1).guards[0].doing is Doing.REACT_TO_SIGNAL


def test_any_other_order_calls_a_knock_off(profile):
    played = resumed("press f . f", second_rules(BY_A_CRATE, pace="turns").run, profile)
    assert actions(played) == ["wait"]


@pytest.mark.parametrize(
    ("keys", "why"),
    [("right f", "There is no wall beside you."), ("f f f", "The last knock is still ringing.")],
)
def test_a_refusal_says_why(profile, keys, why):
    played = resumed(f"press {keys}", second_rules(BY_A_CRATE, pace="turns").run, profile)
    assert why in played.lines[-1]


@pytest.mark.parametrize("is_old_script", [True, False])
def test_rules_1_offer_no_knock(profile, monkeypatch, is_old_script):
    monkeypatch.setattr(play, "has_first_release_options", lambda setup: is_old_script)
    trial = Trial(BY_A_CRATE)
    played = resumed(f"click {cell_of(trial, (3, 4))}; press f", trial.run, profile)
    assert [action.split()[0] for action in actions(played)] == ["go"]
    assert "Knock" not in played.text
    assert ("This level has no knocking." in played.text) != is_old_script


@PACES
@pytest.mark.parametrize("script", ["press tab enter", "click {}"])
def test_a_locker_is_a_target_and_says_that_it_hides(profile, pace, script):
    trial = second_rules(". %%% %B% . .@ . . . .", pace=pace)
    played = resumed(f"{script.format(cell_of(trial, (2, 3)))}; wait 1", trial.run, profile)
    assert played.run.view().is_in_locker
    assert all(words in played.text for words in ("••", "Hidden", "Locker"))


def test_one_who_was_seen_going_in_is_told_so_and_the_replay_says_why(profile):
    trial = second_rules("#B####### .@..a", BACK_TURNED.replace("right", "left"), pace="turns")
    assert "Seen going in!" in resumed("press . up", trial.run, profile).text
    played = resumed("press . up . . . .; wait 2; press x", trial.run, profile, tips=False)
    assert "A guard saw you go into the locker" in words_in(played)


def test_a_card_is_a_target_until_it_is_in_hand(profile):
    trial = second_rules(". . . . ########D . ..K@ . . . .", pace="turns")
    assert "New: keycards" in resumed("wait 0.1", trial.run, profile).text
    played = resumed("press tab enter; wait 1; press right tab enter; wait 3", trial.run, profile)
    assert "In hand 0 card" in played.text
    assert actions(played).count(actions(played)[0]) == 1


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ('kind = "dozer"; asleep = 3; awake = 1', ["New: dozers", "zZ", "Dozer"]),
        ('kind = "marksman"', ["New: marksmen", "Marksman"]),
        ("", ["New: knocking", "press f twice"]),
    ],
)
def test_each_new_guard_is_introduced(profile, more, words):
    played = resumed("wait 0.1", second_rules(BY_A_CRATE, f"{BACK_TURNED}; {more}").run, profile)
    assert [it for it in words if it not in played.text + words_in(played)] == []


def test_a_room_that_needs_a_punch_says_that_it_is_free(profile):
    trial = second_rules(f". D######## {BY_A_CRATE}", f"{BACK_TURNED}; card = true")
    for name in ("carrier", "knock"):
        CareerStore(profile).note_hint(name)
    assert "will not count against you" in words_in(resumed("wait 0.1", trial.run, profile))


def test_the_help_turns_to_its_last_page_and_closes_at_once(profile):
    run = second_rules(BY_A_CRATE).run
    assert "Marksmen" in resumed("press ? right right", run, profile).text
    assert "How to play" not in resumed("press ? right left escape", run, profile).text


def test_the_briefing_counts_and_marks_what_is_new():
    level, frame = new_run("sneak-ops", level="training-2").view().level, Frame.blank(100, 45)
    draw_briefing(frame, level, 3, BRIEFING_TIME - BEAT, Look(reduced_motion=True))
    text = "\n".join("".join(map(chr, row)) for row in frame.glyphs.tolist())
    wanted = "1 dozer, 1 marksman, 5 disks", "1 guard, 1 locker, 1 keycard", "×▭", "▭▭", "╓╖", "M "
    assert [words for words in wanted if words not in text] == []


def test_every_cause_of_death_has_its_tip_and_its_story():
    assert set(DEATH_TIPS) == set(get_args(Cause)) == {*ALARMS, "gas", "retry"}


@pytest.mark.exhaustive
@pytest.mark.parametrize("twist", get_args(Twist))
def test_a_twist_is_explained_at_the_start(profile, twist):
    played = resumed("wait 0.1", twisted(new_run("sneak-ops", level="training-2"), twist), profile)
    name, sentence = TWIST_WORDS[twist]
    assert (played.text.count(f" {name} ─"), sentence in words_in(played)) == (2, True)
