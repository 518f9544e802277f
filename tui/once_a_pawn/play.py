"""Once A Pawn in play: what each key and click does."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.geometry import Offset

from games.engine.codec import copy_of
from games.engine.game import Event, MalformedAction
from games.engine.run import Run
from games.once_a_pawn import bots, turns
from games.once_a_pawn.actions import HINT, UNDO, Deed, Move, notation, parse, squares_of
from games.once_a_pawn.options import GUIDED
from games.once_a_pawn.state import Match
from maps.chessboard.position import BLUE, RED, SIDE_NAMES, Order, Side
from maps.chessboard.squares import Square
from maps.grid import Point
from saves.suspended import Slot
from tui.cabinet import Cabinet
from tui.canvas.frame import Frame
from tui.canvas.widget import LEFT, Drag
from tui.keys import DIAGONALS, WAYS
from tui.once_a_pawn import remarks
from tui.once_a_pawn.adviser import Adviser
from tui.once_a_pawn.build_menu import row_at
from tui.once_a_pawn.coach import advise
from tui.once_a_pawn.command import selectable
from tui.once_a_pawn.ending import ending_of
from tui.once_a_pawn.glance import Glance
from tui.once_a_pawn.handling import Handling
from tui.once_a_pawn.motion import Motion
from tui.once_a_pawn.scene import Remark, Scene
from tui.screens.base import Controls, steering
from tui.screens.choice import Confirm
from tui.screens.game_over import Ending
from tui.screens.turns import TurnScreen
from tui.thinker import Thought
from tui.widgets.footer import Hint

MOVES_A_SCROLL = 4


class Play(TurnScreen[Match]):
    DRAGS = True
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

    def __init__(self, cabinet: Cabinet, slot: Slot) -> None:
        super().__init__(cabinet, slot)
        self.scene = Scene(self.match.position.realms[self.side].king or 0)
        self.command, self.viewport = self.scene.command, self.scene.viewport
        self._cursors: dict[Side, Square] = {}
        """Where each of two players left the cursor."""
        self._news: Remark | None = None
        """It stands under the board until the player next does something."""
        self._adviser = Adviser(self.scene, self._announce_hint)
        self._glance = Glance(self.viewport)
        self._handling = Handling(self.viewport, self.redraw)
        self._points_at_moves = False
        self._coach()
        if self.match.history:
            last = self.match.history[-1]
            self._news = Remark(remarks.about_turn(last))
            if deed := parse(last.action):
                self.viewport.reveal(*squares_of(deed))

    @property
    def match(self) -> Match:
        return self.run.view()

    @property
    def side(self) -> Side:
        """That of the person at the keyboard."""
        return self.match.position.to_move if self._shares_keyboard else self.seat or BLUE

    @property
    def _shares_keyboard(self) -> bool:
        return not self.match.level and self.seat is None

    @property
    def may_act(self) -> bool:
        return self.run.status.to_act == self.side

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
            | self._handling.controls()
            | super().controls()
            | own
        )

    def _coach(self) -> None:
        if self.run.setup.options["board"] == GUIDED:
            self.scene.advice = advise(self.match, self.visit.keymap)

    def on_screen_resume(self) -> None:
        self._coach()  # Its words name keys, which Settings may have changed.

    def draw(self, frame: Frame) -> None:
        look, letters = self.visit.look, self.visit.chess_letters
        self.scene.draw(frame, self.match, self.side, self._remark(), look, letters)

    def _remark(self) -> Remark:
        position, command = self.match.position, self.command
        if self.scene.hint and self._news:
            return self._news
        if command.order:
            words, allowed = remarks.about_order(position, command.order)
            return Remark(words, "mint" if allowed else "alarm")
        if self._adviser.thinker:
            return Remark("Looking for a good move…", "muted")
        if self.bot_is_thinking:
            return Remark("The wizard is thinking…", "muted")
        if threat := remarks.about_threat(self.match, self.side):
            return Remark(threat, "night on alarm")
        if self._news:
            return self._news
        if command.selected == command.cursor and command.orders:
            return Remark(f"Choose a square, or {self.visit.keymap.label('select')} for the menu.")
        return Remark(remarks.about_square(position, command.cursor), "muted")

    def is_bot(self, seat: int) -> bool:
        return bool(self.match.level) and seat == RED

    def bot_thought(self, run: Run[Any, Match], seat: int) -> Thought[str]:
        return partial(bots.choose, copy_of(run.view()), run.setup.options["level"], run.setup.seed)

    def show(self, happened: Sequence[Event]) -> None:
        match, still = self.match, self.visit.look.reduced_motion
        self._glance.cancel()
        self.command.let_go()
        self._adviser.dismiss()
        self._coach()
        self.scene.moves.later = 0
        self.scene.motion = Motion(() if still else happened)
        self._news = Remark(remarks.about_turn(match.history[-1])) if match.history else None
        if happened and match.history and (deed := parse(match.history[-1].action)):
            self.viewport.reveal(*squares_of(deed), glide=not still)
            if not self._shares_keyboard:
                self._glance.begin(match, self.side, self.command.cursor)
        if self._shares_keyboard and not self.run.over:
            self._cursors[1 - self.side] = self.command.cursor
            self.command.cursor = self._cursors.get(self.side, match.position.mover.king or 0)
        if self.may_act and turns.legal_deeds(match.position) == [None]:
            self._news = Remark("Nothing can move. Select any square to pass.", "gold")

    def is_animating(self) -> bool:
        return self.viewport.is_gliding or not self.scene.motion.is_over

    def animate_one_tick(self) -> None:
        if self.viewport.is_gliding:
            self.viewport.glide()
        else:
            self.scene.motion.tick()

    @property
    def wants_ticks(self) -> bool:
        return super().wants_ticks or (self.in_front and self._glance.ticks_left > 0)

    def tick(self) -> None:
        if self.is_animating() or not self._glance.ticks_left:
            super().tick()
        else:
            self._glance.tick(glide=not self.visit.look.reduced_motion)

    def perform(self, control: str) -> None:
        self._glance.cancel()
        super().perform(control)

    def finish_animating(self) -> None:
        self.viewport.glide(at_once=True)
        self.scene.motion.finish()

    async def catch_up(self) -> None:
        if self._adviser.thinker:
            await asyncio.wait([self._adviser.thinker.answer])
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
            if self.command.order:
                self._confirm()
        elif square is not None and self.viewport.is_overview:
            self.zoom(+1)
        elif square is not None:
            self._choose(square)

    def hover(self, cell: Offset | None) -> None:
        command, menu = self.command, self.scene.menu
        before = command.cursor, command.row
        self._points_at_moves = cell is not None and self.scene.layout.moves.contains(*cell)
        if cell is not None and menu and menu.contains(*cell):
            command.row = row_at(menu, cell.y)
        elif cell is not None and (square := self.scene.square_under(cell)) is not None:
            command.cursor, command.row = square, None
        if (command.cursor, command.row) != before:
            self._news = None
            self.redraw()

    def drag(self, drag: Drag) -> None:
        self._glance.cancel()
        if drag.button == LEFT:
            self.hover(drag.now)
        else:
            self._handling.drag(drag)

    def wheel(self, steps: int) -> None:
        self._scroll_moves(steps) if self._points_at_moves else self.zoom(steps)

    def _scroll_moves(self, steps: int) -> None:
        self.scene.moves.scroll_back(steps * MOVES_A_SCROLL)
        self.redraw()

    def zoom(self, steps: int) -> None:
        viewport, cursor = self.viewport, self.command.cursor
        viewport.change_zoom(steps, cursor if viewport.shows(cursor) else viewport.focus)
        self.redraw()

    def _step(self, way: Point) -> None:
        command = self.command
        if command.row is not None and way[0] == 0:
            command.row = (command.row + way[1]) % len(command.orders)
        else:
            command.cursor, command.row = self.viewport.stepped(command.cursor, way), None
        self._look_at_cursor()

    def _look_at_cursor(self) -> None:
        self._news = None
        self.viewport.reveal(self.command.cursor)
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
            pieces, at = selectable(self.match.position, self.side), self.command.selected
            index = pieces.index(at) + steps if at in pieces else min(steps, 0)
            if at not in pieces and self.command.cursor in pieces and self.match.history:
                index = pieces.index(self.command.cursor)
            self.command.select(self.match.position, pieces[index % len(pieces)])
            self._look_at_cursor()

    def _confirm(self) -> None:
        if self.command.order:
            self._do(self.command.order)
        else:
            self.viewport.reveal(self.command.cursor)
            self._choose(self.command.cursor)

    def _choose(self, square: Square) -> None:
        command, position, self._news = self.command, self.match.position, None
        if not self.may_act:
            return
        if turns.legal_deeds(position) == [None]:
            self._do(None)
        elif move := command.move_to(square):
            self._do(move)
        elif square == command.selected and command.orders:
            command.row = 0
        elif square != command.selected and square in selectable(position, self.side):
            command.select(position, square)
        else:
            if command.targets and command.selected not in (None, square):
                self.refuse(turns.why_not(position, Move(command.selected or 0, square)) or "")
            command.let_go()
        self.redraw()

    def _do(self, deed: Deed) -> None:
        position, play = self.match.position, partial(self.play, notation(deed), self.side)
        is_legal = self.may_act and not turns.why_not(position, deed)
        if is_legal and turns.exposes_king(position, deed):
            words = f"After {notation(deed)}, your king can be taken."
            self.open_aside(Confirm("Leave the king in danger?", words, "Play it anyway", play))
        elif is_legal and isinstance(deed, Order) and not remarks.about_order(position, deed)[1]:
            words = remarks.about_order(position, deed)[0]
            self.open_aside(Confirm(f"Build a barren {deed.kind}?", words, "Build it anyway", play))
        else:
            play()

    def _let_go(self) -> None:
        command = self.command
        if command.row is not None and command.targets:
            command.row = None
        elif command.selected is not None:
            command.let_go()
        else:
            self.back()
        self.redraw()

    def _undo(self) -> None:
        side = BLUE if self.match.level else 1 - self.side
        if self.play(UNDO, side):
            self._news = Remark("Taken back.")
            self.arcade.restyle()

    def _ask_for_hint(self) -> None:
        if not self._adviser.thinker and self.play(HINT, self.side):
            self._adviser.consult(self.match, self.run.setup.seed)
            self.arcade.restyle()

    def _announce_hint(self, action: str) -> None:
        self._news = Remark(f"Hint: {action}", "gold")
        self.redraw()

    def on_unmount(self) -> None:
        self._adviser.dismiss()

    def acting_seat(self) -> int:
        return self.side

    def cost_of_giving_up(self) -> str:
        return f"{SIDE_NAMES[1 - self.side].title()} wins the match."

    def action_is_on_the_left(self) -> bool:
        at = self.viewport.region_of(self.viewport.focus).translate(self.scene.layout.view.offset)
        return at.x < self.size.width // 2

    def ending(self) -> Ending:
        return ending_of(self.run, self.names)
