"""The Workshop's store: publishing, lists, figures, leaderboards and removal."""

import datetime
from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from saves.accounts import DAY, Accounts
from saves.addresses import Addresses
from saves.blocks import Blocks
from saves.changes import room_topic
from saves.database import Refused
from saves.deleting import delete_account
from saves.moderation import Moderation
from saves.profile import Profile
from saves.pruning import prune
from saves.replays import RECENT
from saves.reports import Reports
from saves.room_figures import Figures
from saves.tables.messages import leave_message, take_message
from saves.workshop.plays import MOST_NEIGHBOURS, MOST_TRIES, TRIES_TO_LIKE, Clear
from saves.workshop.rooms import DAYS_KEPT_REMOVED, TOP, Allowance, all_rooms
from tests.support.dailies import give_up, rival
from tests.support.playing import TODAY, new_run
from tests.support.workshop import (
    GAME,
    clear,
    corridor,
    figures,
    plays,
    publish,
    workshop_of,
)
from tui.games.sneak_ops.editor.workshop.words import clear_rate, subject_of_room

TOMORROW = TODAY + datetime.timedelta(1)


@pytest.fixture
def ann(profile):
    return rival(profile, "ann")


@pytest.fixture
def bob(profile):
    return rival(profile, "bob")


@pytest.fixture
def room(ann):
    return publish(ann, corridor())


def listed(profile, order="number"):
    return [it.name for it in workshop_of(profile).page(GAME, order, 99)]


def test_a_room_is_found_by_its_id_or_its_address(bob, room):
    for words in (room.id, f" {room.id.upper()} ", f"https://arcade.example/room/{room.id}/"):
        assert workshop_of(bob).room(words) == room
    for words in ("", "nonsense", "%", "\0", "\ud800"):
        with pytest.raises(Refused, match="not in the Workshop"):
            workshop_of(bob).room(words)


def test_new_words_make_no_new_room_but_a_new_edition_does(ann, bob, room):
    with pytest.raises(Refused, match=room.id):
        publish(bob, replace(corridor("Mine"), idea="All my own work.", tier=2, route="n9"))
    edition = publish(ann, corridor(length=2))
    assert edition.id != room.id and workshop_of(bob).room(room.id) == room


def test_an_id_that_is_taken_is_drawn_again(ann, room, monkeypatch):
    ids = iter([room.id, "fresh2"])
    monkeypatch.setattr("saves.workshop.rooms.new_code", lambda _: next(ids))
    assert publish(ann, corridor(length=2)).id == "fresh2"


def test_withdrawing_frees_a_place_but_not_the_days_allowance(ann, bob):
    two = Allowance(rooms=2, rooms_a_day=2, proof_cpu_seconds=1)
    first, _ = (publish(ann, corridor(length=it), allowance=two) for it in (1, 2))
    with pytest.raises(Refused, match="published rooms is 2"):
        publish(ann, corridor(length=3), TOMORROW, two)
    with pytest.raises(Refused, match="Only its author"):
        workshop_of(bob).withdraw(first)
    workshop_of(ann).withdraw(first)
    with pytest.raises(Refused, match="2 a day"):
        publish(ann, corridor(), TODAY, two)
    assert publish(ann, corridor(), TOMORROW, two).id != first.id


def test_a_guest_leaves_no_mark(room, ann):
    guest = Profile(ann.database, Accounts(ann.database).admit_guest(""))
    clear(guest, room)
    for refused in (
        lambda: publish(guest, corridor(length=2)),
        lambda: plays(guest, room).like(True),
    ):
        with pytest.raises(Refused, match="guest"):
            refused()
    assert figures(guest, room) == Figures() and plays(guest, room).leaders("real") == []


def test_an_author_leaves_no_mark(ann, room):
    clear(ann, room)
    with pytest.raises(Refused, match="your own"):
        plays(ann, room).like(True)
    assert figures(ann, room) == Figures() and plays(ann, room).leaders("real") == []


def test_a_like_needs_a_clear_or_several_tries_and_counts_once(ann, bob, room):
    for _ in range(TRIES_TO_LIKE):
        with pytest.raises(Refused, match="Clear it first, or try it 5 times"):
            plays(bob, room).like(True)
        plays(bob, room).add(1)
    for is_liked, likes in ((True, 1), (True, 1), (False, 0), (False, 0)):
        plays(bob, room).like(is_liked)
        assert figures(bob, room).likes == likes
    clear(quick := rival(ann, "cy"), room)
    plays(quick, room).like(True)
    assert figures(bob, room).likes == 1


