from datetime import timedelta

import msgspec
import pytest
from msgspec.structs import replace

from chunks.generator import GENERATORS, training, tutorial
from chunks.library import shipped, shipped_paths
from chunks.pars import par_seconds
from games import open_run
from games.engine.game import GIVE_UP
from games.sneak_ops import events, guards
from games.sneak_ops.checkpoints import PAY_BRIEFING, RETRY, to_continue_from
from games.sneak_ops.devices import camera_cones
from games.sneak_ops.marks import (
    ALL_MARKS,
    Grade,
    Marks,
    grade_for,
    is_graded,
    marks_by_room,
    marks_in_reach,
    marks_won,
    par_of,
)
from games.sneak_ops.numbers import BEAT, BRIEFING_TIME
from games.sneak_ops.pars import work_out_par
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.solver import solve, solve_chunk
from games.sneak_ops.timetable import new_room, stage_of
from games.sneak_ops.tracker import CareerTracker
from tests.support.careers import room_run, solved_day
from tests.support.missions import Trial, daily_run, ghost_until
from tests.support.playing import TODAY, new_run
from tui.games.sneak_ops import starting
from tui.screens.context import PlayerContext

OUT = 5, -1
PAR_SECONDS = 5
SENTRY = '[[guard]]; route = "a"; wait = "a"; facing = "{}"'


@pytest.fixture
def trial(monkeypatch):
    """Makes a room that has a par, and walks the agent onto its threshold."""

    def make(picture, tables=""):
        monkeypatch.setitem(par_seconds(), "chunk", PAR_SECONDS)
        made = Trial(picture, tables)
        made.put((5, made.level.chunks[1].height))
        made.play("step n", BEAT)
        return made

    return make


def ticks_in_room(mission):
    crossing = mission.state.crossings.get(mission.here)
    return crossing.ticks if crossing else 0


def leave(trial):
    (left,) = (it for it in trial.play(OUT, 100) if isinstance(it, events.RoomLeft))
    assert left.marks == marks_won(trial.mission, 1)
    return left.marks


def test_a_room_has_no_marks_until_it_is_left_and_then_all_three(trial):
    room = trial("....$ ....@")
    assert (marks_won(room.mission, 1), marks_in_reach(room.mission)) == (None, ALL_MARKS)
    assert leave(room) == ALL_MARKS
    assert marks_in_reach(room.mission) is None


def test_a_disk_left_behind_costs_its_mark_and_fetching_it_later_is_timed(trial):
    room = trial("$ ....@")
    assert leave(room) == Marks.CLEAN | Marks.PAR
    room.play((5, 1), 4 * BEAT, PAR_SECONDS * 30, (1, 1), 5 * BEAT)
    assert leave(room) == Marks.CLEAN | Marks.DISKS


def test_par_is_lost_on_the_tick_after_it(trial):
    room = trial(". ....@")
    room.until(lambda: Marks.PAR not in marks_in_reach(room.mission))
    assert ticks_in_room(room.mission) == par_of(room.level.chunks[1]) + 1
    assert leave(room) == Marks.CLEAN | Marks.DISKS


def test_being_seen_is_not_clean(trial):
    room = trial(". .a ....@", SENTRY.format("right"))
    assert leave(room) == Marks.DISKS | Marks.PAR
    assert room.state.alerts == 1


def test_a_punch_is_not_clean(trial):
    room = trial(". ...a ....@", SENTRY.format("left"))
    room.play("step n", BEAT, "step nw", 3 * BEAT)
    assert (room.state.has_punched, room.state.alerts) == (True, 0)
    assert Marks.CLEAN not in leave(room)


def test_a_death_is_remembered_on_the_next_try_and_so_is_the_time(trial):
    room = trial(". ....@")
    room.play(60, RETRY, room.state.numbers.death_time)
    room.play((5, 3), 5 * BEAT)
    assert ticks_in_room(room.mission) > 60
    assert Marks.CLEAN not in leave(room)


def test_a_death_beyond_a_room_takes_nothing_from_it(trial):
    room = trial(". ....@")
    leave(room)
    room.play(RETRY, room.state.numbers.death_time, (5, 2), PAR_SECONDS * 60)
    assert (leave(room), room.state.rooms_cleared) == (ALL_MARKS, 1)


def test_the_grades_of_a_day():
    grades = [grade_for(marks, 75).word for marks in (0, 29, 30, 48, 49, 63, 64, 74, 75)]
    assert " ".join(grades) == "Decoy Decoy Thief Thief Agent Agent Shade Shade Ghost"


