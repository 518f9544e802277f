from datetime import date, timedelta

import pytest

from games.sneak_ops.achievements import ACHIEVEMENTS
from games.sneak_ops.career import (
    AWARDS,
    POINTS,
    POINTS_PER_PRIZE,
    SKINS,
    Badge,
    Career,
    Day,
    streak,
)
from games.sneak_ops.checkpoints import extract
from games.sneak_ops.extras import PRICES
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.solver import solve
from games.sneak_ops.tracker import CareerTracker
from saves.profile import open_local_profile
from saves.transfer.exporting import export_profile
from saves.transfer.importing import import_profile
from tests.support.careers import fill_career, room_run
from tests.support.missions import daily_run, step_on_checkpoint
from tests.support.playing import TODAY, new_run
from tui.games.registry import find_bad_keys
from tui.games.sneak_ops.month import months_later, weeks_of
from tui.games.sneak_ops.skins import WARDROBE
from tui.kit.today import today


class Mission:
    def __init__(self, profile, run=None):
        self.store, self.run = CareerStore(profile), run or daily_run()
        self.tracker = CareerTracker(self.store, self.run.setup, self.run.view(), today())

    def reach(self, number, answer="skip"):
        self.run.state.disks = 20
        self.tracker.note([*step_on_checkpoint(self.run, number), *self.run.act(answer)])
        self.tracker.commit(today())
        return self.store.day(self.run.setup.date)

    def finish(self, every_disk=False):
        state, level = self.run.view()
        state.taken = [(0, 0)] * (level.disk_count - (not every_disk))
        self.tracker.note(extract(self.run.view()))
        self.tracker.commit(today())
        return self.store.day(self.run.setup.date)


def test_badges_come_at_9_and_5_saved_or_not_and_give_points_once(profile):
    mission = Mission(profile)
    badges = [mission.reach(number).badge for number in (10, 9, 6, 5)]
    assert badges == [Badge.NONE, Badge.BRONZE, Badge.BRONZE, Badge.SILVER]
    assert mission.finish().badge is Badge.GOLD
    assert Mission(profile).finish(every_disk=True).badge is Badge.STAR
    assert Mission(profile).reach(9).badge is Badge.STAR
    career = CareerStore(profile).career()
    assert list(iter(career.take_in_next, None)) == ["bronze", "silver", "gold", "star"]
    assert career.points == 5


def test_a_past_day_gives_badges_but_no_points_and_practice_gives_neither(profile):
    assert Mission(profile, new_run("sneak-ops")).reach(9) is None
    day = Mission(profile, daily_run(TODAY - timedelta(1), TODAY)).reach(9)
    assert (day.badge, day.on_the_day, CareerStore(profile).career().unshown) == (
        Badge.BRONZE,
        False,
        [],
    )


def test_a_run_that_passes_midnight_still_counts_for_the_day_that_it_began_on(profile, monkeypatch):
    mission = Mission(profile)
    monkeypatch.setenv("GLYPHCADE_TODAY", "2026-03-15")
    mission.reach(9)
    assert (list(CareerStore(profile).days()), CareerStore(profile).career().unshown) == (
        [TODAY],
        ["bronze"],
    )


def test_a_run_taken_up_days_later_gives_its_badge_but_no_points(profile, monkeypatch):
    run = daily_run()
    monkeypatch.setenv("GLYPHCADE_TODAY", "2026-03-16")
    assert Mission(profile, run).reach(9).badge is Badge.BRONZE
    assert CareerStore(profile).career().unshown == []


def test_a_clock_set_back_loses_nothing_and_pays_nothing_twice(profile, monkeypatch):
    Mission(profile).reach(9)
    monkeypatch.setenv("GLYPHCADE_TODAY", "2026-03-01")
    Mission(profile, daily_run(date(2026, 3, 1))).reach(12)
    monkeypatch.setenv("GLYPHCADE_TODAY", "2026-03-14")
    Mission(profile).reach(9)
    career = CareerStore(profile).career()
    assert (career.unshown, career.last_played, len(CareerStore(profile).days())) == (
        ["bronze"],
        TODAY,
        2,
    )


def test_a_restart_keeps_the_old_save_until_it_saves_one_itself(profile):
    assert Mission(profile).reach(7, "save disks").save.checkpoint == 7
    restarted = Mission(profile)
    assert restarted.reach(12).save.checkpoint == 7
    assert restarted.reach(11, "save disks").save.checkpoint == 11
    assert restarted.finish().save.checkpoint == 1


def test_rating_is_asked_for_from_the_eighth_checkpoint_saved_and_not_in_the_tutorial(profile):
    Mission(profile, new_run("sneak-ops", level="tutorial")).reach(1, "save disks")
    Mission(profile).reach(6, "save disks")
    assert not CareerStore(profile).career().asked_to_rate
    Mission(profile).reach(5, "save disks")
    assert CareerStore(profile).career().asked_to_rate


