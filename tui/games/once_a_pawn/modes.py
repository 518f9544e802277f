"""Which screen plays a match: a puzzle's, a battle's, the guided one's, or the usual one."""

from games.once_a_pawn.options import GUIDED
from tui.games.once_a_pawn.battle_play import BattlePlay
from tui.games.once_a_pawn.guided_play import GuidedPlay
from tui.games.once_a_pawn.play import Play
from tui.games.once_a_pawn.puzzle_play import PuzzlePlay
from tui.screens.game_ui import GameUi
from tui.screens.match import Match


def play_screen(ui: GameUi, match: Match) -> Play:
    state = match.run.view()
    if state.puzzle:
        return PuzzlePlay(ui, match)
    if state.battle:
        return BattlePlay(ui, match)
    return (GuidedPlay if match.run.setup.options["board"] == GUIDED else Play)(ui, match)
