from collections import Counter

import pytest

from games.engine.game import GIVE_UP, BadOption, IllegalAction, MalformedAction
from games.espionage.crowd import CROWD
from games.espionage.legality import legal_actions
from games.espionage.options import DEFAULTS
from games.espionage.seats import people
from saves.scores import Leaderboard
from tests.support.playing import new_run
from tests.support.spies import let_bots_play, play, seated, skip


@pytest.mark.parametrize("spies", [1, 2, 3, 4])
def test_the_deal(spies):
    table = new_run("espionage", spies=spies).state
    assert len({spy.identity for spy in table.spies}) == 2 * spies
    assert [len(spy.hand) for spy in table.spies] == [4] * 2 * spies
    cards = Counter(table.deck + [card for spy in table.spies for card in spy.hand])
    assert cards == dict.fromkeys(["row", "column", "block", "diagonal", "around"], 6) | {
        "assassinate": 14,
        **dict.fromkeys(["interfere", "disguise", "bait", "change"], 5),
    }


def test_the_first_turn_has_no_draw_and_every_other_has_two():
    run = new_run("espionage")
    assert len(run.state.spy.hand) == 4
    run.state.spy.hand.clear()
    play(run, "end")
    assert len(run.state.spy.hand) == 6


@pytest.mark.parametrize(
    ("action", "area"),
    [
        ("row 2", [7, 8, 9, 10, 11, 12]),
        ("column 6", [6, 12, 18, 24, 30, 36]),
        ("block 15", [8, 9, 10, 14, 15, 16, 20, 21, 22]),
        ("block 36", [22, 23, 24, 28, 29, 30, 34, 35, 36]),
        ("diagonal 9 down", [2, 9, 16, 23, 30]),
        ("diagonal 9 up", [4, 9, 14, 19]),
        ("around", [1, 2, 8, 13, 14]),
    ],
)
def test_a_search_gives_a_notice_just_when_an_enemy_is_in_its_area(action, area):
    for enemy in set(CROWD) - {7, 3, 33}:
        deed = play(seated(f"7 {action.split()[0]}", f"{enemy}", "3", "33"), action)
        assert (list(deed.area), deed.notice) == (area, enemy in area)


def test_an_ally_or_a_dead_enemy_gives_no_notice():
    run = seated("1 assassinate row", "2", "3", "36")
    assert play(run, "assassinate 2", "row 1").notice is False


def test_two_cards_end_the_turn_and_only_one_may_be_assassinate():
    run = seated("1 assassinate assassinate row column", "2", "3", "4")
    play(run, "assassinate 2")
    with pytest.raises(IllegalAction, match="only one"):
        play(run, "assassinate 4")
    play(run, "row 1")
    assert run.status.to_act == 3


def test_the_groups_alternate_and_each_rotates_through_its_living_spies():
    run, order = seated("1 assassinate", "2", "3", "4", "5", "6"), []
    play(run, "assassinate 4")
    for _ in range(9):
        order.append(run.status.to_act)
        skip(run, 1)
    assert order == [0, 1, 2, 5, 4, 1, 0, 5, 2]


def test_a_disguise_hides_its_owner_until_their_next_turn():
    run = seated("1 disguise", "10 row row", "20", "30 row")
    play(run, "disguise", "end")
    assert play(run, "row 1", "end").lie == "disguise"
    skip(run, 1)
    assert play(run, "row 1").notice is False
    skip(run, 2)
    assert play(run, "row 1").notice is True


def test_a_disguise_hides_nobody_else():
    run = seated("1 disguise", "10 row", "2", "30")
    assert play(run, "disguise", "end", "row 1").notice is True


def test_a_bait_fools_the_other_group_for_two_of_its_owners_turns():
    run = seated("1 bait row", "10 row row row")
    assert play(run, "bait 36", "row 6").notice is False
    for fooled in (True, True, False):
        deed = play(run, "row 6")
        assert (deed.notice, deed.lie) == (fooled, "bait" if fooled else None)
        skip(run, 2)


def test_tricks_end_when_their_owner_is_knocked_out():
    run = seated("1 bait", "10 assassinate row", "20", "30")
    assert play(run, "bait 36", "end", "assassinate 1", "row 6").notice is False


def test_change_identity_takes_a_living_civilian_if_there_is_one():
    run = seated("1 change change", "2", "3", "4")
    run.state.dead = list(range(6, 37))
    assert play(run, "change").person == run.state.spies[0].identity == 5
    run.state.dead.append(1)
    with pytest.raises(IllegalAction, match="no civilian"):
        play(run, "change")


@pytest.mark.parametrize(("victim", "cause"), [(1, "own group"), (3, "own group"), (9, "dead")])
def test_assassinate_names_anyone_living_outside_the_group(victim, cause):
    run = seated("1 assassinate", "2", "3", "4")
    run.state.dead.append(9)
    assert len(legal_actions(run.view(0))) == 36 - 3 + 1
    with pytest.raises(IllegalAction, match=cause):
        play(run, f"assassinate {victim}")


def test_a_victims_identity_is_public_and_their_hand_is_discarded():
    run = seated("1 assassinate", "2 bait row", "3", "4")
    play(run, "assassinate 2")
    victim = run.view(None).spies[1]
    assert (victim.alive, victim.identity, victim.cards) == (False, 2, 0)
    assert sorted(run.state.discards) == ["assassinate", "bait", "row"]


