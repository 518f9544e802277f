"""Who gets in, what they get, and how it ends."""

import json
import re
import shutil
import stat
import time

import asyncssh
import pytest
from asyncssh.constants import MSG_IGNORE

from saves.accounts import Accounts
from saves.profile import Profile
from saves.sqlite import SqliteDatabase
from tests.support.processes import has_ended
from tests.support.ssh import Client, Server, finish, new_key, until
from tests.support.terminal import CTRL_Q, ENTER, RIGHT, Terminal

pytestmark = pytest.mark.slow


def account(client):
    return client.choose("Settings").expect("Preview").choose("Account").expect("Spectators")


def eating(server, key, name="eater"):
    client = server.client(key, name, "parasites").expect("Daily cave").choose("Daily cave")
    client.expect("Unranked: guest" if key is None else "Daily 2026").send(RIGHT)
    until(lambda: re.search(r"Score [1-9]", client.text), lambda: client.text)
    return client


def test_the_host_key_is_private_and_its_fingerprint_is_printed(server):
    assert stat.S_IMODE((server.home / "ssh_host_key").stat().st_mode) == 0o600
    assert server.connect(None).get_server_host_key().get_fingerprint() in server.greeting
    assert f"ssh -t -p {server.port} 127.0.0.1" in server.greeting


def test_the_home_screen_goes_on_to_show_the_day(server):
    server.client(None).expect("Daily mission: not played").expect("○ Mission").drop()


def test_no_empty_packet_goes_before_each_frame(server):
    connection, kinds = server.connect(None), []
    connection.log_received_packet = lambda kind, *_, **__: kinds.append(kind)
    Client(connection).expect("Settings").drop()
    assert kinds and MSG_IGNORE not in kinds


def test_a_key_is_an_account_and_a_name_alone_opens_nothing(server):
    key = new_key()
    server.client(key, "Zoë").expect("Zoë ·").send(CTRL_Q).last_words()
    server.client(new_key(), "zoë").expect("zoë-2 ·").drop()
    client = server.client(key, "whoever").expect("Zoë ·")
    account(client).choose("Name").expect("new name").send(f"ZOË-2{ENTER}").expect(
        "someone else has"
    ).drop()
    until(lambda: f"'Zoë' {key.get_fingerprint()}" in server.log)


@pytest.mark.parametrize(
    ("term", "env", "has", "lacks"),
    [
        ("never-heard-of", {}, b"38;5;", b"38;2;"),
        ("xterm", {"COLORTERM": "truecolor", "GLYPHCADE_TODAY": "1999-01-01"}, b"38;2;", b"1999"),
        ("linux", {}, b"[0m", b"38;5;"),
    ],
)
def test_colours_follow_the_client_and_no_other_variable_is_taken(server, term, env, has, lacks):
    client = server.client(None, term=term, env=env).expect("Settings")
    assert has in client.output
    assert lacks not in client.output
    client.drop()


def test_resizing_and_the_mouse_work_and_a_huge_window_is_cut_down(server):
    client = server.client(new_key()).expect("Settings")
    row = next(y for y, line in enumerate(client.text.split("\n"), 1) if "Parasites" in line)
    client.send(f"\x1b[<0;9;{row}M\x1b[<0;9;{row}m").expect("Daily cave")
    client.call(client.channel.change_terminal_size, 60, 20).expect("60x20")
    client.call(client.channel.change_terminal_size, 5000, 20)
    until(lambda: b"300x20" in client.output)
    assert "at most 300x100" in client.send(CTRL_Q).last_words()


@pytest.mark.parametrize(
    ("command", "term", "words"),
    [(None, None, "ssh -t"), ("sneak-ops", None, "ssh -t"), ("ls /", "xterm", "only games")],
)
def test_there_is_no_shell_or_other_command(server, command, term, words):
    client = server.client(new_key(), command=command, term=term)
    assert words in client.last_words()
    assert client.channel.get_exit_status() == 1


def test_there_is_no_sftp_or_forwarding(server, tmp_path):
    socket = str(tmp_path / "socket")
    for attempt in (
        lambda it: it.start_sftp_client(),
        lambda it: it.open_connection("127.0.0.1", server.port),
        lambda it: it.forward_remote_port("127.0.0.1", 0, "127.0.0.1", server.port),
        lambda it: it.open_unix_connection(socket),
        lambda it: it.forward_remote_path(socket, socket),
    ):
        with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
            finish(attempt(server.connect(None)))


def test_a_guest_is_unranked_unsaved_and_told_how_to_get_an_account(server):
    client = eating(server, None)
    assert "ssh-keygen" in client.send(CTRL_Q).last_words()
    until(lambda: not server.database.execute("SELECT 1 FROM profiles WHERE guest = 1"))


def test_a_key_that_is_offered_but_not_proved_gets_neither_its_account_nor_a_guests(server):
    pair = asyncssh.load_keypairs([new_key()])[0]
    pair.sign = asyncssh.load_keypairs([new_key()])[0].sign
    with pytest.raises(asyncssh.PermissionDenied):
        server.connect(pair, password="")


def test_a_second_key_is_added_by_a_code_that_works_once_and_can_be_removed(server):
    first, second = new_key(), new_key()
    client = account(server.client(first, "linker").expect("linker"))
    client.choose("Add a key").expect("link ")
    code = re.search(r"link (\w{10})", client.text)[1]
    assert (
        "account of linker" in server.client(second, command=f"link {code}", term=None).last_words()
    )
    assert "wrong, used" in server.client(new_key(), command=f"link {code}", term=None).last_words()
    other = account(server.client(second).expect("linker ·")).expect("Remove")
    assert "somewhere else" in client.last_words()
    other.choose("Remove").expect("Remove this key?").expect("▸ Cancel").choose("Remove")
    until(lambda: not Accounts(server.database).profile_of(first.get_fingerprint()))
    other.drop()


