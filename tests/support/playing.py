"""Quick ways to a game, a bot's log or a screen."""

import datetime

from msgspec.structs import replace

from games import load_game
from games.engine.run import Run
from games.engine.setups import free_game
from games.parasites import bot
from saves.profile import open_local_profile
from tui.app import Arcade
from tui.cli.scripts.player import pilot_of
from tui.cli.scripts.reader import parse_script
from tui.games.registry import control_groups
from tui.kit.keys import COMMON_CONTROLS
from tui.launch import run_headless
from tui.online.limits import Limits
from tui.online.services import OnlineServices
from tui.screens.context import PlayerContext

TODAY = datetime.date(2026, 3, 14)
CONTROLS = COMMON_CONTROLS | {name: it for _, each in control_groups() for name, it in each.items()}


def new_run(game_id="parasites", seed=1, ranked=True, **options):
    game = load_game(game_id)
    return Run(game, free_game(game, seed, options, TODAY, chosen=not ranked))


def run_by_rules(game_id, version, seed=1, **options):
    setup = replace(new_run(game_id, seed, **options).setup, rules=version)
    return Run(load_game(game_id), setup)


def let_bot_play(run, ticks, budget=bot.DEFAULT_BUDGET):
    end = run.tick + ticks
    while run.tick < end and not run.over:
        if action := bot.choose(run.view(), budget):
            run.act(action)
        run.advance()
    return run


def new_arcade(opening=None, profile=None, online=False, **settings):
    """With `online`, it is as a server shows it to a player who has an account."""
    profile = profile or open_local_profile(None)
    arcade = Arcade(
        PlayerContext(profile, {"COLORTERM": "truecolor"}, settings, scripted=True), opening
    )
    if online:
        arcade.context.online = OnlineServices(profile, "SHA256:key", Limits())
    arcade.clock.hold(True)
    return arcade


class Played:
    """A key script played through the real screens. Commands may be separated by `;`."""

    def __init__(
        self, script, opening=None, profile=None, size=(80, 24), by_hand=False, **settings
    ):
        """With `by_hand`, the screens take the keys for a player's, and not a script's."""
        self.arcade = new_arcade(opening, profile, **settings)
        self.arcade.context.scripted = not by_hand
        script = parse_script("script", script.replace("; ", "\n"))
        self.lines = run_headless(self.arcade, pilot_of(script), size).lines
        self.text = "\n".join(self.lines)
        self.context = self.arcade.context
        self.profile = self.context.profile
        self.run = self.context.slot and self.context.slot.run
        if self.arcade.failure:
            print(self.text)
            raise self.arcade.failure


def resumed(script, run, profile, **settings):
    profile.suspended.begin(run).save()
    return Played(f"choose Continue; press p; {script}", profile=profile, **settings)
