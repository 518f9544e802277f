"""Players at tables, in the store and on a headless screen."""

import time

from msgspec.structs import replace

from games.engine.game import GIVE_UP
from games.engine.unranked import Unranked
from saves.accounts import Accounts
from saves.presence import Presence
from saves.profile import Profile
from saves.ratings import Ratings
from saves.tables import Tables
from saves.tables.matchmaking import Matchmaking
from saves.tables.status import Terms
from tests.support.playing import new_arcade, new_run
from tui.cli.scripts.player import ScriptPlayer
from tui.cli.scripts.reader import parse_script
from tui.kit.terminal.internals import screen_lines, settle
from tui.launch import run_headless
from tui.online.limits import Limits
from tui.online.services import OnlineServices

PAWN = "once-a-pawn"
GRACE, ABSENCE = 60, 300


def shared(game=PAWN, seed=2, **options):
    """With an even seed, whoever opens a match has the first seat."""
    usual = {"board": "kings-ford", "players": 2} if game == PAWN else {"spies": 1}
    setup = new_run(game, seed, **usual | options).setup
    return replace(setup, unranked=Unranked.SHARED_TABLE)


def arrive(database, *names):
    """Signs each up, and has them connected."""
    ids = [Accounts(database).sign_up(f"SHA256:{name}", name, name, 9) for name in names]
    for each in ids:
        Presence(database, each).arrive("")
    return ids


def started(database, players, setup=None, turn_seconds=120, rated=True, size=None):
    terms = Terms("open", turn_seconds, rated)
    table = Tables(database).open(players[0], setup or shared(), size or len(players), True, terms)
    for each in players[1:]:
        table.sit(each)
    table.start(players[0])
    return table


def beat(database, winner, loser, setup=None):
    table = started(database, [winner, loser], setup)
    table.act(loser, GIVE_UP)
    for each in (winner, loser):
        table.put_away(each)
    return table


def challenge(database, host, other, turn_seconds=120, setup=None):
    return Matchmaking(database, host).challenge(other, setup or shared(), turn_seconds, True)


def records(store, players, game=PAWN):
    ratings = [Ratings(store).of(each).get(game) for each in players]
    return [it and tuple(it.record) for it in ratings]


def play_a_turn(table, player=None):
    """With no player, as the bot. It does the least that ends a turn."""
    seat = table.run().status.to_act
    while (run := table.run()).status.to_act == seat:
        legal = run.legal_actions(seat)
        action = next((it for it in legal if it.startswith(("end", "discard"))), legal[0])
        if player:
            table.act(player, action)
        else:
            table.act_for_bot(run.tick, action)


class FrozenTime:
    def __init__(self, monkeypatch):
        self.now = time.time()
        monkeypatch.setattr(time, "time", lambda: self.now)

    def pass_by(self, seconds):
        self.now += seconds


class Online:
    """One player's arcade on a server. A step is a key script, or a function for others' deeds."""

    def __init__(self, database, player, opening=None):
        self.serve(Profile(database, player), opening)

    def serve(self, profile, opening):
        self.arcade = new_arcade(opening, profile)
        self.services = OnlineServices(profile, "SHA256:key", Limits())
        self.arcade.context.online = self.services
        self.bells = 0
        self.arcade.bell = self._ring

    def _ring(self):
        self.bells += 1

    @property
    def text(self):
        return "\n".join(screen_lines(self.arcade))

    async def take(self, *steps):
        for step in ("", *steps):
            if callable(step):
                step()
            else:
                script = parse_script("script", step.replace("; ", "\n"))
                await ScriptPlayer(self.arcade).play(script)
            self.services.subscriptions.check()
            await settle(self.arcade)

    def play(self, *steps, size=(80, 24)):
        return self.fly(lambda _: self.take(*steps), size)

    def fly(self, pilot, size=(80, 24)):
        lines = run_headless(self.arcade, pilot, size).lines
        if self.arcade.failure:
            raise self.arcade.failure
        return "\n".join(lines)
