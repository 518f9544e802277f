"""Once A Pawn in play: what each key and click does."""

import asyncio
from collections.abc import Sequence
from functools import partial

from textual.geometry import Offset

from games.engine.game import Event, MalformedAction
from games.once_a_pawn import HINT, UNDO, turns
from games.once_a_pawn.actions import Move, Ply, notation, parse
from games.once_a_pawn.options import GUIDED
from games.once_a_pawn.state import State
from maps.chessboard.position import BLUE, SIDE_NAMES, Order, Side
from maps.chessboard.squares import Square
from maps.grid import Point
from tui.games.once_a_pawn import remarks
from tui.games.once_a_pawn.adviser import Adviser
from tui.games.once_a_pawn.build_menu import row_at
from tui.games.once_a_pawn.coach import advise
from tui.games.once_a_pawn.ending import ending_of
from tui.games.once_a_pawn.renderer import OnceAPawnRenderer
from tui.games.once_a_pawn.scene import Remark
from tui.games.once_a_pawn.selection import selectable
from tui.games.once_a_pawn.view_controls import ViewControls
from tui.kit.canvas.widget import LEFT, Canvas, Drag
from tui.kit.keys import DIAGONALS, WAYS, Controls, steering
from tui.kit.widgets.footer import Hint
from tui.screens.dialogs import Confirm
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.game_over import Ending
from tui.screens.play.pause import PauseOptions
from tui.screens.play.turns import TurnScreen
from tui.screens.spoilers import ask_before_aid

MOVES_A_SCROLL = 4


