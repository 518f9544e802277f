import msgspec
import pytest

from games.engine.game import BadOption, IllegalAction
from games.sneak_ops import events
from games.sneak_ops import numbers as n
from games.sneak_ops.checkpoints import die, to_continue_from
from games.sneak_ops.timetable import new_room
from tests.support.missions import Trial, daily_run, ghost_until, step_on_checkpoint


def at_checkpoint(disks=0, **options):
    run = daily_run(**options)
    run.state.disks = disks
    step_on_checkpoint(run, 12)
    return run


def test_a_checkpoint_asks_ends_an_alert_and_holds_the_agent_until_answered():
    run = daily_run()
    run.state.alert = 99
    assert {events.AlertEnded(), events.CheckpointReached(12)} <= set(step_on_checkpoint(run, 12))
    with pytest.raises(IllegalAction):
        run.act("step n")
    run.act("skip")
    assert (run.state.save, run.state.reached) == (None, 12)


def test_saving_costs_twenty_disks():
    with pytest.raises(IllegalAction, match="costs 20 disks"):
        at_checkpoint(19).act("save disks")
    run = at_checkpoint(23)
    assert run.act("save disks") == [events.CheckpointSaved(12)]
    assert run.state.disks == run.state.save.disks == 3


def test_a_briefing_saves_for_fifteen_seconds_of_the_missions_time_in_which_nothing_moves():
    run = at_checkpoint(5)
    ticks, clocks = run.state.ticks, [room.clock for room in run.state.rooms]
    run.act("save briefing")
    while run.state.save is None:
        run.advance()
    assert (run.state.ticks - ticks, run.state.disks) == (450, 5)
    assert [room.clock for room in run.state.rooms] == clocks


def test_free_checkpoints_are_a_setting_and_unranked():
    with pytest.raises(IllegalAction, match="not free"):
        at_checkpoint().act("save free")
    run = at_checkpoint(free_checkpoints=True)
    run.act("save free")
    assert (run.state.save.checkpoint, run.setup.unranked) == (12, "free checkpoints")


def test_death_resets_all_within_a_second_but_disks_stay_collected():
    trial = Trial(
        "a..$@ S P########",
        '[[guard]]; route = "a"; facing = "right"; [switch.S]; seconds = 9; opens = "P"',
    )
    trial.room.switches[0] = 999
    trial.play("step w")
    trial.until(lambda: trial.state.deaths)
    assert trial.until(lambda: not trial.state.dying) < 30
    assert (trial.state.player.at, trial.state.disks, trial.state.alert) == (
        trial.level.spawn(None),
        1,
        0,
    )
    assert trial.room == new_room(trial.level.stage(1), 1)


def test_death_returns_to_the_last_checkpoint_that_was_saved():
    run = at_checkpoint(20)
    run.act("save disks")
    step_on_checkpoint(run, 11)
    run.act("skip")
    run.act("retry")
    run.advance_to(run.tick + n.NUMBERS[1].death_time)
    assert run.state.player.at == run.view().level.spawn(12)


def test_continuing_restores_the_disks_taken_since_the_save_and_the_clock_runs_on():
    run = ghost_until(daily_run(free_checkpoints=True), lambda chunk, number: number == 12)
    step_on_checkpoint(run, 12)
    run.act("save free")
    saved = list(run.state.taken)
    ghost_until(run, lambda chunk, number: chunk.kind == "easing")
    again = daily_run(continue_from=msgspec.to_builtins(to_continue_from(run.state))).state
    assert again.taken == saved != run.state.taken
    assert (again.player.at, again.ticks) == (run.view().level.spawn(12), run.state.ticks)


@pytest.mark.parametrize(
    "save", [{"checkpoint": 13}, {"taken": [[0, 0]]}, {"disks": 1}, {"ticks": -1}, {"taken": "all"}]
)
def test_a_forged_checkpoint_is_refused(save):
    with pytest.raises(BadOption):
        daily_run(continue_from={"checkpoint": 3, "taken": [], "disks": 0} | save)


@pytest.mark.parametrize(
    ("seconds_between_deaths", "tips"),
    [(5, [12, 24]), (20, [4, 8, 12, 16, 20, 24]), (70, list(range(2, 25, 2)))],
)
def test_a_tip_needs_a_minute_and_four_deaths_or_else_two_minutes(seconds_between_deaths, tips):
    run, due = daily_run(), []
    for death in range(1, 25):
        run.state.ticks += seconds_between_deaths * 30 - n.NUMBERS[1].death_time
        die(run.state, "laser")
        *_, (respawned,) = (run.advance() for _ in range(n.NUMBERS[1].death_time))
        due += [death] * (respawned.tip == "laser")
    assert due == tips


def test_far_chunks_sleep():
    run = daily_run()
    step_on_checkpoint(run, 6)
    awake = [room.index for room in run.state.rooms]
    assert run.view().here in awake
    assert len(awake) <= 5
