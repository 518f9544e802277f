"""What the commands print, and what happens when nobody reads it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pyte
import pytest

from games.engine.log import Check
from saves.recordings import Recording, write_recording
from tests.support.playing import let_bot_play, new_run
from tests.support.terminal import GLYPHCADE, Terminal

pytestmark = pytest.mark.slow

COMMANDS = ["--help", "--version", "scores", "nichimoto show kanji --json", "play --headless"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs sh and /dev")


@pytest.fixture
def unread_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.fixture
def recording(tmp_path):
    write_recording(tmp_path / "game.jsonl", let_bot_play(new_run(), 30))
    return tmp_path / "game.jsonl"


def run(*arguments, stderr=subprocess.PIPE, **streams):
    ran = subprocess.run([*GLYPHCADE, *arguments], stderr=stderr, **streams)
    return ran.returncode, ran.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_output_to_a_closed_pipe_ends_quietly(command, unread_pipe, home):
    assert run(*command.split(), stdout=unread_pipe) == (0, b"")
    assert not (home / "crash.log").exists()


@posix_only
@pytest.mark.parametrize("closed", [">&-", "<&- >&- 2>&-"])
@pytest.mark.parametrize("command", ["--help", "play --headless"])
def test_closed_streams_do_no_harm(command, closed, home):
    shell = ["sh", "-c", f'exec "$@" {closed}', "sh"]
    ran = subprocess.run([*shell, *GLYPHCADE, *command.split()], capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert not (home / "crash.log").exists()


def test_a_verdict_outlives_the_pipe(unread_pipe, write):
    script, unread = write("keys", "expect Pong"), {"stdout": unread_pipe, "stderr": unread_pipe}
    assert run("play", "--headless", "--keys", script, **unread)[0] == 1
    assert run("play", "pong", **unread)[0] == 2


@posix_only
def test_a_file_that_is_a_pipe_may_be_closed_too(recording):
    command = [*GLYPHCADE, "replay", recording, "--cast", "/dev/stdout", "--size", "300x100"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as filming:
        assert filming.stdout.read(1) == b"{"
        filming.stdout.close()
        assert (filming.stderr.read(), filming.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
def test_a_full_disk_is_reported():
    with Path("/dev/full").open("wb") as full:
        code, complaint = run("scores", stdout=full)
    assert code == 2
    assert re.fullmatch(rb"glyphcade: standard output: cannot be written: .*\n", complaint)


@pytest.mark.parametrize(("rows", "cursor_row"), [(24, 23), (40, 24)])
def test_a_cast_leaves_the_cursor_below_its_picture(
    rows, cursor_row, glyphcade, recording, tmp_path
):
    assert glyphcade("replay", recording, "--cast", tmp_path / "cast").code == 0
    _, *events = map(json.loads, (tmp_path / "cast").read_bytes().splitlines())
    pyte.Stream(screen := pyte.Screen(80, rows)).feed("".join(text for _, _, text in events))
    cursor = screen.cursor
    assert (cursor.x, cursor.y, cursor.hidden, cursor.attrs.bg) == (0, cursor_row, False, "default")
    assert screen.display[0].strip() and not "".join(screen.display[cursor_row:]).strip()


def test_verifying_reports_progress_between_entries_that_are_far_apart():
    played, heard = new_run(), []
    played.advance_to(50)
    Recording("game", played.setup, [(2, Check(50, played.digest()))]).play(heard.append)
    assert set(heard) == set(range(1, 51))


def test_a_headless_script_shows_progress_even_within_one_wait(write):
    script = write("keys", "wait 20")
    command = [*GLYPHCADE, "play", "sneak-ops", "--seed", "1", "--headless", "--keys", script]
    with Terminal(command) as terminal:
        assert terminal.wait_for_exit() == 0
    shares = {int(share) for share in re.findall(rb"Playing .*? (\d+)%", terminal.output)}
    assert shares >= {0, 25, 50, 75, 100}


@pytest.mark.parametrize(("flag", "label"), [("--verify", "Verifying"), ("--cast={}", "Filming")])
def test_a_replay_shows_progress_on_a_terminal(flag, label, recording, tmp_path):
    with Terminal([*GLYPHCADE, "replay", recording, flag.format(tmp_path / "cast")]) as terminal:
        assert terminal.wait_for_exit() == 0
    assert re.search(rf"{label} .* 100%", terminal.text)
