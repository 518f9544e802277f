"""The one test on PostgreSQL that plain ./check runs."""

import pytest

from tests.server.test_door import eating
from tests.support.machines import machine
from tests.support.ssh import new_key
from tests.support.terminal import CTRL_Q

pytestmark = [pytest.mark.slow, pytest.mark.own_store]


def test_a_server_makes_its_tables_and_keeps_a_game_there(tmp_path, postgres):
    with machine(tmp_path, url := postgres.empty_database()) as server:
        eating(server, key := new_key()).send(CTRL_Q).last_words()
        server.client(key).expect("Suspended at").drop()
    assert postgres.ask("SELECT score > 0 FROM suspended", url) == [(True,)]
    assert not list(tmp_path.rglob("*.sqlite"))
