"""The base of the arcade's own widgets, and what they need from the app."""

from collections.abc import Callable
from functools import cached_property
from typing import Protocol, cast

from textual.geometry import Offset
from textual.widget import Widget

from tui.kit.keys import Keymap
from tui.kit.look.depth import Look


class WidgetHost(Protocol):
    """The app, as a widget sees it."""

    keymap: Keymap
    call: str
    """What a table wants of the player, for every footer to show."""

    @property
    def look(self) -> Look: ...

    def attempt(self, callback: Callable[[], object]) -> None:
        """Call it, and show any ordinary failure as a notice on the screen in front."""

    def answer_call(self) -> None: ...


class ArcadeWidget(Widget):
    ALLOW_SELECT = False

    @cached_property
    def arcade(self) -> WidgetHost:
        return cast(WidgetHost, self.app)

    @property
    def in_front(self) -> bool:
        """Whether its screen still shows: a click can arrive after another has closed it."""
        return self.is_attached and self.screen is self.app.screen

    @property
    def cursor(self) -> Offset | None:
        """The cell of its content that the player is working on, if there is one."""
        return None

    def restyle(self) -> None:
        """Draw afresh, because a setting has changed."""
        self.refresh()
