"""What 0.1.0 stored still plays after each kind of change that a later release may make."""

import json
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from msgspec.structs import replace

import glyphcade as api
from games import GAME_IDS, load_game, open_run, package_of
from saves.profile import open_local_profile
from saves.recordings import parse_recording, read_recording, recording_of
from saves.scores import Leaderboard
from saves.sqlite import FILE_NAME
from saves.tables import Tables
from saves.transfer.importing import import_profile
from tests.released.contents import assert_holds, contents_of, result_of, servers_part_of
from tests.support.playing import Played, let_bot_play, new_run
from tests.support.versions import add_second_version
from tui.games.registry import find_bad_keys

CHECKOUT = Path(__file__).parents[2]
RELEASE = Path(__file__).parent / "0.1.0"


@pytest.fixture
def second_versions(monkeypatch):
    for game_id in GAME_IDS:
        add_second_version(monkeypatch, game_id)


@pytest.mark.slow
def test_old_recordings_exports_saves_and_tables_play_by_version_1(
    second_versions, profile, tmp_path
):
    played = {path.name: result_of(read_recording(path).play()) for path in RELEASE.glob("*.jsonl")}
    assert_holds(played, RELEASE, "recordings")
    import_profile(profile, RELEASE / "profile.toml", find_bad_keys)
    assert_holds(contents_of(profile), RELEASE, "profile")
    shutil.copy(RELEASE / FILE_NAME, tmp_path)
    stored = open_local_profile(tmp_path)
    assert_holds(contents_of(stored), RELEASE, "profile")
    assert_holds(servers_part_of(stored.database), RELEASE, "server")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_setups_version_decides_the_numbers(game_id, second_versions):
    old = read_recording(RELEASE / f"{game_id}.jsonl")
    run = api.Run(api.load_game(game_id), old.setup)
    for entry in old.log:
        run.follow(entry)
    assert run.digest() == old.log[-1].digest
    with pytest.raises(api.FailedCheck):
        replace(old, setup=replace(old.setup, rules=2)).play()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_new_game_takes_the_new_version_and_its_recording_verifies(game_id, second_versions):
    asking = {"sneak-ops": {"generator": 2}, "once-a-pawn": {"start": "developed"}}
    run = new_run(game_id, **asking.get(game_id, {}))
    for _ in range(400):
        run.advance()
    run.act(api.GIVE_UP)
    again = parse_recording("r", recording_of(run).decode()).play()
    assert (again.setup.rules, again.digest()) == (2, run.digest())


def test_a_version_that_does_not_exist_is_refused():
    with pytest.raises(api.BadOption, match="rules 2 need a newer Glyphcade"):
        api.Run(api.load_game("parasites"), replace(new_run().setup, rules=2))


def finish(slot, ticks=150):
    let_bot_play(slot.run, ticks).act(api.GIVE_UP)
    slot.save()
    return slot.run.status.score


@pytest.mark.slow
@pytest.mark.parametrize("has_cache", [True, False])
def test_a_suspended_game_ends_by_its_own_rules_on_its_own_leaderboard(
    has_cache, profile, monkeypatch, glyphcade
):
    unchanged = finish(profile.suspended.begin(let_bot_play(new_run(), 90)))
    profile.suspended.begin(let_bot_play(new_run(), 90)).save()
    if not has_cache:
        profile.database.execute("UPDATE suspended SET state = NULL")
    add_second_version(monkeypatch, "parasites")
    slot = profile.suspended.resume(profile.suspended.all()[0])
    assert finish(slot) == unchanged
    assert profile.replays.recording_of(slot.uid).play().status.score == unchanged
    doubled = finish(profile.suspended.begin(new_run()), 240)

    rows = json.loads(glyphcade("scores", "parasites", "--json").out)
    ranks = [(row["rules"], row["rank"], row["score"]) for row in rows]
    assert ranks == [(2, 1, doubled), (1, 1, unchanged), (1, 2, unchanged)]
    assert "Parasites (rules 1)" in glyphcade("scores").out
    assert "─ rules 1 ─" in Played("choose Scores", "parasites", profile).text
    assert profile.scores.best("parasites").rules == 2


