"""On PostgreSQL a query from the screen's own thread would hold up keys and frames."""

import asyncio
from contextlib import closing
from pathlib import Path

import pytest
from textual import events

from saves.profile import Profile
from saves.sqlite import SqliteDatabase
from saves.tables import Tables
from tests.support.busy_store import ERRANDS, SERVER_ERRANDS, fill, place_first_tries, rate_everyone
from tests.support.distant import Distant
from tests.support.opponents import arrive
from tests.support.playing import new_run
from tests.support.workshop import publish_for_a_year
from tui.kit.terminal.internals import settle
from tui.screens import base

pytestmark = pytest.mark.exhaustive

SCRIPTS = (
    "sneak_ops_tutorial_by_keyboard",
    "parasites_suspend_and_resume",
    "once_a_pawn_order_by_keyboard",
    "once_a_pawn_puzzle_by_keyboard",
    "espionage_case_by_keyboard",
    "nichimoto_by_typing",
)
MORE_ERRANDS = (
    "choose Settings; choose Account; choose Add a key; expect link; press escape",
    "choose Settings; choose Account; choose Name; press x y enter; expect xy",
    "choose Settings; choose Account; choose Muted and blocked; expect There is nobody",
    "choose Replays; press enter",
    "choose Parasites; choose Saved games; press enter; choose Discard; choose Discard",
    "choose Tables; choose Join by code; press x enter; expect No table has that code",
    "choose Tables; choose Ladders; press enter; choose Mute, block or report; choose Block",
)


def press(arcade, *keys):
    """As a terminal would: all at once, and by way of the app."""
    for key in keys:
        arcade.post_message(events.Key(key, None))


@pytest.mark.parametrize("name", SCRIPTS)
def test_no_game_asks_the_store_from_its_opening_to_its_end(url, database, name):
    (ann,) = arrive(database, "ann")
    text = (Path(__file__).parents[1] / "replays" / f"{name}.keys").read_text("utf-8")
    Distant(url, ann).play(text.replace("; ", ";"))
    profile = Profile(database, ann)
    assert profile.suspended.all() or profile.replays.all()


def test_no_errand_asks_the_store(glyphcade, home, url):
    fill(home, 40, replay_bytes=0)
    with closing(SqliteDatabase(home)) as source:
        place_first_tries(source)
        rate_everyone(source)
        publish_for_a_year(source)
        Profile(source, 2).suspended.begin(new_run()).save()
    assert glyphcade("admin", "copy", url).code == 0
    errands = *ERRANDS.values(), *SERVER_ERRANDS.values(), *((None, it) for it in MORE_ERRANDS)
    for opening, script in errands:
        assert "The store" not in Distant(url, 2, opening).play(script)


def test_a_page_opens_before_its_answers_and_keys_typed_ahead_find_it_filled(url, database):
    (ann,) = arrive(database, "ann")
    distant = Distant(url, ann)

    async def pilot(arcade):
        await distant.rest()
        with distant.held_up():
            await distant.choose("Tables")
            assert "Play with others" in distant.text and "Loading…" in distant.text
            press(arcade, "enter", "enter")
        while not Tables(database).of(ann):
            await asyncio.sleep(0.01)
        await distant.rest()

    assert "looking…" in distant.fly(pilot)


def test_keys_are_let_through_if_the_store_is_silent_and_nothing_is_asked_twice(
    url, database, monkeypatch
):
    (ann,) = arrive(database, "ann")
    distant = Distant(url, ann)
    monkeypatch.setattr(base, "LONGEST_WAIT_SECONDS", 0)

    async def pilot(arcade):
        await distant.take("choose Tables; choose New Espionage table")
        with distant.held_up():
            press(arcade, "enter", "enter")
            while "Still waiting for the store" not in distant.text:
                await settle(arcade)
        await distant.rest()

    assert "Friends can join" in distant.fly(pilot)
    assert len(Tables(database).of(ann)) == 1


def test_the_copy_of_a_players_rows_follows_their_own_writes_and_others(url, database):
    (ann,) = arrive(database, "ann")
    own = (distant := Distant(url, ann)).services.profile
    own.suspended.begin(new_run()).save()
    Profile(database, 1).suspended.begin(new_run("espionage")).save()
    assert [it.setup.game for it in own.suspended.all()] == ["parasites"]
    trips = distant.trips
    Profile(database, ann).suspended.discard(own.suspended.all()[0])
    assert (len(own.suspended.all()), distant.trips) == (1, trips)
    own.database.read_own_rows_again()
    distant.play()
    assert own.suspended.all() == []
