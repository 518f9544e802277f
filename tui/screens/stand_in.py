"""Going on with a game against an outside bot, when that bot's command has not been given."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial

from games import spec_of
from games.engine.bots import BuiltInBot
from games.engine.log import Setup
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog
from tui.screens.match import Opponent

WORDS = (
    "This game was against your own bot, whose command is never stored. "
    "Start with --opponent to face it again, or go on against one of ours."
)


class StandIn(MenuDialog):
    def __init__(self, setup: Setup, proceed: Callable[[Opponent], object]) -> None:
        super().__init__("Choose an opponent", WORDS)
        self.setup, self.proceed = setup, proceed

    def items(self) -> Sequence[Item]:
        levels = spec_of(self.setup.game).bot_levels
        bots = (Item(level.title(), partial(self._choose, level)) for level in levels)
        return [*bots, Item("Back", self.back, after_gap=True)]

    def _choose(self, level: str) -> None:
        bot = BuiltInBot(spec_of(self.setup.game), level, self.setup.seed)
        self.proceed(Opponent(self.setup.game, level.title(), lambda: nullcontext(bot)))