def test_versions_that_are_comparable_share_a_leaderboard(profile, monkeypatch):
    finish(profile.suspended.begin(new_run()))
    add_second_version(monkeypatch, "parasites", ranked_together=((1, 2),))
    finish(profile.suspended.begin(new_run()))
    (board,) = profile.scores.leaderboards("parasites")
    assert board == Leaderboard("parasites", rules=2)
    assert [row.result.rules for row in profile.scores.ranking(board)] == [2, 1]


def test_a_table_plays_by_the_version_that_it_was_opened_with(profile, monkeypatch):
    tables = Tables(profile.database)
    tables.open(profile.id, new_run("espionage").setup, 4, True)
    dealt = open_run(new_run("espionage").setup).digest()
    add_second_version(monkeypatch, "espionage")
    assert tables.of(profile.id)[0].run().digest() == dealt != new_run("espionage").digest()


CHECK_THE_COPY = """
import pathlib, shutil, sys
from saves.profile import open_local_profile
from saves.recordings import read_recording
from saves.transfer.exporting import export_profile
from tests.released.contents import assert_holds, contents_of, result_of
import games.parasites.state as state
assert "added" in state.Pill.__struct_fields__
release = pathlib.Path(sys.argv[1])
played = {path.name: result_of(read_recording(path).play()) for path in release.glob("*.jsonl")}
assert_holds(played, release, "recordings")
shutil.copy(release / "glyphcade.sqlite", ".")
profile = open_local_profile(pathlib.Path())
assert_holds(contents_of(profile), release, "profile")
assert export_profile(profile, pathlib.Path("me.toml")).suspended == 5
"""


@pytest.mark.slow
def test_a_field_added_to_every_class_of_every_state_changes_no_old_game(tmp_path):
    for package in ("saves", "games", "chunks", "maps", "textfiles", "tests/released"):
        shutil.copytree(CHECKOUT / package, tmp_path / package)
    for game_id in GAME_IDS:
        for kind in import_module(f"games.{package_of(game_id)}.digests").DIGESTED[1]:
            path = tmp_path / f"{kind.__module__.replace('.', '/')}.py"
            body = rf"^class {kind.__name__}\(.*\n(?:(?:    .*)?\n)*"
            source = path.read_text("utf-8") + "\n"
            grown = re.sub(body, r"\g<0>    added: int = 0\n", source, flags=re.MULTILINE)
            path.write_text(grown, "utf-8")
    subprocess.run([sys.executable, "-c", CHECK_THE_COPY, RELEASE], cwd=tmp_path, check=True)


def test_a_later_version_digests_what_it_chooses(monkeypatch):
    add_second_version(monkeypatch, "parasites")
    game = load_game("parasites")
    run = new_run()
    monkeypatch.setitem(game.digested, 2, {type(run.state): "seed score"})
    before = run.digest()
    run.state.level_tick += 1
    assert run.digest() == before
    run.state.score += 1
    assert run.digest() != before


class Counting:
    """A game as a program written against 0.1.0 may have it: no base class, and no versions."""

    info = api.GameInfo("counting", "Counting", rules_version=3, turn_based=True)
    state_type = list

    def start(self, seed, options):
        return [seed]

    def apply(self, state, seat, action):
        state[0] += int(action)
        return []

    def view(self, state, seat):
        return state[0]

    def status(self, state):
        return api.Status(state[0], None, "counting", table="sums")


def test_a_game_written_against_the_first_release_needs_no_new_member():
    run = api.Run(Counting(), replace(new_run(seed=4).setup, game="counting", rules=3))
    run.act("2")
    assert (run.copy().view(), run.digest()) == (6, "05ab0d934136afac")
