"""A server's leaderboards, the points of first tries, and a player's page."""

import datetime
import subprocess
import sys
from random import Random

import pytest

from games import usual_daily
from games.engine.daily import Daily
from saves.boards import arcade_boards, boards_of
from saves.database import Refused
from saves.deleting import delete_account
from saves.first_tries import FirstTry
from saves.periods import ALL_TIME
from saves.player_page import page_of
from saves.points import points_for
from saves.scores import Score
from saves.standings import sum_up_everyone
from tests.support.crowd import place
from tests.support.dailies import YESTERDAY, begin, give_up, rival
from tests.support.playing import TODAY

DAY, MONTH, FEBRUARY = str(TODAY), "2026-03", datetime.date(2026, 2, 28)
CAVE = Daily("parasites", TODAY)


@pytest.fixture
def ann(open_profile):
    profile = open_profile()
    profile.rename("ann")
    return profile


def shown(profile, game, period):
    boards = (
        boards_of(profile.database, game, period)
        if game
        else arcade_boards(profile.database, period)
    )
    return {it.title: [(row.player, row.result) for row in it.leaders()] for it in boards}


def score(uid, points, date=TODAY, game="parasites", board="", daily=False, **more):
    return Score(uid, game, points, "", date, daily, board, **more)


def test_each_player_has_one_row_for_the_day_the_month_and_all_time(ann):
    ann.scores.add(score("a", 10), score("b", 30), score("c", 50, YESTERDAY))
    ann.scores.add(score("d", 90, FEBRUARY), score("e", 5, daily=True))
    rival(ann, "bo").scores.add(score("f", 40), score("10", 60, FEBRUARY))
    today = shown(ann, "parasites", DAY)
    assert today["Classic"] == [("bo", "40"), ("ann", "30")]
    assert today["Classic, daily"] == [("ann", "5")]
    assert shown(ann, "parasites", MONTH)["Classic"] == [("ann", "50"), ("bo", "40")]
    assert shown(ann, "parasites", ALL_TIME)["Classic"] == [("ann", "90"), ("bo", "60")]


def test_the_fewest_turns_lead_and_the_sooner_of_two_equals(ann):
    for player, uid, turns in ((ann, "a", 30), (rival(ann, "bo"), "b", 20), (ann, "c", 20)):
        player.scores.add(score(uid, turns, game="once-a-pawn", board="classic"))
    assert shown(ann, "once-a-pawn", MONTH)["Easy"] == [("bo", "20"), ("ann", "20")]


def test_wins_are_counted_within_the_period(ann):
    games = (FEBRUARY, 1), (FEBRUARY, 1), (YESTERDAY, 1), (TODAY, 0), (TODAY, 1)
    for at, (date, wins) in enumerate(games):
        ann.scores.add(score(f"{at}", wins, date, "espionage", "hard, 1 a side"))
    rows = (boards_of(ann.database, "espionage", it)[-1].row_of(ann.id) for it in (DAY, MONTH, ""))
    assert [(it.result, it.details) for it in rows] == [
        ("1", "streak 1"),
        ("2", "streak 1"),
        ("4", "streak 3"),
    ]


def test_a_level_for_each_day_adds_up_each_days_best_by_that_days_own_rules(ann):
    late = datetime.date(2030, 1, 1)
    for uid, disks, date, rules in (
        ("a", 5, YESTERDAY, 1),
        ("b", 7, TODAY, 1),
        ("c", 3, TODAY, 1),
        ("d", 20, late, 2),
        ("e", 99, late, 1),
    ):
        ann.scores.add(score(uid, disks, date, "sneak-ops", f"{date} real", True, rules=rules))
    totals = [shown(ann, "sneak-ops", it)["Daily level"] for it in (DAY, MONTH, ALL_TIME)]
    assert totals == [[("ann", "7")], [("ann", "12")], [("ann", "32")]]
    assert shown(ann, "sneak-ops", str(late))["Daily level, rules 1"] == [("ann", "99")]


