"""The pause menu."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from tui.screens.base import HELP_HINT, MENU_HINTS, Controls
from tui.screens.choice import Choice, Confirm
from tui.widgets.footer import Hint
from tui.widgets.menu import Item

if TYPE_CHECKING:
    from tui.screens.play import PlayScreen


class Pause(Choice):
    DECIDES_MUSIC = True
    HINTS: ClassVar[Sequence[Hint]] = (
        *MENU_HINTS,
        HELP_HINT,
        Hint("pause", "Resume"),
        Hint("quit", "Save and quit"),
    )

    def __init__(self, play: "PlayScreen[Any]") -> None:
        super().__init__(play.PAUSE_HEADING)
        self.play = play

    def items(self) -> Sequence[Item]:
        return [
            Item("Resume", self.back),
            Item("How to play", self.show_help),
            Item("Settings", self._open_settings),
            *self.play.extra_pause_items(),
            Item("Give up", self._ask_to_give_up, after_gap=True),
            Item("Save and leave", lambda: self.arcade.go_home(self.play.cabinet.info.id)),
        ]

    def controls(self) -> Controls:
        return super().controls() | {"pause": self.back}

    def show_help(self) -> None:
        self.play.show_help()

    def _open_settings(self) -> None:
        from tui.screens.settings import Settings

        self.app.push_screen(Settings())

    def _ask_to_give_up(self) -> None:
        words = self.play.cost_of_giving_up()
        self.app.push_screen(Confirm("Give up?", words, "Give up", self._give_up))

    def _give_up(self) -> None:
        self.back()
        self.play.give_up()
