"""Tables in the store: seats and owners, matchmaking, clocks, and what a result is worth."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from games.engine.game import GIVE_UP, IllegalAction
from games.once_a_pawn import ACCEPT_DRAW, OFFER_DRAW
from saves.accounts import Accounts
from saves.blocks import Blocks
from saves.changes import LOBBY, player_topic, stamps, table_topic
from saves.database import Refused
from saves.presence import Presence
from saves.profile import Profile
from saves.pruning import prune
from saves.ratings import PROVISIONAL_GAMES, Ratings, Record
from saves.results import Entrant, Results
from saves.sqlite import FILE_NAME, SqliteDatabase
from saves.tables import Tables
from saves.tables import table as table_module
from saves.tables.matchmaking import Matchmaking
from saves.tables.messages import take_message
from saves.tables.referee import CHALLENGE_SECONDS, Referee, call_time
from saves.tables.seating import MOST_WAITING_TABLES
from saves.tables.status import DAY, MOST_BOT_TURNS, Terms
from tests.support.opponents import PAWN, FrozenTime, arrive, beat, challenge, shared, started

GRACE, ABSENCE = 60, 300


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr("saves.tables.referee.ROUND_SECONDS", 600)
    return FrozenTime(monkeypatch)


@pytest.fixture
def store(clock, open_profile):
    return open_profile().database


@pytest.fixture
def people(store):
    return arrive(store, "ann", "bob", "cy", "di")


@pytest.fixture
def later(store, clock):
    """Lets time pass on a running server, to which only those named stay connected."""
    referee = Referee(GRACE, ABSENCE)

    def wait(seconds, *connected):
        clock.pass_by(seconds)
        for each in connected:
            Presence(store, each).arrive("")
        referee.make_rounds(store)

    return wait


def records(store, players, game=PAWN):
    ratings = [Ratings(store).of(each).get(game) for each in players]
    return [it and tuple(it.record) for it in ratings]


def play_a_turn(table, player=None):
    """With no player, as the bot. It does the least that ends a turn."""
    seat = table.run().status.to_act
    while (run := table.run()).status.to_act == seat:
        legal = run.legal_actions(seat)
        action = next((it for it in legal if it.startswith(("end", "discard"))), legal[0])
        if player:
            table.act(player, action)
        else:
            table.act_for_bot(run.tick, action)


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


def test_only_the_owner_starts_or_frees_a_seat_and_the_next_to_come_inherits(store, people, clock):
    ann, bob, cy, di = people
    table = Tables(store).open(ann, shared("espionage", spies=2), 4, True)
    for each in (bob, cy, di):
        table.sit(each)
    for deed in (lambda: table.start(bob), lambda: table.free_seat(bob, ann)):
        with pytest.raises(Refused, match="owner"):
            deed()
    table.free_seat(ann, di)
    assert "freed your seat" in take_message(store, di)
    table.change_seat(bob, 3)
    table.leave(ann)
    table.step_away(cy)
    with pytest.raises(Refused, match="cy is not at the table"):
        table.start(bob)
    table.report_in(cy)
    table.start(bob)
    assert table.status().started


def test_one_who_joins_and_drops_loses_the_seat_but_the_owner_keeps_theirs(store, people, later):
    ann, bob, cy, _ = people
    table = Tables(store).open(ann, shared(), 2, True)
    table.sit(bob)
    later(GRACE + 1, ann)
    assert [it.name for it in table.status().seats.values()] == ["ann"]
    assert Tables(store).count_listed(cy) == 1
    later(DAY)
    assert (len(table.status().seats), Tables(store).count_listed(cy)) == (1, 0)


def test_quick_match_pairs_by_game_and_clock_and_starts_when_both_are_there(store, people):
    ann, bob, cy, di = (Matchmaking(store, it) for it in people)
    table = ann.quick_match(shared(), 120)
    table.step_away(people[0])
    assert ann.quick_match(shared(), 120).code == table.code
    assert bob.quick_match(shared(), 60).code != table.code
    assert cy.quick_match(shared("espionage"), 120).code != table.code
    assert di.quick_match(shared(), 120).code == table.code
    assert not table.status().started
    ann.join(table)
    assert table.status().is_rated


def test_one_who_never_comes_loses_nothing_and_the_other_is_paired_again(store, people, later):
    ann, bob, cy, _ = people
    table = Matchmaking(store, ann).quick_match(shared(), 120)
    table.step_away(ann)
    for each in (bob, cy):
        Matchmaking(store, each).quick_match(shared(), 120)
    later(GRACE - 1, *people)
    table.report_in(bob)
    later(5, *people)
    table.report_in(bob)
    later(5, *people)
    later(10, *people)
    assert take_message(store, ann) == "You missed your quick match."
    (paired,) = Tables(store).of(bob)
    assert {it.name for it in paired.status().seats.values()} == {"bob", "cy"}
    assert (Tables(store).of(ann), Ratings(store).of(ann)) == ([], {})


def test_a_block_keeps_two_apart_whichever_of_them_asks(store, people):
    ann, bob, *_ = people
    old = beat(store, ann, bob)
    Blocks(store).put(ann, bob, "blocked")
    for one, other in ((ann, bob), (bob, ann)):
        own, theirs = (Matchmaking(store, it).quick_match(shared(), 120) for it in (one, other))
        assert (own.code != theirs.code, Tables(store).listed(one)) == (True, [])
        for deed in (
            lambda: theirs.sit(one),  # noqa: B023
            lambda: challenge(store, one, other),  # noqa: B023
            lambda: Matchmaking(store, one).rematch(old, shared()),  # noqa: B023
        ):
            with pytest.raises(Refused):
                deed()
        assert len(Tables(store).of(one)) == 1


def test_a_challenge_is_for_one_player_who_may_decline_or_let_it_lapse(store, people, later):
    ann, bob, cy, _ = people
    table = challenge(store, ann, bob)
    for deed in (lambda: table.sit(cy), lambda: challenge(store, bob, ann)):
        with pytest.raises(Refused):
            deed()
    table.leave(bob)
    assert take_message(store, ann) == "bob declines the challenge."
    challenge(store, ann, bob)
    later(CHALLENGE_SECONDS + 1, ann, bob)
    assert (take_message(store, ann), Tables(store).of(bob)) == ("The challenge has lapsed.", [])
    with pytest.raises(Refused, match="cy is not here"):
        challenge(store, ann, cy)
    table = challenge(store, ann, cy, DAY)
    later(2 * DAY)
    Matchmaking(store, cy).join(table)
    assert table.status().is_rated


def test_a_guest_plays_no_game_of_days_and_nobody_waits_at_many_tables(store, people):
    ann, guest = people[0], Accounts(store).admit_guest("")
    slow = Tables(store).open(ann, shared(), 2, True, Terms("open", DAY))
    for deed in (lambda: slow.sit(guest), lambda: challenge(store, ann, guest, DAY)):
        with pytest.raises(Refused, match="days"):
            deed()
    with pytest.raises(Refused, match="already"):
        for _ in range(MOST_WAITING_TABLES):
            Tables(store).open(ann, shared(), 2, True)
    assert len(Tables(store).of(ann)) == MOST_WAITING_TABLES


def test_a_rematch_changes_sides_and_two_offers_make_one_game(store, people):
    ann, bob, *_ = people
    old = beat(store, ann, bob)
    first, second = (Matchmaking(store, it).rematch(old, shared()) for it in (ann, bob))
    status = first.status()
    assert (first.code, status.is_rated, status.mover.name) == (second.code, True, "bob")


@pytest.mark.only_on_sqlite
def test_each_change_reaches_those_whom_it_concerns_and_no_others(store, people):
    ann, bob, cy, _ = people
    table = started(store, [ann, bob])
    topics = [table_topic(table.code), player_topic(bob), player_topic(cy), LOBBY]

    def changed_by(deed):
        before = stamps(store, topics)
        deed()
        return [it for it in topics if stamps(store, topics).get(it) != before.get(it)]

    assert changed_by(lambda: table.report_in(ann)) == []
    assert changed_by(lambda: table.chat.say(ann, "hello", None, 5)) == topics[:1]
    assert changed_by(lambda: play_a_turn(table, ann)) == topics[:2]
    assert changed_by(lambda: Matchmaking(store, cy).quick_match(shared(), 60)) == topics[2:]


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
