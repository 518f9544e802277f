"""Tables, spectators and rankings."""

import re

import pytest

from games.engine.game import GIVE_UP, IllegalAction
from games.engine.run import Run
from games.engine.setups import daily_game
from games.espionage.bots import BOTS, chance_for
from games.once_a_pawn import bots
from games.once_a_pawn.actions import parse
from games.once_a_pawn.turns import exposes_king
from games.parasites.rules import GAME as PARASITES
from saves.accounts import Accounts
from saves.profile import Profile
from saves.tables import Tables
from tests.server.test_door import eating
from tests.support.playing import TODAY, new_run
from tests.support.ssh import Server, new_key, until
from tests.support.terminal import ENTER
from tui.games.espionage.cast import called

TABLES, WATCH, SCORES = f"jjjjj{ENTER}", f"kkkkk{ENTER}", f"kkk{ENTER}"
ESPIONAGE, PAWN = "", "j"


def at_a_table(server, database, game, settings="", names=("host", "friend"), greeting=""):
    keys = new_key(), new_key()
    host, friend = (
        server.client(*each).expect("Tables").send(TABLES).expect("Join by code")
        for each in zip(keys, names, strict=True)
    )
    host.send(f"{game}{ENTER}").expect("Who can join").send(f"{settings}{ENTER}").expect(
        "with the code"
    )
    code = re.search(r"Table (\w{5})", host.text)[1]
    friend.send(f"jj{ENTER}").expect("its code").send(f"{code.lower()}{ENTER}").expect("Leave")
    host.expect(names[1])
    if greeting:
        friend.send(f"/{greeting}{ENTER}")
        host.expect(f"{names[1]}: {greeting}")
    host.send(ENTER)
    for client in (host, friend):
        client.expect("· / Chat")
    return (host, friend), keys, Tables(database).with_code(code)


def watching(server, name, **options):
    client = server.client(None, **options).expect("Tables").send(WATCH).expect(f" {name} ")
    lines = client.text.split("\n")
    top, row = ([mark in line for line in lines].index(True) for mark in ("▸", f" {name} "))
    return client.send("j" * (row - top) + ENTER).expect(f"Watching {name}")


def play_out(clients, table, choose):
    while (seat := table.run().status.to_act) is not None:
        tick = table.run().tick
        clients[seat].send(f":{choose(table.run(), seat)}{ENTER}")
        until(lambda: table.run().tick > tick, lambda: clients[seat].text)  # noqa: B023


def test_two_play_a_whole_game_of_espionage_while_a_third_sees_no_secret(server):
    clients, _, table = at_a_table(server, server.database, ESPIONAGE, "jjhkk", ("eve", "fay"))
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


def test_two_play_a_whole_game_of_once_a_pawn_while_a_third_watches(server):
    clients, _, table = at_a_table(server, server.database, PAWN, names=("gus", "hal"))
    onlooker = watching(server, "gus")
    clients[1].send(f":pass{ENTER}").expect("blue's turn")
    clients[0].send("v").expect("no hint")

    def choose(run, seat):
        action = bots.choose(run.view(), ("normal", "rush")[seat], 0)
        asks_first = exposes_king(run.view().position, parse(action))
        return action + f"{ENTER}j" * asks_first

    play_out(clients, table, choose)
    for client in clients:
        client.expect("Blue wins").drop()
    onlooker.expect("takes a king").drop()


def test_chat_is_plain_text_reaches_only_its_audience_and_is_limited(server):
    (host, friend), _, table = at_a_table(
        server, server.database, ESPIONAGE, names=("ida", "jo"), greeting="ready"
    )
    host.send(f"/\tsecret{ENTER}/[b]hello{'x' * 200}{ENTER}")
    friend.expect("ida: [b]hello")
    assert b"secret" not in friend.output
    assert [len(it.text) for it in table.heard_by(0)] == [5, 6, 120]
    host.send(f"/a{ENTER}" * 4).expect("too fast")
    for client in (host, friend):
        client.drop()


