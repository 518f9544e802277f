"""The operator's commands, on a store with no server."""

import json
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from saves.accounts import DAY, Accounts
from saves.bans import Bans
from saves.boards import arcade_boards
from saves.database import Refused
from saves.periods import ALL_TIME
from saves.points import POINTS
from saves.profile import Profile
from saves.pruning import prune
from saves.ratings import Ratings
from saves.reports import MOST_A_DAY, Reports, Subject
from saves.scores import Score
from saves.sqlite import FILE_NAME
from saves.tables.messages import take_message
from tests.support.dailies import begin, give_up, rival
from tests.support.opponents import arrive, challenge, started
from tests.support.playing import TODAY

pytestmark = pytest.mark.slow

ONE, TWO, THREE = (f"SHA256:{letter * 43}" for letter in "abc")
PUBLIC_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIKWi7c2Tf+YmMv8o3yuaLw9PnMWt3QWFLpgP5N11udX7 a@b"
ITS_FINGERPRINT = "SHA256:WEx4s1SR1yT4uwtv7VpQyvLYrLxFBQduLFwDYzA4R48"
"""As ssh-keygen -l gives it."""


@pytest.fixture
def profile(engine, open_profile, home, monkeypatch):
    monkeypatch.setenv("GLYPHCADE_DATABASE", engine.url_of(home))
    return open_profile(home)


@pytest.fixture
def accounts(profile):
    return Accounts(profile.database)


@pytest.fixture
def alice(accounts):
    alice = accounts.sign_up(ONE, "alice", "", 9)
    accounts.add_key(alice, TWO)
    accounts.arrive(alice, "203.0.113.7")
    return alice


@pytest.fixture
def admin(glyphcade):
    def admin(*arguments):
        code, out, err = glyphcade("admin", *arguments)
        assert code == 0, err
        return json.loads(out) if "--json" in arguments else out

    return admin


@pytest.mark.parametrize("command", [["ban"], ["kick"], ["remove"], ["rename", "x"], ["show"]])
def test_an_unknown_name_or_a_malformed_key_exits_2_and_does_nothing(
    glyphcade, admin, alice, command
):
    for who in ("nobody", "SHA256:typo", "аlice", "203.0.113.256", "0.0.0.0/0", "", "Player"):
        code, _, err = glyphcade("admin", command[0], who, *command[1:])
        assert (code, err.count("\n")) == (2, 1), who
    assert admin("log", "--json") == admin("bans", "--json") == []


@pytest.mark.parametrize("who", [" ALICE ", TWO, f"sha256:{'a' * 43}="])
def test_a_ban_covers_every_key_until_it_is_lifted(admin, alice, who):
    assert admin("ban", who, "--reason", "Spam") == (
        "alice is banned for good: Spam\n  So are guests and new accounts from 203.0.113.7.\n"
    )
    assert admin("players", "--json")[0]["banned"] == [ONE, TWO]
    assert "no longer" in admin("ban", ONE, "--lift")
    assert admin("players", "--json")[0]["banned"] == admin("bans", "--json") == []
    assert "no ban" in admin("ban", who, "--lift")


@pytest.mark.parametrize(
    ("length", "seconds"), [("30m", 1800), ("7d", 7 * DAY), ("2 Weeks", 14 * DAY), ("1 hr", None)]
)
def test_a_ban_has_an_end(glyphcade, admin, alice, profile, monkeypatch, length, seconds):
    admin("ban", "alice")
    assert glyphcade("admin", "ban", "alice", "--for", length).code == (0 if seconds else 2)
    ((ban),) = admin("bans", "--json")
    assert ban["ends"] == (seconds and pytest.approx(time.time() + seconds, abs=60))
    monkeypatch.setattr(time, "time", lambda: (ban["ends"] or 0) + 1)
    assert bool(admin("bans", "--json")) == (not seconds)


def test_a_bad_end_is_refused(glyphcade, admin, alice):
    for bad in ("--for 7", "--for 0d", "--for 1month", "--until 2001-01-01", "--until soon"):
        assert glyphcade("admin", "ban", "alice", *bad.split()).code == 2, bad
    assert "until 2999-01-31 00:00 UTC" in admin("ban", "alice", "--until", "2999-01-31")


