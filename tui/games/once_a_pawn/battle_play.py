"""A battle of the campaign in play."""

from collections.abc import Sequence
from functools import partial

from games.once_a_pawn import INFO
from games.once_a_pawn.campaign.battles import BATTLES, Battle
from games.once_a_pawn.progress import PawnProgress
from maps.chessboard.position import BLUE, RED
from textfiles.text import counted
from tui.games.once_a_pawn.campaign_screen import Campaign, aim_words, begin_battle
from tui.games.once_a_pawn.chapters import CHAPTERS, EPILOGUE
from tui.games.once_a_pawn.coach import NAMED_CONTROLS, Advice
from tui.games.once_a_pawn.hud import Card
from tui.games.once_a_pawn.play import Play
from tui.games.once_a_pawn.result import Result
from tui.games.once_a_pawn.review_screen import open_review
from tui.games.once_a_pawn.story import Story
from tui.kit.widgets.menu import Item
from tui.screens.play.game_over import Ending
from tui.screens.play.pause import PauseOptions

LESSON_TURNS = 3
"""How long the lesson stays beside the board, where the orders and the moves need its room."""


class BattlePlay(Play):
    @property
    def battle(self) -> Battle:
        return BATTLES[self.state.battle]

    def note(self) -> str:
        return f"Battle {self.battle.number} of {len(BATTLES)} · {self.battle.name}"

    def coach(self) -> None:
        battle, position = self.battle, self.state.position
        words = [aim_words(battle), battle.aim.progress(position)]
        if position.turn <= LESSON_TURNS:
            keys = {control: self.arcade.keymap.label(control) for control in NAMED_CONTROLS}
            words.append(CHAPTERS[battle.number].lesson.format(**keys))
        left = counted(max(battle.last_turn - position.turn + 1, 0), "turn")
        paragraphs = "\n".join(filter(None, words))
        self.scene.advice = Advice(
            "Over" if self.run.over else f"{left} left", paragraphs, battle.aim.squares(position)
        )

    def ask_for_hint(self) -> None:
        if tip := CHAPTERS[self.battle.number].tip:
            self.adviser.card = Card("Hint", ((tip, "paper"),), "gold")
            self.redraw()
        else:
            super().ask_for_hint()

    def save_progress(self) -> None:
        if self.state.loser == RED:
            PawnProgress(self.context.profile).enter_battle(self.battle.number, self._turns)

    @property
    def _turns(self) -> int:
        return sum(played.side == BLUE for played in self.state.history)

    def pause_options(self) -> PauseOptions:
        return super().pause_options()._replace(cost_of_giving_up="You can fight it again.")

    def show_ending(self) -> None:
        self.open_aside(Result(self._victory() if self.state.loser == RED else self._defeat()))

    def _victory(self) -> Ending:
        battle, turns = self.battle, self._turns
        star = "★ A star!" if turns <= battle.par else f"A star takes {battle.par}."
        words = f"{CHAPTERS[battle.number].outcome}\nWon in {counted(turns, 'turn')}. {star}"
        if battle.number + 1 in BATTLES:
            onward = Item("Next battle", partial(begin_battle, self, battle.number + 1))
        else:
            epilogue = partial(
                Story, partial(self.arcade.go_to_title, INFO.id), EPILOGUE, "The end"
            )
            onward = Item("The end", lambda: self.open(epilogue()))
        return Ending(battle.name, "Won", words, [onward, *self._ways_on()])

    def _defeat(self) -> Ending:
        state, battle = self.state, self.battle
        if state.resigned is not None:
            cause = "You gave up."
        elif state.position.realms[BLUE].king is None:
            cause = "Your king has fallen."
        else:
            is_late = state.position.turn > battle.last_turn > battle.par
            cause = "The time has run out." if is_late else "The city has fallen."
        words = f"{cause}\n{CHAPTERS[battle.number].tip}".strip()
        return Ending(battle.name, "Lost", words, self._ways_on())

    def _ways_on(self) -> Sequence[Item]:
        review = Item("Review", partial(open_review, self, self.run, BLUE))
        return [
            Item("Fight it again", partial(self.arcade.play, self.run.setup)),
            *([review] if self.state.history else []),
            Item("Campaign", lambda: self.leave_for(Campaign())),
        ]
