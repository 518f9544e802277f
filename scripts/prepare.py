"""Makes .venv ready for ./play and play.cmd, with an extra if one is named, as ./check does."""

import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LOG = VENV / "install.log"
FAILED = 2
EXTRAS = {"": "", "dev": "test tools and ", "postgres": "PostgreSQL driver and "}


def recipe() -> bytes:
    """Gather what the environment is made from. It does not survive a move, so the path counts."""
    files = ((CHECKOUT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return os.fsencode(CHECKOUT) + b"\n" + b"".join(files)


def is_ready(mark: Path) -> bool:
    return PYTHON.exists() and mark.exists() and mark.read_bytes() == recipe()


def say(words: str) -> None:
    print(words, file=sys.stderr, flush=True)


def make_environment() -> None:
    if PYTHON.exists():
        say("Glyphcade has changed or moved, so its Python environment is being made again...")
    else:
        say("Making a Python environment in .venv...")
    command = [sys.executable, "-m", "venv", "--clear", str(VENV)]
    if subprocess.call(command, cwd=CHECKOUT, stdout=sys.stderr):
        sys.exit(FAILED)


def install(extra: str) -> None:
    say(f"Installing Glyphcade and its {EXTRAS[extra]}libraries (about a minute)...")
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    # The checks import few of the installed modules, so they do not wait for pip to compile them.
    project = ["--no-compile"] * (extra == "dev") + ["--editable", f".[{extra}]" if extra else "."]
    command = [*pip, "--constraint", "constraints.txt", *project]
    with LOG.open("wb") as log:
        failed = subprocess.call(
            command, cwd=CHECKOUT, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
    if failed:
        say("\n".join(LOG.read_text(errors="replace").splitlines()[-20:]))
        say(f"Installing failed. The whole log is in {LOG.relative_to(CHECKOUT)}.")
        sys.exit(FAILED)


def prepare(extra: str) -> None:
    to_play = VENV / "ready"
    wanted = VENV / f"ready-{extra}" if extra else to_play
    if is_ready(wanted):
        return
    if not is_ready(to_play):
        make_environment()
    install(extra)
    for mark in (to_play, wanted):
        mark.write_bytes(recipe())


if __name__ == "__main__":
    prepare("".join(sys.argv[1:2]))
