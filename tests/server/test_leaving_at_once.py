"""A connection that ends before its player has been listed as present."""

import asyncio
from contextlib import closing

import pytest

from tests.support.dailies import rival
from tui.server.leases import PlayerLeases
from tui.server.store import StoreThreads


@pytest.mark.only_on_sqlite
def test_their_lease_is_not_renewed(home, profile):
    player = rival(profile, "ann").id

    async def come_and_go(leases):
        await asyncio.gather(leases.take(player, "127.0.0.1"), leases.release(player))
        await leases.renew()

    with closing(StoreThreads(home)) as store:
        asyncio.run(come_and_go(PlayerLeases(store)))
    assert profile.database.execute("SELECT 1 FROM presence") == []
