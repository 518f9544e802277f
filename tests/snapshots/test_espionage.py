import pytest

from saves.profile import open_local_profile
from tests.support.playing import new_run
from tests.support.spies import let_bots_play

pytestmark = pytest.mark.slow

SMALL, LARGE = (80, 24), (140, 45)
TITLE, PLAY = "choose Espionage", "choose Continue; choose Resume"
GIVE_UP = "choose Continue; choose Give up; choose Give up"

SCREENS = {
    "title": (TITLE, SMALL, {}, {}),
    "new_game": (f"{TITLE}; choose New game", SMALL, {}, {}),
    "guide": (f"{TITLE}; choose Guided game", SMALL, {}, {}),
    "aiming": (f"{PLAY}; press enter", SMALL, {}, {}),
    "odds_large": (f"{PLAY}; press o up", LARGE, {}, {}),
    "log_256": (f"{PLAY}; press tab tab up up up", SMALL, {"colors": "256"}, {}),
    "four_a_side_16": (PLAY, SMALL, {"colors": "16"}, {"spies": 4}),
    "no_colour": (f"{PLAY}; press enter", SMALL, {"colors": "none"}, {}),
    "hand_over": (PLAY, SMALL, {}, {"players": 2}),
    "instructions": (f"{PLAY}; press ?", SMALL, {}, {}),
    "lost": (GIVE_UP, SMALL, {}, {}),
    "debrief": (f"{GIVE_UP}; choose Debrief; press tab", SMALL, {}, {}),
    "danger": (f"{PLAY}; press x", SMALL, {}, {}),
    "hint_for_a_team": (f"{PLAY}; press v", SMALL, {}, {"command": "team"}),
    "scores": (f"{GIVE_UP}; choose Scores", SMALL, {}, {}),
}


@pytest.mark.parametrize("name", SCREENS)
def test_espionage(name, compare):
    script, size, settings, options = SCREENS[name]
    run, profile = new_run("espionage", 13, **options), open_local_profile(None)
    while run.state.turn < 9 or run.status.to_act:
        let_bots_play(run, "normal", actions=1)
    assert not run.over
    profile.suspended.begin(run).save()
    assert compare(script, size, profile, settings)


CASE = f"{TITLE}; choose Daily case"
NOTING = f"{CASE}; wait 42; press down down g n down n"
MARKING = f"{NOTING}; press left enter right enter enter right space f enter up"
CLOSED = f"{CASE}; press p; choose Give up; choose Give up"
CASE_SCREENS = {
    "menu": (f"{TITLE}; choose Case files", SMALL, {}),
    "marking": (MARKING, SMALL, {}),
    "large": (f"{MARKING}; press tab", LARGE, {}),
    "no_colour": (f"{MARKING}; press escape", SMALL, {"colors": "none"}),
    "debrief": (f"{CLOSED}; choose Debrief; press right", SMALL, {}),
    "help": (f"{CASE}; press ?", SMALL, {}),
}


@pytest.mark.parametrize("name", CASE_SCREENS)
def test_case_files(name, compare):
    script, size, settings = CASE_SCREENS[name]
    assert compare(script, size, None, settings)
