import random

import pytest
from msgspec.structs import replace

from chunks import chunk as marks
from chunks.chunk import WIDTH
from chunks.library import room_ids, shipped
from chunks.variants import MIRRORED, ORIGINAL, mirror_image, overlays_of, variant_of
from games.engine.log import Move
from games.sneak_ops.marks import ALL_MARKS, marks_won
from games.sneak_ops.proofs import cases_of, faults_in_variants, variant_threshold
from games.sneak_ops.search import hazards_by_beat
from games.sneak_ops.solver import solve_chunk, wait_for_period
from games.sneak_ops.tiles import points_of
from games.sneak_ops.timetable import stage_of
from scripts.variants import LEAST_NEW, new_share

CASES = [(room, *case) for room in room_ids() for case in cases_of(room)]
OVERLAYS = [(room, name) for room in room_ids() for name in overlays_of(room) if name != ORIGINAL]


def sample(items, count):
    return random.Random(18).sample(items, count)


def tiles_of_ghost(room, name):
    run = variant_threshold(room, name)
    wait_for_period(run)
    ghost, tiles = run.copy(), set()
    solve_chunk(ghost)
    for move in (entry for entry in ghost.log if isinstance(entry, Move)):
        run.follow(move)
        tiles.add(run.view().level.local(1, run.state.player.at))
    return tiles


@pytest.mark.slow
@pytest.mark.parametrize(("room", "name", "twist"), sample(CASES, 30))
def test_a_ghost_wins_all_three_marks_in_a_sample_of_the_variants(room, name, twist):
    run = variant_threshold(room, name, twist)
    solve_chunk(run)
    assert (run.state.alerts, marks_won(run.view(), 1)) == (0, ALL_MARKS)


@pytest.mark.slow
@pytest.mark.parametrize(("room", "name"), sample(OVERLAYS, 6))
def test_a_variants_route_leaves_the_originals_for_a_third_of_its_tiles(room, name):
    assert new_share(tiles_of_ghost(room, name), tiles_of_ghost(room, ORIGINAL)) >= LEAST_NEW - 0.02


@pytest.mark.slow
def test_an_overlay_moves_only_disks_patrols_and_timers():
    bare = str.maketrans(dict.fromkeys(marks.DISK + marks.POINTS + marks.GAS, marks.FLOOR))

    def fixed(chunk):
        guards = [(len(it.waypoints), it.immune, it.kind, it.has_card) for it in chunk.patrols]
        rows = [row.translate(bare) for row in chunk.rows]
        return rows, chunk.gas, chunk.disk_count, chunk.switches, guards, bool(chunk.route)

    for room, name in OVERLAYS:
        assert fixed(variant_of(room, name)) == fixed(shipped("rooms", room)), (room, name)


@pytest.mark.parametrize("room", sample(room_ids(), 8))
def test_a_mirror_image_is_watched_exactly_as_its_room_is(room):
    chunk, image = (variant_of(room, ORIGINAL + side) for side in ("", MIRRORED))
    watched, reflected = (
        [set(points_of(it.watched)) for it in hazards_by_beat(stage_of(each, 2))]
        for each in (chunk, image)
    )
    assert [{(WIDTH - 1 - x, y) for x, y in beat} for beat in reflected] == watched
    back = replace(mirror_image(image), variant=chunk.variant)
    assert all(getattr(back, name) == getattr(chunk, name) for name in chunk.__struct_fields__)


def test_a_variant_that_cannot_be_crossed_is_named(monkeypatch):
    room = next(it for it in room_ids() if shipped("rooms", it).route)
    broken = {"z": replace(overlays_of(room)[ORIGINAL], route="wait", twists=[])}
    for module in ("chunks.variants", "games.sneak_ops.proofs"):
        monkeypatch.setattr(f"{module}.overlays_of", lambda _: broken)
    assert list(faults_in_variants(room)) == [
        f"in variant {name}, the route leaves this disk behind" for name in ("z", "z-mirrored")
    ]
