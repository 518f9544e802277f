"""Who a browser is, and that it is admitted as SSH is."""

import re

import aiohttp
import pytest

from saves.browsers import id_of
from saves.moderation import Moderation
from tests.server.test_door import account
from tests.support.ssh import Server, new_key
from tests.support.terminal import DOWN, ENTER
from tests.support.web import WEB, Visitor

pytestmark = pytest.mark.exhaustive
FLAGS = WEB


def link_code(client):
    account(client).choose("Add a key or a browser").expect("/link")
    return re.search(r"give (\w{10}) at", client.text)[1]


def confirm(client):
    return client.expect("▸ Cancel").send(DOWN + ENTER)


def refusal_of(visitor):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        visitor.play()
    return refusal.value.status


def test_a_name_makes_an_account_whose_cookie_is_stored_only_as_a_hash(server):
    (visitor := Visitor(server)).sign_up("wanda").drop()
    visitor.play().expect("wanda ·").drop()
    cookie = visitor.cookie
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
    stored = str(server.database.execute("SELECT * FROM browsers"))
    assert id_of(cookie.value) in stored and cookie.value not in stored + server.log


def test_nobody_picks_their_own_cookie(server):
    visitor = Visitor(server, Cookie="glyphcade=planted")
    visitor.play().expect("Guest").drop()
    assert len(visitor.cookie.value) > 40


def test_a_code_from_ssh_signs_a_browser_in_once_and_ssh_can_sign_it_out(server):
    key, visitor = new_key(), Visitor(server, User_Agent="Android Firefox")
    code = link_code(server.client(key, "xavi").expect("Settings"))
    taken = visitor.post("/link", code=code.lower(), onward="//elsewhere.example")
    assert (taken.status, taken.headers["Location"]) == (303, "/")
    assert "wrong, used or out of date" in Visitor(server).post("/link", code=code).text
    visitor.play().expect("xavi ·")
    client = account(server.client(key).expect("Settings")).expect("Firefox on Android")
    confirm(client.choose("Sign out")).until(
        lambda: "Spectators" in client.text and "Firefox" not in client.text
    )
    visitor.play().expect("Guest").drop()
    client.drop()


def test_a_code_from_a_browser_adds_a_key_and_the_browser_can_sign_itself_out(server):
    key, visitor = new_key(), Visitor(server)
    code = link_code(visitor.sign_up("yara"))
    assert "yara" in server.client(key, command=f"link {code}", term=None).last_words()
    client = account(visitor.play().expect("Settings")).choose("Sign out")
    assert confirm(client).last_words() == "This browser has been signed out."
    server.client(key).expect("yara ·").drop()


def test_one_who_has_just_chosen_a_name_can_delete_the_account(server):
    client = account(Visitor(server).sign_up("zed")).choose("Delete this account")
    confirm(confirm(client.expect("for good")).expect("Are you sure?"))
    assert client.last_words() == "This account has been deleted."


def test_without_guests_a_browser_must_choose_a_name_and_a_ban_holds(tmp_path, profile):
    with Server(tmp_path, *WEB, "--no-guests", accounts_per_address=1) as server:
        visitor = Visitor(server)
        assert (visitor.get("/").status, visitor.get("/scores").status) == (403, 200)
        assert refusal_of(visitor) == 403 and not server.players()
        assert "Not that one" in visitor.post("/link", name=" ").text
        named = visitor.post("/link", name="pest", onward="/play/parasites")
        assert named.headers["Location"] == "/play/parasites"
        assert "enough new accounts" in Visitor(server).post("/link", name="second").text
        client = visitor.play().expect("pest ·")
        Moderation(profile.database, "op").ban("pest", "Spam", None)
        for each in (client, visitor.play()):
            assert "not welcome here. Reason: Spam." in each.last_words()


def test_with_authorized_keys_a_browser_sees_nothing_without_a_listed_keys_code(tmp_path):
    key, other, keys = new_key(), new_key(), tmp_path / "keys"
    keys.write_bytes(b'from="127.0.0.1" ' + key.export_public_key())
    with Server(tmp_path, *WEB, "--authorized-keys", keys) as server:
        code, visitor = link_code(server.client(key, "ann").expect("Settings")), Visitor(server)
        paths = "/", "/scores", "/ladders", "/players/ann", "/replay/0123"

        def is_shut_out():
            pages = map(visitor.get, paths)
            return all(it.status == 403 and "is private" in it.text for it in pages)

        assert visitor.post("/link", name="walk-in").status == 400
        assert is_shut_out() and refusal_of(visitor) == 403
        assert visitor.post("/link", code=code).status == 303
        assert {visitor.get(it).status for it in paths} == {200}
        assert "Add a key" not in account(visitor.play().expect("ann ·")).text
        keys.write_bytes(other.export_public_key())
        assert is_shut_out() and refusal_of(visitor) == 403
