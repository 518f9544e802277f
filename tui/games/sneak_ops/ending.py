"""Where a mission leads once it is over."""

from games.sneak_ops.mission import Mission
from games.sneak_ops.tracker import CareerTracker
from saves.suspended import SaveSlot
from tui.screens.game_ui import GameUi
from tui.screens.play.screen import PlayScreen


def show_ending(
    screen: PlayScreen[Mission], ui: GameUi, slot: SaveSlot, tracker: CareerTracker
) -> None:
    # A mission starts sooner without these.
    from tui.games.sneak_ops.calendar import Calendar
    from tui.games.sneak_ops.gauntlet_over import GauntletOver
    from tui.games.sneak_ops.practice import PracticeRooms
    from tui.games.sneak_ops.results import Results
    from tui.games.sneak_ops.room_crossed import RoomCrossed

    arcade, state = screen.arcade, tracker.mission.state
    if state.blueprint.is_endless:
        screen.open_aside(GauntletOver(ui, screen.match, tracker.achievements))
    elif state.blueprint.kind == "room" and state.outcome == "won":
        screen.open_aside(RoomCrossed(ui, slot, tracker))
    elif state.blueprint.kind == "room":
        arcade.go(PracticeRooms(ui, state.blueprint.chunk))
    elif state.outcome == "won":
        arcade.go(Results(ui, slot, tracker.achievements))
    elif tracker.date:
        arcade.go(Calendar(ui, tracker.date))
    else:
        arcade.go_to_title(ui.info.id)
