"""Where a mission leads once it is over."""

from games.sneak_ops.tracker import CareerTracker
from saves.suspended import SaveSlot
from tui.screens.base import ArcadeScreen
from tui.screens.game_ui import GameUi


def show_ending(screen: ArcadeScreen, ui: GameUi, slot: SaveSlot, tracker: CareerTracker) -> None:
    # A mission starts sooner without these.
    from tui.games.sneak_ops.calendar import Calendar
    from tui.games.sneak_ops.results import Results

    arcade = screen.arcade
    if slot.run.state.outcome == "won":
        arcade.go(Results(ui, slot, tracker.achievements))
    elif tracker.date:
        arcade.go(Calendar(ui, tracker.date))
    else:
        arcade.go_to_title(ui.info.id)
