"""OpenSSH's own client meets each of the operator's guards. Each test has its own address."""

import re
import shutil
from contextlib import ExitStack

import pytest

from tests.support.ssh import Server, new_key, until
from tests.support.terminal import ENTER, UP, Terminal

pytestmark = [
    pytest.mark.exhaustive,
    pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH's client is not installed"),
]


class Ssh(Terminal):
    def __init__(self, command, others):
        super().__init__(command)
        self._all = others
        others.append(self)

    def read(self, timeout=0.05):
        """An ssh whose terminal is full sends no keys either, so every one is read."""
        for other in self._all:
            if other is not self:
                Terminal.read(other, 0)
        return super().read(timeout)

    def expect(self, text):
        super().expect(text)
        return self

    def last_words(self):
        self.wait_for_exit()
        return self.output[-300:].decode(errors="replace")

    def account(self):
        self.expect("Settings").choose("Settings").expect("Preview")
        return self.choose("Account").expect("Spectators")


@pytest.fixture
def ssh(server, tmp_path):
    """Connects from 127.0.1.N, with the key of that name or as a guest."""

    def ssh(host, key=None, *command, name=None, port=server.port):
        options = ["StrictHostKeyChecking=no", f"UserKnownHostsFile={tmp_path / 'hosts'}"]
        options += ["IdentityAgent=none", "LogLevel=error", f"BindAddress=127.0.1.{host}"]
        options += [f"IdentityFile={tmp_path / key}" if key else "PubkeyAuthentication=no"]
        if key and not (tmp_path / key).exists():
            (made := new_key()).write_private_key(tmp_path / key)
            made.write_public_key(tmp_path / f"{key}.pub")
            (tmp_path / key).chmod(0o600)
        words = ["ssh", "-F", "none", "-t", "-p", port, *(f"-o{it}" for it in options)]
        return terminals.enter_context(
            Ssh([*words, "-l", name or key or "me", "127.0.0.1", *command], clients)
        )

    clients = []
    with ExitStack() as terminals:
        yield ssh


@pytest.fixture
def admin(server, glyphcade):
    def admin(*arguments):
        code, out, err = glyphcade("admin", *arguments)
        assert code == 0, err
        return out

    return admin


def join(client, code):
    client.choose("Join by code").expect("its code").send(code + ENTER)
    return client


def at_one_table(ssh, host, owners_name, others_name, game="New Espionage table"):
    owner, other = (
        ssh(host, it).expect("Tables").choose("Tables").expect("Join by code")
        for it in (owners_name, others_name)
    )
    owner.choose(game).expect("Who can join").choose("Open the table").expect("with the code")
    code = re.search(r"Table (\w{5})", owner.text)[1]
    return owner, join(other, code).expect("Leave"), code


def test_a_ban_holds_against_a_second_key_a_new_key_and_a_guest(server, ssh, admin):
    mate, pest = (ssh(1, it).expect(f"{it} ·") for it in ("mate", "pest"))
    code = admin("add-key", "pest").split()[-1]
    assert "account of pest" in ssh(1, "second", "link", code).last_words()
    admin("ban", "pest", "--for", "7d", "--reason", "Spam")
    assert re.search(r"not welcome here until .* UTC.\s+Reason: Spam.", pest.last_words())
    for key in ("pest", "second", "fresh", None):
        assert "not welcome" in ssh(1, key).last_words()
    assert "not welcome" in ssh(1, "pest", "replay", "abc").last_words()
    mate.choose("Parasites").expect("Daily cave")
    admin("ban", "pest", "--lift")
    ssh(1, "second").expect("pest ·")
    until(lambda: "ban pest (until" in server.log)


def test_a_ban_of_a_network_shuts_out_all_there_and_nobody_else(ssh, admin):
    inside, outside = ssh(17, "inside").expect("inside ·"), ssh(33).expect("Settings")
    admin("ban", "127.0.1.16/28")
    for client in (inside, ssh(18), ssh(19, "other")):
        assert "Your address is not welcome" in client.last_words()
    outside.choose("Parasites").expect("Daily cave")


