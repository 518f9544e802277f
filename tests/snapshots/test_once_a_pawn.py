from pathlib import Path

import pytest

from games import open_run
from games.engine.setups import against_outside_bot
from saves.profile import open_local_profile
from tests.support.boards import board
from tests.support.playing import new_run

pytestmark = pytest.mark.slow

SMALL, LARGE = (80, 24), (140, 45)
MIDDLE_GAME = (Path(__file__).parent / "middle_game.toml").read_text()
TITLE, PLAY = "choose Once A Pawn", "choose Continue; press p"
QUEEN = f"{PLAY} tab tab tab tab"

SCREENS = {
    "title": (TITLE, SMALL, {}),
    "story": (f"{TITLE}; choose Guided match; press enter", SMALL, {}),
    "guide": (f"{TITLE}; choose Guided match; press escape tab enter", SMALL, {}),
    "new_match": (f"{TITLE}; choose New match", SMALL, {}),
    "moves_256": (QUEEN, SMALL, {"colors": "256"}),
    "fire_large": (f"{PLAY} t", LARGE, {}),
    "overview": (f"{QUEEN} minus", SMALL, {}),
    "close_turned": (f"{QUEEN} plus r", SMALL, {}),
    "whole_large": (f"{QUEEN} minus", LARGE, {}),
    "sixteen": (QUEEN, SMALL, {"colors": "16"}),
    "ascii": (QUEEN, SMALL, {"ascii": True, "colors": "none"}),
    "instructions": (f"{PLAY} ?", SMALL, {}),
    "instructions_orders": (f"{PLAY} ? right", SMALL, {}),
    "route": (f"{PLAY} tab tab u u u up up up", SMALL, {}),
    "orders": (f"{PLAY} tab tab u u u up up up o", SMALL, {}),
    "letters": (f"{PLAY} f q", SMALL, {}),
    "letters_ascii": (f"{PLAY} f", SMALL, {"ascii": True, "colors": "none"}),
    "close_large": (f"{QUEEN} plus", LARGE, {}),
    "sprites_large": (QUEEN, LARGE, {}),
    "puzzles": (f"{TITLE}; choose Puzzles", SMALL, {}),
    "archive_large": (f"{TITLE}; choose Puzzles; choose Tricky", LARGE, {}),
    "puzzle_hint": (f"{TITLE}; choose Puzzles; choose Daily puzzle; press v", SMALL, {}),
    "campaign": (f"{TITLE}; choose Campaign", SMALL, {}),
    "chapter": (f"{TITLE}; choose Campaign; press enter", SMALL, {}),
    "battle_large": (f"{TITLE}; choose Campaign; press enter enter tab y y y y y y", LARGE, {}),
    "lost": ("choose Continue; choose Give up; choose Give up", SMALL, {}),
    "scores": (f"{TITLE}; choose Scores", SMALL, {}),
}


@pytest.mark.parametrize("name", SCREENS)
def test_once_a_pawn(name, compare):
    script, size, settings = SCREENS[name]
    profile = open_local_profile(None)
    profile.suspended.begin(new_run("once-a-pawn", board=MIDDLE_GAME)).save()
    assert compare(script, size, profile, settings)


def test_stand_in(compare):
    profile = open_local_profile(None)
    profile.suspended.begin(open_run(against_outside_bot(new_run("once-a-pawn").setup))).save()
    assert compare("choose Continue", SMALL, profile, {})


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])
def test_review(size, compare):
    profile, ambush = open_local_profile(None), board("Kc2 Qe5 Pb2", "Kq22 Rk20 Pp21", "~a12:h13")
    profile.suspended.begin(new_run("once-a-pawn", board=ambush, level="classic")).save()
    ending = "press p; choose Give up; choose Give up; choose Review; press tab"
    moves = "type :b2-c3; press enter; type :e5-k5; press enter"
    assert compare(f"{PLAY}; {moves}; {ending}", size, profile, {})
