"""The end of a day's mission that has been given up."""

from collections.abc import Sequence
from functools import partial

from games.engine.game import clock_words
from games.sneak_ops.tracker import CareerTracker
from textfiles.text import counted
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.calendar import Calendar
from tui.kit.widgets.menu import Item
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.game_over import Ending, GameOver


class GivenUp(GameOver):
    def __init__(self, ui: GameUi, match: Match, tracker: CareerTracker) -> None:
        state = tracker.mission.state
        disks, rooms = counted(state.disks_taken, "disk"), counted(state.rooms_cleared, "room")
        summary = f"Gave up at {clock_words(state.ticks)}: {disks}, {rooms}"
        super().__init__(ui, match, Ending("Mission given up", str(state.disks_taken), summary))
        self._date, self._generator = match.run.setup.date, tracker.generator
        self._day = tracker.store.day(self._date, self._generator)

    def next_steps(self) -> Sequence[Item]:
        """Play again starts from the bottom, though this game may have begun at a checkpoint."""
        context, play, day = self.context, self.arcade.play, self._day
        afresh = partial(starting.from_the_start, context, self._date, self._generator)
        items = [
            Item("Play again", lambda: play(afresh())),
            Item("Calendar", lambda: self.arcade.go(Calendar(self.ui, self._date))),
        ]
        if day and day.save:
            where = f"checkpoint {day.save.checkpoint}"
            go_on = partial(starting.from_checkpoint, context, day)
            items.insert(0, Item("Continue", lambda: play(go_on()), where))
        return items
