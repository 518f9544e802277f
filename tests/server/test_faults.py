"""An arcade on PostgreSQL whose machine dies, whose database restarts, or whose network is slow."""

import shutil
from contextlib import ExitStack, suppress
from itertools import pairwise

import pytest

from games.engine.game import TICKS_PER_SECOND
from saves.accounts import Accounts
from saves.presence import LEASE_SECONDS, visitors
from saves.ratings import Ratings
from tests.server.test_machines import moves_at, with_the_turn
from tests.server.test_opponents import follow, give_up, make_a_move, table_of
from tests.server.test_together import PAWN, at_a_table
from tests.support.machines import BALANCER, HAPROXY, HAProxy, Network, kill, machine
from tests.support.postgres import PASSWORD
from tests.support.ssh import Client, Server, new_key, until
from tests.support.terminal import CTRL_Q, DOWN, ENTER, UP, Terminal
from tests.support.web import WEB, Visitor

pytestmark = [pytest.mark.exhaustive, pytest.mark.own_store]
needs_haproxy = pytest.mark.skipif(not HAPROXY, reason="there is no HAProxy here")
CLIENT = "127.0.0.9"


def on_a_mission(server, key):
    """Time flows there whatever the player does."""
    client = server.client(key, command="sneak-ops").expect("Credits").choose("Start")
    return client.expect("Mission").send(UP)


def press_until(client, key, words):
    """A game pauses itself when a busy machine stalls it, and the key then resumes it."""
    for _ in range(5):
        client.send(key)
        with suppress(AssertionError):
            return until(lambda: words in client.text, timeout=8)
    raise AssertionError(client.text)


def show_move(client, move):
    client.expect("No moves yet").send(f":{move}{ENTER}")
    client.until(lambda: "No moves yet" not in client.text)
    return client


def saved_tick(database, client):
    if "Paused" in client.text:
        client.choose("Resume")
        with suppress(AssertionError):
            until(lambda: "Paused" not in client.text, timeout=2)
    return max((tick for (tick,) in database.execute("SELECT tick FROM suspended")), default=0)


@needs_haproxy
@pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH's client is not installed")
def test_a_table_is_played_behind_haproxy_though_one_of_its_machines_is_killed(
    tmp_path, url, database
):
    def ssh(name, checking="yes"):
        if not (key := tmp_path / name).exists():
            new_key().write_private_key(key)
            key.chmod(0o600)
        hosts = f"UserKnownHostsFile={tmp_path / 'hosts'}"
        options = (f"-o{it}" for it in (f"StrictHostKeyChecking={checking}", hosts))
        command = ["ssh", "-F", "none", "-t", "-b", CLIENT, "-p", balancer.port, *options]
        command += ["-oIdentityAgent=none", "-i", key, f"{name}@127.0.0.1"]
        (terminal := stack.enter_context(Terminal(command))).expect(f"{name} ·")
        return terminal

    with ExitStack() as stack:
        a, b = (
            stack.enter_context(machine(tmp_path / it, url, "--proxy-protocol", BALANCER))
            for it in "ab"
        )
        balancer = stack.enter_context(HAProxy(tmp_path, [a.port, b.port]))
        players = {"ann": ssh("ann", checking="no"), "bob": ssh("bob")}
        assert [len(it.players()) for it in (a, b)] == [1, 1]
        assert {it.address for it in visitors(database)} == {CLIENT}
        follow(players["ann"], "Quick match", "Find an opponent")
        players["bob"].expect("1 waiting")
        follow(players["bob"], "Quick match", "Find an opponent")
        for each in players.values():
            each.expect("Rated · / Chat")
        table = table_of(database, "ann")
        for _ in range(3):
            make_a_move(table, players)

        kill(a)
        until(lambda: any(it.process.poll() is not None for it in players.values()))
        (name,) = (name for name, it in players.items() if it.process.poll() is not None)
        players[name] = ssh(name)
        follow(players[name], "Return to your table")
        players[name].expect("Turn 2")
        for _ in range(3):
            make_a_move(table, players)
        give_up(players["bob"])
        players["ann"].expect("Rating 1500 → 1605 (+105)")
        players["bob"].expect("Head to head: 0 won, 1 lost")
    assert table.run().tick == 7
    records = [Ratings(database).of(it.profile) for it in table.status().seats.values()]
    assert [sum(it["once-a-pawn"].record) for it in records] == [1, 1]


