"""Tables, spectators and rankings."""

import json
import re

import pytest

from games.engine.game import GIVE_UP, IllegalAction
from games.engine.run import Run
from games.engine.setups import daily_game
from games.espionage.bots import BOTS, chance_for
from games.once_a_pawn import bots
from games.parasites.rules import GAME as PARASITES
from saves.accounts import Accounts
from saves.profile import Profile
from saves.tables import Tables
from tests.server.test_door import account, eating
from tests.support.playing import TODAY, new_run
from tests.support.ssh import Server, new_key, until
from tests.support.terminal import ENTER, LEFT, RIGHT
from tui.games.espionage.cast import called

pytestmark = pytest.mark.slow

ESPIONAGE, PAWN = "New Espionage table", "New Once A Pawn table"


def at_a_table(server, database, game, settings=(), names=("host", "friend"), greeting=""):
    """Each of `settings` is a row of the new table's form, and the keys to press on it."""
    keys = new_key(), new_key()
    host, friend = (
        server.client(*each).expect("Tables").choose("Tables").expect("Join by code")
        for each in zip(keys, names, strict=True)
    )
    host.choose(game).expect("Who can join")
    for label, turns in settings:
        host.point_at(label).send(turns)
    host.choose("Open the table").expect("with the code")
    code = re.search(r"Table (\w{5})", host.text)[1]
    friend.choose("Join by code").expect("its code")
    friend.send(f"{code.lower()}{ENTER}").expect("Leave")
    host.expect(names[1])
    if greeting:
        friend.send(f"/{greeting}{ENTER}")
        host.expect(f"{names[1]}: {greeting}")
    host.choose("Start")
    for client in (host, friend):
        client.expect("· / Chat")
    return (host, friend), keys, Tables(database).with_code(code)


def watching(server, name, **options):
    client = server.client(None, **options).expect("Tables").choose("Watch").expect(f" {name} ")
    return client.choose(name).expect(f"Watching {name}")


def play(client, table, action):
    """A move that leaves the king in danger may be questioned first."""
    tick = table.run().tick
    client.send(f":{action}{ENTER}").until(
        lambda: table.run().tick > tick or "▸ Cancel" in client.text
    )
    if table.run().tick == tick:
        client.choose("Play it anyway").until(
            lambda: table.run().tick > tick and "▸ Cancel" not in client.text
        )


def play_out(clients, table, choose):
    while (seat := table.run().status.to_act) is not None:
        play(clients[seat], table, choose(table.run(), seat))


@pytest.mark.exhaustive
def test_two_play_a_whole_game_of_espionage_while_a_third_sees_no_secret(server):
    clients, _, table = at_a_table(
        server, server.database, ESPIONAGE, [("Spies a side", LEFT)], ("eve", "fay")
    )
    onlooker = watching(server, "eve").expect("Black spy").expect("White spy")
    clients[0].expect("1 watching")
    identities = [called(spy.identity).encode() for spy in table.run().state.spies]
    assert [[it in each.output for it in identities] for each in (*clients, onlooker)] == [
        [True, False],
        [False, True],
        [False, False],
    ]
    play_out(
        clients, table, lambda run, seat: BOTS["hard"](view := run.view(seat), chance_for(view, 0))
    )
    for client in clients:
        client.expect("group wins on turn").drop()
    onlooker.expect("dead").drop()


@pytest.mark.exhaustive
def test_two_play_a_whole_game_of_once_a_pawn_while_a_third_watches(server):
    clients, _, table = at_a_table(
        server, server.database, PAWN, [("Opening", RIGHT)], ("gus", "hal")
    )
    onlooker = watching(server, "gus")
    clients[1].send(f":pass{ENTER}").expect("blue's turn")
    clients[0].send("v").expect("no hint")
    play_out(clients, table, lambda run, seat: bots.choose(run.view(), ("normal", "rush")[seat], 0))
    for client in clients:
        client.expect("Blue wins").drop()
    onlooker.expect("takes a king").drop()


@pytest.mark.exhaustive
def test_two_at_a_table_agree_a_draw(server):
    (blue, red), _, table = at_a_table(server, server.database, PAWN, names=("ivy", "jon"))
    blue.send("p").expect("▸ Resume").choose("Offer a draw").expect("You have offered")
    red.expect("Blue offers a draw").send("p").expect("▸ Resume").choose("Accept the draw")
    for client in (blue, red):
        client.expect("A draw was agreed").drop()
    assert table.run().status.outcome == "draw"


def test_chat_is_plain_text_reaches_only_its_audience_and_is_limited(server):
    (host, friend), _, table = at_a_table(
        server, server.database, ESPIONAGE, names=("ida", "jo"), greeting="ready"
    )
    host.send(f"/\tsecret{ENTER}/[b]hello{'x' * 200}{ENTER}")
    friend.expect("ida: [b]hello")
    assert b"secret" not in friend.output
    assert [len(it.text) for it in table.chat.heard_by(0)] == [5, 6, 120]
    host.send(f"/a{ENTER}" * 4).expect("too fast")
    for client in (host, friend):
        client.drop()


