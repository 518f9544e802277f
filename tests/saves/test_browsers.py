"""Visitors, and the accounts that browsers keep."""

import time

import pytest
from msgspec.structs import replace

from games import daily_of, load_game
from games.engine.run import Run
from games.engine.setups import daily_game
from games.engine.unranked import Unranked
from saves.accounts import Accounts
from saves.browsers import AS_A_GUEST, KEPT_SECONDS, RENEWING_SECONDS, Browsers
from saves.database import Refused
from saves.leases import Leases
from saves.profile import Profile
from saves.settings import BadName
from tests.support.dailies import begin, give_up, rival
from tests.support.playing import TODAY

HOME = "203.0.113.7"


@pytest.fixture
def browsers(profile):
    return Browsers(profile.database)


@pytest.mark.parametrize(
    ("seconds", "is_kept"), [(KEPT_SECONDS - 5, True), (KEPT_SECONDS + RENEWING_SECONDS + 5, False)]
)
def test_a_visitor_outlasts_their_connection_by_ten_minutes(
    profile, browsers, monkeypatch, seconds, is_kept
):
    visitor = browsers.visit("cookie", "Firefox", HOME)
    Accounts(profile.database).leave(visitor)
    later = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: later)
    Leases(profile.database).clear_expired()
    assert bool(browsers.find("cookie")) == is_kept
    assert bool(Accounts(profile.database).player(visitor)) == is_kept


def test_a_name_that_is_refused_leaves_a_visitor_as_they_were(profile, browsers):
    rival(profile, "ann")
    visitor = browsers.visit("cookie", "Firefox", HOME)
    with pytest.raises(BadName):
        browsers.keep(visitor, "Ann", HOME, 1)
    assert browsers.account_of("cookie") is None
    browsers.keep(visitor, "bea", HOME, 1)
    assert browsers.account_of("cookie") == visitor
    with pytest.raises(Refused, match="enough new accounts"):
        browsers.sign_up("another", "Firefox", "cy", HOME, 1)
    assert browsers.find("another") is None


def test_a_daily_that_was_rehearsed_as_a_visitor_gives_no_first_try(profile, browsers):
    visitor = Profile(profile.database, browsers.visit("cookie", "Firefox", HOME))
    game = load_game("parasites")
    setup = replace(daily_game(game, TODAY, {}, TODAY), unranked=Unranked.GUEST)
    visitor.suspended.begin(Run(game, setup)).save()
    browsers.keep(visitor.id, "bea", HOME, 1)
    give_up(begin(visitor), 500)
    assert visitor.first_tries.standing(daily_of(setup)).result.unplaced == AS_A_GUEST


def test_a_link_code_never_strands_an_account_that_has_been_played(profile, browsers):
    accounts, ann = Accounts(profile.database), rival(profile, "ann")
    browsers.sign_up("cookie", "Firefox", "bea", HOME, 1)
    begin(Profile(profile.database, bea := browsers.account_of("cookie")))
    code = accounts.code_for_another_key(ann.id)
    with pytest.raises(Refused, match="only one"):
        browsers.link("new", "Firefox", code, "cookie")
    accounts.add_key(bea, "key")
    browsers.link("new", "Firefox", code, "cookie")
    assert (browsers.account_of("cookie"), browsers.account_of("new")) == (None, ann.id)