@pytest.mark.parametrize(
    ("who", "inside", "outside"),
    [
        ("203.0.113.7", "::ffff:203.0.113.7", "203.0.113.8"),
        ("203.0.113.9/24", "203.0.113.200", "203.0.114.7"),
        ("2001:DB8::1", "2001:db8::ffff", "2001:db8:0:1::1"),
        ("2001:db8::1/128", "2001:db8::1%eth0", "203.0.113.7"),
        ("2001:db8::/32", "2001:db8:5::1", "2001:db9::1"),
    ],
)
def test_a_network_is_banned_whole(admin, profile, who, inside, outside):
    admin("ban", who)
    admin("ban", who, "--reason", "again")
    bans = Bans(profile.database)
    assert [it.reason for it in bans.on_address(inside)] == ["again"]
    assert bans.on_address(outside) == []
    admin("ban", who, "--lift")
    assert bans.on_address(inside) == []


def test_a_guest_is_banned_by_address_and_a_key_before_it_has_an_account(admin, accounts):
    accounts.admit_guest("198.51.100.4")
    assert admin("ban", "guest").startswith("198.51.100.4 is banned")
    assert "No account has that key" in admin("ban", THREE)
    assert Bans(accounts.database).keys() == {THREE}


def test_a_ban_outlives_its_account_and_its_addresses_do_not_outlive_a_month(
    admin, alice, accounts, monkeypatch
):
    admin("ban", "alice")
    assert "The ban stands" in admin("remove", "alice")
    bans = Bans(accounts.database)
    assert (admin("players", "--json"), bans.keys()) == ([], {ONE, TWO})
    assert bans.on_newcomers("203.0.113.7")
    later = time.time() + 31 * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    assert not bans.on_newcomers("203.0.113.7")
    prune(accounts.database)
    assert bans.keys() == {ONE, TWO}
    admin("ban", "alice", "--lift")
    assert not bans.keys()


def test_bans_from_the_first_release_stand_and_can_be_lifted(admin, home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[2] / "released" / "0.1.0" / FILE_NAME, home)
    with closing(sqlite3.connect(home / FILE_NAME)) as old, old:
        old.executemany("INSERT INTO bans VALUES (?)", [("SHA256:typo",), (THREE,)])
    assert {it["who"] for it in admin("bans", "--json")} == {"red", "SHA256:typo", THREE}
    for key in ("SHA256:red", "SHA256:typo", THREE):
        admin("ban", key, "--lift")
    assert admin("bans", "--json") == []


def test_an_address_names_a_player_only_if_it_has_just_one(glyphcade, admin, accounts, alice):
    admin("rename", "203.0.113.7", "Alicia")
    accounts.admit_guest("203.0.113.7")
    assert "Alicia, Guest" in glyphcade("admin", "remove", "203.0.113.7").err
    assert admin("kick", "203.0.113.0/24") == "Disconnected Alicia, Guest.\n"
    assert "used their addresses: Guest" in admin("ban", "alicia")
    assert glyphcade("admin", "rename", "Guest", "Аlicia").code == 2


def test_one_score_is_removed_by_the_code_that_show_gives(glyphcade, admin, alice, profile):
    scores = Profile(profile.database, alice).scores
    scores.add(*(Score(it, "parasites", int(it), "", TODAY, False) for it in ("10", "9999")))
    assert "Score    9999" in admin("show", "alice")
    admin("remove", "alice", "--score", "9999", "--reason", "A bot")
    assert [it["score"] for it in admin("show", "alice", "--json")[0]["scores"]] == [10]
    for code in ("9999", ""):
        assert glyphcade("admin", "remove", "alice", "--score", code).code == 2


def test_removing_a_winner_moves_the_others_up(admin, profile):
    cheat, honest = rival(profile, "cheat"), rival(profile, "honest")
    for player, score in ((cheat, 9999), (honest, 10)):
        give_up(begin(player), score)
    admin("remove", "cheat")
    row = arcade_boards(profile.database, ALL_TIME)[0].row_of(honest.id)
    assert (row.rank, int(row.result)) == (1, POINTS[1])


def test_a_removed_player_loses_their_games_and_calls_off_their_challenges(admin, profile):
    store = profile.database
    cheat, honest, third = arrive(store, "cheat", "honest", "third")
    table, offer = started(store, [honest, cheat], turn_seconds=DAY), challenge(store, third, cheat)
    admin("remove", "cheat")
    assert table.run().over and not offer.status().seats
    assert Ratings(store).rung_of(honest, table.setup.game).rating.record.wins == 1
    assert take_message(store, third) == "cheat declines the challenge."