def test_a_kick_saves_the_game_and_a_new_name_shows(ssh, admin):
    rude = ssh(2, "rude", "parasites").expect("Daily cave").choose("Daily cave").expect("Score")
    admin("kick", "127.0.1.2", "--reason", "Cool off")
    assert "Reason: Cool off. Your game is saved." in rude.last_words()
    admin("rename", "rude", "Newcomer", "--lock")
    back = ssh(2, "rude").expect("has named you Newcomer").expect("Continue")
    back.account().choose("Name").expect("new name").send(f"rude{ENTER}")
    back.expect("has fixed your name")


def test_a_stolen_key_is_replaced_and_an_account_is_removed_in_play(server, ssh, admin, tmp_path):
    thief = ssh(3, "victim").expect("victim ·")
    by_mistake = ssh(3, "spare").expect("spare ·")
    admin("add-key", "victim", tmp_path / "spare.pub", "--replace")
    assert "no longer opens" in thief.last_words()
    assert "has been deleted" in by_mistake.last_words()
    owner = ssh(3, "spare", "parasites").expect("victim ·").choose("Daily cave").expect("Score")
    admin("remove", "victim")
    assert owner.last_words().endswith("This account has been deleted.\r\n")
    assert "crashed" not in server.log


def test_a_name_cannot_pass_for_another(ssh):
    ssh(4, "alice").expect("alice ·")
    ssh(4, "one", name="аlice").expect("аlice-2 ·")
    for key, name in (("two", "Admin"), ("three", "\u3164")):
        client = ssh(4, key, name=name).expect("Player-")
    client.account().choose("Name").expect("new name").send(f"Operator{ENTER}")
    client.expect("could pass for")


def test_a_player_deletes_their_account(ssh, admin):
    client = ssh(5, "leaver").account().choose("Delete this account").expect("▸ Cancel")
    client.choose("Delete it").expect("Are you sure").choose("Delete it for good")
    assert client.last_words().endswith("This account has been deleted.\r\n")
    assert "leaver" not in admin("players")
    assert "delete their own account leaver" in admin("log")


def test_a_message_is_reported_and_its_author_muted(ssh, admin):
    calm, loud, _ = at_one_table(ssh, 6, "calm", "loud")
    loud.send(f"/cheap gold{ENTER}")
    calm.expect("loud: cheap gold").send(f"/{UP}{ENTER}")
    calm.expect("▸ Mute").choose("Report this message").expect("What is wrong").choose("Spam")
    calm.expect("Reported").send(f"{UP}{ENTER}")
    calm.expect("▸ Mute").send(ENTER)
    calm.expect("loud is muted").expect("To the table").until(lambda: "cheap gold" not in calm.text)
    assert "A message of loud (127.0.1.6)\n  > cheap gold" in admin("reports")


def test_a_blocked_player_cannot_join_the_blockers_table(ssh):
    picky, shunned, code = at_one_table(ssh, 8, "picky", "shunned")
    shunned.send(f"/boo{ENTER}")
    picky.expect("shunned: boo").send(f"/{UP}{ENTER}")
    picky.expect("▸ Mute").choose("Block").expect("is blocked")
    join(shunned.choose("Leave").expect("Join by code"), code).expect("cannot play with someone")


def test_the_game_ends_for_one_whose_opponent_is_removed(server, ssh, admin):
    stayer, goner, _ = at_one_table(ssh, 9, "stayer", "goner", "New Once A Pawn table")
    stayer.expect("goner").choose("Start").expect("/ Chat")
    goner.expect("/ Chat")
    admin("remove", "goner")
    assert "has been deleted" in goner.last_words()
    stayer.expect("Tables").choose("Tables").expect("Join by code")
    assert "crashed" not in server.log and not list(server.home.glob("*crash*"))


def test_no_guests(ssh, admin, tmp_path):
    with Server(tmp_path, "--no-guests") as server:
        words = ssh(7, port=server.port).last_words()
        assert "takes no guests" in words and "ssh-keygen" in words
        ssh(7, "member", port=server.port).expect("member ·")
    assert "serve --no-guests" in admin("log")
