"""A store with many players in it migrates whole, and costs each of them no more."""

import re
import sqlite3
from contextlib import closing

import pytest

from games.engine.game import GIVE_UP
from saves.accounts import Accounts
from saves.bans import Bans
from saves.boards import boards_of
from saves.browsers import Browsers
from saves.kicks import reason_for_kick
from saves.leases import Leases
from saves.moderation import Moderation
from saves.presence import Presence
from saves.profile import Profile
from saves.scores import Leaderboard, Score
from saves.sqlite import FILE_NAME, SqliteDatabase
from saves.standings import LEADERS
from saves.tables import Tables
from saves.tables.matchmaking import Matchmaking
from saves.tables.referee import Referee
from saves.tables.status import DAY
from saves.workshop.rooms import prune_rooms
from tests.support import pests
from tests.support.busy_store import ERRANDS, SERVER_ERRANDS, fill, place_first_tries, rate_everyone
from tests.support.dailies import rival
from tests.support.opponents import arrive, challenge, shared
from tests.support.playing import TODAY, Played, new_run
from tests.support.workshop import clear, corridor, plays, publish, publish_for_a_year, workshop_of

ACCOUNTS = 150
SHORT_LISTS = {"presence", "guests", "waiting_tables"}
"""The tables and partial indexes that may be read whole: play does not lengthen them."""


