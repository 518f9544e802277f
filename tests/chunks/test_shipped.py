import tomllib
from collections import Counter

import pytest

from chunks.chunk import SPECIAL_MECHANICS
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


def test_the_pools_are_full_and_the_generator_names_each_chunk_where_it_belongs():
    wanted = {(tier, "basic"): 6 for tier in range(4)}
    wanted |= {
        (tier, each): 4 if tier < 4 else 3 for tier in range(5) for each in SPECIAL_MECHANICS
    }
    assert Counter((chunk.tier, chunk.mechanic) for chunk in ROOMS) == wanted
    generator = GENERATORS[1]
    for chunk in ROOMS:
        assert chunk.id in (
            generator.finals if chunk.tier == 4 else generator.tiers[chunk.tier][chunk.mechanic]
        )


def test_no_two_are_alike():
    assert len({chunk.name for chunk in ROOMS}) == len(ROOMS)
    assert list(pairs_too_alike(ROOMS)) == []
