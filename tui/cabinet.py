"""What the arcade needs in order to show a game. Each game's package has a `CABINET`."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from games import package_of
from games.engine.game import GameInfo
from tui.look.depth import Look
from tui.look.picture import Picture

if TYPE_CHECKING:
    from saves.suspended import Slot
    from tui.screens.base import Page

Painter: TypeAlias = Callable[[Look, int, int], Picture]
"""Makes a picture of so many columns and rows."""


class Lesson(NamedTuple):
    icon: Painter
    heading: str
    text: str


class Cabinet(NamedTuple):
    info: GameInfo
    tagline: str
    daily_name: str
    logo: Painter
    poster: Painter
    lessons: Sequence[Lesson]
    controls: Sequence[str]
    """Those used in play."""
    credit: str
    """Whose game it is after."""

    def title_screen(self) -> "Page":
        screen: Page = import_module(f"{self._package}.title").Title(self)
        return screen

    def play_screen(self, slot: "Slot") -> "Page":
        screen: Page = import_module(f"{self._package}.play").Play(self, slot)
        return screen

    @property
    def _package(self) -> str:
        return f"tui.{package_of(self.info.id)}"


def cabinet_of(game_id: str) -> Cabinet:
    cabinet: Cabinet = import_module(f"tui.{package_of(game_id)}.cabinet").CABINET
    return cabinet
