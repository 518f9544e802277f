"""Who may come in and stay, by any door."""

import asyncio

import pytest

from saves.accounts import Accounts
from saves.database import Refused
from saves.moderation import Moderation
from saves.opening import database_url
from tui.server.admission import Admission, Identity, NoGuests
from tui.server.connections import Connections
from tui.server.leases import PlayerLeases
from tui.server.store import SharedStoreThreads, StoreThreads

HOME, AWAY = "203.0.113.7", "198.51.100.4"


class Door:
    """One machine's, which shares nothing with the operator but the store."""

    def __init__(self, folder, takes_guests=True):
        url = database_url()
        self.store = SharedStoreThreads(folder, url, 1) if url else StoreThreads(folder)
        self.admission = Admission(self.store, Connections({}), takes_guests)

    def enter(self, address, key=None, account=None):
        ticket = asyncio.run(self.admission.admit(Identity(address, key or "", key, account)))
        asyncio.run(PlayerLeases(self.store).take(ticket.profile, address))
        return ticket

    def reasons(self, *tickets):
        return asyncio.run(self.admission.reasons_to_leave(tickets))


@pytest.fixture
def door(home, profile):
    yield (door := Door(home))
    door.store.close()


@pytest.fixture
def operator(profile):
    return Moderation(profile.database, "op")


def test_neither_another_key_nor_a_guest_gets_round_a_ban_and_a_housemate_stays(door, operator):
    pest, housemate, guest = (door.enter(HOME, key) for key in ("pest", "mate", None))
    operator.accounts.add_key(pest.profile, "second")
    operator.ban("pest", "Spam", None)
    assert door.reasons(pest, housemate, guest) == [
        "You are not welcome here. Reason: Spam.",
        None,
        "Guests and new accounts from your address are not welcome here for now.",
    ]
    door.enter(AWAY)
    tries = (HOME, "fresh"), (HOME, None), (AWAY, "second"), (AWAY, None), (AWAY, "fresh")
    for address, key in tries:
        with pytest.raises(Refused, match="not welcome"):
            door.enter(address, key)
    operator.ban("pest", "More spam", None)
    with pytest.raises(Refused, match="not welcome"):
        door.enter(AWAY)
    door.enter(HOME, "mate")
    operator.lift("pest")
    assert all(door.enter(*each) for each in tries)


@pytest.mark.parametrize(("address", "bars_newcomers"), [("127.0.0.1", True), (HOME, False)])
def test_loopback_and_a_ban_of_the_account_only_bar_nobody_else(
    door, operator, address, bars_newcomers
):
    door.enter(address, "pest")
    operator.ban("pest", "", None, bars_newcomers)
    with pytest.raises(Refused):
        door.enter(address, "pest")
    assert door.reasons(door.enter(address), door.enter(address, "fresh")) == [None, None]


def test_a_kick_ends_the_sessions_that_came_before_it(door, operator):
    before, other = door.enter(HOME, "pest"), door.enter(HOME, "mate")
    operator.kick("pest", "Cool off!")
    assert door.reasons(before, other, door.enter(HOME, "pest")) == [
        "The operator has disconnected you. Reason: Cool off!",
        None,
        None,
    ]


def test_an_account_with_no_key_is_no_guest_and_is_banned_or_removed_like_any(home, operator):
    door = Door(home, takes_guests=False)
    with pytest.raises(NoGuests):
        door.enter(HOME)
    account = Accounts(operator.database).sign_up(None, "webby", HOME, 9)
    ticket = door.enter(HOME, account=account)
    assert (ticket.profile, door.reasons(ticket)) == (account, [None])
    operator.ban("webby", "", 4102444800)
    assert door.reasons(ticket) == ["You are not welcome here until 2100-01-01 00:00 UTC."]
    operator.remove(operator.find_player("webby"), "")
    with pytest.raises(Refused, match="deleted"):
        door.enter(AWAY, account=account)
    door.store.close()
