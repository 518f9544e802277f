import pytest
from hypothesis import given
from hypothesis import strategies as st

from chunks.source import ChunkSource
from games.sneak_ops.inspection import at_threshold, inspect
from games.sneak_ops.reckless import rate
from games.sneak_ops.solver import solve
from tests.support.missions import chunk_text, daily_run, shipped_rooms
from tests.support.playing import TODAY

TUTORIAL = 'type = "tutorial"'
STARE = '[[guard]]; route = "a"; wait = "a"; facing = "right"'


def inspected(picture, tables="", head=TUTORIAL):
    return inspect(ChunkSource("room", chunk_text(picture, tables, head)), TODAY)


@pytest.mark.slow
@given(
    st.sampled_from([path for path in shipped_rooms() if "final" not in path.read_text()]),
    st.integers(0, 999),
)
def test_a_chunk_is_winnable_whenever_the_player_arrives(path, dawdle):
    run = at_threshold(path.read_text(), TODAY)
    run.advance_to(run.tick + dawdle)
    state = solve(run).state
    assert (state.outcome, state.alerts, len(state.taken)) == (
        "won",
        0,
        run.view().level.disk_count,
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("picture", "tables", "fault"),
    [
        ("$# ## .", "", "line 5, column 2: this disk cannot be reached at all"),
        ("######### .", "", "line 4, column 6: the exit cannot be reached at all"),
        (". . . a.$ . . .", STARE, "line 8, column 4: this disk cannot be reached unseen"),
        (
            ". ####.#### ...#.#### ...#.#### #A##.#### .",
            "",
            "line 8, column 3: a player can be shut in",
        ),
        (". #A#####A# .$..#..$. #A#####A# .", "", "no way was found to take them all"),
    ],
)
def test_what_cannot_be_ghosted_is_named(picture, tables, fault):
    faults = [str(each) for each in inspected(picture, tables).faults]
    assert faults == [] if fault is None else fault in faults[0]


def test_lasers_with_no_short_common_period_are_refused():
    tables = "[laser.1]; on = 5; off = 2.4; [laser.2]; on = 5; off = 3.2"
    (fault,) = inspected(
        "1---------< . 2---------<", tables, TUTORIAL + '\nmechanic = "laser"'
    ).faults
    assert "common cycle of the timers takes over 48 seconds" in str(fault)


@pytest.mark.slow
def test_the_runner_dies_where_the_brawler_gets_by_and_neither_in_an_empty_room():
    assert inspected(". . .").proof.rating == (0, 0, 0, 0)
    back_turned = '[[guard]]; route = "a"; wait = "a"; facing = "up"'
    picture = ". . . . . . .###.#### .###.#### .###.#### .###a#### ."
    assert inspected(picture, back_turned).proof.rating.brawler_dies == 0
    facing_you = inspected(
        ". .###.#### .###a#### .###.#### .###.#### .###.#### .###.#### .###.#### .",
        back_turned.replace("up", "down"),
    )
    assert facing_you.proof.rating == (1, 1, 1, 1)


@pytest.mark.slow
def test_a_whole_day_is_ghosted_in_five_to_twelve_minutes():
    run = solve(daily_run())
    assert (run.status.outcome, run.state.alerts, run.status.score) == (
        "won",
        0,
        run.view().level.disk_count,
    )
    assert 5 <= run.tick / 30 / 60 <= 12
    assert run.state.save.checkpoint == 1


def test_only_the_greedy_bot_dies_for_a_disk_under_a_guards_nose():
    guard = STARE.replace("right", "down")
    picture = "a## $## .## .## .## .## .## . ."
    rating = rate(at_threshold(chunk_text(picture, guard, TUTORIAL), TODAY))
    assert (rating.runner_dies, rating.collector_dies) == (0, 1)
