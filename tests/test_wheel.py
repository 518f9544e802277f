import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from games import GAME_IDS

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[1]


@pytest.mark.skipif(sys.platform == "win32", reason="its command is an .exe there")
def test_the_wheel_plays_every_game_outside_the_checkout(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    offline = ["--no-deps", "--no-index"]
    subprocess.run(
        [*pip, "wheel", *offline, "--no-build-isolation", "-w", tmp_path, CHECKOUT], check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([*pip, "install", *offline, "--target", tmp_path / "site", wheel], check=True)

    pages = [it for it in (CHECKOUT / "tui" / "server" / "web").glob("*/*") if it.suffix != ".pyc"]
    assert pages and all((tmp_path / "site" / it.relative_to(CHECKOUT)).exists() for it in pages)

    # -S keeps out the .pth file that points at the checkout; the libraries are lent by path.
    path = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])

    def glyphcade(*arguments):
        command = [sys.executable, "-S", tmp_path / "site" / "bin" / "glyphcade", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": path})

    assert glyphcade("--version").startswith(b"glyphcade 0.")
    for game_id in GAME_IDS:
        played = json.loads(glyphcade("play", game_id, "--seed", "1", "--headless", "--json"))
        assert (played["game"], len(played["screen"])) == (game_id, 24)


def test_the_home_screen_does_without_the_heavy_libraries():
    open_home = "from tui.cli import main\ntry: main()\nfinally: print(*__import__('sys').modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", open_home, "play", "--headless"], text=True
    )
    assert {"textual", "numpy", "tcod", "pydantic"} & set(loaded.split()) == {"textual"}
    assert not {"textual.command", "textual.canvas"} & set(loaded.split())
