"""A picture of every screen. After `./check --snapshot-update`, look at each one that changed."""

from functools import cache

import pytest

from saves.profile import open_local_profile
from saves.scores import Score
from tests.support.dailies import fill_first_tries
from tests.support.playing import TODAY, let_bot_play, new_arcade, new_run
from tui.games.registry import ui_of
from tui.kit.terminal.internals import settle
from tui.screens.loading import Loading

pytestmark = pytest.mark.slow

SMALL, LARGE = (80, 24), (140, 45)
TITLE = "choose Parasites"
SETTINGS = "choose Settings"
ADD_A_KEY = f"{SETTINGS}; choose Keys; choose Up; choose Add a key"
PLAY = "choose Continue; press p; wait 0.2"

SCREENS = {
    "home": ("", SMALL, {}),
    "home_large": ("", LARGE, {}),
    "home_help": ("press ?", SMALL, {}),
    "title": (f"{TITLE}; wait 4", SMALL, {}),
    "practice": (f"{TITLE}; choose Practice", SMALL, {}),
    "saved_games": (f"{TITLE}; choose Saved games", SMALL, {}),
    "saved_game": (f"{TITLE}; choose Saved games; choose {TODAY}", SMALL, {}),
    "instructions": (f"{TITLE}; press ?", SMALL, {}),
    "credits": (f"{TITLE}; choose Credits", SMALL, {}),
    "scores": ("choose Scores", SMALL, {}),
    "settings": (SETTINGS, SMALL, {}),
    "name": (f"{SETTINGS}; choose Player name; type Ada", SMALL, {}),
    "keys": (f"{SETTINGS}; choose Keys", SMALL, {}),
    "key_prompt": (ADD_A_KEY, SMALL, {}),
    "key_clash": (f"{ADD_A_KEY}; press p", SMALL, {}),
    "play": (PLAY, SMALL, {}),
    "play_large": (PLAY, LARGE, {}),
    "play_overview": (f"{PLAY}; press -", SMALL, {}),
    "play_256": (PLAY, SMALL, {"colors": "256"}),
    "play_16": (PLAY, SMALL, {"colors": "16"}),
    "play_no_colour": (PLAY, SMALL, {"colors": "none"}),
    "play_ascii": (PLAY, SMALL, {"ascii": True}),
    "play_colour_blind": (PLAY, SMALL, {"color_blind": True}),
    "pause": ("choose Continue", SMALL, {}),
    "give_up": ("choose Continue; choose Give up", SMALL, {}),
    "game_over": ("choose Continue; press p; wait 120", SMALL, {}),
    "too_small": ("resize 50 12", SMALL, {}),
}


@cache
def middle_game():
    return let_bot_play(new_run(seed=5), 30 * 140)


@pytest.mark.parametrize("name", SCREENS)
def test_screen(name, compare):
    script, size, settings = SCREENS[name]
    profile = open_local_profile(None)
    for uid, score in enumerate((12840, 4410, 2200, 730)):
        profile.scores.add(
            Score(str(uid), "parasites", score, f"level {score // 2500 + 1}", TODAY, uid % 2)
        )
    profile.suspended.begin(middle_game()).save()
    assert compare(script, size, profile, settings)


WATCH_THE_BEST = "choose Scores; press down enter"
WITH_RIVALS = {
    "parasites": (f"{TITLE}; choose Scores", SMALL),
    "once_a_pawn": ("choose Once A Pawn; choose Scores; press down", SMALL),
    "once_a_pawn_large": ("choose Once A Pawn; choose Scores", LARGE),
    "spoiler": (f"{TITLE}; {WATCH_THE_BEST}", SMALL),
}


@pytest.mark.parametrize("name", WITH_RIVALS)
def test_first_tries(name, compare):
    profile = open_local_profile(None)
    fill_first_tries(profile)
    assert compare(*WITH_RIVALS[name], profile, {})


def test_boot(snap_compare, monkeypatch):
    monkeypatch.setattr(Loading, "_load", lambda boot: None)
    arcade = new_arcade()

    async def open_boot(_):
        arcade.go(Loading(ui_of("sneak-ops")))
        await settle(arcade)

    assert snap_compare(arcade, run_before=open_boot)
