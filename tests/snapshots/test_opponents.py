import pytest

from games.engine.game import GIVE_UP
from saves.tables import Tables, directory
from saves.tables.matchmaking import Matchmaking
from saves.tables.status import DAY, Terms
from tests.support.opponents import FrozenTime, Online, arrive, beat, challenge, shared, started

pytestmark = pytest.mark.slow

NAMES = "ann", "bob", "Cressida", "dmitri", "Eun-ji", "fox"
SCREENS = {
    "home": "",
    "lobby": "choose Tables",
    "quick_match": "choose Quick match",
    "seeking": "choose Quick match; press down right up; choose Find an opponent",
    "whom": "choose Tables; choose Challenge a player",
    "challenge": "choose Tables; choose Challenge a player; choose fox",
    "invitation": "press f2",
    "new_table": "choose Tables; choose New Once A Pawn table",
    "seats": "choose Tables; choose Ready to play; press down down",
    "ladders": "choose Tables; choose Ladders; press right",
    "called_in_play": "choose Parasites; choose Daily cave; wait 1",
    "correspondence": "choose Your move",
    "chat": "choose Your move; press /; type Good luck",
    "result": "choose Game over; wait 3",
}
USUAL = "lobby", "ladders"
LARGER = "home", "lobby", "ladders"


def a_busy_evening(store):
    ann, bob, cressida, dmitri, eunji, fox = people = arrive(store, *NAMES)
    for at in range(16):
        beat(store, people[at % 4 // 3 + at % 2], people[3 + at % 3])
    beat(store, cressida, ann, shared("espionage"))
    started(store, [dmitri, ann], turn_seconds=3 * DAY).act(dmitri, "o4-o5")
    started(store, [ann, fox], turn_seconds=DAY).act(fox, GIVE_UP)
    own = Tables(store).open(ann, shared("espionage", spies=2), 4, True, Terms("open", 120, True))
    own.sit(eunji)
    Matchmaking(store, cressida).quick_match(shared(), 300)
    challenge(store, bob, ann)
    return ann


@pytest.mark.parametrize(
    ("name", "size"),
    [
        *(
            pytest.param(it, (80, 24), id=it, marks=() if it in USUAL else pytest.mark.exhaustive)
            for it in SCREENS
        ),
        *(
            pytest.param(it, (140, 45), id=f"large_{it}", marks=pytest.mark.exhaustive)
            for it in LARGER
        ),
    ],
)
def test_opponents(name, size, snap_compare, monkeypatch, profile):
    FrozenTime(monkeypatch).now = 1_773_500_000
    codes = (f"KX7{number:02}" for number in range(99))
    monkeypatch.setattr(directory, "new_code", lambda length: next(codes))
    online = Online(profile.database, a_busy_evening(profile.database))
    assert snap_compare(
        online.arcade, terminal_size=size, run_before=lambda _: online.take(SCREENS[name])
    )
