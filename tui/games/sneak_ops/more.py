"""The title screen's other ways to play. Each page is imported when it is chosen."""

from collections.abc import Sequence

from tui.games.sneak_ops import starting
from tui.games.sneak_ops.tutorials import play_mission
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog
from tui.screens.game_ui import GameUi


class More(MenuDialog):
    def __init__(self, ui: GameUi) -> None:
        super().__init__("More")
        self.ui = ui

    def items(self) -> Sequence[Item]:
        items = [
            Item("Gauntlet", self._play_gauntlet, "one life, no end"),
            Item("Practice rooms", self._open_practice, "those you have met"),
            Item("My rooms", self._open_my_rooms, "the editor"),
        ]
        if self.context.online:
            items.append(Item("Workshop", self._open_workshop, "players' rooms"))
        return [*items, Item("Back", self.back, after_gap=True)]

    def _play_gauntlet(self) -> None:
        play_mission(self, starting.gauntlet(self.context))

    def _open_practice(self) -> None:
        from tui.games.sneak_ops.practice import PracticeRooms

        self.arcade.go(PracticeRooms(self.ui))

    def _open_my_rooms(self) -> None:
        from tui.games.sneak_ops.editor.my_rooms import MyRoomsPage

        self.arcade.go(MyRoomsPage())

    def _open_workshop(self) -> None:
        from tui.games.sneak_ops.editor.workshop.listing import WorkshopPage

        self.arcade.go(WorkshopPage())
