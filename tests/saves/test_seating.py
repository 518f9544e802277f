"""Coming to a table: owners, quick matches, challenges and rematches."""

import pytest

from saves.accounts import Accounts
from saves.blocks import Blocks
from saves.changes import LOBBY, player_topic, stamps, table_topic
from saves.database import Refused
from saves.ratings import Ratings
from saves.tables import Tables
from saves.tables.matchmaking import Matchmaking
from saves.tables.messages import take_message
from saves.tables.referee import CHALLENGE_SECONDS
from saves.tables.seating import MOST_WAITING_TABLES
from saves.tables.status import DAY, Terms
from tests.support.opponents import (
    GRACE,
    beat,
    challenge,
    play_a_turn,
    shared,
    started,
)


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