def test_the_tutorial_fills_the_bar_once(profile):
    for _ in range(2):
        Mission(profile, new_run("sneak-ops", level="tutorial")).finish()
    career = CareerStore(profile).career()
    assert (career.take_in_next(), career.has_prize, career.unshown) == ("rookie", True, [])


def test_a_flawless_mission_earns_its_achievements(profile):
    Mission(profile).finish(every_disk=True)
    flawless = {
        "foothold",
        "deep-cover",
        "wheels-up",
        "full-backup",
        "ghost",
        "one-life",
        "in-and-out",
    }
    assert set(CareerStore(profile).career().achievements) == flawless
    assert len(ACHIEVEMENTS) >= 15


def test_the_first_prize_is_always_new_and_three_duplicates_buy_a_choice():
    assert {Career().open_prize(luck) for luck in range(99)} == {
        (skin, False) for skin in SKINS[1:]
    }
    career = Career(points=32)
    assert [career.open_prize(0)[1] for _ in range(3)] == [False, True, True]
    assert not career.trade_for("yeti")
    career.open_prize(0)
    assert (career.trade_for("yeti"), career.duplicates, career.has_prize) == (True, 0, False)


def test_there_are_twelve_skins_each_with_a_look_of_its_own():
    assert len(SKINS) == 12
    for part in ("name", "emblem", "sprite", "portrait"):
        assert len({getattr(WARDROBE[skin], part) for skin in SKINS}) == 12
    assert {len(row) for outfit in WARDROBE.values() for row in outfit.portrait.split()} == {12}


def test_tooltips_show_for_three_days_and_again_after_a_lapse_of_thirty():
    career, shown = Career(), []
    for offset in (0, 2, 3, 32, 62, 64, 65):
        career.note_playing(TODAY + timedelta(offset))
        shown.append(career.wants_tooltips(TODAY + timedelta(offset)))
    assert shown == [True, True, False, False, True, True, False]


@pytest.mark.parametrize("today", [date(2026, 5, 1), date(2027, 1, 1), date(2028, 3, 1)])
def test_a_streak_runs_over_the_end_of_a_month_a_year_and_a_leap_day(today):
    days = {
        day: Day(day, on_the_day=back != 4)
        for back in range(1, 7)
        if (day := today - timedelta(back))
    }
    assert streak(days, today) == (3, 3)
    assert streak(days | {today: Day(today, on_the_day=True)}, today) == (4, 4)
    assert streak(days, today + timedelta(1)) == (0, 3)


def test_the_calendar_knows_the_29th_of_february():
    assert date(2028, 2, 29) in weeks_of(date(2028, 2, 1))[-1]
    assert months_later(date(2028, 1, 31), 1) == date(2028, 2, 29)
    assert months_later(date(2028, 2, 29), -12) == date(2027, 2, 28)
    assert months_later(date(2026, 12, 31), 1) == date(2027, 1, 31)


@pytest.mark.parametrize(
    ("days", "earned"),
    [(29, []), (30, ["night-shift"]), (365, ["night-shift", "old-hand", "lifer"])],
)
def test_streaks_are_achieved_up_to_a_year(profile, days, earned):
    store = CareerStore(profile)
    with store.values.locked():
        for back in range(1, days):
            with store.changing_day(TODAY - timedelta(back)) as day:
                day.on_the_day = True
    Mission(profile).reach(12)
    assert store.career().achievements == ["habit", "tour-of-duty", *earned]


def test_extras_are_for_sale_only_after_the_skins_and_last_about_a_year():
    career = Career(duplicates=500)
    assert not career.buy("bubbles")
    career.put_on("bubbles")
    assert career.trail == "dots"
    career.skins = list(SKINS)
    assert [name for name in PRICES if not career.buy(name)] == ["dots", "plain"]
    points_a_day = sum(POINTS[award] for award in AWARDS.values())
    assert 300 < (500 - career.duplicates) * POINTS_PER_PRIZE / points_a_day < 400


def test_the_rows_that_the_first_release_reads_gain_no_field(profile):
    store = fill_career(profile)
    assert store.buy("bubbles")
    store.put_on("bubbles")
    assert store.career().trail == "bubbles"
    assert not store.values.get("career", dict).keys() & {"extras", "trail", "frame"}


def test_grades_rooms_runs_hints_and_extras_travel_in_an_export(profile, tmp_path):
    store = fill_career(profile)
    store.buy("blueprint")
    store.put_on("blueprint")
    store.note_hint("gas")
    run = solve(room_run("airlock"))
    CareerTracker(store, run.setup, run.view(), TODAY).keep_practice_run(run)
    other = open_local_profile(None)
    export_profile(profile, tmp_path / "me.toml")
    for _ in range(2):
        import_profile(other, tmp_path / "me.toml", find_bad_keys)
        assert CareerStore(other).export() == store.export()
