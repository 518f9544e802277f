"""The Workshop and its operator, through real SSH and the web door."""

import json
import re
import subprocess

import pytest

from saves.accounts import Accounts
from saves.profile import Profile
from tests.server.test_sneak_ops_career import signed_up
from tests.support.browser import PHONE, needs_chromium
from tests.support.ssh import new_key, until
from tests.support.terminal import ENTER, GLYPHCADE
from tests.support.web import WEB, Visitor
from tests.support.workshop import corridor, keep, publish, workshop_of

pytestmark = pytest.mark.exhaustive
FLAGS = *WEB, "--public-url", "https://arcade.example"

RUN_UP, RIGHT = "\x1b[1;2A", "\x1b[C"


def signed_in(server, name):
    key = new_key()
    client = server.client(key, name, "sneak-ops").expect("Calendar")
    profile_id = Accounts(server.database).profile_of(key.get_fingerprint())
    return client, Profile(server.database, profile_id)


def find(client, room_id):
    client.choose("More").expect("one life").choose("Workshop").expect("Find a room").choose(
        "Find a room"
    ).expect("its ID")
    return client.send(room_id + ENTER).expect(f"ID {room_id}")


def admin(*words):
    done = subprocess.run([*GLYPHCADE, "admin", *words], capture_output=True, text=True)
    return done.stdout if done.returncode == 0 else (done.returncode, done.stderr)


def test_one_publishes_another_clears_and_the_first_watches(server):
    connect, profile = signed_up(server, "ann")
    keep(profile, corridor("Ann's Way"))
    ann = connect()
    ann.choose("More").expect("one life").choose("Workshop").expect("Publish a room").choose(
        "Publish a room"
    ).expect("Which of")
    ann.send(ENTER).expect("never changes").choose("Publish").expect("takes its ID")
    room_id = until(lambda: re.search(r"https://arcade.example/room/(\w{6})", ann.text))[1]
    bob, _ = signed_in(server, "bob")
    bob.choose("More").expect("one life").choose("Workshop").expect("▸ Ann's Way").send(
        ENTER
    ).expect(f"ID {room_id}").send(ENTER)
    bob.expect("Workshop: Ann's Way").send(RUN_UP).expect("The room's record")
    bob.choose("Like").expect("liked ✓").choose("Continue").expect("1 bob")
    ann.until(lambda: b"bob is the first to" in ann.output)
    ann.expect("takes its ID").send("\x1b").expect("1 bob").expect("100%?").send(
        RIGHT + ENTER
    ).expect("1×")
    (listed,) = json.loads(admin("rooms", "ann", "--json"))
    assert (listed["id"], listed["likes"], listed["clears"]) == (room_id, 1, 1)


def test_a_guest_plays_and_reports_and_the_operator_removes(server):
    author, profile = signed_in(server, "cy")
    room = publish(profile, corridor("Rude", 2, idea="Rude words."))
    guest = find(server.client(None, "guest", "sneak-ops").expect("Calendar"), room.id)
    guest.choose("Like").expect("A guest cannot").choose("Block or report").expect("Report this")
    guest.choose("Report this room").expect("Spam").choose("Spam").expect("Thank you")
    assert f"The room {room.id} of cy" in (reports := admin("reports"))
    assert "#....$....#" in reports and "> Rude: Rude words." in reports
    assert admin("remove-room", "nothing")[0] == 2
    assert admin("remove-room", room.id, "--reason", "Spam") == f"Removed {room.id}: Rude, by cy.\n"
    assert f"remove a room of cy ({room.id}, Rude: Spam)" in admin("log")
    author.until(lambda: b"The operator has removed your room Rude" in author.output)
    guest.choose("Play").expect("not in the Workshop")


def test_an_address_opens_its_room_and_a_visitor_is_ranked_once_they_have_a_name(server):
    room = publish(signed_in(server, "di")[1], corridor("Linked", 3))
    visitor, path = Visitor(server), f"/room/{room.id}"
    page = visitor.get(path)
    assert "A room in the Workshop" in page.text and "Linked" not in page.text
    client = visitor.play(path.upper()).expect(f"ID {room.id}").expect("A guest is not ranked")
    client.send(ENTER).expect("Unranked: guest").send(RUN_UP).expect("Level Clear!")
    assert workshop_of(Profile(server.database, room.author)).room(room.id) == room
    client.choose("Continue").expect("Choose a name").choose("Choose a name").expect("This browser")
    client.send("eve" + ENTER).expect("Like   ").send(ENTER).expect("Workshop: Linked")
    client.send(RUN_UP).expect("The room's record").choose("Copy summary").expect(path)
    stranger = Visitor(server)
    stranger.get("/")
    stranger.play("/room/nothing").expect("That room is not in the Workshop")


@needs_chromium
def test_a_phone_opens_a_room_and_its_address_bar_follows(server, new_tab):
    room = publish(signed_in(server, "flo")[1], corridor("Pocket", 4))
    tab = new_tab(server.site, **PHONE).open(f"/room/{room.id}").expect(f"ID {room.id}")
    assert tab.link("room") == f"/room/{room.id}"
    tab.tap("▸ Play").link("game")
