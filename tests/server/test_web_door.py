"""The web door at its socket: playing, coming back, links and plain pages."""

import html
import io
import json
import re
import wave

import pytest

from games import GAME_IDS
from saves.tables import Tables
from tests.server.test_door import account
from tests.server.test_together import ESPIONAGE
from tests.server.test_web_accounts import confirm
from tests.support.dailies import YESTERDAY, begin, give_up, rival
from tests.support.ssh import Server, new_key, until
from tests.support.terminal import CTRL_Q
from tests.support.web import WEB, Visitor
from tui.games.espionage.cast import called
from tui.kit.sound.sheets import sheet_of

pytestmark = pytest.mark.exhaustive
SITE = "https://arcade.example"
FLAGS = *WEB, "--public-url", f"{SITE}/"


def on_a_mission(visitor):
    client = visitor.play("/play/sneak-ops").expect("Credits").choose("Start")
    return client, client.link("game")


def test_a_dropped_connection_comes_back_to_the_game_paused(server):
    client, game = on_a_mission(visitor := Visitor(server))
    client.drop()
    again = visitor.play(game).expect("Paused")
    assert again.link("game") == game
    assert "Ctrl+Q" not in again.expect("Ctrl+C Save and quit").text
    visitor.play().expect("Continue").drop()
    assert "somewhere else" in again.last_words()


@pytest.mark.own_store
def test_a_hidden_tab_pauses(server):
    client = Visitor(server).play("/play/nichimoto").expect("Credits").choose("Play")
    client.link("game")
    client.say("hidden").expect("▸ Resume").drop()


@pytest.mark.own_store
def test_a_page_that_is_behind_is_sent_no_more_until_it_has_drawn(server):
    client = Visitor(server).play("/play/parasites", (200, 60)).say("drawn", 0)
    until(lambda: len(client.output) > 48_000)
    other = Visitor(server).play("/play/parasites", (200, 60))
    until(lambda: len(other.output) > 300_000)
    assert len(client.output) < 48_000 + 2 * 16_384
    other.drop()
    client.send("\x1b[27u")
    client.until(lambda: "Quick match" in client.say("drawn", len(client.output)).text)
    client.drop()


def test_a_replays_link_opens_it_but_asks_before_todays_daily(server):
    old, todays = (
        give_up(begin(rival(server.profile, name), **date)).uid
        for name, date in (("old", {"date": YESTERDAY}), ("new", {}))
    )
    visitor = Visitor(server)
    assert visitor.play(f"/game/{old}").expect("1×").link("replay") == f"/replay/{old}"
    asked = visitor.play(f"/replay/{todays}").expect("Spoil this daily?")
    assert asked.choose("Watch anyway").link("replay") == f"/replay/{todays}"
    asked.drop()


def test_a_replays_link_says_whose_it_is_and_offers_its_keys(server):
    player, visitor = rival(server.profile, "runner"), Visitor(server)
    player.rename("<runner>")
    path = f"/replay/{give_up(begin(player, date=YESTERDAY)).uid}"
    assert "<title>A replay by &lt;runner&gt;" in visitor.get(path).text
    assert "<title>A replay ·" in visitor.get("/replay/0123").text
    client = visitor.play(path).expect("1×").expect("<runner>")
    until(lambda: {"left", "select"} <= {it["control"] for it in client.told("screen")[-1]["keys"]})
    client.drop()


def test_only_an_account_has_a_page_of_its_own(server):
    visitor = Visitor(server)
    assert "A guest has no page" in visitor.get("/me").text
    visitor.sign_up("a/b c").drop()
    own = visitor.get("/me").headers["Location"]
    assert own == "/players/a%2Fb%20c" and "a/b c" in visitor.get(own).text


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/replay/0123", "are kept"),
        ("/game/0123", "not being played"),
        ("/table/AAAAA", "closed"),
        ("/room/0123", "Workshop"),
    ],
)
def test_a_link_to_what_has_gone_says_so(server, path, words):
    Visitor(server).play(path).expect("Settings").expect(words).drop()