def test_a_dropped_connection_suspends_the_game_and_a_crash_ends_only_one(server):
    key = new_key()
    until(lambda: not server.players())
    eating(server, key).drop()
    until(lambda: not server.players())
    client = server.client(key).expect("Continue")
    (process,) = server.players()
    neighbour = server.client(None).expect("Settings")
    process.kill()
    assert "crashed. Your last few seconds of play may be lost." in client.last_words()
    neighbour.choose("Parasites").expect("Daily cave").drop()


def test_the_operator_lists_bans_and_backs_up(server, glyphcade, tmp_path):
    key = new_key()
    client = server.client(key, "pest").expect("pest")
    assert glyphcade("admin", "ban", key.get_fingerprint()).code == 0
    assert "not welcome" in client.last_words()
    assert "not welcome" in server.client(key).last_words()
    listed = json.loads(glyphcade("admin", "players", "--json").out)
    assert [it["banned"] for it in listed if it["name"] == "pest"] == [[key.get_fingerprint()]]
    assert glyphcade("admin", "backup", tmp_path / "glyphcade.sqlite").code == 0
    assert Accounts(SqliteDatabase(tmp_path)).profile_of(key.get_fingerprint())


def test_a_client_that_stops_reading_stops_the_frames_and_later_gets_fresh_ones(server):
    before = set(server.players())
    client = server.client(None, command="parasites", size=(200, 60), window=8192).expect("Demo")
    (process,) = set(server.players()) - before
    client.call(client.channel.pause_reading)

    def has_stopped_writing():
        written = process.io_counters().write_chars
        time.sleep(0.5)
        return process.io_counters().write_chars == written

    until(has_stopped_writing)
    client.call(client.channel.resume_reading).send("?").expect("How to play").drop()


def test_a_flood_of_input_is_cut_off(server):
    client = server.client(None).expect("Settings").send("x" * 40_000)
    assert "more input" in client.last_words()


@pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH's client is not installed")
def test_openssh_plays(server, tmp_path):
    new_key().write_private_key(tmp_path / "key")
    (tmp_path / "key").chmod(0o600)
    options = [
        "StrictHostKeyChecking=no",
        f"UserKnownHostsFile={tmp_path / 'hosts'}",
        "IdentityAgent=none",
    ]
    ssh = ["ssh", "-F", "none", "-t", "-p", server.port, *(f"-o{it}" for it in options)]
    with Terminal([*ssh, "-i", tmp_path / "key", "otto@127.0.0.1", "espionage"]) as terminal:
        terminal.expect("otto ·")
        terminal.expect("Guided game")
        terminal.send(CTRL_Q)
        assert terminal.wait_for_exit() == 0
    with Terminal([*ssh, "-oPubkeyAuthentication=no", "127.0.0.1"]) as terminal:
        terminal.expect("A guest is unsaved")


@pytest.mark.exhaustive
def test_the_limits_on_connections_accounts_time_and_storage(tmp_path):
    limits = {"connections_per_address": 2, "accounts_per_address": 1, "stored_bytes": 100}
    with Server(tmp_path, login_seconds=2, idle_seconds=3, **limits) as server:
        client = server.client(new_key(), command="parasites").expect("New game").choose("New game")
        client.expect("Flesh").send("p").expect("Paused").choose("Save and leave")
        client.expect("Continue").choose("Parasites").expect("Daily cave")
        client.choose("New game").expect("full for you")
        second = server.client(new_key())
        assert "enough new accounts" in second.last_words()
        second.drop()
        until(lambda: "enough new accounts" in server.log)
        silent = server.connect(None)
        with pytest.raises(asyncssh.DisconnectError, match="too many connections"):
            server.connect(None)
        finish(silent.wait_closed())
        assert "idle" in client.last_words()
        until(lambda: "too long to log in" in server.log)


@pytest.mark.exhaustive
def test_a_private_server_admits_only_its_keys_up_to_its_size_and_warns_at_sigterm(
    tmp_path, profile
):
    key = new_key()
    key.write_public_key(tmp_path / "keys")
    limits = {"connections": 1, "warning_seconds": 2}
    with Server(tmp_path, "--authorized-keys", tmp_path / "keys", **limits) as server:
        for count, stranger in enumerate((new_key(), None), 1):
            with pytest.raises(asyncssh.PermissionDenied):
                server.connect(stranger)
            until(lambda: server.log.count("did not log in") == count)  # noqa: B023
        client = eating(server, key)
        with pytest.raises(asyncssh.DisconnectError, match="full"):
            server.connect(key)
        server.process.terminate()
        client.expect("closes in 2 seconds")
        assert "closing for a while. Your game is saved." in client.last_words()
        assert server.process.wait(20) == 0
    player = Profile(profile.database, Accounts(profile.database).profile_of(key.get_fingerprint()))
    assert player.suspended.all()[0].score > 0


def test_after_kill_9_no_process_lives_on_and_the_store_is_whole(tmp_path, profile):
    with Server(tmp_path) as server:
        eating(server, new_key())
        if profile.database.is_shared:  # Its last save would have to go through the server.
            until(lambda: profile.database.execute("SELECT 1 FROM suspended WHERE score > 0"))
        family = server.descendants()
        server.process.kill()
        until(lambda: all(has_ended(it) for it in family))
    if not profile.database.is_shared:
        assert profile.database.execute("PRAGMA integrity_check") == [("ok",)]
    assert profile.database.execute("SELECT score > 0 FROM suspended") == [(1,)]
