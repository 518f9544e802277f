import pytest

from saves.profile import open_local_profile
from tests.support.playing import new_run
from tests.support.spies import let_bots_play

SMALL, LARGE = (80, 24), (140, 45)
TITLE, PLAY = "press down down down down enter", "press enter enter"
GIVE_UP = "press enter up up enter down enter"

SCREENS = {
    "title": (TITLE, SMALL, {}, {}),
    "new_game": (f"{TITLE} down down enter", SMALL, {}, {}),
    "guide": (f"{TITLE} down enter", SMALL, {}, {}),
    "aiming": (f"{PLAY} enter", SMALL, {}, {}),
    "odds_large": (f"{PLAY} o up", LARGE, {}, {}),
    "log_256": (f"{PLAY} tab tab up up up", SMALL, {"colors": "256"}, {}),
    "four_a_side_16": (PLAY, SMALL, {"colors": "16"}, {"spies": 4}),
    "no_colour": (f"{PLAY} enter", SMALL, {"colors": "none"}, {}),
    "hand_over": (PLAY, SMALL, {}, {"players": 2}),
    "instructions": (f"{PLAY} ?", SMALL, {}, {}),
    "lost": (GIVE_UP, SMALL, {}, {}),
    "debrief": (f"{GIVE_UP} enter tab", SMALL, {}, {}),
    "scores": (f"{GIVE_UP} down down enter", SMALL, {}, {}),
}


@pytest.mark.parametrize("name", SCREENS)
def test_espionage(name, compare):
    script, size, settings, options = SCREENS[name]
    run, profile = new_run("espionage", 11, **options), open_local_profile(None)
    while run.state.turn < 9 or run.status.to_act:
        let_bots_play(run, "normal", actions=1)
    assert not run.over
    profile.suspended.begin(run).save()
    assert compare(script, size, profile, settings)
