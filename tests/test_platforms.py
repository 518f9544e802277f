"""Glyphcade among other people's files, and on other systems."""

import os
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from glyphcade import _shadowing
from tests.support.traps import CHECKOUT, installed_command, lay_traps

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
PACKAGES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]


def python(*arguments, folder):
    environment = os.environ | {"PYTHONPATH": str(CHECKOUT)}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.slow
def test_a_matchs_workers_import_nothing_from_the_working_folder(tmp_path):
    sprung, match = lay_traps(tmp_path), ["espionage", "match", "random", "random", "--games", "2"]
    printed = subprocess.check_output(
        [*installed_command(tmp_path), *match], cwd=tmp_path, timeout=60
    )
    assert b"of 2" in printed and not sprung.exists()


def test_python_dash_m_imports_no_game_from_the_working_folder(tmp_path):
    sprung = lay_traps(tmp_path)
    (tmp_path / "tui.py").unlink()  # This one is what `-m tui` would be asking for.
    assert python("-m", "tui", "parasites", "cave", folder=tmp_path).returncode == 0
    assert not sprung.exists()


@pytest.mark.parametrize("own", ["games.py", "maps.py", "saves/__init__.py"])
def test_import_names_the_module_that_hides_one_of_ours(own, tmp_path):
    (tmp_path / own).parent.mkdir(exist_ok=True)
    (tmp_path / own).write_text("print('imported')")
    ran = python("-c", "import glyphcade", folder=tmp_path)
    hider = own.partition("/")[0]
    words = f"{hider} hides Glyphcade's own package '{hider.removesuffix('.py')}'; rename it\n"
    assert ran.stderr.endswith(words) and ran.stdout == ""


def test_a_folder_of_data_hides_nothing_and_every_package_is_watched(tmp_path):
    (tmp_path / "maps").mkdir()
    assert python("-c", "import glyphcade", folder=tmp_path).stderr == ""
    assert {"glyphcade", *_shadowing.PACKAGES} == set(PACKAGES)


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_only_linux_installs_what_the_server_needs(platform):
    needs = map(Requirement, PROJECT["project"]["dependencies"])
    names = [
        it.name for it in needs if not it.marker or it.marker.evaluate({"sys_platform": platform})
    ]
    servers = {"aiohttp", "asyncssh", "jinja2", "textual-serve"}
    assert servers & set(names) == (servers if platform == "linux" else set())


def test_without_linux_serve_says_so_and_admin_still_works(glyphcade, monkeypatch):
    assert glyphcade("admin", "players").code == 0
    monkeypatch.setitem(sys.modules, "asyncssh", None)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert glyphcade("serve") == (2, "", "glyphcade: the server needs Linux\n")
    assert glyphcade("admin", "players").code == 0


@pytest.mark.skipif(sys.platform == "win32", reason="it needs sh")
def test_the_shell_starts_no_python_until_the_recipe_changes(tmp_path):
    shutil.copytree(CHECKOUT / "scripts", tmp_path / "scripts")
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(CHECKOUT / name, tmp_path)
    (tmp_path / ".venv" / "bin").mkdir(parents=True)
    (tmp_path / ".venv" / "bin" / "python").symlink_to(sys.executable)
    mark_ready = "from prepare import *; (VENV / 'ready').write_bytes(recipe())"
    assert python("-c", mark_ready, folder=tmp_path / "scripts").stderr == ""

    def needs_python(*arguments):
        command = ["sh", tmp_path / "scripts" / "prepare", *arguments]
        ran = subprocess.run(command, env=os.environ | {"PYTHON": "false"}, capture_output=True)
        return b"needs Python" in ran.stderr

    assert not needs_python() and needs_python("dev")
    (tmp_path / "constraints.txt").write_text("rich==1")
    assert needs_python()


@pytest.mark.skipif(sys.platform == "win32", reason="it needs sh")
@pytest.mark.parametrize(
    ("arguments", "database", "extra"),
    [
        ("serve", "", ""),
        ("serve --database postgresql:///a", "", "postgres"),
        ("admin --database=postgresql:///a status", "", "postgres"),
        ("admin copy postgresql:///a", "", "postgres"),
        ("serve", "postgresql:///a", "postgres"),
    ],
)
def test_play_installs_the_driver_only_when_it_is_asked_for(tmp_path, arguments, database, extra):
    shutil.copy(CHECKOUT / "play", tmp_path)
    (tmp_path / "scripts").mkdir()
    (tmp_path / "scripts" / "prepare").write_text('echo "$*"; exit 3')
    environment = os.environ | {"GLYPHCADE_DATABASE": database}
    command = ["sh", tmp_path / "play", *arguments.split()]
    assert subprocess.run(command, env=environment, capture_output=True).stdout == (
        f"{extra}\n".encode()
    )


def test_the_batch_file_has_the_line_ends_that_cmd_needs():
    batch = (CHECKOUT / "play.cmd").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n") > 0
