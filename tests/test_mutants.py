"""A short run of what `python -m tests.bench mutants` does at length."""

import pytest

from chunks.library import shipped_source
from chunks.variants import built_from, read_overlays
from tests.support.mutants import COSTLY, READERS, try_mutants
from textfiles.text import BadFile

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", READERS)
def test_a_mutant_is_read_well_or_refused_plainly(name, tmp_path):
    count = 8 if name in COSTLY else 40
    refused = try_mutants(name, range(count), tmp_path).refused
    assert refused > 0 or name == "terminal input"
    assert refused < count or name in COSTLY


@pytest.mark.parametrize(
    ("overlay", "cause"),
    [
        ("later = { lasers = inf }", "must be at most"),
        ("disks = [[11, 2]]", "outside this map"),
        ("disks = [[-1, 2]]", "outside this map"),
        (f"patrols = {['a'] * 40}", "one patrol for each guard"),
    ],
)
def test_an_overlay_that_does_not_fit_its_room_is_refused(overlay, cause, write):
    with pytest.raises(BadFile, match=cause):
        read = read_overlays(write("overlays.toml", f"[b]\n{overlay}"))
        built_from(shipped_source("rooms", "airlock"), read["b"])


def test_a_profiles_keys_are_checked_also_among_its_other_settings(glyphcade, write):
    text = """glyphcade_profile = 2\nname = "a"\n[other_settings]\nkeys = '{"up": ["u0"]}'\n[end]"""
    code, _, err = glyphcade("profile", "import", write("me.toml", text))
    assert code == 2 and "line 4: 'u0' is not the name of a key" in err
