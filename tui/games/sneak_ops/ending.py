"""Where a mission leads once it is over."""

from collections.abc import Callable

from games.sneak_ops.mission import Mission
from games.sneak_ops.tracker import CareerTracker
from tui.games.sneak_ops.starting import is_of_workshop
from tui.kit.widgets.menu import Item
from tui.screens.play.screen import PlayScreen


def show_ending(
    screen: PlayScreen[Mission], tracker: CareerTracker, show_death: Callable[[], None] | None
) -> None:
    # A mission starts sooner without these.
    from tui.games.sneak_ops.calendar import Calendar
    from tui.games.sneak_ops.gauntlet_over import GauntletOver
    from tui.games.sneak_ops.given_up import GivenUp
    from tui.games.sneak_ops.practice import PracticeRooms
    from tui.games.sneak_ops.results import Results, after_own_rooms
    from tui.games.sneak_ops.room_crossed import RoomCrossed

    arcade, ui, slot, state = screen.arcade, screen.ui, screen.slot, tracker.mission.state
    if state.blueprint.is_endless:
        items = [Item("What happened?", show_death)] if show_death else []
        screen.open_aside(GauntletOver(ui, screen.match, tracker.achievements, items))
    elif state.blueprint.kind == "room" and state.outcome == "won":
        screen.open_aside(RoomCrossed(ui, slot, tracker))
    elif state.blueprint.kind == "room":
        arcade.go(PracticeRooms(ui, state.blueprint.chunk))
    elif is_of_workshop(screen.context, slot.run.setup):
        _leave_workshop_room(screen)
    elif state.outcome == "won":
        arcade.go(Results(ui, slot, tracker.achievements))
    elif state.blueprint.kind == "own":
        arcade.go(after_own_rooms(screen.context, slot.run.setup))
    elif tracker.date and screen.context.scripted:  # Its next keys are for the calendar.
        arcade.go(Calendar(ui, tracker.date))
    elif tracker.date:
        screen.open_aside(GivenUp(ui, screen.match, tracker))
    else:
        arcade.go_to_title(ui.info.id)


def _leave_workshop_room(screen: PlayScreen[Mission]) -> None:
    from tui.games.sneak_ops.workshop_results import WorkshopResults, return_to_room

    if screen.run.status.outcome == "won":
        screen.arcade.go(WorkshopResults(screen.ui, screen.slot))
    elif screen.takes_input.is_set():  # Each tick comes here until the store has answered.
        return_to_room(screen, screen.run.setup)
