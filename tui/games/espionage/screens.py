"""Which screen and renderer a game has: those of a case file, or of a game against spies."""

from typing import Any

from games.engine.run import AnyRun
from tui.games.espionage.cases.play import CasePlay
from tui.games.espionage.cases.renderer import CaseRenderer
from tui.games.espionage.play import Play
from tui.games.espionage.renderer import EspionageRenderer
from tui.screens.context import PlayerContext
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.renderer import Renderer


def play_screen(ui: GameUi, match: Match) -> CasePlay | Play:
    return (CasePlay if "case" in match.run.setup.options else Play)(ui, match)


def renderer(context: PlayerContext, run: AnyRun) -> Renderer[Any]:
    return (CaseRenderer if "case" in run.setup.options else EspionageRenderer)(context, run)