def test_a_live_game_has_a_link_unless_its_player_refuses_spectators(server):
    visitor, key = Visitor(server), new_key()
    player = server.client(key, "shy", "sneak-ops").expect("Credits").choose("Start")
    listed = re.compile(r'href="(/game/\w+)"[^>]*>Watch <bdi>shy<')
    game = until(lambda: listed.search(visitor.get("/scores").text))[1]
    visitor.play(game).expect("Watching shy").drop()
    player = account(server.client(key).expect("Settings")).choose("Spectators").expect("Refused")
    player = server.client(key).expect("Continue").choose("Continue").expect("Paused")
    assert game not in visitor.get("/scores").text + visitor.get("/players/shy").text
    visitor.play(game).expect("takes no spectators").drop()
    player.drop()


def test_an_invitation_seats_one_and_shows_the_next_no_secret(server):
    host = server.client(new_key(), "host").expect("Tables").choose("Tables").expect("Join by")
    host.choose(ESPIONAGE).expect("Who can join").point_at("Spies a side").send("\x1b[D")
    host.choose("Open the table").expect("with the code").point_at("Invite by link").expect(SITE)
    path, code = re.search(rf"{SITE}(/table/(\w+))", host.text).groups()
    friend = Visitor(server).play(path).expect("Leave")
    host.expect("Guest").choose("Start").expect("· / Chat")
    friend.expect("· / Chat")
    onlooker = Visitor(server).play(path).expect("Watching").expect("White spy")
    spies = Tables(server.database).with_code(code).run().state.spies
    identities = [called(spy.identity).encode() for spy in spies]
    assert [it in friend.output for it in identities] == [False, True]
    assert not any(it in onlooker.output for it in identities)
    for each in (host, friend, onlooker):
        each.drop()


def test_a_summary_ends_with_the_address_of_its_replay(server):
    client = server.client(new_key(), "sharer", "espionage").expect("Credits").choose("Daily case")
    client.expect("p Pause").send("p").expect("▸ Resume")
    confirm(client.choose("Give up")).expect("Copy").choose("Copy summary")
    path = until(lambda: re.search(rf"{SITE}(/replay/\w{{16}})", client.text))[1]
    until(lambda: server.profile.replays.text_of(path.removeprefix("/replay/")))
    client.drop()


def test_plain_pages_rank_players_with_no_script_and_escape_their_names(server):
    name, visitor = '<i>"&/{{1}}', Visitor(server)
    player = rival(server.profile, "tagged")
    player.rename(name)
    give_up(begin(player), 123_450)
    scores = visitor.get("/scores").text
    own = next(it for it in re.findall(r'"(/players/[^"]+)"', scores) if "%3C" in it)
    for path in ("/scores", "/scores/month", "/scores/all", own):
        page = visitor.get(path)
        assert (page.status, "<script" in page.text, name in page.text) == (200, False, False)
        assert name in html.unescape(page.text) and "123450" in page.text
    assert visitor.get("/ladders").status == 200
    assert {
        visitor.get(it).status for it in ("/players/nobody", "/players/%00%ff", "/play/chess", "/x")
    } == {404}
    assert visitor.cookie is None


@pytest.mark.own_store
@pytest.mark.parametrize("game", GAME_IDS)
def test_each_game_has_its_poster_its_music_and_every_effect(server, game):
    visitor, sheet = Visitor(server), sheet_of(game)
    assert visitor.get(f"/static/{game}/poster.svg").text.startswith("<svg")
    table = json.loads(visitor.get(f"/static/{game}/effects.json").text)
    with wave.open(io.BytesIO(visitor.get(f"/static/{game}/effects.wav").body)) as effects:
        seconds = effects.getnframes() / effects.getframerate()
    assert table.keys() == sheet.effects.keys() and 0 < max(map(sum, table.values())) <= seconds
    assert visitor.get(f"/static/{game}/music/main.wav").body.startswith(b"RIFF")


def test_a_visitors_game_outlasts_a_restart(tmp_path):
    with Server(tmp_path, *WEB) as server:
        client, game = on_a_mission(visitor := Visitor(server))
    assert "closing" in client.last_words() and client.ending["comesBack"]
    with Server(tmp_path, *WEB) as server:
        (back := Visitor(server)).cookie = visitor.cookie
        client = back.play(game).expect("Paused").send(CTRL_Q)
        assert client.last_words() == "" and client.ending["isVisitor"]
