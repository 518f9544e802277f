import tomllib

import pytest

from chunks.chunk import FINAL_TIER
from chunks.generator import GENERATORS
from chunks.library import shipped, shipped_paths
from chunks.likeness import pairs_too_alike
from chunks.reader import chunk_from, read_source
from chunks.review import faults_in_design, faults_in_play
from games.sneak_ops.inspection import at_threshold
from games.sneak_ops.solver import play_beat, solve_chunk
from tests.replays.renew import BEAT_MARKS, ROUTES
from tests.support.missions import shipped_rooms
from tests.support.playing import TODAY

STORED = tomllib.loads(ROUTES.read_text())
ROOMS = [shipped("rooms", path.stem) for path in shipped_rooms()]


@pytest.mark.slow
@pytest.mark.parametrize("path", shipped_paths(), ids=lambda path: path.stem)
def test_it_passes_review_and_its_stored_route_is_a_ghosts(path):
    source = read_source(path)
    chunk = chunk_from(source)
    assert chunk.idea
    assert [*faults_in_play(chunk, source), *faults_in_design(chunk, source)] == []
    if chunk.kind not in ("start", "extraction"):
        run = at_threshold(source.text, TODAY)
        if chunk.route:
            solve_chunk(run)
        for mark in "" if chunk.route else "".join(STORED[chunk.id].split()):
            play_beat(run, BEAT_MARKS[mark])
        assert (run.view().here, run.state.alerts, len(run.state.taken)) == (2, 0, chunk.disk_count)


def listed_by(generator):
    places = {
        (tier, kind): ids
        for tier, pools in enumerate(generator.tiers)
        for kind, ids in pools.items()
    }
    finals = [(FINAL_TIER, shipped("rooms", it).mechanic, it) for it in generator.all_finals]
    return sorted([*((*place, it) for place, ids in places.items() for it in ids), *finals])


@pytest.mark.parametrize("version", GENERATORS)
def test_each_generator_names_every_room_of_its_rules_once_and_where_it_belongs(version):
    rooms = [(room.tier, room.mechanic, room.id) for room in ROOMS if room.rules <= version]
    assert (listed_by(GENERATORS[version]), len(rooms)) == (sorted(rooms), 100 * version)


@pytest.mark.slow
def test_no_two_are_alike():
    assert len({chunk.name for chunk in ROOMS}) == len(ROOMS)
    assert list(pairs_too_alike(ROOMS)) == []
