"""What the arcade needs in order to show a game. Each game's package has a `CABINET`."""

import datetime
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from games import package_of
from games.engine.game import GameInfo, Options
from saves.profile import Profile
from saves.scores import Ranked, Scores
from tui.look.picture import Painter
from tui.screens.standing import today_words
from tui.widgets.footer import Hint

if TYPE_CHECKING:
    from games.engine.run import Run
    from saves.suspended import Slot
    from tui.replays.watcher import Onlooker
    from tui.screens.base import Page
    from tui.visit import Visit


class Lesson(NamedTuple):
    icon: Painter
    heading: str
    text: str


ZOOM_KEYS = Hint("zoom_out zoom_in", "Zoom")
LAST_KEYS = Hint("pause back", "Pause"), "mute", "quit"


class Cabinet(NamedTuple):
    info: GameInfo
    tagline: str
    logo: Painter
    poster: Painter
    lessons: Sequence[Lesson]
    controls: Sequence[str | Hint]
    """Those used in play. A Hint explains several in one line."""
    credit: str
    """Whose game it is after."""
    tables: Callable[[Scores, datetime.date], dict[str, list[Ranked]]] | None = None
    """The score tables to show for a day, by title, if not simply all that have been played."""
    ranking: str = "A chosen seed, a past date or a practice level is not ranked."
    today_words: Callable[[Profile, str], str] = today_words
    read_flags: Callable[[Mapping[str, str], Profile], Options] = lambda flags, profile: flags
    """From what was given with `--option` to the game's own options."""
    starts_daily: Callable[[Options], bool] = lambda options: False
    """Whether these options, with no seed or date, mean today's game."""

    def score_tables(self, scores: Scores, day: datetime.date) -> dict[str, list[Ranked]]:
        if self.tables:
            return self.tables(scores, day)
        names = scores.tables(self.info.id) or [""]
        return {name.capitalize() or "All time": scores.table(self.info.id, name) for name in names}

    def title_screen(self) -> "Page":
        screen: Page = import_module(f"{self._package}.title").Title(self)
        return screen

    def play_screen(self, slot: "Slot") -> "Page":
        screen: Page = import_module(f"{self._package}.play").Play(self, slot)
        return screen

    def watcher(self, visit: "Visit", run: "Run[Any, Any]") -> "Onlooker[Any]":
        watcher: Onlooker[Any] = import_module(f"{self._package}.watcher").Watcher(visit, run)
        return watcher

    @property
    def is_loaded(self) -> bool:
        return f"{self._package}.title" in sys.modules

    @property
    def _package(self) -> str:
        return f"tui.{package_of(self.info.id)}"


def cabinet_of(game_id: str) -> Cabinet:
    cabinet: Cabinet = import_module(f"tui.{package_of(game_id)}.cabinet").CABINET
    return cabinet