def test_whatever_is_added_and_removed_the_rows_are_those_of_a_fresh_count(ann):
    chance, players = Random(2), [ann, rival(ann, "bo")]
    kinds = (
        ("parasites", ""),
        ("once-a-pawn", "hard"),
        ("espionage", "hard, 1 a side"),
        ("sneak-ops", "{} real"),
    )
    for _ in range(150):
        player, uid = chance.choice(players), f"{chance.randrange(24):x}"
        if chance.random() < 0.3:
            player.scores.remove(uid)
        else:
            (game, board), date = (
                kinds[int(uid, 16) % 4],
                (TODAY, YESTERDAY, FEBRUARY)[int(uid, 16) % 3],
            )
            player.scores.add(score(uid, chance.randrange(2), date, game, board.format(date)))
    query = "SELECT * FROM standings ORDER BY 1, 2, 3, 4, 5"
    kept = ann.database.execute(query)
    ann.database.execute("DELETE FROM standings")
    sum_up_everyone(ann.database.execute)
    assert len(kept) > 30 and kept == ann.database.execute(query)


def test_a_first_try_earns_by_its_place_and_no_other_try_earns_anything(ann):
    bo, cy = rival(ann, "bo"), rival(ann, "cy")
    give_up(begin(ann), 10)
    give_up(begin(ann), 900)
    give_up(begin(bo), 20)
    begin(cy).discard()
    place(ann, usual_daily("sneak-ops", YESTERDAY), 3)
    place(bo, usual_daily("sneak-ops", FEBRUARY), 3)
    assert shown(ann, None, DAY)["All dailies"] == [("bo", "100"), ("ann", "80")]
    assert shown(ann, None, MONTH)["All dailies"] == [("ann", "180"), ("bo", "100")]
    assert shown(ann, None, ALL_TIME)["All dailies"] == [("bo", "200"), ("ann", "180")]
    assert shown(ann, "sneak-ops", MONTH)["First-try points"] == [("ann", "100")]


def test_points_follow_the_places_as_a_crowd_comes_and_some_are_removed(ann):
    chance, players = Random(1), [rival(ann, f"p{it}") for it in range(104)]
    for player in players:
        player.scores.add(score(place(player, CAVE, chance.randrange(50)), 1, daily=True))
    first_tries, ranking = (
        boards_of(ann.database, "parasites", DAY)[0],
        arcade_boards(ann.database, MONTH)[0],
    )
    leader, second = first_tries.leaders(2)
    assert next(it for it in players if it.id == leader.profile).scores.remove(leader.replay)
    delete_account(ann.database, second.profile)
    places = {it.profile: points_for(it.rank) for it in first_tries.leaders(200) if it.rank}
    assert len(places) == 102 and min(places.values()) == 10
    assert {it.profile: int(it.result) for it in ranking.leaders(200)} == places
    assert all(ranking.row_of(it.profile) == it for it in ranking.leaders(200))
    assert first_tries.row_of(leader.profile).result == "removed"


def test_a_try_by_older_rules_loses_its_points_with_its_place(ann):
    daily = Daily("once-a-pawn", TODAY)
    place(ann, daily, 5)
    rival(ann, "bo").first_tries.merge(FirstTry(**daily._asdict(), uid="b", rules=2))
    assert shown(ann, None, DAY)["All dailies"] == [("bo", "100")]


def test_a_page_has_streaks_bests_with_their_ranks_and_replays(ann):
    for age in (1, 2, 4, 5, 6):
        place(ann, CAVE._replace(date=TODAY - datetime.timedelta(age)), 1)
    place(ann, usual_daily("sneak-ops", FEBRUARY), 1)
    assert page_of(ann.database, ann.id, TODAY).streaks == {
        "sneak-ops": (0, 1),
        "parasites": (2, 3),
    }
    give_up(begin(rival(ann, "bo")), 70)
    slot = give_up(begin(ann), 50)
    page = page_of(ann.database, ann.id, TODAY)
    assert (page.name, page.this_month.result, page.all_time.result) == ("ann", "580", "680")
    assert [(it.leaderboard, it.words, it.row.rank) for it in page.bests] == [
        ("Classic", "50 points", 2)
    ]
    assert [it.uid for it in page.replays] == [page.bests[0].row.replay] == [slot.uid]
    ann.change_settings(spectators=False)
    assert page_of(ann.database, ann.id, TODAY).replays is None
    assert page_of(ann.database, ann.id, TODAY, viewer=ann.id).replays == page.replays
    with pytest.raises(Refused):
        page_of(ann.database, 99, TODAY)


@pytest.mark.slow
def test_a_plain_page_can_read_them_with_no_screen():
    code = "import sys, saves.player_page; sys.exit(bool({'textual', 'tui'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
