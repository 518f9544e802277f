"""Practice, the Gauntlet and racing, through real SSH."""

import pytest

from chunks.library import room_ids
from games.sneak_ops.career import Badge
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.records import RoomBest
from saves.accounts import Accounts
from saves.profile import Profile
from tests.support.careers import solved_day
from tests.support.dailies import rival
from tests.support.playing import TODAY
from tests.support.ssh import new_key, until
from tests.support.terminal import ENTER

pytestmark = pytest.mark.slow


def signed_up(server, name):
    """Give an account's profile, and what connects to it once that has been prepared."""
    key = new_key()
    profile_id = Accounts(server.database).sign_up(key.get_fingerprint(), name, name, 9)
    return (
        lambda: server.client(key, name, "sneak-ops").expect("Calendar"),
        Profile(server.database, profile_id),
    )


def test_a_room_is_practised(server):
    connect, profile = signed_up(server, "ann")
    CareerStore(profile).note_room(RoomBest("airlock"))
    client = connect()
    client.choose("More").expect("one life").choose("Practice rooms").expect(
        f"1 of {len(room_ids())} met"
    ).send(ENTER + ENTER)
    client.expect("Unranked: practice room")
    assert until(profile.suspended.all)[0].setup.options["room"] == "airlock"


def test_a_gauntlet_is_ranked(server):
    connect, profile = signed_up(server, "bob")
    client = connect()
    client.choose("More").expect("one life").choose("Gauntlet").expect("Route").send("p")
    client.expect("Give up").choose("Give up").expect("Cancel").choose("Give up")
    client.expect("The Gauntlet is over")
    assert [it.leaderboard for it in until(profile.scores.history)] == ["gauntlet real"]


def test_another_player_is_raced_and_no_file_is_offered(server):
    connect, profile = signed_up(server, "cy")
    rival(profile, "[b]kit").suspended.begin(solved_day()).save()
    with CareerStore(profile).changing_day(TODAY) as day:
        day.badge = Badge.GOLD
    client = connect()
    client.choose("Calendar").expect("Sneaking points").send(ENTER).expect("Race a ghost")
    client.choose("Race a ghost").expect("▸ [b]kit")
    assert "A recording" not in client.text
    client.send(ENTER).expect("Spoil this daily?").choose("Watch anyway")
    client.expect("Unranked: spoiler watched")
