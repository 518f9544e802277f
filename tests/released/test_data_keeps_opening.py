"""Each folder here is what a release stored. Never change one: write a migration."""

import shutil
from pathlib import Path

import pytest

from chunks.codes import room_in
from chunks.draft import read_draft
from saves.profile import open_local_profile
from saves.recordings import read_recording
from saves.sqlite import FILE_NAME
from saves.transfer.importing import import_profile
from tests.released.contents import (
    assert_holds,
    contents_of,
    held_by,
    result_of,
    servers_part_of,
)
from tests.released.names import public_names
from tui.games.registry import find_bad_keys

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/contents.json"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@pytest.mark.slow
def test_its_store_opens_whole_with_and_without_its_cached_states(release, tmp_path):
    shutil.copy(release / FILE_NAME, tmp_path)
    profile = open_local_profile(tmp_path)
    assert_holds(contents_of(profile), release, "profile")
    assert_holds(servers_part_of(profile.database), release, "server")
    profile.database.execute("UPDATE suspended SET state = NULL")
    assert_holds(contents_of(profile), release, "profile")


@pytest.mark.slow
def test_its_export_imports_whole(release, profile):
    import_profile(profile, release / "profile.toml", find_bad_keys)
    assert_holds(contents_of(profile), release, "profile")


@pytest.mark.slow
def test_its_recordings_play_as_they_did(release):
    results = {
        path.name: result_of(read_recording(path).play()) for path in release.glob("*.jsonl")
    }
    assert_holds(results, release, "recordings")


def test_its_room_codes_give_the_same_rooms(release):
    codes = held_by(release).get("room codes", {})
    assert [room_in(code) for code in codes] == list(map(read_draft, codes.values()))


def test_its_names_commands_and_flags_are_all_still_there(release):
    assert set(held_by(release).get("names", ())) <= set(public_names())
