"""Tries at a daily, by one player or several."""

import datetime

from games import load_game, once_a_pawn
from games.engine.daily import Daily
from games.engine.game import GIVE_UP
from games.engine.run import Run
from games.engine.setups import daily_game
from maps.chessboard.position import RED
from saves.accounts import Accounts
from saves.profile import Profile
from tests.support.playing import TODAY

YESTERDAY = TODAY - datetime.timedelta(1)


def rival(profile, name):
    """Another player in the same store."""
    return Profile(profile.database, Accounts(profile.database).sign_up(name, name, name, 1))


def begin(profile, game_id="parasites", date=TODAY, on=None, **options):
    """Begin a try at the daily of `date`, on that day unless `on` gives another."""
    game = load_game(game_id)
    slot = profile.suspended.begin(Run(game, daily_game(game, date, options, on or date)))
    slot.save()
    return slot


def give_up(slot, score=None):
    if score is not None:
        slot.run.state.score = score
    slot.run.act(GIVE_UP)
    slot.save()
    return slot


def beat(profile, level, turn):
    """Win today's Once A Pawn."""
    slot = begin(profile, "once-a-pawn", level=level)
    slot.run.state.position.turn = turn
    slot.run.act(GIVE_UP, RED)
    slot.save()
    return slot


def add_daily_mode(monkeypatch):
    """Make Once A Pawn against `hard` a daily of its own."""
    modes = {"hard": lambda options: options["level"] == "hard"}
    monkeypatch.setattr(once_a_pawn, "SPEC", once_a_pawn.SPEC._replace(daily_modes=modes))


def first_tries(profile, game_id="parasites", date=TODAY, mode=""):
    rows = profile.first_tries.ranking(Daily(game_id, date, mode))
    return [(it.rank, it.player, it.result.unplaced or it.result.score) for it in rows]


def fill_first_tries(profile):
    """Give Parasites and Once A Pawn a row of every kind."""
    names = "Wilhelmina Fairfield", "kit", "Zoë", "max", "lea"
    long, kit, zoe, max_, lea = (rival(profile, name) for name in names)
    for player, score in ((long, 12840), (profile, 4410), (kit, 730), (kit, 15200)):
        give_up(begin(player), score)
    begin(zoe).discard()
    begin(max_)
    for player, level, turn in ((long, "normal", 31), (profile, "classic", 19), (kit, "hard", 104)):
        beat(player, level, turn)
    beat(profile, "normal", 28)
    give_up(begin(zoe, "once-a-pawn"))
    aided = begin(lea, "once-a-pawn")
    aided.run.act("hint")
    give_up(aided)
