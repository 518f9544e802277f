"""On PostgreSQL a query from the screen's own thread would hold up keys and frames."""

import asyncio
import re
from contextlib import closing
from pathlib import Path

import pytest
from textual import events

from games.engine.game import GIVE_UP
from games.nichimoto.progress import LearningStore
from saves.accounts import Accounts
from saves.profile import Profile
from saves.sqlite import SqliteDatabase
from saves.tables import Tables
from saves.workshop.rooms import all_rooms
from tests.support.busy_store import ERRANDS, SERVER_ERRANDS, fill, place_first_tries, rate_everyone
from tests.support.careers import finish_today
from tests.support.distant import Distant
from tests.support.opponents import arrive, play_a_turn, started
from tests.support.playing import new_run
from tests.support.workshop import TO_THE_HELICOPTER, corridor, keep, publish, publish_for_a_year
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
GIVING_UP = "press p; choose Give up; choose Give up"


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


def test_publishing_a_room_asks_nothing_of_the_store(url, database):
    (ann,) = arrive(database, "ann")
    keep(Profile(database, ann), corridor())
    publishing = "choose More; choose My rooms; choose Corridor; choose Publish; choose Publish"
    for outcome in ("takes its ID", "is published already"):
        assert outcome in Distant(url, ann, "sneak-ops").play(publishing)
    assert len(all_rooms(database)) == 1


def test_playing_a_room_and_returning_to_its_page_ask_nothing_of_the_store(url, database):
    ann, bob = arrive(database, "ann", "bob")
    publish(Profile(database, bob), corridor())
    Distant(url, ann, "sneak-ops").play(
        "choose More; choose Workshop; press enter; choose Play; press t",
        f"{TO_THE_HELICOPTER}; choose Play again; {GIVING_UP}; wait 4; expect Clear rate",
        f"choose Play; {TO_THE_HELICOPTER}; choose Continue; expect Clear rate",
    )
    assert Profile(database, ann).suspended.all() == []


def test_a_ghost_and_a_saved_mission_are_read_by_the_worker(url, database):
    (ann,) = arrive(database, "ann")
    finish_today(Profile(database, ann))
    racing = "choose Calendar; press enter; choose Race a ghost; choose Your best run"
    Distant(url, ann, "sneak-ops").play(racing)
    distant = Distant(url, ann, "sneak-ops")

    async def pilot(arcade):
        await distant.take("choose Continue; press p")
        assert arcade.front.race.rival() is not None

    distant.fly(pilot)


def test_a_past_match_is_pictured_and_reviewed_without_asking_the_store(url, database):
    ann, bob = arrive(database, "ann", "bob")
    table = started(database, [ann, bob])
    for player in [ann, bob] * 5:
        play_a_turn(table, player)
    table.act(bob, GIVE_UP)
    Distant(url, ann, "once-a-pawn").play(
        "choose Review; expect King's Ford; press enter; expect mistakes"
    )


def test_changing_a_set_asks_nothing_of_the_store(url, database):
    (ann,) = arrive(database, "ann")
    own, to_sets = Profile(database, ann), "choose More; choose Your sets"
    store = LearningStore(own)

    def state_after(script):
        Distant(url, ann, "nichimoto").play(script)
        return store.own_set_names(), own.stored_settings()["script"], len(own.suspended.all())

    rows = "paste 犬,dog; paste 猫,cat; paste 鳥,bird; paste 魚,fish"
    importing = f"{to_sets}; choose Paste a list; {rows}; choose Preview; choose Import"
    assert state_after(f"{importing}; press enter; choose Play") == (["list-1"], "list-1", 1)
    renaming = f"{to_sets}; choose list-1; choose Rename; type zoo; press enter; expect Renamed"
    assert state_after(renaming) == (["zoo"], "zoo", 0)
    for _ in range(2):
        assert state_after("choose Placement test") == (["zoo"], "zoo", 1)
    with store.changing_learner("zoo") as learner:
        learner.cleared = 1
    state_after("choose Restart; choose Restart; expect level 1")
    assert store.learner("zoo").cleared == 0
    removing = f"{to_sets}; choose zoo; choose Remove; choose Remove; expect Removed"
    assert state_after(removing) == ([], "hiragana", 0)


def test_a_guests_title_knows_of_their_daily_without_asking_the_store(url, database):
    guest = Accounts(database).admit_guest("192.0.2.1")
    for script in (f"choose Daily cave; wait 1; {GIVING_UP}; choose Title screen", ""):
        distant = Distant(url, guest, "parasites")
        distant.services._has_account = False
        assert re.search(r"Daily cave +played", distant.play(script))


def test_a_menu_does_not_wait_for_a_setting_to_be_stored(url, database):
    (ann,) = arrive(database, "ann")
    distant = Distant(url, ann, "parasites")

    async def pilot(arcade):
        await distant.rest()
        with distant.held_up():
            trips = distant.trips
            arcade.context.change_setting("muted", True)
            while distant.trips == trips:
                await asyncio.sleep(0.01)
            arcade.restyle()
            assert not Profile(database, ann).settings.muted
        await distant.rest()

    distant.fly(pilot)
    assert Profile(database, ann).settings.muted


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
