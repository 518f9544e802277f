"""The base of the arcade's own widgets."""

from functools import cached_property
from typing import TYPE_CHECKING, cast

from textual.widget import Widget

if TYPE_CHECKING:
    from tui.app import Arcade


class Part(Widget):
    ALLOW_SELECT = False

    @cached_property
    def arcade(self) -> "Arcade":
        return cast("Arcade", self.app)

    @property
    def in_front(self) -> bool:
        """A click can arrive after the one before it has closed this widget's screen."""
        return self.is_attached and self.screen is self.app.screen

    def restyle(self) -> None:
        """Draw afresh, because a setting has changed."""
        self.refresh()
