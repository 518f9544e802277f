import pytest

from chunks.chunk import FINAL_TIER
from chunks.gauntlet import gauntlet
from games import open_run
from games.engine.game import BadOption, IllegalAction
from games.engine.log import MAX_TICKS
from games.sneak_ops.checkpoints import RETRY, die
from games.sneak_ops.gauntlet import CHUNKS_REMEMBERED
from games.sneak_ops.marks import is_graded
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.solver import solve_chunk
from games.sneak_ops.tracker import CareerTracker
from tests.support.missions import daily_run
from tests.support.playing import TODAY, new_run


def gauntlet_run(**options):
    return new_run("sneak-ops", level="gauntlet", **options)


@pytest.mark.parametrize("seed", [0, 7, 2**63 - 1])
def test_tiers_rise_to_the_finals_and_no_recording_is_long_enough_to_reach_the_end(seed):
    chunks = gauntlet(1, seed).chunks
    rooms = list(filter(is_graded, chunks))
    tiers = [room.tier for room in rooms]
    assert tiers[:18] == [0] * 3 + [1] * 3 + [2] * 6 + [3] * 6
    assert tiers[18:24] == [3, 3, FINAL_TIER] * 2
    assert len({room.id for room in rooms[:40]}) == 40
    assert sum(chunk.height for chunk in chunks) > MAX_TICKS // BEAT


def test_each_seed_deals_its_own_rooms():
    assert len({tuple(it.id for it in gauntlet(1, seed).chunks[:9]) for seed in range(5)}) == 5


def test_there_is_one_life_and_it_is_ranked_by_pace():
    run = gauntlet_run(pace="turns")
    assert RETRY not in run.legal_actions()
    with pytest.raises(IllegalAction, match="one life"):
        run.act(RETRY)
    die(run.state, "gas")
    run.advance_to(run.state.numbers.death_time)
    assert (run.status.outcome, run.status.table, run.unranked) == ("lost", "gauntlet turns", None)


def test_a_chosen_seed_is_unranked_and_a_date_is_refused():
    assert gauntlet_run(ranked=False).unranked == "chosen seed"
    with pytest.raises(BadOption, match="a date and level"):
        daily_run(level="gauntlet")


@pytest.mark.slow
def test_a_long_run_keeps_its_score_and_a_small_state_and_plays_again_exactly(profile):
    run, store = gauntlet_run(), CareerStore(profile)
    mission = run.view()
    while run.state.rooms_cleared < 26:
        solve_chunk(run)
    behind = mission.level.chunks[: mission.here]
    assert (run.status.score, run.status.progress) == (
        sum(it.disk_count for it in behind),
        "room 27",
    )
    assert len(run.state.crossings) <= CHUNKS_REMEMBERED
    assert len(run.state.taken) < run.status.score
    assert open_run(run.setup, run.log, run.tick).state == run.state
    CareerTracker(store, run.setup, mission, TODAY).commit(TODAY)
    assert store.career().achievements == ["thin-ice", "iron-nerve"]
