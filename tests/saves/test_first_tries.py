"""Which game is a first try, how first tries rank, and that none is had twice."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zlib import compress, decompress

import pytest
from msgspec.structs import replace

from games.engine.daily import Daily
from saves.first_tries import LEADERS, FirstTry
from saves.profile import open_local_profile
from saves.scores import Leaderboard
from saves.sqlite import FILE_NAME
from saves.transfer.exporting import export_profile
from saves.transfer.importing import import_profile
from tests.support.dailies import (
    YESTERDAY,
    add_daily_mode,
    beat,
    begin,
    first_tries,
    give_up,
    rival,
)
from tests.support.playing import TODAY, new_run
from tests.support.versions import add_second_version
from tui.games.registry import find_bad_keys

RELEASE = Path(__file__).parents[1] / "released" / "0.1.0"


@pytest.fixture
def ann(profile):
    profile.rename("ann")
    return profile


def resumed(profile, uid):
    return profile.suspended.resume(next(it for it in profile.suspended.all() if it.uid == uid))


def test_only_each_players_first_try_is_ranked_among_first_tries(ann):
    for player, score in ((ann, 20), (ann, 90), (rival(ann, "bo"), 50)):
        give_up(begin(player), score)
    assert first_tries(ann) == [(1, "bo", 50), (2, "ann", 20)]
    daily = ann.scores.ranking(Leaderboard("parasites", day=TODAY))
    assert [row.result.score for row in daily] == [90, 50, 20]


def test_a_first_try_may_be_suspended_and_continued(ann):
    uid = begin(ann).uid
    assert first_tries(ann) == [(None, "ann", "under way")]
    give_up(resumed(ann, uid), 30)
    assert first_tries(ann) == [(1, "ann", 30)]


def test_discarding_uses_it_up(ann):
    begin(ann)
    ann.suspended.discard(ann.suspended.all()[0])
    assert first_tries(ann) == [(None, "ann", "unfinished")]
    give_up(begin(ann), 90)
    assert first_tries(ann) == [(None, "ann", "unfinished")]


@pytest.mark.parametrize("on", [YESTERDAY, TODAY])
def test_it_cannot_be_rehearsed_while_it_is_suspended(ann, on):
    uid = begin(ann, date=YESTERDAY).uid
    give_up(begin(ann, date=YESTERDAY, on=on), 10)
    give_up(resumed(ann, uid), 90)
    assert first_tries(ann, date=YESTERDAY) == [(None, "ann", "unfinished")]
    assert ann.scores.best("parasites").score == 90


def test_of_two_copies_the_one_that_ends_first_counts(ann):
    one = begin(ann)
    other = resumed(ann, one.uid)
    give_up(one, 10)
    give_up(other, 90)
    assert first_tries(ann) == [(1, "ann", 10)]


def test_a_past_date_or_a_free_game_is_no_first_try(ann):
    give_up(begin(ann, date=YESTERDAY, on=TODAY))
    give_up(ann.suspended.begin(new_run()))
    assert ann.first_tries.all() == []


def test_an_unranked_or_lost_try_uses_it_up_and_comes_last(ann):
    give_up(begin(ann, "once-a-pawn", players=2))
    give_up(begin(rival(ann, "bo"), "once-a-pawn"))
    beat(ann, "hard", 9)
    beat(rival(ann, "cy"), "classic", 200)
    assert first_tries(ann, "once-a-pawn") == [
        (1, "cy", 200),
        (None, "bo", "gave up"),
        (None, "ann", "two players"),
    ]


def test_once_a_pawn_ranks_by_level_and_then_by_turns(ann):
    wins = {"a": ("classic", 1), "b": ("normal", 300), "c": ("hard", 90), "d": ("normal", 20)}
    for name, win in wins.items():
        beat(rival(ann, name), *win)
    rows = ann.first_tries.ranking(Daily("once-a-pawn", TODAY))
    assert [(row.player, row.result.variant) for row in rows] == [
        ("c", "Hard"),
        ("d", "Normal"),
        ("b", "Normal"),
        ("a", "Easy"),
    ]


def test_merit_comes_before_the_tiebreak_and_in_place_of_the_score(ann):
    for name, merit, tiebreak, score in (("a", 1, 5, 99), ("b", 2, 9, 50), ("c", 2, 7, 1)):
        first = FirstTry(game="sneak-ops", date=TODAY, uid=name, merit=merit, score=score)
        rival(ann, name).first_tries.merge(replace(first, tiebreak=tiebreak))
    assert [player for _, player, _ in first_tries(ann, "sneak-ops")] == ["c", "b", "a"]


def test_a_long_leaderboard_has_its_leaders_and_then_the_player(ann):
    for number in range(LEADERS + 20):
        first = FirstTry(game="parasites", date=TODAY, uid="a", merit=number, score=number)
        rival(ann, f"p{number}").first_tries.merge(first)
    give_up(begin(ann), 5)
    *leaders, own = first_tries(ann)
    assert [rank for rank, _, _ in leaders] == list(range(1, LEADERS + 1))
    assert own == (LEADERS + 16, "ann", 5)  # Of equals, the one begun sooner leads.
    assert ann.first_tries.count_players(Daily("parasites", TODAY)) == LEADERS + 21


def test_each_of_a_games_dailies_has_its_own_first_try(ann, monkeypatch):
    add_daily_mode(monkeypatch)
    beat(ann, "hard", 40)
    beat(ann, "normal", 30)
    assert first_tries(ann, "once-a-pawn") == [(1, "ann", 30)]
    assert first_tries(ann, "once-a-pawn", mode="hard") == [(1, "ann", 40)]


def test_comparable_rules_are_ranked_together(ann, monkeypatch):
    give_up(begin(ann), 90)
    add_second_version(monkeypatch, "parasites", ranked_together=((1, 2),))
    give_up(begin(rival(ann, "bo")), 10)
    assert first_tries(ann) == [(1, "ann", 90), (2, "bo", 10)]


def test_rules_that_are_not_comparable_are_not_ranked_together(ann, monkeypatch):
    give_up(begin(ann), 90)
    add_second_version(monkeypatch, "parasites")
    give_up(begin(rival(ann, "bo")), 10)
    assert first_tries(ann) == [(1, "bo", 10), (None, "ann", "rules 1")]


def test_an_export_carries_first_tries_and_one_under_way_goes_on(ann, tmp_path, open_profile):
    beat(ann, "hard", 40)
    uid = begin(ann).uid
    export_profile(ann, tmp_path / "me.toml")
    other = open_profile()
    import_profile(other, tmp_path / "me.toml", find_bad_keys)
    assert other.first_tries.all() == ann.first_tries.all()
    give_up(resumed(other, uid), 30)
    import_profile(other, tmp_path / "me.toml", find_bad_keys)
    assert first_tries(other) == [(1, "ann", 30)]


def test_of_two_machines_first_tries_the_one_begun_sooner_stays(ann):
    for uid, begun in (("b", 20), ("a", 10), ("c", 30)):
        ann.first_tries.merge(FirstTry(game="parasites", date=TODAY, uid=uid, begun=begun))
    assert [first.uid for first in ann.first_tries.all()] == ["a"]


TRACES = {
    "scores": "UPDATE scores SET game = 'sneak-ops', daily = 1",
    "suspended": "",
    "replays": "",
    # The fixture's day was made without a game, which is what sets this.
    "progress": """UPDATE progress SET value = CAST(json_set(CAST(value AS TEXT),
                   '$.on_the_day', json('true')) AS BLOB) WHERE name LIKE 'day %'""",
}


@pytest.mark.parametrize("table", TRACES)
def test_any_trace_of_a_day_played_in_the_first_release_uses_it_up(table, tmp_path):
    shutil.copy(RELEASE / FILE_NAME, tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        emptying = (f"DELETE FROM {other};" for other in TRACES if other != table)
        old.executescript("".join(emptying) + TRACES[table])
    upgraded = open_local_profile(tmp_path)
    for game_id in ("sneak-ops", "parasites"):
        give_up(begin(upgraded, game_id))
    assert first_tries(upgraded, "sneak-ops") == [(None, "Zoë", "not recorded")]
    assert first_tries(upgraded) == [(1, "Zoë", 0)]


def test_a_past_date_played_in_the_first_release_adds_no_day_to_a_streak(tmp_path):
    shutil.copy(RELEASE / FILE_NAME, tmp_path)

    def as_past_date(text):
        return text.replace(b'"unranked":null', b'"unranked":"past date"')

    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.create_function("past", 1, as_past_date)
        old.create_function("packed", 1, lambda it: compress(as_past_date(decompress(it))))
        old.executescript(
            """DELETE FROM scores;
               UPDATE suspended SET setup = past(setup);
               UPDATE replays SET recording = packed(recording);
               UPDATE progress SET value = CAST('{}' AS BLOB) WHERE name LIKE 'day %'"""
        )
    assert open_local_profile(tmp_path).first_tries.dates("sneak-ops") == []


@pytest.mark.slow
def test_a_day_played_in_the_first_releases_export_is_used_up_too(profile):
    import_profile(profile, RELEASE / "profile.toml", find_bad_keys)
    begin(profile, "sneak-ops")
    assert first_tries(profile, "sneak-ops") == [(None, "Zoë", "not recorded")]


@pytest.mark.only_on_sqlite
def test_no_query_of_a_dailys_tables_scans_or_sorts(ann, monkeypatch):
    execute, plans = ann.database.execute, []

    def explaining(query, *values):
        if "first_tries" in query or "spoiled_dailies" in query:
            plans.extend(row[-1] for row in execute(f"EXPLAIN QUERY PLAN {query}", *values))
        return execute(query, *values)

    monkeypatch.setattr(ann.database, "execute", explaining)
    give_up(begin(ann))
    assert first_tries(ann) and ann.first_tries.all() and not ann.spoiled.all()
    assert ann.first_tries.standing(Daily("parasites", TODAY)).rank == 1
    assert plans and not [step for step in plans if "SCAN" in step or "TEMP" in step]
