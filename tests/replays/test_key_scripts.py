"""Each key script here plays from the home screen on an empty profile, and checks as it goes."""

import json
from pathlib import Path

import pytest

from games.sneak_ops.progress import CareerStore
from tests.support.cut_off import no_text_is_cut_off  # noqa: F401

pytestmark = pytest.mark.slow

LONGEST = {"once_a_pawn_by_mouse", "once_a_pawn_review_by_mouse"}
SCRIPTS = [
    pytest.param(path, marks=[pytest.mark.exhaustive] if path.stem in LONGEST else [])
    for path in sorted(Path(__file__).parent.glob("*.keys"))
]


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_the_script_plays_and_its_recording_verifies(script, glyphcade, tmp_path):
    played = glyphcade("play", "--keys", script, "--headless", "--json", "--record", tmp_path / "r")
    assert (played.code, played.err) == (0, "")
    verified = glyphcade("replay", tmp_path / "r", "--verify", "--json")
    assert json.loads(verified.out)["digest"] == json.loads(played.out)["digest"]


def test_a_career_goes_on_from_one_day_to_the_next(glyphcade, monkeypatch, profile):
    for name, today in (("first_day", "2026-03-14"), ("next_day", "2026-03-15")):
        monkeypatch.setenv("GLYPHCADE_TODAY", today)
        played = glyphcade(
            "play", "--keys", Path(__file__).parent / "career" / f"{name}.keys", "--headless"
        )
        assert (played.code, played.err) == (0, ""), played.out
    career = CareerStore(profile).career()
    assert career.skin == career.skins[1]