def test_tries_count_up_to_a_limit_and_until_the_first_clear(ann, bob, room):
    plays(bob, room).add(3)
    clear(bob, room)
    clear(bob, room, tries=9)
    assert figures(bob, room) == Figures(players=1, tries=4, clears=1)
    plays(rival(ann, "cy"), room).add(1000)
    assert figures(bob, room) == Figures(players=2, tries=4 + MOST_TRIES, clears=1)


@pytest.mark.parametrize(
    ("authors", "theirs", "counted"),
    [
        ("192.0.2.1", "192.0.2.1", MOST_NEIGHBOURS),
        ("2001:db8::1", "2001:db8::2", MOST_NEIGHBOURS),
        ("192.0.2.1", "198.51.100.1", MOST_NEIGHBOURS),
        ("192.0.2.1", "2001:db8::{}", MOST_NEIGHBOURS),
        ("192.0.2.1", "198.51.100.{}", 5),
        ("127.0.0.1", "127.0.0.1", 5),
    ],
)
def test_few_count_from_one_address(ann, room, authors, theirs, counted):
    Addresses(ann.database).note(ann.id, authors)
    for number in range(5):
        Addresses(ann.database).note(
            (other := rival(ann, f"alt{number}")).id, theirs.format(number)
        )
        clear(other, room)
        plays(other, room).like(True)
    assert figures(ann, room) == Figures(counted, counted, counted, counted)
    assert len(plays(ann, room).leaders("real")) == 5


def test_the_hardest_are_those_that_enough_have_played(ann):
    players = [rival(ann, f"p{it}") for it in range(3)]
    tries = {"Easy": [1, 1, 1], "Unplayed": [], "Hard": [9, 4, 2], "Lonely": [20]}
    for length, (name, each) in enumerate(tries.items(), 1):
        room = publish(ann, corridor(name, length))
        for player, count in zip(players, each, strict=False):
            clear(player, room, tries=count)
    hardest = workshop_of(ann).page(GAME, "hardness", 9)
    rates = [(it.name, clear_rate(it.figures).plain) for it in hardest]
    assert rates == [("Hard", "20%"), ("Easy", "100%"), ("Lonely", "5%?")]


def test_figures_and_pages_are_right_after_random_play(profile):
    chance, players = Random(1), [rival(profile, f"p{it}") for it in range(8)]
    rooms = [publish(players[it % 4], corridor(length=it)) for it in range(1, 21)]
    for _ in range(150):
        player, room = chance.choice(players), chance.choice(rooms)
        if player.id != room.author:
            won = Clear("uid", "real", 1, 9) if chance.random() < 0.3 else None
            plays(player, room).add(chance.randrange(1 if won else TRIES_TO_LIKE, 9), won)
            plays(player, room).like(chance.random() < 0.6)
    for gone in players[0], players[-1]:
        delete_account(profile.database, gone.id)
    left = all_rooms(profile.database)
    assert len(left) == 15
    for room in left:
        records = list(filter(None, (plays(it, room).record() for it in players)))
        assert room.figures == Figures(*map(sum, zip(*(it.share for it in records), strict=True)))
    for order in ("number", "likes", "hardness"):
        paged, after = [], TOP
        while page := workshop_of(profile).page(GAME, order, 4, after):
            paged, after = paged + page, page[-1].place_in(order)
        ranked = [it for it in left if it.place_in(order)[0]]
        assert paged == sorted(ranked, key=lambda it: it.place_in(order), reverse=True)


def test_a_leaderboard_ranks_each_players_best_by_score_and_then_time(ann, bob, room):
    cy, di = rival(ann, "cy"), rival(ann, "di")
    for player, ticks, score in (bob, 500, 1), (cy, 100, 0), (di, 400, 1), (bob, 400, 1):
        clear(player, room, ticks, score)
    clear(di, room, 900)
    clear(cy, room, 50, board="turns")
    leaders = plays(ann, room).leaders("real")
    assert [(it.player, it.ticks) for it in leaders] == [("di", 400), ("bob", 400), ("cy", 100)]
    assert [plays(it, room).best("real") for it in (di, bob, cy, ann)] == [*leaders, None]


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["withdrawn", "author deleted"])
def test_a_bests_replay_is_kept_for_as_long_as_it_is_one(ann, bob, room, ending):
    def finish(games):
        return [give_up(bob.suspended.begin(new_run(ranked=False))).uid for _ in range(games)]

    slower, faster = finish(2)
    for uid, ticks in (slower, 9), (faster, 8):
        plays(bob, room).add(1, Clear(uid, "real", 1, ticks))
    finish(RECENT)
    assert bob.replays.has(faster) and not bob.replays.has(slower)
    if ending == "withdrawn":
        workshop_of(ann).withdraw(room)
    else:
        delete_account(ann.database, ann.id)
    finish(1)
    assert not bob.replays.has(faster)


