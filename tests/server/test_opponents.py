"""Two players find each other and play, through OpenSSH's own client."""

import re
import shutil
from contextlib import ExitStack

import pytest

from saves.accounts import Accounts
from saves.ratings import Ratings, Record
from saves.tables import Tables
from tests.support.ssh import Server, new_key, until
from tests.support.terminal import DOWN, ENTER, RIGHT, UP, Terminal

pytestmark = [
    pytest.mark.exhaustive,
    pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH's client is not installed"),
]

F2, BELL = "\x1bOQ", re.compile(rb"(?:^|\x1b\[)[^\x1b]*\x07")
"""The bell, and not the same byte as the end of a string for the terminal."""


@pytest.fixture
def ssh(tmp_path):
    def connect(server, name):
        if not (key := tmp_path / name).exists():
            new_key().write_private_key(key)
            key.chmod(0o600)
        hosts = f"UserKnownHostsFile={tmp_path / 'hosts'}"
        options = (f"-o{it}" for it in ("StrictHostKeyChecking=no", hosts, "IdentityAgent=none"))
        command = ["ssh", "-F", "none", "-t", "-p", server.port, *options, "-i", key]
        terminal = terminals.enter_context(Terminal([*command, f"{name}@127.0.0.1"]))
        terminal.expect(f"{name} ·")
        return terminal

    with ExitStack() as terminals:
        yield connect


def follow(terminal, *steps):
    """Each step is a label to choose, once it shows."""
    for label in steps:
        terminal.expect(f" {label}")
        terminal.choose(label)


def table_of(database, name):
    (player,) = Accounts(database).named_like(name)
    return Tables(database).of(player.profile)[0]


def make_a_move(table, terminals):
    until(lambda: table.status().started)
    status, tick = table.status(), table.run().tick
    mover = terminals[status.mover.name]
    mover.until(lambda: "You " in mover.text.partition("\n")[0])
    moves = (it for it in table.run().legal_actions(status.to_act) if "-" in it)
    mover.send(f":{next(moves)}{ENTER}")
    mover.until(lambda: table.run().tick > tick)


def give_up(terminal):
    terminal.send("p")
    terminal.expect("▸ Resume")
    terminal.choose("Give up")
    terminal.expect("▸ Cancel")
    terminal.send(f"{DOWN}{ENTER}")


def test_two_meet_by_quick_match_and_play_a_rated_game_and_its_rematch(tmp_path, profile, ssh):
    with Server(tmp_path) as server:
        ann, bob = ssh(server, "ann"), ssh(server, "bob")
        follow(
            ann,
            "Quick match",
            "Find an opponent",
            "Play something else",
            "Nichimoto Sorcerer's Cat",
        )
        bob.expect("1 waiting")
        assert not BELL.search(ann.output)
        follow(bob, "Quick match", "Find an opponent")
        ann.expect("F2 · bob is ready for Once A Pawn")
        ann.until(lambda: BELL.search(ann.output))
        ann.send(F2)
        for each in (ann, bob):
            each.expect("Rated · / Chat")
        table = table_of(profile.database, "ann")
        for _ in range(4):
            make_a_move(table, {"ann": ann, "bob": bob})
        give_up(bob)
        ann.expect("Rating 1500 → 1605 (+105)")
        bob.expect("Head to head: 0 won, 1 lost")
        follow(bob, "Rematch")
        bob.expect("ann (invited)")
        ann.expect("bob wants a rematch")
        follow(ann, "Rematch")
        for each in (ann, bob):
            each.expect("Rated · / Chat")


def test_a_correspondence_game_goes_on_across_a_restart(tmp_path, profile, ssh):
    with Server(tmp_path) as server:
        ssh(server, "bob").hang_up()
        until(lambda: not server.players())
        ann = ssh(server, "ann")
        follow(ann, "Tables", "Challenge a player", "Type a name")
        ann.expect("Type their name")
        ann.send(f"Bob{ENTER}")
        ann.expect("3 days a turn")
        follow(ann, "Send the challenge")
        ann.expect("bob (invited)")
        bob = ssh(server, "bob")
        follow(bob, "Challenge from", "Accept")
        table = table_of(profile.database, "ann")
        make_a_move(table, {"ann": ann, "bob": bob})
    with Server(tmp_path, grace_seconds=1, absence_seconds=1) as server:
        for _ in range(2):
            name = table.status().mover.name
            mover = ssh(server, name)
            follow(mover, "Your move")
            mover.expect("You 2d 23h")
            make_a_move(table, {name: mover})
            mover.hang_up()
        loser = table.status().mover
        last = ssh(server, loser.name)
        follow(last, "Your move")
        last.expect("/ Chat")
        give_up(last)
        last.expect("(-105)")
        winner = ssh(server, ({"ann", "bob"} - {loser.name}).pop())
        follow(winner, "Game over")
        winner.expect("(+105)")
    assert Ratings(profile.database).of(loser.profile)["once-a-pawn"].record == Record(0, 1, 0)


def test_leaving_is_a_loss_though_nobody_is_connected(tmp_path, profile, ssh):
    with Server(tmp_path, absence_seconds=4) as server:
        terminals = {name: ssh(server, name) for name in ("ann", "bob")}
        for each in terminals.values():
            follow(each, "Quick match")
            each.expect("▸ Find an opponent")
            each.send(f"{DOWN}{RIGHT}{UP}" if not Tables(profile.database).seeking(0) else "")
            each.send(ENTER)
            each.until(lambda: "/ Chat" in each.text)  # noqa: B023
        for each in terminals.values():
            each.expect("Rated · / Chat")  # To hang up in the waiting room is to leave sooner.
        table = table_of(profile.database, "ann")
        leaver = until(lambda: table.status().mover)
        for name in sorted(terminals, key=lambda it: it != leaver.name):
            terminals[name].hang_up()
        until(lambda: table.status().outcome)
    assert Ratings(profile.database).of(leaver.profile)["espionage"].record == Record(0, 1, 0)
