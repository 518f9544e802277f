from datetime import timedelta
from functools import partial

import pytest

from games.nichimoto.charsets import shipped_set
from games.nichimoto.progress import LearningStore
from games.nichimoto.schedule import learn
from games.nichimoto.state import Answer
from saves.profile import open_local_profile
from tests.bench.nichimoto import unhinted
from tests.support.playing import TODAY, new_run
from tests.support.readers import Reader, attempt

pytestmark = pytest.mark.slow

SMALL, LARGE = (80, 24), (140, 45)
TITLE, PLAY = "choose Nichimoto Sorcerer's Cat", "choose Continue; choose Resume"


def first_map():
    return new_run("nichimoto", level=9, course="on")


def anti_room():
    return unhinted(1, 10, 1)


def words(stop=0):
    return unhinted(1, 20, stop, set="katakana-words", levels=20)


def door():
    run = unhinted(1, 7, 9, set="katakana")
    cells = range(len(run.state.door.cells))
    for matching in (True, False):
        run.act(f"choose {next(at for at in cells if run.state.door.matches(at) == matching) + 1}")
    run.advance_to(90)
    return run


def recap():
    run = new_run("nichimoto", level=3, course="on")
    player = Reader(accuracy=0.9, pace=1)
    while not (run.state.room and run.state.room.queue):
        attempt(run, player)
        run.advance_to(run.tick + run.state.wait)
    return run


SCREENS = {
    "title": (first_map, TITLE, SMALL, {}),
    "progress": (first_map, f"{TITLE}; choose Progress", SMALL, {}),
    "picture": (first_map, f"{TITLE}; choose More; choose Pictures", SMALL, {}),
    "restart": (first_map, f"{TITLE}; choose Restart", SMALL, {}),
    "pause": (first_map, "choose Continue", SMALL, {}),
    "map": (first_map, PLAY, SMALL, {}),
    "card": (first_map, f"{PLAY}; press x; wait 1", SMALL, {}),
    "room_256": (anti_room, f"{PLAY}; press up left; wait 20", SMALL, {"colors": "256"}),
    "miss_large": (anti_room, f"{PLAY}; press x", LARGE, {}),
    "no_colour": (anti_room, f"{PLAY}; press up left", SMALL, {"colors": "none"}),
    "ascii_16": (anti_room, PLAY, SMALL, {"colors": "16", "ascii": True}),
    "door": (door, PLAY, SMALL, {}),
    "words": (words, PLAY, SMALL, {}),
    "words_door": (partial(words, stop=9), PLAY, SMALL, {}),
    "recap": (recap, PLAY, SMALL, {}),
    "recap_large": (recap, f"{PLAY}; press right", LARGE, {}),
    "more": (first_map, f"{TITLE}; choose More", SMALL, {}),
    "review": (first_map, f"{TITLE}; choose Review; type x", SMALL, {}),
    "placed": (
        first_map,
        f"{TITLE}; choose More; choose Placement test; type x; wait 2; type x; wait 6",
        SMALL,
        {},
    ),
    "instructions": (door, f"{PLAY}; press ?", SMALL, {}),
}


@pytest.mark.parametrize("name", SCREENS)
def test_nichimoto(name, compare):
    start, script, size, settings = SCREENS[name]
    profile, items = open_local_profile(None), shipped_set("hiragana").items
    with LearningStore(profile).changing_learner("hiragana") as learner:
        learner.cleared = 6
        for days_ago, count in ((9, 25), (6, 30), (1, 56)):
            learn(
                learner,
                [Answer(it.symbol, True) for it in items[:count]],
                TODAY - timedelta(days_ago),
            )
        learn(learner, [Answer("め", False, taken_for="ぬ")], TODAY - timedelta(1))
    profile.suspended.begin(start()).save()
    assert compare(script, size, profile, settings)
