"""A name cannot pass for the operator or another player."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from saves.accounts import DAY, RENAMES_A_DAY, Accounts
from saves.database import Refused
from saves.moderation import Moderation
from saves.names import checked_account_name, skeleton
from saves.operator_log import OperatorLog
from saves.profile import Profile, open_local_profile
from saves.settings import DEFAULT_NAME, BadName
from saves.sqlite import FILE_NAME, SqliteDatabase
from tests.support.busy_store import fill
from tests.support.opponents import FrozenTime

LOOKALIKES = {
    "alice": ["аlice", "ALICE", "АLICE", "aIice", "a1ice", "ａｌｉｃｅ", "𝐚lice", "alíce", "ᴀʟɪᴄᴇ"],
    "alice b": ["alice_b", "aliceb.", "a l i c e b"],
    "Tom": ["ТОМ", "T0m", "Torn", "Tøm"],
    "カー": ["力一", "ｶｰ"],
}
RESERVED = ["Admin", "Operator", "аdmin", "ADMlN", "adrnin", "0perator", "The Operator", "admin2"]
RESERVED += ["a.d.m.i.n", "[Admin] bob", "RealAdmin", "root", "r00t", "root-2", "Glyphcade", "You"]
RESERVED += ["Guest", "guest-2", "Arcade"]
UNSEEN = ["\u3164", "\uffa0", "\u2800", "ann\u3164", "a\u034fnn", "ann\ufe0f", "...", "\u0301a"]
OTHERS = ["a" + "\u0489" * 5, "10.0.0.1", "::1", "SHA256:abc", "ann: gg", "ann 1585?"]
HONEST = [
    "Zoë",
    "ねこ",
    "ねご",
    "Иван",
    "अनिल",
    "محمد",
    "민준",
    "badminton",
    "Padmini",
    "Robot",
    "ann",
]
HONEST += ["ann-2", "anna", "O'Neil", "Nguyễn", "Modesty", "[b]Al[/]", "42"]


def signed_up(database, name):
    accounts = Accounts(database)
    return Profile(database, accounts.sign_up(f"key {len(accounts.all())}", name, "", 999))


@pytest.fixture
def database(open_profile):
    return open_profile().database


@pytest.mark.parametrize("name", LOOKALIKES)
def test_a_lookalike_is_refused_as_a_new_name_and_numbered_as_a_user_name(database, name):
    first, other = signed_up(database, name), signed_up(database, "other")
    for alike in LOOKALIKES[name]:
        with pytest.raises(BadName, match="one like it"):
            other.rename(alike)
        assert signed_up(database, alike).name.startswith(f"{alike}-")
    first.rename(LOOKALIKES[name][0])
    first.rename("gone")
    other.rename(name)


def test_a_reserved_or_unseen_name_is_had_neither_by_renaming_nor_as_a_user_name(database):
    player = signed_up(database, "ann")
    for name in RESERVED + UNSEEN + OTHERS:
        with pytest.raises(BadName):
            player.rename(name)
        assert signed_up(database, name).name.startswith("Player-"), name


def test_honest_names_live_side_by_side(database):
    assert [signed_up(database, name).name for name in HONEST] == HONEST


def test_the_operator_may_take_or_give_a_reserved_name_and_lock_one(database):
    Profile(database, 1).rename("Admin")
    ann = signed_up(database, "ann")
    ann.impose_name("Moderator", is_locked=True)
    with pytest.raises(BadName, match="fixed your name"):
        ann.rename("ann")
    ann.impose_name("Moderator", is_locked=False)
    ann.rename("ann")
    assert (Profile(database, 1).name, ann.name) == ("Admin", "ann")


def test_an_accounts_own_renames_are_logged_and_limited_and_a_guests_are_not(database, monkeypatch):
    accounts, clock = Accounts(database), FrozenTime(monkeypatch)
    own = Profile(database, accounts.sign_up("key", "n0", "", 9))
    accounts.rename(Profile(database, accounts.admit_guest("")), "Wanderer")
    with pytest.raises(BadName):
        accounts.rename(own, "wanderer")
    for number in range(RENAMES_A_DAY + 1):
        accounts.rename(own, f"n{number}")
    with pytest.raises(Refused, match="10 times in a day"):
        accounts.rename(own, "another")
    clock.pass_by(DAY + 1)
    accounts.rename(own, "another")
    log = list(map(str, OperatorLog(database).after(0)))
    assert (len(log), log[-1]) == (RENAMES_A_DAY + 1, "a player: rename n10 (to another)")


def test_names_from_the_first_release_keep_working_and_are_guarded(tmp_path):
    names = ["alice", "аlice", "ALICE", "Admin", "\u3164"]
    fill(tmp_path, len(names), replay_bytes=0)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        old.executemany(
            "UPDATE profiles SET name = ? WHERE id = ?", zip(names, range(2, 7), strict=True)
        )
    with closing(SqliteDatabase(tmp_path)) as database:
        for at, name in enumerate(names, 2):
            Profile(database, at).rename(name)
            assert Moderation(database, "op").find_player(name) == (at, name, False)
        Profile(database, 2).rename("first")
        Profile(database, 4).rename("third")
        assert signed_up(database, "alice").name == "alice-2"


@pytest.mark.exhaustive
@given(st.text(max_size=24))
def test_any_user_name_gives_an_account_a_name_that_obeys_the_rules(wanted):
    database = open_local_profile(None).database
    names = [signed_up(database, wanted).name for _ in range(2)]
    assert list(map(checked_account_name, names)) == names
    assert len(set(map(skeleton, names))) == 2


def test_stored_skeletons_still_mean_what_they_did():
    names = DEFAULT_NAME, "Mimi-10", "Straße", "Иван", "ねご"
    assert list(map(skeleton, names)) == ["player", "rnlrnllo", "strasse", "ᴎbah", "ねこ\u3099"]


@pytest.mark.slow
def test_a_first_launch_loads_no_table_of_lookalikes():
    code = "import sys, tui.cli.commands, saves.profile as it; it.open_local_profile(None)"
    code += "; print({'regex', 'confusable_homoglyphs'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
