"""docs/adding-a-game.md, followed in a copy of the source."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[1]
NIM = CHECKOUT / "tests" / "sixth_game"
SCRIPT = """
choose Nim
expect Take the last match.
press ?
expect the last wins
press escape
choose New game
expect 14 left
press down
expect 11 left
press p
choose Save and leave
expect Nim
choose Continue
press p right right right
wait 2
expect 1 won at this table
choose Watch the replay
expect Marks
"""


def test_two_packages_and_one_line_make_a_whole_game(tmp_path, write):
    for package in ("tui", "saves", "games", "chunks", "maps", "textfiles"):
        shutil.copytree(CHECKOUT / package, tmp_path / package)
    shutil.copytree(NIM, tmp_path, dirs_exist_ok=True)
    listing = tmp_path / "games" / "__init__.py"
    listing.write_text(
        listing.read_text("utf-8").replace('"nichimoto")', '"nichimoto", "nim")'), "utf-8"
    )

    def python(*arguments):
        ran = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8"
        )
        assert (ran.returncode, ran.stderr) == (0, ""), ran.stdout
        return ran.stdout

    python("-m", "tui", "play", "--headless", "--keys", write("s", SCRIPT), "--record", "nim.jsonl")
    watched = python("-m", "tui", "replay", "nim.jsonl", "--verify", "--json", "--cast", "nim.cast")
    assert json.loads(watched)["outcome"] == "won"
    assert json.loads(python("-m", "tui", "scores", "nim", "--json"))[0]["score"] == 1
    sounds = "from tui.kit.sound.sheets import sheet_of; print(*sheet_of('nim').effects)"
    assert python("-c", sounds) == "Taken\n"


def test_the_page_quotes_the_game_as_it_is():
    source = "".join(path.read_text("utf-8") for path in NIM.rglob("*.py"))
    page = (CHECKOUT / "docs" / "adding-a-game.md").read_text("utf-8")
    quotations = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert quotations and all(quotation in source for quotation in quotations)