@pytest.mark.parametrize(("answer", "left"), [("n", 1), ("y", 0)])
def test_at_a_terminal_removing_asks_first(admin, alice, monkeypatch, answer, left):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("typer.confirm", lambda words: answer == "y")
    admin("remove", "alice")
    assert len(admin("players", "--json")) == left


def test_a_key_is_given_in_any_of_its_forms(glyphcade, admin, accounts, alice, write):
    files = [write(it, f"{PUBLIC_KEY}\r\n".encode(it)) for it in ("utf-8", "utf-8-sig", "utf-16")]
    for key in (ITS_FINGERPRINT, f"256 {ITS_FINGERPRINT} a@b (ED25519)", PUBLIC_KEY, *files):
        admin("add-key", "alice", ONE, "--replace")
        admin("add-key", "alice", key)
        assert set(accounts.keys_of(alice)) == {ONE, ITS_FINGERPRINT}
    cut_short = [PUBLIC_KEY[:length] for length in range(60, 64)]
    two = write("two", f"{PUBLIC_KEY}\n{PUBLIC_KEY}")
    for bad in (
        "SHA256:typo",
        f"{THREE}c",
        "absent.pub",
        write("private", "-----BEGIN"),
        two,
        *cut_short,
    ):
        assert glyphcade("admin", "add-key", "alice", bad).code == 2, bad
    assert accounts.link(THREE, admin("add-key", "alice").split()[-1]) == "alice"


def test_each_act_is_logged_with_who_did_it(admin, alice, monkeypatch):
    monkeypatch.setenv("SUDO_USER", "olga")
    acts = "kick alice", "ban alice", "ban alice --lift", f"add-key alice {THREE}", "motd Hello"
    for act in (*acts, "rename alice bob --lock", "remove bob"):
        admin(*act.split())
    assert [line.partition("UTC  olga: ")[2] for line in admin("log").splitlines()] == [
        "kick alice",
        "ban alice (for good)",
        "lift alice",
        f"add a key to alice ({THREE})",
        "set the message of the day (Hello)",
        "rename alice (to bob, locked)",
        f"remove bob ({ONE} {TWO} {THREE})",
    ]
    assert len(admin("log", "BOB", "--json")) == 2


def test_a_report_of_any_thing_outlasts_its_author_and_is_closed(glyphcade, admin, accounts, alice):
    guest = accounts.admit_guest("198.51.100.4")
    room = Subject("room", "K7", guest, "Guest", "Rude\x1b[2J room")
    Reports(accounts.database).add(alice, room, "Spam")
    with pytest.raises(Refused, match="already reported that room"):
        Reports(accounts.database).add(alice, room, "Spam")
    accounts.leave(guest)
    listed = (
        "Spam, says alice\n  The room K7 of Guest (since gone, 198.51.100.4)\n  > Rude?[2J room\n"
    )
    assert listed in admin("reports")
    assert "Open reports: 1" in admin("status")
    assert glyphcade("admin", "reports", "--close", 1, "--close", 2).code == 2
    assert admin("reports", "--close", 1) == "Open reports: 0.\n"
    assert admin("reports", "--json") == []
    assert "(closed)" in admin("reports", "--all")


def test_guests_at_one_address_share_a_days_reports(accounts, alice):
    def report(number, address):
        subject = Subject("message", str(number), alice, "alice")
        Reports(accounts.database).add(accounts.admit_guest(address), subject, "Spam")

    for number in range(MOST_A_DAY):
        report(number, f"2001:db8::{number}")
    with pytest.raises(Refused, match="in a day"):
        report(99, "2001:db8::99")
    report(99, "198.51.100.4")


@pytest.mark.only_on_sqlite
def test_no_table_can_keep_an_account_from_being_deleted(profile):
    sql = profile.database.execute
    for (table,) in sql("SELECT name FROM sqlite_master WHERE type = 'table'"):
        for *_, on_delete, _ in sql(f"PRAGMA foreign_key_list({table})"):
            assert on_delete in ("CASCADE", "SET NULL"), table


def test_a_guest_behind_a_proxy_is_not_banned_with_everyone_else(glyphcade, accounts):
    accounts.admit_guest("127.0.0.1")
    refusal = glyphcade("admin", "ban", "guest")
    assert (refusal.code, Bans(accounts.database).all()) == (2, [])
    assert "kick them" in refusal.err
