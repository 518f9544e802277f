import datetime
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest

from games.engine.game import GIVE_UP
from saves import database
from saves.database import StoreError
from saves.profile import open_local_profile
from saves.recordings import recording_of
from saves.scores import Leaderboard, Score
from saves.settings import BadName
from saves.sqlite import FILE_NAME
from tests.support.playing import TODAY, let_bot_play, new_run


def suspend(profile, ticks=100, **options):
    slot = profile.suspended.begin(new_run(**options))
    for _ in range(2):
        let_bot_play(slot.run, ticks // 2)
        slot.save()
    return slot


def resume(profile, index=0):
    return profile.suspended.resume(profile.suspended.all()[index])


def test_a_suspended_game_resumes_exactly_without_replaying(profile, monkeypatch):
    run = suspend(profile, 400).run
    monkeypatch.setattr(type(run.game), "tick", None)
    assert recording_of(resume(profile).run) == recording_of(run)


@pytest.mark.parametrize(
    "damage", ["state = NULL", "state = setup", "state = substr(state, 1, 999)", "digest = 'f'"]
)
def test_a_cache_that_does_not_fit_is_rebuilt_from_the_log(profile, damage):
    run = suspend(profile, 400).run
    profile.database.execute(f"UPDATE suspended SET {damage}")
    resume(profile).save()
    assert recording_of(resume(profile).run) == recording_of(run)


def test_a_new_game_replaces_nothing_and_the_last_played_comes_first(profile):
    first, second = suspend(profile, seed=1), suspend(profile, seed=2)
    assert [game.uid for game in profile.suspended.all()] == [second.uid, first.uid]
    first.save()
    assert [game.uid for game in profile.suspended.all()] == [first.uid, second.uid]


@pytest.mark.parametrize("ranked", [True, False])
def test_a_finished_game_leaves_only_its_score_and_only_if_ranked(profile, ranked):
    slot = suspend(profile, ranked=ranked)
    slot.run.act(GIVE_UP)
    slot.save()
    assert profile.suspended.all() == []
    scores = [row.result.score for row in profile.scores.ranking(Leaderboard("parasites"))]
    assert scores == [slot.run.status.score] * ranked


def test_two_copies_continuing_one_game_keep_both_versions_and_one_score(
    profile, home, open_profile
):
    suspend(profile)
    other = open_profile(home)
    slots = resume(profile), resume(other)
    for ticks, slot in zip((50, 300, 40, 40), slots * 2, strict=True):
        let_bot_play(slot.run, ticks)
        slot.save()
    stored = {recording_of(resume(profile, index).run) for index in (0, 1)}
    assert stored == {recording_of(slot.run) for slot in slots}
    for slot in reversed(slots):
        slot.run.act(GIVE_UP)
        slot.save()
    assert [score.score for score in profile.scores.history("parasites")] == [
        slots[1].run.status.score
    ]
    assert profile.suspended.all() == []


def test_a_game_ended_elsewhere_cannot_be_resumed(profile):
    suspend(profile)
    (game,) = profile.suspended.all()
    profile.suspended.discard(game)
    assert profile.suspended.resume(game) is None


def test_tables_rank_by_score_and_a_daily_table_holds_one_date(profile):
    yesterday = TODAY - datetime.timedelta(1)
    results = [(10, TODAY, True), (40, yesterday, True), (30, TODAY, False), (20, TODAY, True)]
    for uid, (score, date, daily) in enumerate(results):
        profile.scores.add(Score(str(uid), "parasites", score, "level 1", date, daily))
    assert [row.result.score for row in profile.scores.ranking(Leaderboard("parasites"))] == [
        40,
        30,
        20,
        10,
    ]
    assert [
        row.result.score for row in profile.scores.ranking(Leaderboard("parasites", day=TODAY))
    ] == [20, 10]


def test_settings_changed_by_two_copies_both_hold(profile, home, open_profile):
    open_profile(home).change_settings(ascii=True)
    profile.change_settings(colors="16")
    assert (profile.settings.ascii, profile.settings.colors) == (True, "16")


@pytest.mark.parametrize("name", ["'); DROP TABLE x;--", "[bold]Al[/]", "ねこ"])
def test_a_name_is_kept_as_typed(profile, name):
    profile.rename(f" {name} ")
    assert profile.name == name


@pytest.mark.parametrize("name", ["", "  ", "x" * 21, "a\x1b[2Jb", "a\u202eb"])
def test_a_bad_name_is_refused(profile, name):
    with pytest.raises(BadName):
        profile.rename(name)


def test_a_damaged_store_is_reported_and_never_overwritten(home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"not a database" * 500)
    with pytest.raises(StoreError, match="is damaged"):
        open_local_profile(home)
    assert (home / FILE_NAME).read_bytes() == b"not a database" * 500


def test_a_store_from_a_newer_version_is_left_alone(home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = (home / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="newer Glyphcade"):
        open_local_profile(home)
    assert (home / FILE_NAME).read_bytes() == before


def test_a_folder_that_cannot_be_made_is_reported(write):
    with pytest.raises(StoreError, match="cannot be opened"):
        open_local_profile(write("file", "") / "home")


def test_a_later_migration_keeps_what_is_there(profile, home, monkeypatch, open_profile):
    profile.rename("Ada")
    later = (*database.MIGRATIONS, ("ALTER TABLE profiles ADD COLUMN motto TEXT DEFAULT 'yum'",))
    monkeypatch.setattr(database, "MIGRATIONS", later)
    rows = open_profile(home).database.execute("SELECT name, motto FROM profiles")
    assert rows == [("Ada", "yum")]


@pytest.mark.only_on_sqlite
def test_a_full_disk_is_reported_and_the_next_save_makes_up_for_it(profile):
    first = suspend(profile, seed=1)
    profile.database.execute("PRAGMA max_page_count = 1")
    second = profile.suspended.begin(let_bot_play(new_run(seed=2, level=8), 60))
    with pytest.raises(StoreError, match="disk is full"):
        second.save()
    assert recording_of(resume(profile).run) == recording_of(first.run)
    profile.database.execute("PRAGMA max_page_count = 100000")
    second.save()
    assert recording_of(resume(profile).run) == recording_of(second.run)


SAVE_FOR_EVER = """
from saves.location import data_folder
from saves.profile import open_local_profile
from tests.support.playing import let_bot_play, new_run
profile = open_local_profile(data_folder())
while True:
    slot = profile.suspended.begin(new_run())
    while not slot.run.over and slot.run.tick < 300:
        let_bot_play(slot.run, 1)
        slot.save()
        print(flush=True)
"""


@pytest.mark.exhaustive
def test_copies_that_start_together_and_are_killed_while_saving_leave_a_whole_store(home):
    command, chance = [sys.executable, "-c", SAVE_FOR_EVER], random.Random(1)
    for _ in range(2):
        savers = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(3)]
        assert [saver.stdout.readline().isspace() for saver in savers] == [True] * 3
        for saver in savers:
            time.sleep(chance.uniform(0, 0.05))
            saver.kill()
            saver.communicate()
    profile = open_local_profile(home)
    assert profile.database.execute("PRAGMA integrity_check") == [("ok",)]
    cached = [profile.suspended.resume(game).run.digest() for game in profile.suspended.all()]
    profile.database.execute("UPDATE suspended SET state = NULL")
    assert [
        profile.suspended.resume(game).run.digest() for game in profile.suspended.all()
    ] == cached
    assert len(cached) >= 6


@pytest.mark.parametrize("page", [3, 9, -1])
@pytest.mark.only_on_sqlite
def test_damage_deep_in_a_store_is_found_before_anything_is_written(profile, home, page, glyphcade):
    suspend(profile)
    profile.database.close()
    pages = bytearray((home / FILE_NAME).read_bytes())
    start = page * 4096 % len(pages)
    pages[start : start + 4096] = b"\xff" * 4096
    (home / FILE_NAME).write_bytes(pages)
    played = glyphcade("play", "parasites", "--seed", 1, "--headless")
    assert (played.code, played.err.count("\n"), "is damaged" in played.err) == (2, 1, True)
    assert (home / FILE_NAME).read_bytes() == pages


AS_SOMEONE_WITH_NO_RIGHTS = """
import os, saves.profile, tui.app, tui.cli.commands, tui.games.parasites.play
import tui.games.parasites.ui, tui.cli.scripts.player
if os.geteuid() == 0:
    os.seteuid(65534)
tui.cli.main()
"""


@pytest.mark.exhaustive
@pytest.mark.skipif(sys.platform == "win32", reason="chmod cannot make a folder read-only")
@pytest.mark.parametrize("has_store", [False, True])
def test_a_read_only_folder_gets_one_plain_line(has_store, monkeypatch):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if has_store:
            open_local_profile(folder).database.close()
        before = {path: path.read_bytes() for path in folder.iterdir()}
        folder.chmod(0o555)
        monkeypatch.setenv("GLYPHCADE_HOME", name)
        command = [sys.executable, "-c", AS_SOMEONE_WITH_NO_RIGHTS, "play", "--headless"]
        ran = subprocess.run(command, capture_output=True, text=True)
        assert ran.returncode == 2
        assert re.fullmatch(r"glyphcade: .* cannot be .*folder.*\n", ran.stderr)
        assert {path: path.read_bytes() for path in folder.iterdir()} == before