class Play(TurnScreen[State]):
    renderer: OnceAPawnRenderer
    TYPING_EXAMPLE = "c3-c9, mine@d3 or rook@c4, then Enter"
    HINTS = (
        Hint("next", "Next"),
        Hint("type", "Type"),
        Hint("threats", "Threats"),
        Hint("hint", "Hint"),
        Hint("undo", "Undo"),
        Hint("turn_right", "Turn"),
        Hint("zoom_out zoom_in", "Zoom"),
        Hint("help", "Help"),
        Hint("pause", "Pause"),
    )

    def __init__(self, ui: GameUi, match: Match) -> None:
        super().__init__(ui, match)
        self.renderer.serve_player(lambda: self.side, self._remark)
        self.scene, self._glance = self.renderer.scene, self.renderer.glance
        self.selection, self.viewport = self.scene.selection, self.scene.viewport
        self._cursors: dict[Side, Square] = {}
        """Where each of two players left the cursor."""
        self._news: Remark | None = None
        """The remark that stays under the board until the player next does something."""
        self._adviser = Adviser(self.scene, self._announce_hint)
        self._view_controls = ViewControls(self.viewport, self.redraw)
        self._points_at_moves = False
        self._coach()
        if self.state.history:
            self._news = Remark(remarks.about_turn(self.state.history[-1]))
        if squares := self.renderer.squares_of_last_turn():
            self.viewport.reveal(*squares)

    @property
    def state(self) -> State:
        return self.run.view()

    @property
    def side(self) -> Side:
        """The side of the person at the keyboard."""
        return self.state.position.to_move if self._shares_keyboard else self.match.seat or BLUE

    @property
    def _shares_keyboard(self) -> bool:
        return not self.state.level and self.match.seat is None

    @property
    def may_act(self) -> bool:
        return self.run.status.to_act == self.side

    def new_canvas(self) -> Canvas:
        return Canvas(
            self.renderer.draw, point=self.point, zoom=self.wheel, hover=self.hover, drag=self.drag
        )

    def controls(self) -> Controls:
        own: Controls = {
            "select": self._confirm,
            "stop": self._confirm,
            "next": partial(self._next_piece, +1),
            "previous": partial(self._next_piece, -1),
            "threats": self._toggle_fire,
            "earlier_moves": partial(self._scroll_moves, +1),
            "later_moves": partial(self._scroll_moves, -1),
            "hint": self._ask_for_hint,
            "undo": self._undo,
            "back": self._let_go,
        }
        return (
            steering(self._step, WAYS | DIAGONALS)
            | self._view_controls.controls()
            | super().controls()
            | own
        )

    def _coach(self) -> None:
        if self.run.setup.options["board"] == GUIDED:
            self.scene.advice = advise(self.state, self.arcade.keymap)

    def on_screen_resume(self) -> None:
        self._coach()  # Its words name keys, which Settings may have changed.

    def _remark(self) -> Remark:
        position, selection = self.state.position, self.selection
        if self.scene.hint and self._news:
            return self._news
        if selection.order:
            words, allowed = remarks.about_order(position, selection.order)
            return Remark(words, "mint" if allowed else "alarm")
        if self._adviser.task:
            return Remark("Looking for a good move…", "muted")
        if self.match.thinking:
            return Remark("The wizard is thinking…", "muted")
        if threat := remarks.about_threat(self.state, self.side):
            return Remark(threat, "night on alarm")
        if self._news:
            return self._news
        if selection.selected == selection.cursor and selection.orders:
            return Remark(f"Choose a square, or {self.arcade.keymap.label('select')} for the menu.")
        return Remark(remarks.about_square(position, selection.cursor), "muted")

    def show(self, happened: Sequence[Event]) -> None:
        super().show(happened)
        state = self.state
        self._glance.cancel()
        self.selection.let_go()
        self._adviser.dismiss()
        self._coach()
        self.scene.moves.later = 0
        self._news = Remark(remarks.about_turn(state.history[-1])) if state.history else None
        if happened and self.renderer.squares_of_last_turn() and not self._shares_keyboard:
            self._glance.begin(state, self.side, self.selection.cursor)
        if self._shares_keyboard and not self.run.over:
            self._cursors[1 - self.side] = self.selection.cursor
            self.selection.cursor = self._cursors.get(self.side, state.position.mover.king or 0)
        if self.may_act and turns.legal_plies(state.position) == [None]:
            self._news = Remark("Nothing can move. Select any square to pass.", "gold")

    def perform(self, control: str) -> None:
        self._glance.cancel()
        super().perform(control)

    async def catch_up(self) -> None:
        if self._adviser.task:
            await asyncio.wait([self._adviser.task.future])
        await super().catch_up()

    def take_typed(self, line: str) -> None:
        if line.lower() in (UNDO, HINT):
            self.perform(line.lower())
            return
        try:
            self._do(parse(line))
        except MalformedAction as refusal:
            self.refuse(str(refusal))

    def point(self, cell: Offset) -> None:
        self._glance.cancel()
        self.tell("")
        menu, square = self.scene.menu, self.scene.square_under(cell)
        self.hover(cell)
        if menu and menu.contains(*cell):
            if self.selection.order:
                self._confirm()
        elif square is not None and self.viewport.is_overview:
            self.zoom(+1)
        elif square is not None:
            self._choose(square)

    def hover(self, cell: Offset | None) -> None:
        selection, menu = self.selection, self.scene.menu
        before = selection.cursor, selection.row
        self._points_at_moves = cell is not None and self.scene.layout.moves.contains(*cell)
        if cell is not None and menu and menu.contains(*cell):
            selection.row = row_at(menu, cell.y)
        elif cell is not None and (square := self.scene.square_under(cell)) is not None:
            selection.cursor, selection.row = square, None
        if (selection.cursor, selection.row) != before:
            self._news = None
            self.redraw()

    def drag(self, drag: Drag) -> None:
        self._glance.cancel()
        if drag.button == LEFT:
            self.hover(drag.now)
        else:
            self._view_controls.drag(drag)

    def wheel(self, steps: int) -> None:
        if self._points_at_moves:
            self._scroll_moves(steps)
        else:
            self.zoom(steps)

    def _scroll_moves(self, steps: int) -> None:
        self.scene.moves.scroll_back(steps * MOVES_A_SCROLL)
        self.redraw()

    def _step(self, way: Point) -> None:
        selection = self.selection
        if selection.row is not None and way[0] == 0:
            selection.row = (selection.row + way[1]) % len(selection.orders)
        else:
            selection.cursor, selection.row = self.viewport.stepped(selection.cursor, way), None
        self._look_at_cursor()

    def _look_at_cursor(self) -> None:
        self._news = None
        self.viewport.reveal(self.selection.cursor)
        self.redraw()

    def _toggle_fire(self) -> None:
        self.scene.shows_fire = not self.scene.shows_fire
        self._news = (
            Remark("Showing every square that the enemy attacks.")
            if self.scene.shows_fire
            else None
        )
        self.redraw()

    def _next_piece(self, steps: int) -> None:
        if self.may_act:
            pieces, at = selectable(self.state.position, self.side), self.selection.selected
            index = pieces.index(at) + steps if at in pieces else min(steps, 0)
            if at not in pieces and self.selection.cursor in pieces and self.state.history:
                index = pieces.index(self.selection.cursor)
            self.selection.select(self.state.position, pieces[index % len(pieces)])
            self._look_at_cursor()

    def _confirm(self) -> None:
        if self.selection.order:
            self._do(self.selection.order)
        else:
            self.viewport.reveal(self.selection.cursor)
            self._choose(self.selection.cursor)

    def _choose(self, square: Square) -> None:
        selection, position, self._news = self.selection, self.state.position, None
        if not self.may_act:
            return
        if turns.legal_plies(position) == [None]:
            self._do(None)
        elif move := selection.move_to(square):
            self._do(move)
        elif square == selection.selected and selection.orders:
            selection.row = 0
        elif square != selection.selected and square in selectable(position, self.side):
            selection.select(position, square)
        else:
            if selection.targets and selection.selected not in (None, square):
                self.refuse(turns.why_not(position, Move(selection.selected or 0, square)) or "")
            selection.let_go()
        self.redraw()

    def _do(self, ply: Ply) -> None:
        position, play = self.state.position, partial(self.play, notation(ply), self.side)
        is_legal = self.may_act and not turns.why_not(position, ply)
        if is_legal and turns.exposes_king(position, ply):
            words = f"After {notation(ply)}, your king can be taken."
            self.open_aside(Confirm("Leave the king in danger?", words, "Play it anyway", play))
        elif is_legal and isinstance(ply, Order) and not remarks.about_order(position, ply)[1]:
            words = remarks.about_order(position, ply)[0]
            self.open_aside(Confirm(f"Build a barren {ply.kind}?", words, "Build it anyway", play))
        else:
            play()

    def _let_go(self) -> None:
        selection = self.selection
        if selection.row is not None and selection.targets:
            selection.row = None
        elif selection.selected is not None:
            selection.let_go()
        else:
            self.back()
        self.redraw()

    def _undo(self) -> None:
        side = BLUE if self.state.level else 1 - self.side
        ask_before_aid(self, self.run, UNDO, side, partial(self._take_back, side))

    def _take_back(self, side: Side) -> None:
        if self.play(UNDO, side):
            self._news = Remark("Taken back.")
            self.arcade.restyle()

    def _ask_for_hint(self) -> None:
        ask_before_aid(self, self.run, HINT, self.side, self._consult_adviser)

    def _consult_adviser(self) -> None:
        if not self._adviser.task and self.play(HINT, self.side):
            self._adviser.consult(self.state, self.run.setup.seed)
            self.arcade.restyle()

    def _announce_hint(self, action: str) -> None:
        self._news = Remark(f"Hint: {action}", "gold")
        self.redraw()

    def on_unmount(self) -> None:
        self._adviser.dismiss()

    def acting_seat(self) -> int:
        return self.side

    def pause_options(self) -> PauseOptions:
        cost = f"{SIDE_NAMES[1 - self.side].title()} wins the match."
        return super().pause_options()._replace(cost_of_giving_up=cost)

    def ending(self) -> Ending:
        return ending_of(self.match)
