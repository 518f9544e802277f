"""Whatever plays a seat in a person's place."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Protocol

from games.engine.game import Action, BadOption, IllegalAction
from games.engine.log import MAX_SEED, Setup
from games.engine.run import AnyRun
from games.engine.spec import GameSpec, Strategy
from textfiles.text import quoted


class Forfeit(Exception):
    """A bot has lost its game by failing to play. The text says how."""


class Bot(Protocol):
    def choose(
        self, run: AnyRun, seat: int, yield_to_ui: Callable[[], object] = ..., /
    ) -> Action | None:
        """Choose a seat's action, or raise Forfeit. `yield_to_ui` may raise to cancel."""


def take_turn(
    bot: Bot, run: AnyRun, seat: int, yield_to_ui: Callable[[], object] = lambda: None
) -> Action:
    """Ask a bot in a turn-based game, where there is always an action."""
    action = bot.choose(run, seat, yield_to_ui)
    assert action is not None
    return action


class BuiltInBot:
    """One of a game's own bots. The same view and seed always give the same action."""

    def __init__(self, spec: GameSpec, level: str, seed: int = 0) -> None:
        if spec.bot is None:
            raise BadOption(f"{spec.info.title} has no built-in bot")
        self.game_id, self.level, self.seed = spec.info.id, str(level).strip().lower(), seed
        if self.level not in (levels := spec.bot_levels + spec.other_bots):
            raise BadOption(
                f"there is no bot {quoted(self.level)}; choose from: {', '.join(levels)}"
            )
        if not 0 <= seed <= MAX_SEED:
            raise BadOption(f"a seed is from 0 to {MAX_SEED}")
        self._strategy: Strategy = resolve_name(spec.bot)

    def choose(
        self, run: AnyRun, seat: int = 0, yield_to_ui: Callable[[], object] = lambda: None
    ) -> Action | None:
        """Choose from that seat's view alone. In real time, `None` means to go on as it is."""
        if run.setup.game != self.game_id:
            raise BadOption(f"this bot plays {self.game_id}, not {run.setup.game}")
        if run.over or seat != (run.status.to_act or 0):
            raise IllegalAction("the game is over" if run.over else f"it is not seat {seat}'s turn")
        return self._strategy(run.view(seat), self.level, self.seed, yield_to_ui)


def bot_of(spec: GameSpec, setup: Setup) -> BuiltInBot:
    """Return the bot that a game's options name."""
    return BuiltInBot(spec, setup.options.get("level", spec.bot_levels[0]), setup.seed)
