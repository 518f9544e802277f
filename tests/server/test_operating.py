"""What an operator sees and says, and a server whose store or network is in trouble."""

import asyncio
import json
import socket
from contextlib import ExitStack, closing
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import asyncssh
import pytest

from saves.sqlite import SqliteDatabase
from tests.server.test_door import eating
from tests.support.ssh import Server, finish, new_key, until
from tests.support.terminal import CTRL_Q

pytestmark = pytest.mark.slow


def fetched(address):
    try:
        with build_opener(ProxyHandler({})).open(address) as answer:
            return answer.status, answer.read().decode()
    except HTTPError as error:
        with error:
            return error.code, error.read().decode()


def test_status_says_who_is_on_and_what_they_do(server, glyphcade):
    def doing():
        rows = json.loads(glyphcade("admin", "status", "--json").out)
        return {row["name"]: (row["game"], row["watching"], row["guest"]) for row in rows}

    player = eating(server, new_key(), "muncher").send("p")
    onlooker = server.client(None).expect("Watch").choose("Watch").expect("muncher")
    onlooker.choose("muncher").expect("Watching")
    expected = {"muncher": ("parasites", None, False), "Guest": (None, "muncher", True)}
    until(lambda: doing() == expected, doing)
    said = glyphcade("admin", "status").out
    assert all(it in said for it in ("playing Parasites", "watching muncher", "127.0.0.1", "2 on"))
    player.drop()
    onlooker.drop()
    until(lambda: not doing())


def test_the_message_of_the_day_and_an_announcement_reach_players_as_text(server, glyphcade):
    assert glyphcade("admin", "motd", "[b]Cup\x1b on\nFriday").code == 0
    assert glyphcade("admin", "motd").out == "[b]Cup? on Friday\n"
    client = server.client(new_key(), "reader").expect("[b]Cup? on Friday")
    glyphcade("admin", "announce", "Closing at noon")
    client.expect("Closing at noon").send("j").expect("▸ Parasites").expect(
        "Closing at noon"
    ).drop()
    glyphcade("admin", "motd", "")
    assert "no message" in glyphcade("admin", "motd").out
    assert glyphcade("admin", "announce", "x" * 61).code == 2


@pytest.mark.only_on_sqlite
def test_a_locked_store_holds_up_no_player_who_only_reads(server):
    key = new_key()
    server.client(key, "regular").expect("regular ·").send(CTRL_Q).last_words()
    idler = server.client(new_key(), "idler").expect("idler ·")
    with closing(SqliteDatabase(server.home)) as other, other.transaction():
        guests = [server.client(None) for _ in range(3)]
        idler.choose("Parasites").expect("Daily cave").drop()
        server.client(key).expect("regular ·").drop()
        assert "Store error" not in server.log  # So all that took less than one wait for the lock.
    for guest in guests:
        guest.expect("Guest").drop()


def test_a_hundred_log_in_at_once_beside_four_hundred_silent_sockets(server):
    options = {"known_hosts": None, "config": None, "agent_path": None, "username": "crowd"}

    async def log_in():
        keys = [new_key()]
        logins = (
            asyncssh.connect("127.0.0.1", server.port, client_keys=keys, **options)
            for _ in range(100)
        )
        for connection in await asyncio.gather(*logins):
            connection.abort()

    with ExitStack() as sockets:
        for _ in range(400):
            address = "127.0.0.1", server.port
            sockets.enter_context(
                socket.create_connection(address, source_address=("127.0.0.2", 0))
            )
        finish(log_in())
    until(lambda: server.log.count("'crowd'") == 100)
    until(lambda: server.log.count("too many connections from your address") == 388)


@pytest.mark.exhaustive
@pytest.mark.only_on_sqlite
def test_a_game_that_could_not_be_saved_is_not_said_to_be_and_the_error_is_logged(
    tmp_path, profile
):
    with Server(tmp_path, "--metrics-port", 0) as server:
        client = eating(server, new_key())
        assert fetched(f"{server.metrics}/health") == (200, "ok\n")
        assert "\nglyphcade_players 1\n" in fetched(f"{server.metrics}/metrics")[1]
        for table in ("suspended", "presence"):
            profile.database.execute(
                f"""CREATE TRIGGER no_room_in_{table} BEFORE UPDATE ON {table}
                    BEGIN SELECT raise(FAIL, 'no room'); END"""
            )
        until(lambda: fetched(f"{server.metrics}/health")[0] == 503)
        words = client.send(CTRL_Q).last_words()
        assert ("could not be saved" in words, "is saved" in words) == (True, False)
        assert server.log.count("no room") == 2  # Once by the server, and once by the player.
        assert "\nglyphcade_unsaved_total 1\n" in fetched(f"{server.metrics}/metrics")[1]
        assert fetched(f"{server.metrics}/other")[0] == 404


@pytest.mark.exhaustive
def test_a_client_that_falls_silent_is_dropped_at_its_limit(tmp_path):
    with Server(tmp_path, silent_seconds=1) as server:
        client = server.client(new_key()).expect("Settings")
        client.call(client.connection._transport.pause_reading)
        until(lambda: "fell silent" in server.log, lambda: server.log)
        client.drop()
