"""Watching the solver's route through a day."""

import datetime
from collections.abc import Callable

from games.engine.playback import Playback
from games.engine.run import Run
from games.engine.setups import daily_game
from games.sneak_ops.rules import GAME
from games.sneak_ops.solver import solve_chunk
from saves.recordings import Recording
from tui.screens.replays.viewer import Viewer, opening


def ghost_viewer(date: datetime.date) -> Viewer:
    def open_it(yield_to_ui: Callable[[], object]) -> Playback:
        run = Run(GAME, daily_game(GAME, date, {}, today=date))
        while not run.over:
            solve_chunk(run)
            yield_to_ui()
        entries = list(enumerate([*run.log, run.check()]))
        return opening(Recording("the ghost", run.setup, entries))(yield_to_ui)

    return Viewer(GAME.info.id, open_it)
