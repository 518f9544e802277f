"""The driver for Windows, in a real console. scripts/windows-tests runs this under Wine."""

import subprocess
import sys

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "win32", reason="for Windows")]


@pytest.mark.parametrize("ending", ["ctrl+q", "ctrl+c", "ctrl+break", "close"])
def test_any_ending_saves_the_game(ending, profile, home, tmp_path):
    command = [sys.executable, "-m", "tests.support.windows_console", ending, tmp_path / "modes"]
    ran = subprocess.run(command, creationflags=subprocess.CREATE_NO_WINDOW, timeout=60)
    assert ran.returncode == 0 and not (home / "crash.log").exists()
    run = profile.suspended.resume(profile.suspended.all()[0]).run
    assert run.status.score > 0 and run.log[0].action == "right"
    if ending != "close":
        before, after = (tmp_path / "modes").read_text().splitlines()
        assert after == before
