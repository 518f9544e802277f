"""The solver's route through a level or a room, to watch or to race."""

from collections.abc import Callable, Sequence
from functools import partial

from games import daily_of, usual_daily
from games.engine.daily import Daily
from games.engine.log import Setup
from games.engine.playback import Playback
from games.engine.run import Run
from games.sneak_ops.practice import rooms_on
from games.sneak_ops.rules import GAME
from games.sneak_ops.solver import solve_chunk
from saves.recordings import Recording
from tui.kit.today import today
from tui.screens.base import ArcadeScreen
from tui.screens.replays.viewer import Viewer, opening
from tui.screens.spoilers import ask_before_spoiling


def solvers_run(setup: Setup, yield_to_ui: Callable[[], object]) -> Recording:
    run = Run(GAME, setup)
    while not run.over:
        solve_chunk(run)
        yield_to_ui()
    return Recording("the ghost", run.setup, list(enumerate([*run.log, run.check()])))


def watch_solver(screen: ArcadeScreen, setup: Setup) -> None:
    def open_it(yield_to_ui: Callable[[], object]) -> Playback:
        return opening(solvers_run(setup, yield_to_ui))(yield_to_ui)

    ask_before_showing(screen, setup, lambda: screen.app.push_screen(Viewer(setup.game, open_it)))


def ask_before_showing(screen: ArcadeScreen, setup: Setup, proceed: Callable[[], object]) -> None:
    """Call `proceed`, which shows someone else's run. Ask first about each daily that it spoils."""
    if room := setup.options.get("room"):
        under_way = screen.context.profile.suspended.all(setup.game)
        begun = filter(None, (daily_of(game.setup) for game in under_way))
        dailies = sorted({usual_daily(setup.game, today()), *begun})
        _ask_of_each(
            screen, [it for it in dailies if room in rooms_on(it.date, it.generator)], proceed
        )
    else:
        ask_before_spoiling(screen, daily_of(setup), proceed)


def _ask_of_each(
    screen: ArcadeScreen, dailies: Sequence[Daily], proceed: Callable[[], object]
) -> None:
    if dailies:
        then = partial(_ask_of_each, screen, dailies[1:], proceed)
        ask_before_spoiling(screen, dailies[0], then)
    else:
        proceed()