def test_the_table_checks_each_action_against_its_seat(profile):
    accounts, setup = (
        Accounts(profile.database),
        new_run("once-a-pawn", board="kings-ford", players=2).setup,
    )
    blue, red, stranger = (accounts.admit_guest("127.0.0.1") for _ in range(3))
    table = Tables(profile.database).open(blue, setup, 2, is_listed=True)
    table.sit(red)
    table.start(blue)
    for who, action in ((red, "o4-o5"), (red, "q29-q28"), (stranger, "o4-o5"), (blue, "q29-q28")):
        with pytest.raises(IllegalAction):
            table.act(who, action)
    table.act(blue, "o4-o5")
    table.act_for_bot(0, "p4-p5")
    assert [move.action for move in table.news()[0]] == ["o4-o5"]


@pytest.mark.exhaustive
def test_a_table_survives_a_restart_and_a_bot_plays_for_whoever_stays_away(tmp_path, profile):
    with Server(tmp_path) as server:
        clients, keys, table = at_a_table(server, profile.database, PAWN, [("Rated", RIGHT)])
        clients[0].send(f":{bots.choose(table.run().view(), 'classic', 0)}{ENTER}").expect(
            "friend "
        )
    assert table.run().tick == 1
    with Server(tmp_path, grace_seconds=1) as server:
        host = server.client(keys[0]).expect("Return to your table").choose("Return to your table")
        host.expect("Turn 2")
        friend = (
            server.client(keys[1]).expect("Return to your table").choose("Return to your table")
        )
        friend.expect("Chat")
        host.send(f":{bots.choose(table.run().view(), 'classic', 0)}{ENTER}")
        friend.expect("You 1:5")
        assert table.run().tick == 3
        assert 0 < table.seconds_left(table.status(), turn_seconds=0, grace_seconds=60) <= 120
        friend.drop()
        until(lambda: table.run().tick == 4)


@pytest.mark.exhaustive
def test_a_spectator_joins_mid_game_at_their_own_size_and_can_be_refused(server):
    player = eating(server, new_key(), "kit")
    onlooker = watching(server, "kit", size=(120, 40))
    player.expect("1 watching").send("p").expect("Paused")
    score = re.search(r"Score \d+", player.text)[0]
    onlooker.expect(score)
    account(player).choose("Spectators").expect("Refused")
    onlooker.expect("kit has gone").drop()
    player.drop()


def test_anothers_replay_of_today_asks_first_and_only_ones_own_are_copied(server):
    keys, accounts = (new_key(), new_key()), Accounts(server.database)
    for key, name in zip(keys, ("lea", "max"), strict=True):
        accounts.sign_up(key.get_fingerprint(), name, "", 9)
    run = Run(PARASITES, daily_game(PARASITES, TODAY, {}, TODAY))
    run.act(GIVE_UP)
    Profile(server.database, accounts.profile_of(keys[0].get_fingerprint())).suspended.begin(
        run
    ).save()
    for key, words in zip(keys, ("Marks", "Spoil this daily?"), strict=True):
        client = server.client(key, command="parasites").expect("Scores").choose("Scores")
        client.expect("A new day in").expect("lea").send(ENTER * 3).expect(words).drop()
    client = server.client(keys[0]).expect("Replays").choose("Replays").expect("Finished games")
    client.expect("Parasites").send("c").expect("has been asked").expect("game.jsonl").drop()
    assert b"\x1b]52;c;" in client.output
    command = re.search(r"replay \w+", client.text)[0]
    owner, other = (server.client(key, command=command, term=None) for key in keys)
    assert "no replay with that code" in other.last_words()
    owner.last_words()
    assert json.loads(owner.output.splitlines()[0])["game"] == "parasites"
    assert not (server.home / "replays").exists()


@pytest.mark.exhaustive
def test_a_bot_plays_when_the_clock_runs_out_and_each_replay_has_its_own_outcome(tmp_path, profile):
    with Server(tmp_path, turn_seconds=2) as server:
        (host, friend), keys, table = at_a_table(
            server, profile.database, PAWN, [("Who can join", RIGHT), ("Rated", RIGHT)]
        )
        until(lambda: table.run().tick)
        friend.send("p").expect("▸ Resume").choose("Give up").expect("▸ Cancel").choose("Give up")
        host.expect("friend gave up")
        friend.expect("You gave up")
    ids = (Accounts(profile.database).profile_of(key.get_fingerprint()) for key in keys)
    replays = [Profile(profile.database, each).replays.all() for each in ids]
    assert [replay.outcome for (replay,) in replays] == ["won", "lost"]


@pytest.mark.exhaustive
def test_watching_todays_daily_asks_an_account_first_and_a_guest_not_at_all(server):
    player = server.client(new_key(), "ines", "parasites").expect("Daily cave").choose("Daily cave")
    player.expect("Daily 2026").send("p").expect("Paused")
    key = new_key()
    onlooker = (
        server.client(key, "jon").expect("Watch").choose("Watch").expect("ines").choose("ines")
    )
    onlooker.expect("Spoil this daily?").choose("Watch anyway").expect("Watching ines").drop()
    again = server.client(key, command="parasites").expect("Daily cave").choose("Daily cave")
    again.expect("Unranked: spoiler watched").drop()
    guest = server.client(None).expect("Watch").choose("Watch").expect("ines").choose("ines")
    guest.expect("Watching ines").drop()
    player.drop()
