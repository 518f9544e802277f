"""With no room to write, each command says so, and spoils nothing that was there."""

import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from chunks.writer import text_of
from saves.database import StoreError
from saves.profile import open_local_profile
from saves.sharing import save_to_share
from saves.sqlite import FILE_NAME
from tests.released.contents import assert_holds, contents_of
from tests.support.playing import let_bot_play, new_arcade, new_run
from tests.support.workshop import corridor
from textfiles.replacing import replacing
from textfiles.text import BadFile
from tui.cli.scripts.player import ScriptPlayer
from tui.cli.scripts.reader import parse_script
from tui.launch import run_headless

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.slow

RELEASE = Path(__file__).parent / "released" / "0.1.0"
STORES_INDEX = 32_768
"""The bytes that SQLite must write beside a store, even to read it."""


@contextmanager
def room_for(size):
    """Let no file grow past a size. Python ignores the signal, so the write fails."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        with patch("sys.dont_write_bytecode", True):  # Python 3.11 would keep half a .pyc.
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
def old_store(home):
    home.mkdir()
    return shutil.copy(RELEASE / FILE_NAME, home)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


def held_in(home):
    profile = open_local_profile(home)
    with closing(profile.database):
        return contents_of(profile)


@pytest.mark.parametrize(
    "command",
    [
        "profile export out",
        "nichimoto report hiragana --output out",
        "replay game --cast out",
        "play --headless --svg out",
        "play parasites --seed 1 --headless --record out",
    ],
)
def test_an_earlier_file_is_kept_whole(command, glyphcade, folder, profile, monkeypatch):
    """The store is open already, and so is read without any more room."""
    if "--headless" in command or "--cast" in command:
        monkeypatch.delenv("GLYPHCADE_HOME")
    lines = (RELEASE / "parasites.jsonl").read_bytes().splitlines(keepends=True)
    (folder / "game").write_bytes(b"".join(lines[:3]))
    (folder / "out").write_text("earlier")
    with room_for(100):
        code, out, err = glyphcade(*command.split())
    assert (code, out, err) == (2, "", "glyphcade: out: cannot be written: File too large\n")
    assert (folder / "out").read_text() == "earlier"
    assert sorted(it.name for it in folder.iterdir()) == ["game", "out"]


def test_half_a_backup_or_a_shared_file_is_not_left(glyphcade, folder, profile, home):
    with room_for(STORES_INDEX):
        code, _, err = glyphcade("admin", "backup", "out")
        with pytest.raises(BadFile, match="cannot be written"):
            save_to_share(profile, Path("rooms", "a.toml"), "#" * 2 * STORES_INDEX)
    assert code == 2 and err.startswith("glyphcade: out cannot be") and "disk is full" in err
    assert [*folder.iterdir(), *(home / "rooms").iterdir()] == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the server")
def test_half_a_host_key_does_not_stop_the_next_start(folder):
    from tui.server.host_key import host_key

    with room_for(100), pytest.raises(BadFile, match="cannot be written"):
        host_key(folder / "key")
    assert host_key(folder / "key") == host_key(folder / "key")
    assert (folder / "key").stat().st_mode & 0o777 == 0o600


@pytest.mark.exhaustive
@pytest.mark.parametrize("size", [0, STORES_INDEX, 4 * STORES_INDEX])
def test_a_store_that_cannot_be_migrated_stays_as_it_was(size, glyphcade, old_store, home):
    with room_for(size):
        code, _, err = glyphcade("scores")
    assert code == 2 and "disk is full" in err
    with closing(sqlite3.connect(old_store)) as store:
        assert store.execute("PRAGMA user_version").fetchall() == [(1,)]
    assert_holds(held_in(home), RELEASE, "profile")


def test_an_import_that_does_not_fit_changes_nothing(glyphcade, home):
    before = held_in(home)
    with room_for(STORES_INDEX):
        code, out, err = glyphcade("profile", "import", RELEASE / "profile.toml")
    assert (code, out) == (2, "") and "disk is full" in err
    assert held_in(home) == before


def played_until_there_is_room(profile, while_full, afterwards):
    arcade = new_arcade(profile=profile)

    async def follow(script):
        await ScriptPlayer(arcade).play(parse_script("script", script.replace("; ", "\n")))

    async def play(_):
        with room_for(0):
            await follow(while_full)
        await follow(afterwards)

    run_headless(arcade, play, (80, 24))
    return arcade


GIVE_UP_UNSAVED = "choose Continue; choose Give up; choose Give up; expect The game is not saved"


@pytest.mark.parametrize("game", ["parasites", "sneak-ops", "nichimoto"])
def test_a_game_that_ends_unsaved_is_tried_again_before_its_result(profile, game):
    profile.suspended.begin(new_run(game)).save()
    script = f"{GIVE_UP_UNSAVED}; choose Try again; wait 0.1; expect The game is not saved"
    arcade = played_until_there_is_room(profile, script, "choose Try again; wait 0.1")
    assert arcade.failure is None
    assert (profile.suspended.all(), len(profile.replays.all())) == ([], 1)


def test_a_player_may_go_on_from_a_game_that_ends_unsaved(profile):
    profile.suspended.begin(let_bot_play(new_run(), 60)).save()
    script = f"{GIVE_UP_UNSAVED}; choose Go on; expect Play again; press escape; expect Credits"
    arcade = played_until_there_is_room(profile, script, "wait 0.1")
    assert isinstance(arcade.failure, StoreError)
    assert [it.tick for it in profile.suspended.all()] == [60]


def test_leaving_a_game_that_cannot_be_saved_asks_first_and_a_later_save_has_it_all(profile):
    profile.suspended.begin(let_bot_play(new_run(), 5)).save()
    script = "choose Continue; choose Resume; press right; wait 1; press p; expect Not saved"
    script += "; choose Save and leave; expect Leave without saving?; choose Cancel; expect Paused"
    arcade = played_until_there_is_room(profile, script, "choose Save and leave")
    assert arcade.failure is None
    assert [it.tick for it in profile.suspended.all()] == [35]


def test_a_draft_that_fits_nowhere_leaves_its_file_whole(glyphcade, folder, profile, write):
    (folder / "room.toml").write_text(text := text_of(corridor()))
    keys = write("keys", "press left enter\nwait 1\nexpect Not saved")
    with room_for(len(text) // 2):
        code, _, err = glyphcade("sneak-ops", "edit", "room.toml", "--headless", "--keys", keys)
    assert code == 2 and "disk is full" in err
    assert [it.read_text() for it in folder.iterdir()] == [text]


def test_replacing_keeps_a_files_mode_and_its_link(folder):
    (folder / "file").write_text("old")
    (folder / "file").chmod(0o640)
    (folder / "link").symlink_to("file")
    with replacing(folder / "link") as draft:
        draft.write_text("new")
    assert (folder / "link").is_symlink() and (folder / "file").read_text() == "new"
    assert (folder / "file").stat().st_mode & 0o777 == 0o640
