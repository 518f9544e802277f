import pytest

from saves.presence import Presence
from saves.tables.referee import Referee
from tests.support.opponents import ABSENCE, GRACE, FrozenTime, arrive


@pytest.fixture
def profile(open_profile, home):
    return open_profile(home)


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr("saves.tables.referee.ROUND_SECONDS", 600)
    return FrozenTime(monkeypatch)


@pytest.fixture
def store(clock, open_profile):
    """One whose time stands still."""
    return open_profile().database


@pytest.fixture
def people(store):
    return arrive(store, "ann", "bob", "cy", "di")


@pytest.fixture
def later(store, clock):
    """Lets time pass on a running server, to which only those named stay connected."""
    referee = Referee(GRACE, ABSENCE)

    def wait(seconds, *connected):
        clock.pass_by(seconds)
        for each in connected:
            Presence(store, each).arrive("")
        referee.make_rounds(store)

    return wait