def test_the_table_checks_each_action_against_its_seat(profile):
    accounts, setup = (
        Accounts(profile.database),
        new_run("once-a-pawn", board="kings-ford", players=2).setup,
    )
    blue, red, stranger = (accounts.admit_guest() for _ in range(3))
    table = Tables(profile.database).open(blue, setup, 2, is_listed=True)
    table.sit(red)
    for who, action in ((red, "o4-o5"), (red, "q29-q28"), (stranger, "o4-o5"), (blue, "q29-q28")):
        with pytest.raises(IllegalAction):
            table.act(who, action)
    table.act(blue, "o4-o5")
    table.act_for_bot(0, "p4-p5")
    assert [move.action for move in table.news()[0]] == ["o4-o5"]


def test_a_table_survives_a_restart_and_a_bot_plays_for_whoever_stays_away(tmp_path, profile):
    with Server(tmp_path) as server:
        clients, keys, table = at_a_table(server, profile.database, PAWN)
        clients[0].send(f":{bots.choose(table.run().view(), 'classic', 0)}{ENTER}").expect(
            "friend "
        )
    assert table.run().tick == 1
    with Server(tmp_path, grace_seconds=1) as server:
        host = server.client(keys[0]).expect("Return to your table").send(ENTER)
        host.expect("Red's pawn")
        friend = server.client(keys[1]).expect("Return to your table").send(ENTER)
        friend.expect("Chat")
        host.send(f":{bots.choose(table.run().view(), 'classic', 0)}{ENTER}")
        friend.expect("You 1:5")
        assert table.run().tick == 3
        assert table.seconds_left(turn_seconds=0, grace_seconds=60) < 0
        friend.drop()
        until(lambda: table.run().tick == 4)


def test_a_spectator_joins_mid_game_at_their_own_size_and_can_be_refused(server):
    player = eating(server, new_key(), "kit")
    onlooker = watching(server, "kit", size=(120, 40))
    player.expect("1 watching").send("p").expect("Paused")
    score = re.search(r"Score \d+", player.text)[0]
    onlooker.expect(score)
    player.send(f"jj{ENTER}").expect("Account").send(f"{ENTER}j{ENTER}").expect("Refused")
    onlooker.expect("kit has gone").drop()
    player.drop()


def test_todays_replays_open_only_for_those_who_have_finished_and_sharing_is_by_clipboard(server):
    keys, accounts = (new_key(), new_key()), Accounts(server.database)
    for key, name in zip(keys, ("lea", "max"), strict=True):
        accounts.sign_up(key.get_fingerprint(), name, "", 9)
    run = Run(PARASITES, daily_game(PARASITES, TODAY, {}, TODAY))
    run.act(GIVE_UP)
    Profile(server.database, accounts.profile_of(keys[0].get_fingerprint())).suspended.begin(
        run
    ).save()
    for key, words in zip(keys, ("Marks", "Finish today's game first"), strict=True):
        client = server.client(key, command="parasites").expect("Scores").send(SCORES)
        client.expect("A new day in").expect("lea").send(f"j{ENTER}").expect(words).drop()
    client = (
        server.client(keys[0]).expect("Replays").send(f"kkkk{ENTER}").expect("Parasites").send("c")
    )
    client.expect("clipboard").drop()
    assert b"\x1b]52;c;" in client.output
    assert not (server.home / "replays").exists()


def test_a_bot_plays_when_the_clock_runs_out_and_each_replay_has_its_own_outcome(tmp_path, profile):
    with Server(tmp_path, turn_seconds=2) as server:
        (host, friend), keys, table = at_a_table(server, profile.database, PAWN, "jlk")
        until(lambda: table.run().tick)
        friend.send(f"pkk{ENTER}j{ENTER}")
        for client in (host, friend):
            client.expect("friend gave up")
    ids = (Accounts(profile.database).profile_of(key.get_fingerprint()) for key in keys)
    replays = [Profile(profile.database, each).replays.all() for each in ids]
    assert [replay.outcome for (replay,) in replays] == ["won", "lost"]
