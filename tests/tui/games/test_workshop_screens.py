"""The Workshop's screens, by keys and by mouse."""

import re
from functools import partial

import pytest
from msgspec.structs import replace

from chunks.codes import code_of, room_in
from chunks.draft import read_draft
from chunks.writer import text_of
from games import load_game
from games.engine.game import BadOption
from games.engine.run import Run
from games.engine.unranked import Unranked
from games.sneak_ops.editor.proof import TOO_MUCH_WORK, Proof
from games.sneak_ops.editor.starters import examples
from games.sneak_ops.progress import CareerStore
from saves.blocks import Blocks
from saves.reports import Reports
from saves.room_figures import Figures
from saves.workshop.rooms import all_rooms
from tests.support.cut_off import no_text_is_cut_off  # noqa: F401
from tests.support.dailies import rival
from tests.support.monkey import Monkey
from tests.support.playing import Played, new_run
from tests.support.workshop import (
    GAME,
    TO_THE_HELICOPTER,
    corridor,
    figures,
    fill_workshop,
    keep,
    plays,
    publish,
    workshop_of,
)
from tests.tui.test_leaderboards import place_of
from tui.games.sneak_ops.editor.workshop.listing import WorkshopPage
from tui.games.sneak_ops.editor.workshop.publishing import verdict_within
from tui.kit.terminal.internals import settle
from tui.online.limits import Limits
from tui.online.services import OnlineServices

pytestmark = pytest.mark.slow

WORKSHOP = "choose More; choose Workshop"
TO_ROOM = f"{WORKSHOP}; press enter"
ONE_STEP_IN = "press up; wait 0.5; " * 4 + "wait 0"
RETRY = "press p; choose Back to the start; choose Go back; wait 4"


def play(profile, script):
    return Played(script, GAME, profile, online=True)


@pytest.fixture
def kit(profile):
    return rival(profile, "kit")


@pytest.fixture
def room(kit):
    return publish(kit, corridor(idea="Straight up."))


@pytest.mark.exhaustive
def test_only_a_server_has_a_workshop(profile):
    keep(profile, corridor())
    assert "Workshop" not in Played("choose More; expect My rooms", GAME, profile).text
    assert (
        "Publish" not in Played("choose More; choose My rooms; choose Corridor", GAME, profile).text
    )


def test_the_longest_title_menu_fits(profile):
    profile.suspended.begin(new_run(GAME)).save()
    assert "▼ more" not in play(profile, "expect More; expect Credits").text


def test_a_room_is_published_from_my_rooms_and_stays_as_it_was(profile):
    own = keep(profile, corridor(), is_proved=False)
    played = play(
        profile, "choose More; choose My rooms; choose Corridor; choose Publish; choose Publish"
    )
    (room,) = all_rooms(profile.database)
    assert f"takes its ID: {room.id}" in played.text
    CareerStore(profile).my_rooms.delete(own.id)
    assert read_draft(workshop_of(profile).room(room.id).text) == corridor()


@pytest.mark.slow
def test_a_room_is_published_from_the_editor_as_it_stands(profile):
    keep(profile, corridor())
    editing = "choose More; choose My rooms; choose Corridor; choose Edit; press > escape"
    played = play(profile, f"{editing}; choose Publish; expect Publish Corridor?; choose Publish")
    (room,) = all_rooms(profile.database)
    assert f"takes its ID: {room.id}" in played.text
    assert read_draft(room.text).height == corridor().height + 1


def test_a_room_that_only_claims_a_proof_is_refused(profile):
    walled = replace(corridor(), rows=("#####.#####", "#....$....#", "#" * 11, "#####.#####"))
    keep(profile, walled, is_proved=True)
    played = play(
        profile, "choose More; choose Workshop; choose Publish a room; press enter; choose Publish"
    )
    assert "Not proved yet" in played.text and not all_rooms(profile.database)


@pytest.mark.exhaustive
def test_publishing_with_no_rooms_leads_to_the_editor_and_back(profile):
    script = "choose More; choose Workshop; choose Publish a room; press enter"
    script += "; press enter escape; choose Save and leave; choose Publish a room"
    assert "Quiet Annex" in play(profile, script).text


@pytest.mark.exhaustive
def test_a_room_is_renamed_as_it_is_published(profile):
    keep(profile, corridor())
    naming = "choose Change its name; press ctrl+u; type Hall; press enter; expect Publish Hall?"
    play(
        profile,
        f"choose More; choose My rooms; choose Corridor; choose Publish; {naming}; choose Publish",
    )
    rooms = *all_rooms(profile.database), *CareerStore(profile).my_rooms.rooms()
    assert [it.name for it in rooms] == ["Hall", "Hall"]