@needs_haproxy
@pytest.mark.parametrize("header", ["send-proxy", "send-proxy-v2"])
def test_a_ban_on_an_address_holds_behind_haproxy(tmp_path, glyphcade, header):
    glyphcade("admin", "ban", CLIENT)
    with (
        Server(tmp_path, "--proxy-protocol", BALANCER) as server,
        HAProxy(tmp_path, [server.port], header) as balancer,
    ):
        banned, other = (
            Client(server.connect(None, port=balancer.port, local_addr=(address, 0)))
            for address in (CLIENT, "127.0.0.10")
        )
        assert "Your address is not welcome" in banned.last_words()
        other.expect("Settings").drop()
        server.client(None).expect("Settings").drop()  # One who comes directly sends no header.


@needs_haproxy
def test_a_browser_behind_haproxy_is_known_by_its_own_address(tmp_path, profile):
    with (
        Server(tmp_path, *WEB, "--proxy-protocol", BALANCER) as server,
        HAProxy(tmp_path, [server.site.rpartition(":")[2]]) as balancer,
    ):
        server.site = f"http://127.0.0.1:{balancer.port}"
        assert Visitor(server).get("/static/play.js").status == 200
        client = Visitor(server).play().expect("Settings")
        assert [it.address for it in until(lambda: visitors(profile.database))] == ["127.0.0.1"]
        client.drop()


def test_a_killed_machines_players_go_on_elsewhere_and_its_leases_run_out(tmp_path, url, database):
    with machine(tmp_path / "a", url) as a, machine(tmp_path / "b", url) as b:
        survivor = b.client(None).expect("Guest ·")
        host = a.client(None).expect("Tables").choose("Tables").expect("Join by code")
        host.choose(PAWN).expect("Who can join").choose("Open the table").expect("with the code")
        ((guest,),) = database.execute("SELECT profile FROM seats")
        client, saves = on_a_mission(a, key := new_key()), set()
        until(lambda: saves.add(saved_tick(database, client)) or len(saves) > 2)
        kill(a)
        assert min(b - a for a, b in pairwise(sorted(saves))) <= 5 * TICKS_PER_SECOND
        returned = b.client(key).expect("Suspended at").choose("Continue").expect("Paused")
        assert saved_tick(database, returned) >= max(saves)
        query = "UPDATE presence SET seen = seen - ? WHERE profile = ?"
        database.execute(query, LEASE_SECONDS, guest)  # So as not to wait for it.
        until(lambda: not Accounts(database).player(guest))
        assert not database.execute("SELECT 1 FROM seats")
        assert sorted(it.name for it in visitors(database)) == ["Guest", "ann"]
        survivor.choose("Tables").expect("Join by code")


def test_nobody_is_dropped_while_postgres_restarts_and_saving_catches_up(
    tmp_path, postgres, url, database
):
    with machine(tmp_path, url) as server:
        (host, friend), _, table = at_a_table(server, database, PAWN)
        solo, guest = on_a_mission(server, new_key()), server.client(None).expect("Settings")
        before = until(lambda: saved_tick(database, solo))
        move = moves_at(table)[0]
        postgres.stop()
        try:
            show_move(host, move).until(lambda: b"reach" in host.output)
            press_until(solo, "p", "Paused")
            until(lambda: b"reach" in solo.output)
            assert "cannot take you just now" in server.client(new_key()).last_words()
        finally:
            postgres.start()
        with_the_turn(friend).send(f"/back{ENTER}")
        host.expect("friend: back")
        assert table.run().tick == 1
        until(lambda: saved_tick(database, solo) > before)
        guest.choose("Tables").expect("Join by code")
        assert "could not be saved" not in solo.send(CTRL_Q).last_words()
        assert not any(it.closed for it in (host, friend, guest))
    assert "cannot be reached" in server.log and PASSWORD not in server.log


def test_no_key_or_frame_in_play_waits_for_the_database(tmp_path, postgres, url, database):
    with Network(postgres, url, 0.02) as network, machine(tmp_path, network.url) as server:
        (host, friend), _, table = at_a_table(server, database, PAWN)
        agent = on_a_mission(server, new_key())
        browser = server.client(new_key()).expect("▸ Sneak Ops")
        with network.held_up():
            show_move(host, moves_at(table)[0]).send("/hello").expect("hello").send(ENTER)
            host.until(lambda: "To the table" not in host.text)
            browser.send(DOWN).expect("▸ Parasites").send(ENTER).expect("› Parasites")
            browser.send("m").expect("Muted")
            press_until(agent, "p", "Paused")
            assert table.run().tick == 0
        with_the_turn(friend.expect("host: hello"))


def test_a_move_that_the_table_has_overtaken_is_taken_back(tmp_path, postgres, url, database):
    with Network(postgres, url) as network, machine(tmp_path, network.url) as server:
        (host, _), _, table = at_a_table(server, database, PAWN)
        own, *_, bots = moves_at(table)
        with network.held_up():
            show_move(host, own)
            table.act_for_bot(0, bots)
        host.until(lambda: bots in host.text and own not in host.text)
        assert [it.action for it in table.news()[0]] == [bots]
