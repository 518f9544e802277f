import asyncio

import pytest
from msgspec.structs import replace

from games.sneak_ops.progress import CareerStore
from games.sneak_ops.records import Moves, Rival
from games.sneak_ops.solver import solve, solve_chunk
from games.sneak_ops.tracker import CareerTracker
from saves.recordings import Recording, write_recording
from tests.support.careers import finish_today, room_run
from tests.support.dailies import YESTERDAY, begin, rival
from tests.support.missions import daily_run
from tests.support.playing import TODAY, Played, new_run
from tui.app import Arcade
from tui.games.sneak_ops.race_menu import start_race
from tui.games.sneak_ops.racing import Race
from tui.screens.context import PlayerContext

pytestmark = pytest.mark.slow

RACE = "choose Calendar; press enter; choose Race a ghost"


def context_in(profile, run, scripted=True):
    context = PlayerContext(profile, {}, scripted=scripted)
    context.slot = profile.suspended.begin(run)
    return context


def assert_races_the_solver(context):
    """The ghost must be just where the solver is, as the player stands still."""
    run, solver = context.slot.run, daily_run()
    race = Race(context, run)
    for _ in range(3):
        solve_chunk(solver)
        run.advance_to(solver.tick)
        assert race.rival().at == solver.state.player.at


def test_the_lead_is_on_your_best_run_even_when_no_ghost_is_shown(profile):
    run = daily_run()
    assert Race(context_in(profile, run), run).lead() is None
    finish_today(profile)
    race = Race(context_in(profile, run), run)
    solve_chunk(run)
    solve_chunk(run)
    assert (race.lead(), race.rival()) == (0, None)
    run.advance_to(run.tick + 900)
    solve_chunk(run)
    assert race.lead() < -600


def test_your_own_ghost_spoils_nothing_and_is_still_there_after_a_suspension(profile):
    finish_today(profile)
    played = Played(f"{RACE}; expect 193 disks, 6:59; choose Your best run", "sneak-ops", profile)
    assert (played.run.unranked, profile.spoiled.all()) == (None, [])
    assert_races_the_solver(Played("choose Continue", "sneak-ops", profile).context)


@pytest.mark.parametrize("whom", ["kit", "The solver"])
def test_anyone_elses_ghost_asks_first_and_then_unranks_the_day(profile, whom):
    finish_today(profile)
    finish_today(rival(profile, "kit"))
    declined = Played(f"{RACE}; choose {whom}; choose Cancel", "sneak-ops", profile)
    assert (declined.run, profile.spoiled.all()) == (None, [])
    played = Played(f"{RACE}; choose {whom}; choose Watch anyway", "sneak-ops", profile)
    assert played.run.unranked == "spoiler watched"
    assert_races_the_solver(played.context)


@pytest.mark.exhaustive
def test_a_file_is_raced_only_if_it_is_a_recording_of_this_level(profile, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    finish_today(profile)
    friends = daily_run()
    friends.advance_to(30)
    write_recording("today", solve(friends))
    write_recording("older", daily_run(YESTERDAY))
    write_recording("cave", new_run("parasites"))

    def race(name, then):
        steps = f"{RACE}; choose A recording; type {name}; press enter; {then}"
        return Played(steps, "sneak-ops", profile)

    assert race("~nobody-here/run", "expect It cannot be raced").run is None
    assert race("older", "expect not a recording of this level").run is None
    assert race("cave", "expect not a recording of this level").run is None
    raced = race("today", "choose Watch anyway").context.slot
    assert CareerStore(profile).rival_in(raced.uid).moves == Moves.of(friends.log, friends.tick)


def test_the_best_run_of_a_room_is_its_ghost_to_the_last_step(profile):
    best, run = solve(room_run("airlock")), room_run("airlock")
    CareerTracker(CareerStore(profile), best.setup, best.view(), TODAY).keep_practice_run(best)
    race = Race(context_in(profile, run), run)
    run.advance_to(best.tick)
    assert race.rival().at == best.state.player.at
    run.advance()
    assert race.rival() is None


def test_a_stored_rival_that_makes_no_sense_is_ignored(profile):
    run = daily_run()
    context, store = context_in(profile, run), CareerStore(profile)
    run.advance_to(60)
    moves = Moves([(0, "fly")], 600)
    for setup in (run.setup, replace(run.setup, options={"level": 3}), new_run().setup):
        store.note_race(context.slot.uid, Rival(setup, moves))
        assert Race(context, run).rival() is None


def test_outside_a_key_script_the_ghost_is_worked_out_in_the_background(profile):
    finish_today(profile)
    run = daily_run()
    solve_chunk(run)
    solve_chunk(run)

    async def leads():
        race = Race(context_in(profile, run, scripted=False), run)
        at_first = race.lead()
        async with asyncio.timeout(20):
            while race.lead() is None:
                await asyncio.sleep(0.01)
        return at_first, race.lead()

    assert asyncio.run(leads()) == (None, 0)


def test_a_race_asks_before_it_ends_a_first_try(profile):
    begin(profile, "sneak-ops")
    arcade = Arcade(PlayerContext(profile, {}), "sneak-ops")

    async def race():
        async with arcade.run_test() as pilot:
            await pilot.pause()
            setup = daily_run().setup
            start_race(arcade.front, setup, Recording("a run", setup, []))
            await pilot.pause()
            return arcade.front.heading

    assert asyncio.run(race()) == "End your first try?"
    assert len(profile.suspended.all()) == 1