def test_a_dead_civilian_costs_a_card_of_ones_choice_if_one_has_any():
    run = seated("1 assassinate row bait", "2")
    play(run, "assassinate 9")
    assert legal_actions(run.view(0)) == ["discard row", "discard bait"]
    for action in ("end", "row 1"):
        with pytest.raises(IllegalAction, match="discard first"):
            play(run, action)
    play(run, "discard bait", "row 1")
    run = seated("1 assassinate", "2")
    play(run, "assassinate 9")
    assert legal_actions(run.view(0)) == ["end"]


def test_interference_takes_a_random_card_from_another_spy():
    lost = set()
    for draws in range(12):
        run = seated("1 interfere", "2 row bait", "3", "4")
        run.state.draws_of_chance = draws
        assert legal_actions(run.view(0)) == ["interfere 2", "end"]
        lost.add(play(run, "interfere 2").card)
        assert len(run.state.spies[1].hand) == 1
    assert lost == {"row", "bait"}


def test_a_hand_is_cut_to_six_with_at_most_two_assassinates():
    run = seated("1 row row bait bait column assassinate assassinate assassinate", "2")
    play(run, "end", "discard bait")
    assert legal_actions(run.view(0)) == ["discard assassinate"]
    play(run, "discard assassinate")
    assert (len(run.state.spies[0].hand), run.status.to_act) == (6, 1)


def test_discards_are_reshuffled_and_no_card_is_ever_lost():
    table = let_bots_play(new_run("espionage", spies=4), "random").state
    assert 8 * 4 + 2 * (table.turn - 2) > 64
    assert len(table.deck + table.discards) + sum(len(spy.hand) for spy in table.spies) == 64


def test_the_last_spy_of_a_group_ends_the_game():
    won, lost = seated("1 assassinate", "2"), seated("1", "2 assassinate")
    play(won, "assassinate 2")
    play(lost, "end", "assassinate 1")
    assert [(run.status.outcome, run.status.score) for run in (won, lost)] == [
        ("won", 1),
        ("lost", 0),
    ]


def test_the_game_is_drawn_after_200_turns():
    run = seated("1", "2")
    skip(run, 199)
    assert not run.over
    skip(run, 1)
    assert (run.status.outcome, run.status.progress) == ("draw", "turn 200")


def test_only_the_spy_whose_turn_it_is_plays_but_anyone_may_take_notes():
    run = seated("1 row", "2 row", "3 row", "4")
    with pytest.raises(IllegalAction, match="spy 1's turn"):
        run.act("row 1", 2)
    run.act("mark 9 suspect", 2)
    assert [run.view(seat).notes for seat in (0, 1, None)] == [{9: "suspect"}, {}, {}]


@pytest.mark.parametrize("action", ["row 7", "block 37", "bait", "diagonal 3", "discard gen"])
def test_what_is_no_action_is_malformed(action):
    with pytest.raises(MalformedAction):
        play(seated("1 row", "2"), action)


def test_options_and_seating():
    assert people(new_run("espionage", spies=3, players=2).setup.options) == [0, 1]
    assert people(new_run("espionage", spies=2, players=3, seating="together").setup.options) == [
        0,
        2,
        1,
    ]
    for bad in ({"spies": 5}, {"spies": 1, "players": 3}, {"level": "x"}):
        with pytest.raises(BadOption):
            new_run("espionage", **bad)


def test_the_options_of_the_first_release_are_stored_as_they_were():
    assert new_run("espionage").setup.options == DEFAULTS


@pytest.mark.parametrize(
    ("options", "seats", "table"),
    [
        ({"command": "team"}, [0, 2], "normal, 2 a side, team"),
        ({"command": "spy"}, [0], "normal, 2 a side"),
        ({"command": "team", "spies": 1}, [0], "normal, 1 a side"),
        ({"command": " Team", "players": 2}, [0, 1, 2, 3], "normal, 2 a side, team"),
    ],
)
def test_a_commander_plays_a_whole_group_on_a_leaderboard_of_its_own(options, seats, table):
    run = new_run("espionage", **options)
    assert (people(run.setup.options), run.status.table) == (seats, table)


def test_only_the_dead_take_over_and_only_a_living_teammate():
    run = seated("1", "2 assassinate", "3", "4")
    with pytest.raises(IllegalAction, match="only a dead player"):
        run.act("take over 3")
    play(run, "end", "assassinate 1")
    for seat in (1, 2, 7):
        with pytest.raises(IllegalAction, match="not a living bot"):
            run.act(f"take over {seat}")
    run.act("take over 3")
    assert (run.status.taken_over, run.unranked) == ((2,), None)


def test_a_hint_unranks_and_changes_no_digest():
    run = seated("1 row", "2")
    digest = run.digest()
    with pytest.raises(IllegalAction, match="spy 1's turn"):
        run.act("hint", 1)
    run.act("hint")
    assert (run.unranked, run.digest()) == ("hint used", digest)


def test_a_table_counts_wins_and_streaks_and_giving_up_or_discarding_is_a_loss(profile):
    for ending in ("win", "win", GIVE_UP, "win", "discard", "win", "win", "win"):
        run = seated("1 assassinate", "2", level="hard")
        slot = profile.suspended.begin(run)
        slot.save()
        if ending == "discard":
            profile.suspended.discard(profile.suspended.all()[0])
        else:
            run.act("assassinate 2" if ending == "win" else ending)
            slot.save()
    (row,) = profile.scores.ranking(Leaderboard("espionage", "hard, 1 a side"))
    assert (row.result.score, row.result.progress, profile.suspended.all()) == (6, "streak 3", [])