@pytest.mark.parametrize("source", ["code", "copy of a code", "added", "opened"])
@pytest.mark.exhaustive
def test_anothers_room_is_published_only_once_it_plays_differently(profile, kit, room, source):
    pasting = f"choose More; choose My rooms; paste {code_of(corridor())}"
    in_editor = {
        "code": f"{pasting}; choose Edit",
        "copy of a code": f"{pasting}; choose Edit a copy",
        "added": f"{TO_ROOM}; choose Add to My rooms; press escape escape; choose More"
        "; choose My rooms; choose Corridor; choose Edit",
        "opened": f"{TO_ROOM}; choose Open in the editor",
    }[source]
    leaving = "choose Save and leave"
    naming = "press escape; choose Name; press ctrl+u; type Mine; press enter"
    play(profile, f"{in_editor}; {naming}; {leaving}")
    workshop_of(kit).withdraw(room)
    publishing = "choose Mine; choose Publish"
    refusal = f"choose More; choose My rooms; {publishing}; expect Not published; press escape"
    play(
        profile, f"{refusal}; choose Edit; press > escape; {leaving}; {publishing}; choose Publish"
    )
    assert [it.name for it in all_rooms(profile.database)] == ["Mine"]


@pytest.mark.exhaustive
def test_a_room_is_found_by_a_word_of_its_name(profile, kit):
    first, _ = (publish(kit, corridor(f"{it} Annex", len(it))) for it in ("Quiet", "Old"))
    finding = "choose More; choose Workshop; choose Find a room; type"
    for script in "annex; press enter; expect Old Annex; choose Quiet Annex", "quiet; press enter":
        assert f"ID {first.id}" in play(profile, f"{finding} {script}").text


@pytest.mark.parametrize("page", ["Workshop", "My rooms", "Practice rooms", "Calendar"])
@pytest.mark.exhaustive
def test_the_titles_marker_is_on_the_page_that_was_left(profile, page):
    labels = [page] if page == "Calendar" else ["More", page]
    script = "".join(f"choose {label}; " for label in labels) + "press escape"
    assert f"▸ {labels[0]}" in Played(script, GAME, profile, by_hand=True, online=True).text


@pytest.mark.exhaustive
def test_a_players_room_shows_no_calendar_and_no_par(profile, room):
    text = play(profile, f"{TO_ROOM} enter; expect Oxygen").text
    assert "March" not in text and "Par " not in text and "»" not in text


def test_a_proof_stops_at_the_servers_limit_of_cpu():
    judge = partial(verdict_within, draft=read_draft(examples()[0].text), pause=lambda: None)
    assert isinstance(judge(60), Proof)
    assert judge(-1).fault.cause == TOO_MUCH_WORK


def test_a_room_is_cleared_liked_and_watched(profile, room):
    script = f"{TO_ROOM} enter; expect Workshop: Corridor; {TO_THE_HELICOPTER}"
    script += "; expect The room's record; choose Like; choose Continue; expect 1 Player"
    assert "1×" in play(profile, f"{script}; expect 100%?; press right enter").lines[0]
    assert figures(profile, room) == Figures(players=1, tries=1, clears=1, likes=1)


@pytest.mark.exhaustive
def test_tries_are_counted_once_across_a_suspension(profile, room):
    play(profile, f"{TO_ROOM} enter; press p")
    assert figures(profile, room) == Figures()
    play(profile, f"choose Continue; press p; {ONE_STEP_IN}; {RETRY}; {RETRY}; press p")
    assert figures(profile, room) == Figures(players=1, tries=2)
    play(profile, f"choose Continue; press p; {TO_THE_HELICOPTER}")
    assert figures(profile, room) == Figures(players=1, tries=3, clears=1)


@pytest.mark.exhaustive
def test_retrying_and_giving_up_each_cost_a_try(profile, room):
    script = f"{TO_ROOM} enter; {ONE_STEP_IN}; press t; {ONE_STEP_IN}; press p"
    played = play(profile, f"{script}; choose Give up; choose Give up; wait 4")
    assert re.search(r"Tries +2 ", played.text) and not profile.suspended.all()


@pytest.mark.parametrize("forgery", ["imported", "another text"])
@pytest.mark.exhaustive
def test_a_game_from_elsewhere_earns_no_place(profile, room, forgery):
    text = room.text if forgery == "imported" else text_of(corridor(length=0))
    setup = new_run(GAME, own_rooms=[text], workshop=room.id).setup
    if forgery == "imported":
        setup = replace(setup, unranked=Unranked.IMPORTED)
    profile.suspended.begin(Run(load_game(GAME), setup)).save()
    played = play(profile, f"choose Continue; press p; {TO_THE_HELICOPTER}")
    assert "Level Clear!" in played.text and figures(profile, room) == Figures()


