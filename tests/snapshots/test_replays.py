import pytest

from games import GAME_IDS
from saves.profile import open_local_profile
from saves.recordings import read_recording
from tests.support.playing import TODAY
from tests.tui.test_replays import STORED

pytestmark = pytest.mark.slow

REPLAYS = "choose Replays"

SCREENS = {
    "list": REPLAYS,
    "espionage_revealed": (
        f"{REPLAYS}; choose ★ {TODAY} Espionage; press space tab tab tab tab; click 30 0"
    ),
    "pawn": f"{REPLAYS}; choose ★ {TODAY} Once A Pawn; press space; click 55 0",
    "keys": f"{REPLAYS}; choose {TODAY} Nichimoto; press ?",
    "sound": "choose Settings; choose Sound",
}


@pytest.mark.parametrize("name", SCREENS)
def test_replays(name, compare):
    profile = open_local_profile(None)
    for game_id in GAME_IDS[2:]:
        run = read_recording(STORED / f"{game_id}.jsonl").play()
        profile.suspended.begin(run).save()
    assert compare(SCREENS[name], (80, 24), profile, {})
