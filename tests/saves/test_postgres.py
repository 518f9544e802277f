"""What only PostgreSQL can get wrong: writers who run at once, its URL, and moving to it."""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest

from games.engine.game import GIVE_UP, IllegalAction
from saves.accounts import Accounts
from saves.agreed import agreed
from saves.database import Refused, StoreError
from saves.leases import Leases
from saves.opening import operators_profile
from saves.postgres.dialect import translated
from saves.presence import LEASE_SECONDS, visitors
from saves.profile import Profile
from saves.ratings import Ratings
from saves.settings import BadName
from saves.sqlite import FILE_NAME, SqliteDatabase
from saves.tables import Tables
from saves.workshop.rooms import Allowance
from tests.support import pests
from tests.support.busy_store import ERRANDS, SERVER_ERRANDS, fill, place_first_tries, rate_everyone
from tests.support.opponents import PAWN, FrozenTime, arrive, shared, started
from tests.support.playing import Played, let_bot_play, new_run
from tests.support.postgres import PASSWORD, programs
from tests.support.workshop import clear, corridor, figures, plays, publish, publish_for_a_year

AT_ONCE = 6


def race(url, deed):
    """Do it on several connections at once, and list what those that were not refused gave."""
    line = threading.Barrier(AT_ONCE)

    def run(number):
        with operators_profile(url) as operator, suppress(Refused, BadName, IllegalAction):
            line.wait(60)
            return [deed(operator.database, number)]
        return []

    with ThreadPoolExecutor(AT_ONCE) as threads:
        return [it for results in threads.map(run, range(AT_ONCE)) for it in results]


def test_a_query_keeps_its_quoted_text_and_a_table_gets_the_other_types():
    assert translated("SELECT '?', ? % 2 -- why?") == "SELECT '?', %s %% 2 -- why?"
    table = translated("CREATE TABLE a (b BLOB, c REAL DEFAULT 'REAL')")
    assert table == "CREATE TABLE a (b BYTEA, c DOUBLE PRECISION DEFAULT 'REAL')"


@pytest.mark.exhaustive
class TestAtOnce:
    def test_machines_that_start_together_make_the_tables_once(self, postgres):
        assert race(postgres.empty_database(), lambda it, _: it.version()) == [2] * AT_ONCE

    def test_a_name_goes_to_one(self, url):
        ids = race(url, lambda it, at: Accounts(it).sign_up(f"key {at}", "ann", str(at), 9))
        assert len(set(race(url, lambda it, at: Profile(it, ids[at]).name))) == AT_ONCE
        assert len(race(url, lambda it, at: Profile(it, ids[at]).rename("Bea"))) == 1

    def test_an_address_gets_no_more_accounts_than_it_may(self, url):
        assert len(race(url, lambda it, at: Accounts(it).sign_up(f"key {at}", "a", "", 2))) == 2

    def test_a_seat_and_a_turn_go_to_one_and_a_game_is_rated_once(self, url, database):
        host, *others = arrive(database, *"abcdefg")
        code = Tables(database).open(host, shared(), 2, True).code
        assert race(url, lambda it, at: Tables(it).with_code(code).sit(others[at])) == [1]
        code = started(database, [host, others[0]]).code
        for action in ("o4-o5", GIVE_UP):
            assert len(race(url, lambda it, _: Tables(it).with_code(code).act(host, action))) == 1  # noqa: B023
        assert tuple(Ratings(database).of(host)[PAWN].record) == (0, 1, 0)

    def test_no_version_of_a_game_is_lost(self, url, database):
        Profile(database, 1).suspended.begin(new_run()).save()
        resumed = threading.Barrier(AT_ONCE)

        def play_on(database, number):
            games = Profile(database, 1).suspended
            slot = games.resume(games.all()[0])
            let_bot_play(slot.run, number + 1)
            resumed.wait(60)
            slot.save()
            return slot.run.tick

        ticks = race(url, play_on)
        assert sorted(it.tick for it in Profile(database, 1).suspended.all()) == ticks

    def test_the_workshop_keeps_its_limits_and_its_sums(self, url, database):
        author, *others = arrive(database, *"abcdefg")

        def publish_another(database, number):
            draft, two = corridor(length=number + 2), Allowance(2, 9, 1)
            return publish(Profile(database, author), draft, allowance=two)

        def clear_and_like(database, number):
            clear(player := Profile(database, others[number]), room)
            plays(player, room).like(True)

        room, _ = race(url, publish_another)
        race(url, clear_and_like)
        assert figures(Profile(database, author), room) == (AT_ONCE,) * 4
        assert len(race(url, lambda it, at: publish(Profile(it, others[at]), corridor()))) == 1

    def test_one_machine_has_an_account(self, url, database):
        (ann,) = arrive(database, "ann")
        race(url, lambda it, at: Leases(it, f"machine {at}").take(ann, ""))
        lost = race(url, lambda it, at: Leases(it, f"machine {at}").renew([ann]))
        assert sorted(map(len, lost)) == [0] + [1] * (AT_ONCE - 1)


def test_a_machine_clears_away_only_guests_whose_own_has_gone_silent(profile, monkeypatch):
    database, clock = profile.database, FrozenTime(monkeypatch)
    first, second = Leases(database, "first"), Leases(database, "second")
    first.take(guest := Accounts(database).admit_guest(""), "")
    for _ in range(3):
        assert first.renew([guest]) == {}
        clock.pass_by(LEASE_SECONDS - 1)
        second.clear_expired()
        second.release(guest)
        assert [it.name for it in visitors(database)] == ["Guest"]
    clock.pass_by(2)
    second.clear_expired()
    assert (Accounts(database).player(guest), first.renew([guest])) == (None, {guest: False})


