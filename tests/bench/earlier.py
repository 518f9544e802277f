"""`python -m tests.bench.earlier COMMIT GAME A B [FLAG...]`: today's bot A against that commit's B.

The flags are those of `match`.
"""

import shlex
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
ADAPTER = Path("tests", "bench", "earlier_bot.py")


def check_out(commit, folder):
    archive = folder / "source.zip"
    subprocess.run(["git", "archive", "--output", archive, commit], cwd=ROOT, check=True)
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder / "source")
    return folder / "source"


def as_outside_bot(checkout, level):
    adapter = next(it / ADAPTER for it in (checkout, ROOT) if (it / ADAPTER).exists())
    return "exec:" + shlex.join([sys.executable, str(adapter), str(checkout), level])


def match_command(checkout, game_id, ours, theirs, *flags):
    theirs = as_outside_bot(checkout, theirs)
    return [
        sys.executable,
        "-m",
        "tui",
        game_id,
        "match",
        ours,
        theirs,
        "--move-seconds",
        "60",
        *flags,
    ]


if __name__ == "__main__":
    if len(sys.argv) < 5:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(
            subprocess.call(match_command(check_out(sys.argv[1], Path(scratch)), *sys.argv[2:]))
        )
