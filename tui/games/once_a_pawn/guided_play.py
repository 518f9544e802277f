"""The guided match in play."""

from games.once_a_pawn.actions import squares_of
from games.once_a_pawn.standing_orders import StandingOrder
from maps.chessboard.squares import Square
from tui.games.once_a_pawn.coach import advise, next_action
from tui.games.once_a_pawn.play import Play
from tui.games.once_a_pawn.scene import Remark
from tui.screens.game_ui import GameUi
from tui.screens.match import Match


class GuidedPlay(Play):
    KEEPS_VIEW = True

    def __init__(self, ui: GameUi, match: Match) -> None:
        super().__init__(ui, match)
        advice = self.scene.advice
        if (
            advice
            and not self.context.scripted
            and (ply := next_action(self.state.position, advice))
        ):
            self.selection.cursor = squares_of(ply)[0]

    def coach(self) -> None:
        self.scene.advice = advise(self.state, self.arcade.keymap)

    def send(self, unit: Square, goal: Square) -> None:
        """Walk to the guide's square at once, and leave the building there to its lesson."""
        if goal not in self.scene.goals or self.context.scripted:  # In 0.1.0 it moved nothing.
            super().send(unit, goal)
        elif self.orders.give(StandingOrder(unit, goal)):
            self.orders.go_on()

    def ask_for_hint(self) -> None:
        """Give the guide's own next action, so that the two never disagree."""
        advice, position = self.scene.advice, self.state.position
        if self.may_act and advice and (ply := next_action(position, advice)):
            self.adviser.lay_ready(position, ply)
            select = self.arcade.keymap.label("select")
            self.scene.news = Remark(f"Hint: the guide's next step. {select} plays it.", "gold")
            self.redraw()
        else:
            super().ask_for_hint()
