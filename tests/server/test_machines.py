"""Two machines that are one arcade."""

import datetime
import re
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from saves.opening import operators_profile
from saves.presence import visitors
from tests.server.test_door import eating
from tests.server.test_together import PAWN, at_a_table, play, watching
from tests.server.test_workshop import RUN_UP, find, signed_in
from tests.support.machines import machine
from tests.support.postgres import PASSWORD
from tests.support.ssh import new_key, until
from tests.support.terminal import CTRL_Q, ENTER
from tests.support.web import WEB, Visitor
from tests.support.workshop import corridor, publish

pytestmark = [pytest.mark.exhaustive, pytest.mark.own_store]


class InTurn:
    """Gives each client to the next server, as a load balancer would."""

    def __init__(self, *servers):
        self._servers = list(servers)

    def client(self, *arguments, **options):
        self._servers.append(server := self._servers.pop(0))
        return server.client(*arguments, **options)


@pytest.fixture(scope="module")
def arcade(postgres, tmp_path_factory):
    url = postgres.new_store()
    with ExitStack() as stack:
        a, b = (stack.enter_context(machine(tmp_path_factory.mktemp(it), url, *WEB)) for it in "ab")
        database = stack.enter_context(operators_profile(url)).database
        yield SimpleNamespace(a=a, b=b, url=url, database=database)
    assert PASSWORD not in a.log + b.log + a.greeting


def moves_at(table):
    run = table.run()
    return [it for it in run.legal_actions(run.status.to_act) if "-" in it]


def with_the_turn(client):
    client.until(lambda: "You " in client.text.partition("\n")[0])
    return client


def test_they_have_one_host_key(arcade):
    keys = {it.connect(None).get_server_host_key() for it in (arcade.a, arcade.b)}
    assert len(keys) == 1


def test_an_account_moves_to_its_newest_connection_with_its_game(arcade):
    older = eating(arcade.a, key := new_key(), "mover").send("p").expect("Paused")
    score = re.search(r"Score \d+", older.text)[0]
    newer = arcade.b.client(key).expect("mover ·")
    assert "somewhere else, and can continue there.\r\nYour game is saved." in older.last_words()
    newer.choose("Continue").expect("Paused").expect(score)
    until(
        lambda: ("mover", "parasites") in [(it.name, it.game) for it in visitors(arcade.database)]
    )
    newer.drop()


def test_a_table_its_chat_and_its_spectators_span_them(arcade):
    clients, _, table = at_a_table(
        InTurn(arcade.a, arcade.b), arcade.database, PAWN, names=("una", "vic"), greeting="hello"
    )
    onlooker = watching(arcade.b, "una")
    clients[0].expect("1 watching")
    for client in clients:
        play(with_the_turn(client), table, moves_at(table)[0])
    for each in (*clients, onlooker):
        each.expect("Turn 2").drop()


def test_the_operator_reaches_players_on_both(arcade, glyphcade):
    clients = [it.client(new_key(), "wes").expect("Settings") for it in (arcade.a, arcade.b)]
    assert glyphcade("admin", "--database", arcade.url, "announce", "Cup at noon").code == 0
    for each in clients:
        each.expect("Cup at noon")
    glyphcade("admin", "rename", "wes", "Wesley")
    glyphcade("admin", "ban", "wes-2", "--account-only")
    assert "not welcome" in clients[1].last_words()
    clients[0].choose("Tables").expect("Wesley ·").drop()


def test_a_browser_is_known_to_both_and_meets_those_who_came_by_ssh(arcade):
    first = (visitor := Visitor(arcade.a)).sign_up("xena")
    (moved := Visitor(arcade.b)).cookie = visitor.cookie
    player = moved.play("/play/parasites").expect("xena ·").expect("New game").choose("New game")
    player.expect("Flesh").send("p").expect("Paused")
    assert "somewhere else" in first.last_words()
    watching(arcade.a, "xena").expect("Flesh").drop()
    assert Visitor(arcade.a).get("/scores").status == 200
    player.drop()


def test_a_room_that_is_published_at_one_is_cleared_at_the_other(arcade):
    for each in (arcade.a, arcade.b):
        each.database = arcade.database
    author, profile = signed_in(arcade.a, "zed")
    room = publish(profile, corridor("Zed's Way"))
    player = find(signed_in(arcade.b, "ada")[0], room.id).send(ENTER)
    player.expect("Workshop: Zed's Way").send(RUN_UP).expect("The room's record").drop()
    find(author, room.id).expect("1 ada").drop()


def test_a_guests_visit_in_a_browser_goes_on_at_the_other(arcade):
    first = (visitor := Visitor(arcade.a)).play("/play/parasites").expect("New game")
    game = first.choose("New game").expect("Flesh").send("p").expect("Paused").link("game")
    first.drop()
    (moved := Visitor(arcade.b)).cookie = visitor.cookie
    moved.play(game).expect("Paused").drop()


def test_idle_players_and_spectators_ask_the_database_nothing(postgres, tmp_path):
    url = f"{postgres.new_store()}&options=-clog_statement%3Dall"
    with machine(tmp_path, url) as server:
        player = eating(server, new_key(), "yan").send("p").expect("Paused")
        watching(server, "yan"), player.expect("1 watching")
        server.client(new_key()).expect("Tables").choose("Tables").expect("Join by code")
        server.client(None).expect("Watch").choose("Watch").expect("yan")

        def is_quiet_between_two_renewals():
            *_, between, _ = [
                "SELECT",
                "SELECT",
                *postgres.log.split("statement: UPDATE presence SET seen"),
            ]
            asked = re.findall(r"statement: (.*?)(?=\n\d{4}-|\Z)", between, re.DOTALL)
            return asked and all(re.search(r"due <=|seen <|kept_until <", it) for it in asked)

        until(is_quiet_between_two_renewals, lambda: postgres.log[-3000:], timeout=90)


def test_they_keep_the_first_ones_day_and_share_the_limit_on_an_address(postgres, tmp_path):
    def today():
        day = datetime.datetime.fromtimestamp(time.time() + 14 * 3600, datetime.UTC)
        return f"{day.day} {day:%b %Y}"

    def in_zone(name, zone):
        environment = {"TZ": zone, "GLYPHCADE_TODAY": ""}
        return machine(tmp_path / name, url, environment=environment, connections_per_address=1)

    url = postgres.new_store()
    with in_zone("a", "AAA-14") as east, in_zone("b", "BBB+12") as west:
        began, client = today(), west.client(new_key()).expect("Settings")
        assert began in client.text or today() in client.text
        assert "too many connections" in east.client(new_key()).last_words()
        client.send(CTRL_Q).last_words()


def test_a_newer_schema_stops_a_machine_and_keeps_it_from_starting(postgres, tmp_path, glyphcade):
    with machine(tmp_path, url := postgres.new_store(), warning_seconds=1) as server:
        client = server.client(new_key()).expect("Settings")
        postgres.ask("UPDATE schema_version SET version = 99; NOTIFY glyphcade, 'operator'", url)
        assert "closing" in client.last_words()
        assert server.process.wait(40) == 2
    assert "newer Glyphcade" in server.log
    ending = glyphcade("admin", "--database", url, "status")
    assert (ending.code, "newer Glyphcade" in ending.err) == (2, True)
