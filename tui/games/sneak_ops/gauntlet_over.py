"""The end of a Gauntlet."""

from collections.abc import Sequence

from games.engine.game import clock_words
from games.sneak_ops.state import State
from textfiles.text import counted
from tui.kit.widgets.menu import Item
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.game_over import Ending, GameOver


class GauntletOver(GameOver):
    def __init__(
        self, ui: GameUi, match: Match, achievements: Sequence[str], items: Sequence[Item]
    ) -> None:
        state: State = match.run.state
        disks, rooms = counted(state.disks_taken, "disk"), counted(state.rooms_cleared, "room")
        lines = [f"{disks}, {rooms} cleared, {clock_words(state.ticks)}"]
        if achievements:
            lines.append(f"Achieved: {', '.join(achievements)}")
        ending = Ending("The Gauntlet is over", str(state.disks_taken), "\n".join(lines))
        super().__init__(ui, match, ending._replace(items=items))