@pytest.fixture(scope="module")
def busy(tmp_path_factory):
    fill(folder := tmp_path_factory.mktemp("busy"), ACCOUNTS, replay_bytes=0)
    with closing(sqlite3.connect(folder / FILE_NAME)) as old:
        tables = [
            name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        before = {it: old.execute(f"SELECT * FROM {it}").fetchall() for it in tables}
    with closing(SqliteDatabase(folder)) as database:
        database.before = before
        database.after = {it: database.execute(f"SELECT * FROM {it}") for it in tables}
        place_first_tries(database)
        rate_everyone(database)
        publish_for_a_year(database)
        yield database


def test_it_migrates_whole(busy):
    del busy.before["sqlite_sequence"]
    for table, rows in busy.before.items():
        kept = [row[1:] for row in busy.after[table]] if table == "scores" else busy.after[table]
        assert [new[: len(old)] for old, new in zip(rows, kept, strict=True)] == rows
    assert busy.execute("PRAGMA foreign_key_check") == []
    assert Profile(busy, 2).suspended.never_played() == []


@pytest.mark.parametrize(
    ("game", "name", "day"),
    [("parasites", "", None), ("parasites", "", TODAY), ("once-a-pawn", "hard", None)],
)
def test_places_are_those_of_a_plain_sort(busy, game, name, day):
    sign, board = 1 if game == "once-a-pawn" else -1, Leaderboard(game, name, day, rules=1)
    rows = [it for it in busy.before["scores"] if (it[2], it[7]) == (game, name)]
    rows = [it for it in rows if not day or (it[6] and it[5] == str(day))]
    rows.sort(key=lambda it: (sign * it[3], it[8], it[5]))
    assert [it.result.uid for it in Profile(busy, 2).scores.ranking(board)] == [
        it[1] for it in rows
    ]
    for rank, (profile, uid, *_) in list(enumerate(rows, 1))[::17]:
        assert Profile(busy, profile).scores.place_of(board, uid).rank == rank


def test_wins_are_counted_as_each_player_counts_their_own_before_and_after_another(busy):
    board = Leaderboard("espionage", "hard, 1 a side")
    Profile(busy, 2).scores.add(Score("ab", board.game, 1, "", TODAY, False, board.name))
    rows = Profile(busy, 2).scores.ranking(board)
    for row in rows:
        scores = Profile(busy, int(row.player[1:])).scores
        assert scores.place_of(board, scores.own(board).uid) == row
    assert "ab" in [it.result.uid for it in rows]
    assert [it.result.score for it in rows] == sorted(
        (it.result.score for it in rows), reverse=True
    )


def test_the_screen_has_the_leaders_and_then_the_players_own(busy):
    board, late = (
        Leaderboard("parasites"),
        Profile(busy, Accounts(busy).sign_up("k", "late", "", 9)),
    )
    late.scores.add(*(Score(it, board.game, at, "", TODAY, False) for at, it in enumerate("abc")))
    rows = late.scores.leaders(board, "a")
    assert [it.result.uid for it in rows[LEADERS:]] == ["c", "a"]
    assert rows[-1].rank == len(late.scores.ranking(board))


@pytest.mark.parametrize("period", ["", str(TODAY)[:7]])
def test_old_scores_give_each_player_one_row_with_their_best(busy, period):
    rows = [it for it in busy.before["scores"] if it[2] == "parasites" and it[5].startswith(period)]
    bests = {profile: score for profile, _, _, score, *_ in sorted(rows, key=lambda it: it[3])}
    board = boards_of(busy, "parasites", period)[-1]
    migrated = [it for it in board.leaders(ACCOUNTS + 9) if it.profile in bests]
    assert {it.profile: int(it.result) for it in migrated} == bests
    assert [int(it.result) for it in migrated] == sorted(bests.values(), reverse=True)
    assert all(board.row_of(it.profile) == it for it in migrated)


def play_a_rated_game(database):
    one, other = arrive(database, "one", "other")
    table = challenge(database, one, other, DAY)
    Matchmaking(database, other).join(table)
    table.act(one, "o4-o5")
    table.set_due(0)
    Referee(60, 300).make_rounds(database)
    table.act(other, GIVE_UP)
    Matchmaking(database, one).rematch(table, shared())


def come_and_go(database):
    accounts, tables = Accounts(database), Tables(database)
    guest, member = accounts.admit_guest(""), accounts.sign_up("one", "p2", "", 9)
    accounts.link("two", accounts.code_for_another_key(member))
    accounts.remove_key(member, "one")
    table = tables.open(member, new_run("espionage").setup, 4, is_listed=True)
    table.sit(guest)
    table.chat.say(guest, "hello", None, 5)
    assert (tables.listed(2) and tables.of(guest) and tables.with_uid(table.uid)).chat.heard_by(
        None
    )
    assert Presence(database, member).others() == []
    assert Presence(database, member).count_spectators(table.uid) == 0
    browsers = Browsers(database)
    browsers.keep(browsers.visit("cookie", "Firefox", "127.0.0.1"), "visitor", "127.0.0.1", 5)
    browsers.link("other", "Safari", accounts.code_for_another_key(member), "cookie")
    assert browsers.account_of("other") == browsers.of(member)[0].profile
    Leases(database).renew([guest])
    Leases(database).clear_expired()
    accounts.leave(guest)
    profile = Profile(database, member)
    profile.rename("renamed")
    profile.keep_within(1000)
    assert profile.replays.recording_of(f"{7:016x}")
    assert profile.replays.players_of(f"{7:016x}")
    return profile


@pytest.mark.exhaustive
def test_nothing_that_a_player_does_reads_a_whole_table_or_sorts_a_whole_leaderboard(busy):
    statements = set()
    busy._connection.set_trace_callback(statements.add)
    profile = come_and_go(busy)
    play_a_rated_game(busy)
    for opening, script in ERRANDS.values():
        Played(script, opening, profile)
    for opening, script in SERVER_ERRANDS.values():
        Played(script, opening, Profile(busy, 2), online=True)
    busy._connection.set_trace_callback(None)
    queries = [it for it in statements if re.match(r"\s*(SELECT|UPDATE|DELETE|INSERT)", it)]
    assert len(queries) > 100
    for query in queries:
        plan = [row[-1] for row in busy.execute(f"EXPLAIN QUERY PLAN {query}")]
        scans = [it for it in plan if it.startswith("SCAN") and "CONSTANT" not in it]
        assert all(SHORT_LISTS & set(it.split()) for it in scans), (query, plan)
        if " scores" in query and re.search(r"WHERE profile = \d", query):
            assert any("(profile=?" in it for it in plan), (query, plan)
        elif " scores" in query and "daily = 1" not in query:
            assert not any("TEMP B-TREE" in it for it in plan), (query, plan)


def test_each_reference_to_a_row_is_indexed_so_that_deleting_it_scans_nothing(busy):
    for (table,) in busy.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
        for _, _, _, column, *_ in busy.execute(f"PRAGMA foreign_key_list({table})"):
            ((*_, plan),) = busy.execute(
                f"EXPLAIN QUERY PLAN SELECT 1 FROM {table} WHERE {column} = 1"
            )
            assert plan.startswith("SEARCH"), plan


@pytest.mark.exhaustive
def test_meeting_the_guards_reads_no_whole_table(busy):
    statements, ann = set(), pests.Pestered(busy)
    Moderation(busy, "op").ban("p3", "", None)
    busy._connection.set_trace_callback(statements.add)
    Accounts(busy).arrive(ann.own, "192.0.2.1")
    bans = Bans(busy)
    bans.bar_newcomers(bans.on_player(3, None)[0], "192.0.2.1")
    assert bans.on_newcomers("192.0.2.1") and not bans.on_address("192.0.2.1")
    assert not (bans.on_player(None, "key") or reason_for_kick(busy, ann.own, 0))
    for name in ("reasons", "reported", "page", "blocks", "deleted"):
        ann.play(*pests.ERRANDS[name])
    busy._connection.set_trace_callback(None)
    queries = [it for it in statements if re.match(r"\s*(SELECT|UPDATE|DELETE|INSERT)", it)]
    assert any("INTO reports" in it for it in queries)
    for query in queries:
        plan = [row[-1] for row in busy.execute(f"EXPLAIN QUERY PLAN {query}")]
        scans = [it for it in plan if it.startswith("SCAN") and "CONSTANT" not in it]
        assert all(SHORT_LISTS & set(it.split()) for it in scans), (query, plan)


@pytest.mark.exhaustive
def test_the_workshop_reads_no_whole_table_and_sorts_no_list(busy):
    ann, bob = (rival(Profile(busy, 2), name) for name in ("maker", "taker"))
    statements = set()
    busy._connection.set_trace_callback(statements.add)
    liked, room = workshop_of(bob).room("r9"), publish(ann, corridor())
    for each in liked, room:
        clear(bob, each)
        plays(bob, each).like(True)
    for opening, script in (it for name, it in SERVER_ERRANDS.items() if "Workshop" in name):
        Played(script, opening, bob, online=True)
    assert workshop_of(bob).named(room.game, "corridor", 10)[0].id == room.id
    workshop_of(ann).withdraw(room)
    prune_rooms(busy)
    Accounts(busy).delete(bob.id)
    busy._connection.set_trace_callback(None)
    queries = [it for it in statements if "workshop_" in it]
    assert len(queries) > 30
    for query in queries:
        plan = " ".join(row[-1] for row in busy.execute(f"EXPLAIN QUERY PLAN {query}"))
        assert not re.search("SCAN (?!CONSTANT)|TEMP B-TREE", plan), (query, plan)
        if "author = " not in query and "game = " in query:
            assert re.search("(newest|liked|hardest)_rooms .game=. AND", plan), (query, plan)
