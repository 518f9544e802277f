import time

import pytest

from saves.accounts import DAY, Accounts
from saves.leases import Leases
from saves.presence import LEASE_SECONDS, Presence, visitors
from saves.profile import Profile
from saves.pruning import DAYS_KEPT, prune
from saves.settings import BadName
from saves.tables import Tables
from tests.support.playing import new_run


@pytest.fixture
def later(monkeypatch):
    now = time.time()
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: now + seconds)


def sign_up(database, name):
    return Profile(
        database, Accounts(database).sign_up(f"{name} {time.monotonic_ns()}", name, "", 99)
    )


def test_only_old_games_with_no_move_are_pruned(profile, later):
    ann = sign_up(profile.database, "ann")
    moved, untouched, dealt = new_run(), new_run(), new_run("espionage")
    slots = [ann.suspended.begin(run) for run in (moved, untouched, dealt)]
    for slot in (*slots, profile.suspended.begin(new_run())):
        slot.save()
    moved.act("up")
    slots[0].save()
    prune(profile.database)
    assert len(ann.suspended.all()) == 3
    later(DAYS_KEPT * DAY + 60)
    prune(profile.database)
    assert {it.uid for it in ann.suspended.all()} == {slots[0].uid, slots[2].uid}
    assert len(profile.suspended.all()) == 1


def test_only_tables_that_never_started_or_that_all_have_left_are_pruned(profile, later):
    ann, tables = sign_up(profile.database, "ann"), Tables(profile.database)
    setup = new_run("once-a-pawn").setup
    _, begun, left = (tables.open(ann.id, setup, 2, is_listed=True) for _ in range(3))
    begun.start(ann.id)
    left.start(ann.id)
    left.put_away(ann.id)
    later(365 * DAY)
    prune(profile.database)
    assert profile.database.execute("SELECT code FROM tables") == [(begun.code,)]


def test_a_server_clears_away_only_those_whom_no_server_has_spoken_for(profile, later):
    database, ann = profile.database, sign_up(profile.database, "ann")
    Presence(database, ann.id).arrive("")
    ours, _ = (Accounts(database).admit_guest("") for _ in range(2))
    Leases(database).renew([ours])
    Leases(database).clear_expired()
    assert [it.name for it in visitors(database)] == ["ann", "Guest", "Guest-2"]
    later(LEASE_SECONDS + 5)
    Leases(database).renew([ours])
    Leases(database).clear_expired()
    assert [it.name for it in visitors(database)] == ["Guest"]
    assert database.execute("SELECT name FROM profiles ORDER BY id")[1:] == [("ann",), ("Guest",)]


def test_names_are_kept_apart_in_any_case_however_many_want_one(profile):
    names = [sign_up(profile.database, name).name for name in ["Straße", "STRASSE"] * 15]
    assert names[:3] == ["Straße", "STRASSE-2", "Straße-3"]
    assert len({name.casefold() for name in names}) == 30
    with pytest.raises(BadName):
        profile.rename("strasse")
    profile.rename("PLAYER")
    assert profile.name == "PLAYER"


def test_a_profile_that_is_deleted_in_play_still_answers_its_screens(profile):
    ann = sign_up(profile.database, "ann")
    Accounts(profile.database).delete(ann.id)
    ann.keep_within(0)
    assert (ann.name, ann.stored_bytes()) == ("", 0)
