"""Each key script here plays from the home screen on an empty profile, and checks as it goes."""

import json
from pathlib import Path

import pytest

SCRIPTS = sorted(Path(__file__).parent.glob("*.keys"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_the_script_plays_and_its_recording_verifies(script, glyphcade, tmp_path):
    played = glyphcade("play", "--keys", script, "--headless", "--json", "--record", tmp_path / "r")
    assert (played.code, played.err) == (0, "")
    verified = glyphcade("replay", tmp_path / "r", "--verify", "--json")
    assert json.loads(verified.out)["digest"] == json.loads(played.out)["digest"]