@pytest.mark.exhaustive
def test_a_transaction_that_is_cut_leaves_nothing_and_the_next_one_works(postgres, url, database):
    with pytest.raises(StoreError, match="cannot be reached"), database.transaction():
        Profile(database, 1).change_settings(ascii=True)
        ((backend,),) = database.execute("SELECT pg_backend_pid()")
        postgres.ask(f"SELECT pg_terminate_backend({backend}, 60000)")
        with suppress(StoreError):
            database.execute("SELECT 1")
        Profile(database, 1).change_settings(muted=True)
    assert Profile(database, 1).stored_settings() == {}


@pytest.mark.exhaustive
@pytest.mark.skipif(not programs(), reason="there is no PostgreSQL here")
@pytest.mark.parametrize(
    "line",
    [
        "admin --database postgresql://arcade:wrong-{secret}@/postgres?host={folder} status",
        "admin --database postgresql://arcade:{secret}@/absent?host={folder} status",
        "admin --database postgresql://arcade:{secret}@/a?host={folder}/none status",
        "admin --database postgresql://arcade:a@{secret}@/a?host={folder} status",
        "admin --database postgresql://arcade:a/{secret}@/a?host={folder} status",
        "admin --database postgresql://arcade:{secret}%zz@/a?host={folder} status",
        "admin --database postgresql:///a?host={folder}&pasword={secret} status",
        "admin --database mysql://arcade:{secret}@/a status",
        "admin copy postgresql:///a?host={folder}&password={secret}",
        "admin status postgresql://arcade:{secret}@/a",
        "admin postgresql://arcade:{secret}@/a",
        "admin backup postgresql://arcade:{secret}@/a/b",
        "serve postgresql://arcade:{secret}@/a",
        "serve --port postgresql://arcade:{secret}@/a",
    ],
)
def test_a_mistake_gets_one_line_without_the_password(glyphcade, postgres, line):
    code, out, err = glyphcade(*line.format(secret=PASSWORD, folder=postgres.folder).split())
    assert (code, err.count("\n"), PASSWORD[:6] in out + err) == (2, 1, False), err


@pytest.mark.exhaustive
class TestCopying:
    def rows(self, database):
        tables = SqliteDatabase(None).tables().keys() - {"agreed"}
        return {it: set(database.execute(f"SELECT * FROM {it}")) for it in tables}

    def test_an_arcade_goes_over_whole_and_comes_back_as_a_backup(
        self, glyphcade, home, postgres, tmp_path
    ):
        fill(home, 40, replay_bytes=0)
        (home / "ssh_host_key").write_text("the key")
        with closing(SqliteDatabase(home)) as source:
            place_first_tries(source)
            rate_everyone(source)
            publish_for_a_year(source)
            Accounts(source).delete(41)
            rows, url = self.rows(source), postgres.empty_database()
        code, out, _ = glyphcade("admin", "copy", url)
        assert (code, f"{len(rows['scores']):,}  scores\n" in out, PASSWORD in out) == (
            0,
            True,
            False,
        )
        assert glyphcade("admin", "--database", url, "backup", tmp_path / FILE_NAME).code == 0
        with closing(SqliteDatabase(tmp_path)) as backup, operators_profile(url) as operator:
            assert self.rows(operator.database) == rows == self.rows(backup)
            assert agreed(operator.database, "ssh host key") == "the key"
            assert Accounts(operator.database).sign_up("new", "new", "", 9) == 42
        assert "has players already" in glyphcade("admin", "copy", url).err

    def test_the_first_releases_store_goes_over(self, glyphcade, home, url, database):
        home.mkdir()
        shutil.copy(Path(__file__).parents[1] / "released" / "0.1.0" / FILE_NAME, home)
        assert glyphcade("admin", "copy", url).code == 0
        (table,) = Tables(database).of(Accounts(database).profile_of("SHA256:blue"))
        assert table.run().tick > 0

    def test_each_of_a_players_errands_runs_there(self, glyphcade, home, url, database):
        fill(home, 40, replay_bytes=0)
        with closing(SqliteDatabase(home)) as source:
            place_first_tries(source)
            rate_everyone(source)
            publish_for_a_year(source)
        assert glyphcade("admin", "copy", url).code == 0
        for opening, script in (*ERRANDS.values(), *SERVER_ERRANDS.values()):
            assert (
                "The store" not in Played(script, opening, Profile(database, 2), online=True).text
            )
        pestered = pests.Pestered(database)
        for errand in ("reasons", "reported", "page", "blocks", "deleted"):
            pestered.play(*pests.ERRANDS[errand])

    def test_a_copy_that_differs_is_undone(self, glyphcade, home, url, database):
        fill(home, 2)
        database.execute("ALTER TABLE scores ALTER COLUMN progress TYPE char(20)")
        code, _, err = glyphcade("admin", "copy", url)
        assert (code, "its copy of scores differed" in err) == (2, True)
        assert database.execute("SELECT id FROM profiles") == [(1,)]

    def test_there_must_be_an_arcade_to_copy(self, glyphcade, url):
        assert "there is no arcade" in glyphcade("admin", "copy", url).err
