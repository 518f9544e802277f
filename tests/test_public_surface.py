"""What docs/python.md promises."""

import datetime
import re
import subprocess
import sys
from pathlib import Path

import pytest

import glyphcade
from tests.support.playing import TODAY

PAGE = (Path(__file__).parents[1] / "docs" / "python.md").read_text("utf-8")


def test_the_example_plays_a_game_that_verifies(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
    assert re.fullmatch(r"[1-9]\d* lost True\n", capsys.readouterr().out)


def test_the_page_has_every_name():
    assert [name for name in glyphcade.__all__ if not re.search(rf"`{name}\b", PAGE)] == []


@pytest.mark.parametrize("game_id", glyphcade.GAME_IDS)
def test_a_run_of_any_game_is_copied_recorded_and_read_back(game_id, tmp_path):
    run = glyphcade.new_run(game_id, seed=3)
    trial = run.copy()
    trial.act(glyphcade.GIVE_UP)
    assert (trial.status.outcome, run.over) == ("lost", False)
    glyphcade.write_recording(tmp_path / "r", run)
    recording = glyphcade.read_recording(tmp_path / "r")
    assert (recording.setup, recording.log) == (run.setup, [glyphcade.Check(0, run.digest())])


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (lambda: glyphcade.new_run("pong", 1), "no game 'pong'"),
        (lambda: glyphcade.new_run("parasites", -1), "a seed is from 0"),
        (lambda: glyphcade.new_run("parasites", 1, depth=3), "no option 'depth'"),
        (lambda: glyphcade.daily_run("nichimoto", TODAY), "no daily game"),
        (lambda: glyphcade.daily_run("parasites", datetime.date.max), "has not come"),
    ],
)
def test_what_there_is_not_is_a_bad_option(start, cause):
    with pytest.raises(glyphcade.BadOption, match=cause):
        start()


WITHOUT_POSIX = """
import importlib, os, pathlib, signal, sys
# These go by the platform's name.
import asyncio, multiprocessing.pool, subprocess, typer._click._termui_impl
sys.modules.update(dict.fromkeys("fcntl termios tty pty pwd grp resource".split()))
for name in "SIGHUP SIGQUIT SIGWINCH SIGTSTP SIGCONT SIGKILL SIGALRM SIGPIPE".split():
    delattr(signal, name)
del os.fork, os.setsid, os.openpty
for path in pathlib.Path().glob("[gtscm]*/**/*.py"):
    name = ".".join(path.with_suffix("").parts)
    is_driver = path.stem in ("posix", "windows")
    exempt = "tests", "scripts.check_words", "scripts.tour", "tui.__main__", "tui.server"
    if not is_driver and not name.startswith(exempt):
        importlib.import_module(name)
import tui.app, tui.cli
tui.app.Arcade.get_driver_class = lambda self: None
sys.argv[1:] = "play sneak-ops --seed 1 --headless".split()
tui.cli.main()
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="there is no POSIX to take away")
def test_nothing_but_the_server_needs_posix_to_start():
    screen = subprocess.check_output([sys.executable, "-c", WITHOUT_POSIX], text=True)
    assert "Oxygen" in screen
