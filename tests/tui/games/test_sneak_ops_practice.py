import pytest

from chunks.library import room_ids
from games.engine.game import BadOption
from games.sneak_ops.career import Badge, Save
from games.sneak_ops.marks import ALL_MARKS, Marks
from games.sneak_ops.practice import open_rooms, rooms_met, rooms_on
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.records import RoomBest
from games.sneak_ops.solver import solve, solve_chunk
from games.sneak_ops.tracker import CareerTracker
from tests.support.careers import nearly_finished, room_run
from tests.support.dailies import YESTERDAY, begin
from tests.support.missions import daily_run
from tests.support.playing import TODAY, Played, resumed
from tui.games.sneak_ops import starting
from tui.screens.context import PlayerContext

BROWSER = "choose More; choose Practice rooms"
TODAYS_ROOM = "boardroom"


def meet(profile, *room_ids):
    for room_id in room_ids:
        CareerStore(profile).note_room(RoomBest(room_id))


def finish_today(profile):
    with CareerStore(profile).changing_day(TODAY) as day:
        day.badge = Badge.GOLD


def test_a_room_is_met_on_entering_and_todays_are_withheld_until_the_day_is_finished(profile):
    store, run = CareerStore(profile), daily_run()
    solve_chunk(run)
    CareerTracker(store, run.setup, run.view(), TODAY).commit(TODAY)
    first = run.view().level.chunks[1]
    assert (list(rooms_met(store)), open_rooms(store, TODAY)) == ([first.id], [])
    finish_today(profile)
    assert {room.id for room in open_rooms(store, TODAY)} == rooms_on(TODAY)


@pytest.mark.parametrize(
    ("badge", "saved", "rooms"),
    [(Badge.NONE, None, 0), (Badge.NONE, 12, 2), (Badge.BRONZE, 12, 8), (Badge.STAR, 1, 25)],
)
def test_the_days_of_the_first_release_count_as_far_as_they_got(profile, badge, saved, rooms):
    with CareerStore(profile).changing_day(YESTERDAY) as day:
        day.badge, day.save = badge, saved and Save(saved, [], 0)
    assert len(rooms_met(CareerStore(profile))) == rooms


def test_the_best_crossing_has_the_most_marks_and_then_the_least_time(profile):
    store = CareerStore(profile)
    for won, ticks in ((0, None), (Marks.PAR, 100), (7, 700), (7, 600), (7, 650), (0, None)):
        store.note_room(RoomBest("airlock", int(won), ticks))
    store.note_room(RoomBest("of-a-later-release"))
    assert rooms_met(store) == {"airlock": RoomBest("airlock", 7, 600)}


def test_only_a_room_has_an_instant_retry_and_not_once_it_is_in_the_days_level(profile):
    context = PlayerContext(profile, {})
    assert starting.again(context, daily_run().setup) is None
    assert starting.again(context, room_run("airlock").setup).options["room"] == "airlock"
    with pytest.raises(BadOption, match="today's level"):
        starting.again(context, room_run(TODAYS_ROOM).setup)


@pytest.mark.slow
def test_the_browser_says_how_to_fill_it_and_names_none_of_todays_rooms(profile):
    Played(
        f"{BROWSER}; expect 0 of {len(room_ids())} met; press enter; expect Gauntlet",
        "sneak-ops",
        profile,
    )
    meet(profile, "airlock", TODAYS_ROOM)
    text = Played(f"{BROWSER}; expect practise 1 more room.", "sneak-ops", profile).text
    assert ("Airlock" in text, "Boardroom" in text) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize(
    "steps",
    ["press down enter enter", "press right left down right enter", "click 8 4; click 58 8"],
)
def test_a_room_is_chosen_by_keys_or_by_mouse(profile, steps):
    meet(profile, "airlock", "acid-baths")
    run = Played(f"{BROWSER}; {steps}", "sneak-ops", profile).run
    assert (run.setup.options["room"], run.unranked) == ("airlock", "practice room")


@pytest.mark.slow
def test_a_practice_run_ends_at_the_exit_is_kept_and_is_tried_again_with_one_key(profile):
    meet(profile, "airlock")
    solved = solve(room_run("airlock"))
    played = resumed("wait 2; expect Flawless; press t", nearly_finished(solved), profile)
    best = RoomBest("airlock", ALL_MARKS.value, solved.state.crossings[1].ticks)
    store = CareerStore(profile)
    assert (store.rooms()["airlock"], store.room_run("airlock").result) == (best, best)
    assert (played.run.tick, played.run.setup.options) == (0, solved.setup.options)
    Played(f"{BROWSER}; expect 16.8 s ◆▣»", "sneak-ops", profile)


@pytest.mark.slow
def test_giving_up_a_room_leads_back_to_it_in_the_browser(profile):
    meet(profile, "airlock", "acid-baths")
    script = "press p; choose Give up; choose Give up; expect ▸ Airlock"
    assert f"2 of {len(room_ids())} met" in Played(script, room_run("airlock").setup, profile).text


@pytest.mark.slow
def test_the_solver_in_one_of_todays_rooms_spoils_today_and_in_any_other_does_not(profile):
    finish_today(profile)
    meet(profile, "airlock")
    watch = BROWSER + "; choose {}; choose Watch the solver"
    Played(watch.format("Airlock") + "; expect Speed", "sneak-ops", profile)
    assert profile.spoiled.all() == []
    Played(watch.format("Boardroom") + "; choose Watch anyway; expect Speed", "sneak-ops", profile)
    assert [it.date for it in profile.spoiled.all()] == [TODAY]


@pytest.mark.slow
def test_the_solver_asks_about_a_ranked_try_that_is_left_from_yesterday(profile):
    begin(profile, "sneak-ops", YESTERDAY)
    meet(profile, min(rooms_on(YESTERDAY) - rooms_on(TODAY)))
    asking = f"expect Spoil this daily?; expect {YESTERDAY}"
    Played(f"{BROWSER}; choose Watch the solver; {asking}", "sneak-ops", profile)
    Played(
        f"choose Calendar; press left enter; choose Watch the ghost; {asking}", "sneak-ops", profile
    )
    assert profile.spoiled.all() == []
