"""A release's key scripts play the same games in every later one."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

SCRIPTS = {
    results.with_name(name): expected
    for results in sorted(Path(__file__).parent.glob("*/keys/results.json"))
    for name, expected in json.loads(results.read_bytes()).items()
}


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_it_plays_the_game_that_it_did(script, glyphcade):
    expected = dict(SCRIPTS[script])
    played = glyphcade("play", *expected.pop("arguments"), "--keys", script, "--headless", "--json")
    assert (played.code, played.err) == (0, "")
    assert {key: json.loads(played.out)[key] for key in expected} == expected
