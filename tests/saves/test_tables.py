"""Games at tables: their ratings, their clocks, and players who leave."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from games.engine.game import GIVE_UP, IllegalAction
from games.once_a_pawn import ACCEPT_DRAW, OFFER_DRAW
from saves.accounts import Accounts
from saves.profile import Profile
from saves.pruning import prune
from saves.ratings import PROVISIONAL_GAMES, Ratings, Record
from saves.results import Entrant, Results
from saves.sqlite import FILE_NAME, SqliteDatabase
from saves.tables import Tables
from saves.tables import table as table_module
from saves.tables.referee import Referee, call_time
from saves.tables.status import DAY, MOST_BOT_TURNS
from tests.support.opponents import (
    ABSENCE,
    GRACE,
    PAWN,
    beat,
    challenge,
    play_a_turn,
    records,
    shared,
    started,
)


def test_a_win_moves_both_ratings_and_the_head_to_head_record(store, people):
    ann, bob, *_ = people
    table = beat(store, ann, bob)
    assert [Results(store).of(table.uid, it).points for it in (ann, bob)] == [
        (1500, 1605),
        (1500, 1395),
    ]
    assert Ratings(store).head_to_head(bob, ann) == {PAWN: Record(0, 1, 0)}
    assert [Profile(store, it).replays.all()[0].outcome for it in (ann, bob)] == ["won", "lost"]


def test_a_draw_between_equals_moves_neither(store, people):
    ann, bob, *_ = people
    table = started(store, [ann, bob], shared(draws="on"))
    table.act(ann, OFFER_DRAW)
    table.act(bob, ACCEPT_DRAW)
    assert Results(store).of(table.uid, ann).points == (1500, 1500)
    assert records(store, [ann, bob]) == [(0, 0, 1)] * 2


def test_a_result_counts_once(store, people):
    ann, bob, *_ = people
    table = beat(store, ann, bob)
    again = [Entrant(ann, 0, "won", False, True), Entrant(bob, 1, "lost", False, True)]
    Results(store).enter(table.uid, PAWN, again, "")
    with pytest.raises(IllegalAction):
        table.act(ann, GIVE_UP)
    assert records(store, [ann, bob]) == [(1, 0, 0), (0, 1, 0)]
    assert Ratings(store).head_to_head(ann, bob)[PAWN].games == 1


def test_the_ladder_puts_the_provisional_last_and_agrees_with_each_players_rank(store, people):
    ann, bob, cy, di = people
    for _ in range(PROVISIONAL_GAMES):
        beat(store, ann, bob)
    beat(store, cy, di)
    ratings = Ratings(store)
    ladder = ratings.ladder(PAWN, 9)
    assert [(it.rank, it.rating.profile) for it in ladder] == list(enumerate(people, 1))
    assert [it.rating.words[-1] == "?" for it in ladder] == [False, False, True, True]
    assert [ratings.rung_of(it, PAWN) for it in people] == ladder
    assert ratings.ladder(PAWN, 1, including=di) == [ladder[0], ladder[3]]


def test_a_guest_a_bots_seat_or_a_wish_leaves_a_game_unrated(store, people):
    ann, bob, *_ = people
    tables = {
        "a guest plays": started(store, [ann, Accounts(store).admit_guest("")]),
        "a bot has a seat": started(store, [ann, bob], shared("espionage", spies=2), size=4),
        "a friendly game": started(store, [ann, bob], rated=False),
    }
    for why, table in tables.items():
        table.act(ann, GIVE_UP)
        assert Results(store).of(table.uid, ann) == (None, why)
    assert Ratings(store).of(ann) == {}
    assert Ratings(store).head_to_head(ann, bob)[PAWN] == Record(0, 1, 0)


@pytest.mark.parametrize("rated", [True, False])
def test_a_bot_stands_in_for_only_a_few_turns_of_a_rated_game(store, people, clock, rated):
    ann, bob, *_ = people
    table = started(store, [ann, bob], rated=rated)
    assert not call_time(table, 120, GRACE)
    clock.pass_by(GRACE + 1)
    for _ in range(MOST_BOT_TURNS):
        assert call_time(table, 120, GRACE)
        play_a_turn(table)
        play_a_turn(table, bob)
    assert call_time(table, 120, GRACE) != rated
    assert records(store, [ann, bob]) == ([(0, 1, 0), (1, 0, 0)] if rated else [None, None])


@pytest.mark.parametrize("first", [0, 1])
def test_when_nobody_is_connected_whoever_left_first_loses(store, people, later, first):
    table = started(store, people[:2])
    later(20)
    table.report_in(people[1 - first])
    later(ABSENCE - 1)
    assert not table.run().over
    later(2)
    assert records(store, [people[first], people[1 - first]]) == [(0, 1, 0), (1, 0, 0)]


def test_nobody_loses_for_the_time_that_the_server_was_down(store, people, clock):
    live, slow = started(store, people[:2]), started(store, people[2:], turn_seconds=DAY)
    clock.pass_by(2 * DAY)
    referee = Referee(GRACE, ABSENCE)
    referee.make_rounds(store)
    live.take_up(people[1])
    assert not (call_time(live, 120, GRACE) or call_time(slow, 120, GRACE))
    assert not (live.run().over or slow.run().over)
    clock.pass_by(ABSENCE + 1)
    referee.make_rounds(store)
    assert records(store, people) == [(0, 1, 0), (1, 0, 0)] * 2


@pytest.mark.parametrize("turn_seconds", [120, DAY])
def test_deleting_an_account_dodges_no_loss_and_breaks_nothing(store, people, later, turn_seconds):
    ann, bob, cy, _ = people
    beat(store, ann, bob)
    started(store, [bob, ann], turn_seconds=turn_seconds)
    challenge(store, cy, ann, DAY)
    later(1)
    Accounts(store).delete(ann)
    later(1)
    assert (Tables(store).of(cy), Tables(store).due()) == ([], [])
    assert records(store, [bob]) == [(1, 1, 0)]
    assert [it.rating.name for it in Ratings(store).ladder(PAWN, 9)] == ["bob"]


def test_a_correspondence_game_waits_for_days_and_is_then_lost_on_time(store, people, later):
    ann, bob, *_ = people
    table = started(store, [ann, bob], turn_seconds=3 * DAY)
    later(3 * DAY - 1)
    assert not call_time(table, 120, GRACE)
    play_a_turn(table, ann)
    later(3 * DAY - 1)
    table.take_up(bob)
    prune(store)
    assert table.run().tick == 1
    later(2)
    assert table.status().seats[1].state == "timed out"
    assert records(store, [ann, bob]) == [(1, 0, 0), (0, 1, 0)]


def test_the_server_plays_the_bots_of_a_correspondence_game(store, people, later):
    ann, *_ = people
    table = started(store, [ann], shared("espionage", level="easy"), DAY, size=2)
    assert table.status().to_act == 1
    later(10)
    assert table.status().mover.name == "ann"


def test_one_who_gives_up_leaves_their_teammate_playing_and_takes_the_loss(store, people):
    ann, bob, cy, di = people
    table = started(store, people, shared("espionage", spies=2))
    table.act(ann, GIVE_UP)
    assert not table.run().over
    with pytest.raises(IllegalAction):
        table.act(ann, "mark 1 suspect")
    for each in (bob, di):
        table.act(each, GIVE_UP)
    assert table.status().outcome == "won"
    assert records(store, [ann, bob, cy], "espionage") == [(0, 1, 0), (0, 1, 0), (1, 0, 0)]


def test_a_long_stand_in_unrates_a_game_for_all_but_those_who_left(store, people):
    ann, bob, cy, _ = people
    table = started(store, people, shared("espionage", spies=2))
    table.act(ann, GIVE_UP)
    while (status := table.status()).seats[0].bot_turns <= MOST_BOT_TURNS:
        play_a_turn(table, status.mover and status.mover.profile)
    table.act(cy, GIVE_UP)
    assert records(store, people, "espionage") == [(0, 1, 0), None, (0, 1, 0), None]
    assert Results(store).of(table.uid, bob) == (None, "a bot stood in for long")


def test_marks_use_up_only_the_markers_own_allowance(store, people, monkeypatch):
    monkeypatch.setattr(table_module, "MOST_MARKS", 5)
    monkeypatch.setattr(table_module, "MOST_TURN_ACTIONS", 20)
    ann, bob, *_ = people
    table = started(store, [ann, bob], shared("espionage"))
    for _ in range(5):
        table.act(ann, "mark 1 suspect")
    for _ in range(20):
        with pytest.raises(IllegalAction, match="all of your 5 marks"):
            table.act(ann, "mark 1 none")
    table.act(bob, "mark 1 suspect")
    for _ in range(2):
        play_a_turn(table, table.status().mover.profile)
    assert not table.run().over
    monkeypatch.setattr(table_module, "MOST_TURN_ACTIONS", table.run().tick)
    table.act(bob, "mark 2 suspect")
    assert table.run().given_up_by == 0


def test_a_table_of_the_first_release_goes_on_unrated(tmp_path, clock):
    shutil.copy(Path(__file__).parents[1] / "released" / "0.1.0" / FILE_NAME, tmp_path)
    with closing(SqliteDatabase(tmp_path)) as store:
        blue, red = (Accounts(store).profile_of(f"SHA256:{it}") for it in ("blue", "red"))
        (table,) = Tables(store).of(blue)
        referee = Referee(GRACE, ABSENCE)
        for _ in range(2):
            clock.pass_by(9 * DAY)
            referee.make_rounds(store)
        assert table.status().mover.profile == red
        assert table.take_up(red) == 1
        assert table.seconds_left(table.status(), 120, GRACE) == 120
        play_a_turn(table, red)
        table.act(blue, GIVE_UP)
        assert Results(store).of(table.uid, red) == (None, "a friendly game")
