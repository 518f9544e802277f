"""A puzzle in play."""

from collections.abc import Sequence
from functools import partial

from games.engine.game import Event
from games.once_a_pawn import HINT, INFO, turns
from games.once_a_pawn.actions import Move, notation, parse, squares_of
from games.once_a_pawn.bots.reasons import reason_for
from games.once_a_pawn.progress import PawnProgress
from games.once_a_pawn.puzzles import solving
from games.once_a_pawn.puzzles.catalogue import (
    GRADE_NAMES,
    Puzzle,
    puzzle_numbered,
    puzzle_of,
)
from games.once_a_pawn.puzzles.themes import theme_of
from maps.chessboard.position import BLUE, RED
from maps.chessboard.squares import Square
from textfiles.text import counted
from tui.games.once_a_pawn import footers
from tui.games.once_a_pawn.coach import Advice
from tui.games.once_a_pawn.explanations import actor, acts, whose
from tui.games.once_a_pawn.hud import Card
from tui.games.once_a_pawn.play import Play
from tui.games.once_a_pawn.puzzle_screens import (
    Puzzles,
    next_unsolved,
    puzzle_setup,
)
from tui.games.once_a_pawn.puzzle_words import account_of, clue_to, moves_of
from tui.games.once_a_pawn.result import Result
from tui.kit.keys import Controls
from tui.kit.today import today
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import Note
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.game_over import Ending
from tui.screens.play.pause import PauseOptions
from tui.screens.standing import games_streak
from tui.screens.summary import summary_item


class PuzzlePlay(Play):
    def __init__(self, ui: GameUi, match: Match) -> None:
        super().__init__(ui, match)
        self.board.marks_sites, self.scene.points_to_own_army = False, True
        self.selection.cursor = self.state.position.realms[RED].king or 0
        self.scene.viewport.centre_on(self.selection.cursor)
        self._has_named_piece = False

    @property
    def puzzle(self) -> Puzzle:
        return puzzle_numbered(self.state.puzzle)

    def note(self) -> str:
        which = "Daily puzzle" if self.puzzle == puzzle_of(today()) else "Puzzle"
        return f"{which} · No. {self.puzzle.id} · {GRADE_NAMES[self.puzzle.grade]}"

    def usual_hints(self) -> Sequence[Hint]:
        return footers.PUZZLE

    def controls(self) -> Controls:
        for_orders = self.orders.controls()
        return {name: act for name, act in super().controls().items() if name not in for_orders}

    def send(self, unit: Square, goal: Square) -> None:
        self.refuse(turns.why_not(self.state.position, Move(unit, goal)) or "")

    def coach(self) -> None:
        left = solving.moves_left(self.state)
        if self.run.over or self.adviser.card:
            self.scene.advice = None
        elif not self.state.history:
            words = (
                f"Take the red king in {left} moves, whatever red does. The last is the capture."
            )
            self.scene.advice = Advice("Blue to move", words)
        else:
            words = "Now take the king." if left == 1 else f"{counted(left, 'move')} to go."
            self.scene.advice = Advice("That is right", words)

    def show(self, happened: Sequence[Event]) -> None:
        super().show(happened)
        self._has_named_piece = False

    def ask_for_hint(self) -> None:
        """Name the piece to move, and on a second asking the move."""
        shows_move = self._has_named_piece
        if not (self.may_act and self.play(HINT, BLUE)):
            return
        position, ply = self.state.position, solving.best_ply(self.state)
        left, reason = solving.moves_left(self.state), reason_for(position, ply)
        line = solving.main_line(position, ply, left)
        if shows_move or not ply or left == 1:
            words = " ".join([f"Play {notation(ply)}.", *moves_of(position, line[:2])])
            self.adviser.lay_ready(position, ply)
        else:
            origin = squares_of(ply)[0]
            words = (
                f"Use {actor(reason)}. {clue_to(theme_of(position, line).idea)} "
                f"{self.arcade.keymap.label('hint')} again shows the move."
            )
            self.selection.select(position, origin)
            self.scene.viewport.reveal(origin)
        self.adviser.card, self._has_named_piece = Card("Hint", ((words, "paper"),), "gold"), True
        self.coach()
        self.redraw()

    def save_progress(self) -> None:
        if self.run.over:
            is_solved, is_aided = self.state.loser == RED, self.state.aid is not None
            progress = PawnProgress(self.context.profile)
            progress.enter_puzzle(self.puzzle.id, today(), solved=is_solved, aided=is_aided)

    def pause_options(self) -> PauseOptions:
        return super().pause_options()._replace(cost_of_giving_up="You can try it again.")

    def show_ending(self) -> None:
        puzzle, state = self.puzzle, self.state
        record = PawnProgress(self.context.profile).puzzles()
        items = [Item("Puzzles", lambda: self.leave_for(Puzzles()))]
        if (another := next_unsolved(record, puzzle.grade, puzzle.id)) and another != puzzle:
            items.insert(0, Item("Next puzzle", partial(self.arcade.play, puzzle_setup(another))))
        outcome = self._outcome(puzzle.id in record.missed)
        if is_daily := puzzle == puzzle_of(today()):
            items.insert(-1, self._summary_item(outcome))
        if state.loser == RED:
            words = account_of(state.opening, [parse(it.action) for it in state.history])
            if is_daily:
                words += f"\n{games_streak(self.context.profile, INFO.id)}. Another comes tomorrow."
            ending = Ending(outcome, "Won", words, items)
        else:
            words = "You gave up."
            if state.failed:
                escape = reason_for(state.position, solving.best_ply(state))
                words = f"After {state.history[-1].action}, {whose(escape)} {acts(escape)}."
            words += f"\n{clue_to(puzzle.idea)}"
            answer = Item("Show the answer", self._show_answer)
            again = Item("Try again", partial(self.arcade.play, self.run.setup))
            ending = Ending(outcome, "Lost", words, [again, answer, *items])
        self.open_aside(Result(ending))

    def _outcome(self, was_missed: bool) -> str:
        if self.state.loser != RED:
            return "Not solved"
        if self.state.aid:
            return "Solved with hints"
        return "Solved" if was_missed else "Solved at the first try"

    def _summary_item(self, outcome: str) -> Item:
        puzzle = self.puzzle
        lines = [f"{outcome}: {GRADE_NAMES[puzzle.grade].lower()}, in {puzzle.moves} moves"]
        name = f"puzzle {today()}"
        return summary_item(self, self.match.slot, name, lambda: lines, keeps_streak=True)

    def _show_answer(self) -> None:
        puzzle, start = self.puzzle, self.state.opening
        line = solving.main_line(start, parse(puzzle.solution), puzzle.moves)
        words = "\n".join([*moves_of(start, line), "", account_of(start, line)])
        self.app.push_screen(Note(f"Play {puzzle.solution}", words))