def test_a_block_hides_each_ones_rooms_from_the_other_and_a_mute_does_not(ann, bob, room):
    publish(bob, corridor("Bob's", 2))
    Blocks(ann.database).put(bob.id, ann.id, "muted")
    assert listed(bob) == listed(ann) == ["Bob's", "Corridor"]
    Blocks(ann.database).put(bob.id, ann.id, "blocked")
    assert (listed(bob), listed(ann)) == (["Bob's"], ["Corridor"])
    assert workshop_of(bob).rooms_of(ann.id, GAME) == []
    with pytest.raises(Refused):
        workshop_of(bob).room(room.id)


def test_a_room_follows_its_authors_name_and_keeps_their_account_in_use(ann, bob, room):
    ann.rename("Annie")
    assert workshop_of(bob).room(room.id).author_name == "Annie"
    with pytest.raises(Refused, match="has been played"):
        Accounts(ann.database).abandon(ann.id, "key")


def test_a_removed_room_is_gone_and_cannot_come_back_until_it_is_pruned(ann, bob, room):
    database = ann.database
    clear(bob, room)
    Reports(database).add(bob.id, subject_of_room(room), "Spam")
    with pytest.raises(Refused, match="no room"):
        Moderation(database, "op").remove_rooms([room.id, "other"], "")
    assert listed(bob) == ["Corridor"]
    Moderation(database, "op").remove_rooms([room.id, room.id.upper()], "Spam")
    assert take_message(database, ann.id) == "The operator has removed your room Corridor: Spam"
    clear(bob, room, ticks=1)
    assert listed(bob) == plays(bob, room).leaders("real") == Reports(database).all() == []
    prune(database)
    with pytest.raises(Refused, match="operator has removed"):
        publish(ann, corridor())
    database.execute("UPDATE workshop_rooms SET removed = removed - ?", DAYS_KEPT_REMOVED * DAY + 9)
    prune(database)
    assert database.execute("SELECT count(*) FROM workshop_rooms") == [(0,)]


def test_an_author_is_told_of_the_first_clear_and_the_first_like_only(ann, bob, room):
    cy, news = rival(ann, "cy"), []
    like = plays(bob, room).like
    for act in (
        lambda: clear(bob, room),
        lambda: clear(cy, room),
        lambda: like(True),
        lambda: like(False),
        lambda: like(True),
    ):
        with patch.object(ann.database, "announce") as announce:
            act()
        announce.assert_any_call(room_topic(room.number))
        news.append(take_message(ann.database, ann.id))
    first = "bob is the first to {} your room Corridor.".format
    assert news == [first("clear"), None, first("like"), None, None]


def test_news_of_a_room_does_not_replace_a_message_that_waits(ann, bob, room):
    leave_message(ann.database, ann.id, "From the operator.")
    clear(bob, room)
    assert take_message(ann.database, ann.id) == "From the operator."


def test_rooms_are_found_by_whole_words_of_their_names(ann, bob):
    names = "Quiet Annex", "Annex, annex!", "Old Quiet Vault"
    rooms = [publish(ann, corridor(name, length)) for length, name in enumerate(names, 1)]

    def found(words, most=10):
        return [it.name for it in workshop_of(bob).named(GAME, words, most)]

    assert found("annex") == ["Annex, annex!", "Quiet Annex"]
    assert found(" QUIET  vault") == found("quiet", most=1) == ["Old Quiet Vault"]
    assert found("ann") == found("%") == found("") == []
    workshop_of(ann).withdraw(rooms[1])
    assert found("annex", most=1) == ["Quiet Annex"]
    Blocks(ann.database).put(bob.id, ann.id, "blocked")
    assert found("annex") == []
