import gc
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from saves.profile import open_local_profile
from tests.support.playing import TODAY
from tui.cli.commands import obey_arguments
from tui.cli.errors import reporting_errors

# Only Linux has the server, and asyncssh.
collect_ignore = [] if sys.platform == "linux" else ["server"]
pytest_plugins = ["tests.support.stores"]
if sys.platform == "win32":
    collect_ignore.append("tui/test_real_terminal.py")
    pytest_plugins.append("tests.support.without_pty")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real data folder, date, terminal or sound device."""
    monkeypatch.setenv("GLYPHCADE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("GLYPHCADE_TODAY", TODAY.isoformat())
    monkeypatch.setenv("SDL_AUDIO_DRIVER", "absent")
    for name in ("GLYPHCADE_DATABASE", "NO_COLOR", "SSH_CONNECTION", "STY", "TMUX"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture
def profile(home):
    profile = open_local_profile(home)
    yield profile
    profile.database.close()


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def glyphcade(capsys, monkeypatch):
    """Runs the command in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["glyphcade", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending, reporting_errors():
            obey_arguments()
        return Result(ending.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def pytest_collection_finish():
    """Sweeping every imported module and collected test again and again slows the whole run."""
    gc.set_threshold(20_000)
