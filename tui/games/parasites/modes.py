"""The screen and the renderer of a run's mode. Each is loaded only when it is needed."""

from pkgutil import resolve_name
from typing import Any

from games.engine.run import AnyRun
from games.parasites import is_infection
from tui.screens.context import PlayerContext
from tui.screens.game_ui import GameUi
from tui.screens.match import Match


def play_screen(ui: GameUi, match: Match) -> Any:
    name = "infection.play:InfectionPlay" if is_infection(match.run.setup.options) else "play:Play"
    return resolve_name(f"{__package__}.{name}")(ui, match)


def renderer(context: PlayerContext, run: AnyRun) -> Any:
    infected = is_infection(run.setup.options)
    name = "infection.renderer:InfectionRenderer" if infected else "renderer:ParasitesRenderer"
    return resolve_name(f"{__package__}.{name}")(context, run)