@pytest.mark.parametrize("options", [{}, {"workshop": "\x1b[2J"}, {"workshop": 7}])
def test_the_option_is_an_id_beside_one_room(options):
    rooms = {"own_rooms": [text_of(corridor())]} if options else {"workshop": "abc"}
    with pytest.raises(BadOption, match="workshop"):
        new_run(GAME, **rooms, **options)


@pytest.mark.parametrize("online", [True, False])
@pytest.mark.exhaustive
def test_a_game_outlives_its_room_and_its_server(profile, kit, room, online):
    play(profile, f"{TO_ROOM} enter; press p")
    workshop_of(kit).withdraw(room)
    script = f"choose Continue; press p; {TO_THE_HELICOPTER}; choose Continue"
    played = Played(script, GAME, profile, online=online)
    assert ("No room yet" if online else "New mission") in played.text


@pytest.mark.exhaustive
def test_a_room_is_copied_kept_and_edited(profile, room):
    played = play(profile, f"{TO_ROOM}; choose Add to My rooms; choose Copy its code")
    assert text_of(room_in(played.arcade.clipboard)) == room.text
    editing = "choose Open in the editor; press > escape; choose Save and leave"
    assert "Your own edition is in My rooms" in play(profile, f"{TO_ROOM}; {editing}").text
    heights = [read_draft(it.text).height for it in CareerStore(profile).my_rooms.rooms()]
    assert heights == [5, 4] and workshop_of(profile).room(room.id) == room


@pytest.mark.exhaustive
def test_a_room_is_reported_and_its_author_blocked(profile, kit, room):
    script = f"{TO_ROOM}; choose Block or report; choose Report this room"
    script += "; choose An offensive picture; expect Reported to the operator"
    blocking = "choose Block or report; choose Block; press escape"
    assert "No room yet" in play(profile, f"{script}; {blocking}").text
    (report,) = Reports(profile.database).all()
    assert (report.thing, report.name, report.text) == (room.id, "kit", "Corridor: Straight up.")
    assert Blocks(profile.database).kind(profile.id, kit.id) == "blocked"


@pytest.mark.exhaustive
def test_an_author_withdraws_a_room(kit, room):
    script = f"{WORKSHOP}; press shift+tab; expect 1 of 20; press enter; choose Withdraw"
    assert "0 of 20" in play(kit, f"{script}; choose Withdraw").text


@pytest.mark.exhaustive
def test_a_players_words_stay_words(profile):
    name, idea = "[b]猫[/] $x 'q' %s", "[link=x]<b>&amp;[/link] {0}"
    room = publish(rival(profile, "kit"), corridor(name, idea=idea))
    for script in ("choose More; choose Workshop", TO_ROOM):
        assert "[b]猫[/] $x 'q' %s" in (text := play(profile, script).text.replace("猫 ", "猫"))
        assert "[link=x]<b>&amp;[/link]" in text
    script = f"{WORKSHOP}; choose Find a room; type nothing; press enter; expect An ID looks"
    assert (
        f"ID {room.id}"
        in play(profile, f"{script}; press ctrl+u; type {room.id}; press enter").text
    )


@pytest.mark.exhaustive
def test_the_mouse_alone_pages_plays_likes_and_watches(profile, kit):
    rooms = [publish(kit, corridor(f"Room {it}", it)) for it in range(1, 12)]

    def clicks(player, script, *labels):
        for words in labels:
            script += "; click {} {}".format(*place_of(words, play(player, script)))
        return script

    to_room = clicks(
        profile, "wait 0", "More", "Workshop", "Hardest", "New", "Next page", "Room 1 "
    )
    play(profile, f"{clicks(profile, to_room, '▸ Play')}; {TO_THE_HELICOPTER}")
    assert "1×" in play(profile, clicks(profile, to_room, "1 Player")).lines[0]
    play(profile, clicks(profile, to_room, "Like  "))
    assert plays(profile, rooms[0]).record().liked
    assert "▸ Room 1 " in play(profile, clicks(profile, to_room, "Back")).text


class WorkshopMonkey(Monkey):
    def __init__(self, seed):
        super().__init__(GAME, seed, steps_a_visit=40)
        self.arcade.context.online = OnlineServices(self.profile, "SHA256:key", Limits())
        players = fill_workshop(self.profile)
        keep(self.profile, corridor())
        publish(players[0], corridor("ね" * 20, 197, idea="ね" * 200))

    async def _begin(self):
        self.arcade.go(WorkshopPage())
        await settle(self.arcade)


@pytest.mark.exhaustive
def test_random_input_breaks_nothing(no_text_is_cut_off):  # noqa: F811
    assert {"WorkshopPage", "RoomPage"} <= {
        it.__name__ for it in WorkshopMonkey(seed=1).play(160).screens
    }
    no_text_is_cut_off.clear()  # The longest words that a player can write are shortened.