@pytest.mark.slow
def test_the_solver_is_a_ghost_and_a_first_try_ranks_by_that():
    status = solved_day().status
    assert (status.merit, status.merit_words) == (Grade.GHOST, "Ghost")
    assert daily_run().status.merit is None


@pytest.mark.exhaustive
@pytest.mark.parametrize("days", range(1, 13))
def test_every_mark_can_be_won_on_a_day_with_each_final(days):
    assert set(marks_by_room(solve(daily_run(TODAY + timedelta(days))).view())) == {ALL_MARKS}


@pytest.mark.exhaustive
@pytest.mark.parametrize("days", range(0, 24, 4))
def test_every_mark_can_be_won_on_days_of_generator_2(days):
    run = daily_run(GENERATORS[2].first_day + timedelta(days))
    assert set(marks_by_room(solve(run).view())) == {ALL_MARKS}


def test_every_graded_room_has_a_par_and_nothing_else_has():
    chunks = [shipped(path.parent.name, path.stem) for path in shipped_paths()]
    assert par_seconds().keys() == {chunk.id for chunk in chunks if is_graded(chunk)}


@pytest.mark.parametrize("room_id", ["airlock", "reception", "tick-tock"])
def test_par_comes_from_the_ghost_and_leaves_a_human_a_quarter_more(room_id):
    room, run = shipped("rooms", room_id), solve(room_run(room_id))
    assert work_out_par(room) == par_seconds()[room_id]
    assert run.state.crossings[1].ticks * 1.25 < par_of(room)


def saved_at_the_first_checkpoint(profile):
    """Dies in the first room, saves, dies in the third, and gives up."""
    run = daily_run()
    tracker = CareerTracker(CareerStore(profile), run.setup, run.view(), TODAY)

    def die():
        run.act(RETRY)
        run.advance_to(run.tick + run.state.numbers.death_time)

    solve_chunk(run)
    die()
    ghost_until(run, lambda _, number: number == 12)
    while not run.state.offer:
        run.act("step n")
        run.advance_to(run.tick + BEAT)
    run.act(PAY_BRIEFING)
    tracker.note([event for _ in range(BRIEFING_TIME) for event in run.advance()])
    solve_chunk(run)
    die()
    run.act(GIVE_UP)
    tracker.commit(TODAY)
    return run


@pytest.mark.slow
def test_continuing_from_a_checkpoint_keeps_the_marks_and_the_blots(profile):
    saved_at_the_first_checkpoint(profile)
    day = CareerStore(profile).day(TODAY)
    run = open_run(starting.from_checkpoint(PlayerContext(profile, {}), day))
    ghost_until(run, lambda _, number: number == 11)
    blotted = Marks.DISKS | Marks.PAR
    assert marks_by_room(run.view())[:4] == [blotted, ALL_MARKS, blotted, ALL_MARKS]


@pytest.mark.slow
def test_a_save_of_the_first_release_earns_only_the_marks_that_it_can_show(profile):
    save = to_continue_from(saved_at_the_first_checkpoint(profile).state)
    run = daily_run(continue_from=msgspec.to_builtins(save))
    assert marks_by_room(run.view())[:3] == [Marks.DISKS, Marks.DISKS, Marks(0)]


def smallest_cone(plan):
    """Count the tiles seen by the sentry or fixed camera that sees least."""
    sizes = []
    for chunk in plan.chunks:
        for watcher in (*chunk.patrols, *chunk.cameras):
            alone = replace(
                chunk,
                patrols=tuple(it for it in chunk.patrols if it is watcher),
                cameras=tuple(it for it in chunk.cameras if it is watcher),
            )
            stage = stage_of(alone, 1)
            room = new_room(stage, 0)
            cones = [guards.cone_of(guard, stage) for guard in room.guards]
            sizes.append(sum(cones, camera_cones(stage, room)).bit_count())
    return min(sizes)


def test_everyone_in_the_mended_tutorial_has_something_to_watch():
    assert smallest_cone(tutorial()) <= 1
    assert smallest_cone(training()) >= 4


@pytest.mark.slow
def test_the_mended_tutorial_can_be_ghosted_and_counts_as_the_tutorial(profile):
    run, store = solve(new_run("sneak-ops", level="training")), CareerStore(profile)
    CareerTracker(store, run.setup, run.view(), TODAY).commit(TODAY)
    assert (run.status.merit_words, store.career().tutorial_done) == ("Ghost", True)
