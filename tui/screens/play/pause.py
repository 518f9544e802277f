"""The pause menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from saves.database import StoreError
from tui.kit.keys import Controls
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.base import HELP_HINT, MENU_HINTS
from tui.screens.dialogs import Confirm, MenuDialog
from tui.screens.game_ui import GameUi
from tui.screens.unsaved import LeaveUnsaved


class PauseOptions(NamedTuple):
    """What a game's pause menu offers besides what all do."""

    heading: str
    give_up: Callable[[], None]
    cost_of_giving_up: str = "The game ends here, and its score stands."
    items: Sequence[Item] = ()


class Pause(MenuDialog):
    DECIDES_MUSIC = True
    HINTS: ClassVar[Sequence[Hint]] = (
        *MENU_HINTS,
        HELP_HINT,
        Hint("pause", "Resume"),
        Hint("quit", "Save and quit"),
    )

    def __init__(self, ui: GameUi, options: PauseOptions) -> None:
        super().__init__(options.heading)
        self.ui, self.options = ui, options

    def items(self) -> Sequence[Item]:
        return [
            Item("Resume", self.back),
            Item("How to play", self.show_help),
            Item("Settings", self._open_settings),
            *self.options.items,
            Item("Give up", self._ask_to_give_up, after_gap=True),
            Item("Save and leave", self._save_and_leave),
        ]

    def controls(self) -> Controls:
        return super().controls() | {"pause": self.back}

    def show_help(self) -> None:
        self.arcade.show_help(self.ui.key_help, self.ui)

    def _open_settings(self) -> None:
        from tui.screens.settings import Settings  # A game starts sooner without Textual's Input.

        self.app.push_screen(Settings())

    def _save_and_leave(self) -> None:
        self.arcade.save_game()
        leave = partial(self.arcade.go_home, self.ui.info.id)
        if isinstance(failure := self.arcade.failure, StoreError):
            words = f"The store {failure.trouble}. Your play since the last save would be lost."
            self.app.push_screen(LeaveUnsaved(words, leave))
        else:
            leave()

    def _ask_to_give_up(self) -> None:
        words = self.options.cost_of_giving_up
        self.app.push_screen(Confirm("Give up?", words, "Give up", self._give_up))

    def _give_up(self) -> None:
        self.back()
        self.options.give_up()
