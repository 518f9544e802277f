"""A match of Once A Pawn in play."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from textual import events
from textual.geometry import Offset

from games.engine.game import Action, Event, MalformedAction
from games.once_a_pawn import HINT, INFO, UNDO, draws, turns
from games.once_a_pawn.actions import Move, Ply, notation, parse, squares_of
from games.once_a_pawn.events import DrawDeclined, DrawOffered
from games.once_a_pawn.history import moments_of
from games.once_a_pawn.standing_orders import StandingOrder, parse_order, why_not_send
from games.once_a_pawn.state import State
from maps.chessboard.position import SIDE_NAMES, Order, Side
from maps.chessboard.squares import Square, distance
from saves.database import StoreError
from textfiles.text import counted
from tui.games.once_a_pawn import footers, remarks
from tui.games.once_a_pawn.adviser import Adviser
from tui.games.once_a_pawn.board_controls import BoardControls
from tui.games.once_a_pawn.dispatcher import Dispatcher
from tui.games.once_a_pawn.draw_offers import DrawQuestion, draw_items, offer_cards
from tui.games.once_a_pawn.ending import ending_of
from tui.games.once_a_pawn.order_controls import OrderControls, PlayOnTicker
from tui.games.once_a_pawn.order_menu import order_to, orders_card
from tui.games.once_a_pawn.renderer import OnceAPawnRenderer
from tui.games.once_a_pawn.review_screen import open_review
from tui.games.once_a_pawn.scene import Overlay, Remark
from tui.games.once_a_pawn.ui import uses_letters
from tui.kit.canvas.widget import Canvas, Drag
from tui.kit.keys import Controls
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.base import WIDE
from tui.screens.dialogs import Confirm
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.game_over import Ending
from tui.screens.play.pause import PauseOptions
from tui.screens.play.turns import TurnScreen
from tui.screens.spoilers import ask_before_aid, ask_before_hint

NEED_THE_PRESENT = {"next", "previous", "type", "hint", "undo"}
NEED_THE_PRESENT |= {"quick_move", "order_menu", "order_step", "play_on"}
"""The controls that first leave an earlier moment of the match."""


class Play(TurnScreen[State]):
    renderer: OnceAPawnRenderer
    TYPING_EXAMPLE = "c3-c9, mine@d3, rook@c4 or go c3 k9, then Enter"
    KEEPS_VIEW = False
    """Whether the view never leaves to look at a quiet move of the enemy's."""

    def __init__(self, ui: GameUi, match: Match) -> None:
        super().__init__(ui, match)
        self.renderer.serve_player(lambda: self.side, self._overlay, not self._shares_keyboard)
        self.scene, self._glance = self.renderer.scene, self.renderer.glance
        self.selection = self.scene.selection
        self.board = BoardControls(self, self.scene, marks_sites=True)
        self._dispatcher = Dispatcher(
            self.state, self.context.profile.values(INFO.id), self.slot.uid
        )
        self.orders = OrderControls(self, self.scene, self._dispatcher, self.arcade.keymap)
        self.ticker = PlayOnTicker(self.ticker, self.orders)
        self._cursors: dict[Side, Square] = {}
        """Where each of two players left the cursor."""
        self._moments: list[State] = []
        self.adviser = Adviser(self.scene, self.redraw)
        self.coach()
        if self.state.history:
            self.scene.news = Remark(remarks.about_turn(self.state.history[-1]))
        self._open_view()

    def _open_view(self) -> None:
        position, viewport = self.state.position, self.scene.viewport
        marked = [*self.scene.goals, *remarks.squares_of_last_turn(self.state)]
        self.scene.open_on(position, self.side, marked)
        # A key script's keys count from the king, where 0.1.0 put the cursor.
        if not (viewport.shows(self.selection.cursor) or self.context.scripted):
            units = position.realms[self.side].units
            self.selection.cursor = min(units, key=partial(distance, viewport.focus), default=0)

    @property
    def state(self) -> State:
        return self.run.view()

    @property
    def side(self) -> Side:
        """The side of the person at the keyboard."""
        if self._shares_keyboard:
            return self.state.position.to_move
        return self.state.person if self.match.seat is None else self.match.seat

    @property
    def _shares_keyboard(self) -> bool:
        return not self.state.level and self.match.seat is None

    @property
    def may_act(self) -> bool:
        return self.run.status.to_act == self.side and not self.scene.past

    def acting_seat(self) -> int:
        return self.side

    # What is shown

    def hints(self) -> Sequence[Hint]:
        if self.board.takes_letters:
            return footers.LETTERS
        return footers.THE_PAST if self.scene.past else self.usual_hints()

    def usual_hints(self) -> Sequence[Hint]:
        is_wide = self.app.size.width >= WIDE
        return self.offered(footers.for_match(bool(self.orders.routes()), is_wide))

    def coach(self) -> None:
        """Put the next piece of advice beside the board, in a mode that has any."""

    def _overlay(self) -> Overlay:
        state, letters = self.state, uses_letters(self.context)
        if past := self.scene.past:
            ago = counted(len(state.history) - len(past.history), "move")
            last = remarks.about_turn(past.history[-1]) if past.history else "The start."
            return Overlay(Remark(f"{ago} ago: {last}", "night on sky"))
        cards = self.board.label_cards(letters)
        cards += offer_cards(state, self.side, self.arcade.keymap.label("pause"))
        if self.adviser.card:
            cards.append(self.adviser.card)
        if given := self.orders.given:
            width = self.scene.layout.column.width - 4
            cards.append(orders_card(state.position, self.side, given, width, letters))
        return Overlay(self._remark(), cards, self.orders.routes())

    def _remark(self) -> Remark:
        scene, usual = self.scene, self.board.remark(self.arcade.keymap.label("select"))
        if scene.hint and scene.news:
            return scene.news
        if self.selection.order or self.selection.labels:
            return usual
        if self.adviser.task:
            return Remark("Looking for a good move…", "muted")
        if self.match.thinking and not self._dispatcher.is_playing_on:
            return Remark("The wizard is thinking…", "muted")
        if threat := remarks.about_threat(self.state, self.side):
            return Remark(threat, "night on alarm")
        return self.orders.remark() or self._whose_move() or scene.news or usual

    def _whose_move(self) -> Remark | None:
        """At a table, say whose move it is until the player next does something."""
        history, news = self.state.history, self.scene.news
        last = remarks.about_turn(history[-1]) if history else ""
        is_idle = (news.words if news else "") == last and self.selection.selected is None
        if self.match.seat is None or self.run.over or not is_idle:
            return None
        if self.may_act:
            return Remark(f"{last} Your move, {SIDE_NAMES[self.side]}.".lstrip(), "gold")
        other = self.match.names.get(1 - self.side) or SIDE_NAMES[1 - self.side]
        return Remark(f"{last} Waiting for {other}.".lstrip(), "muted")

    def show(self, happened: Sequence[Event]) -> None:
        if happened and isinstance(happened[0], DrawOffered | DrawDeclined):
            self._show_word_on_draw(happened[0])
            return
        state, scene = self.state, self.scene
        awaits_labels = self.board.awaits_labels
        self.board.drop_labels()
        self._glance.cancel()
        self._dispatcher.follow(state)
        scene.past, self._moments, scene.moves.later = None, [], 0
        self.renderer.keeps_view = self.KEEPS_VIEW or self._dispatcher.is_playing_on
        super().show(happened)
        self.selection.let_go()
        self.adviser.dismiss()
        self.coach()
        scene.news = Remark(remarks.about_turn(state.history[-1])) if state.history else None
        if happened and remarks.squares_of_last_turn(state) and not self._shares_keyboard:
            self._glance.begin(state, self.side, self.selection.cursor)
        if self._shares_keyboard and not self.run.over:
            self._cursors[1 - self.side] = self.selection.cursor
            self.selection.cursor = self._cursors.get(self.side, state.position.mover.king or 0)
        if self._shares_keyboard or self.run.over:
            self._dispatcher.stop()
        if self.may_act and turns.legal_plies(state.position) == [None]:
            scene.news = Remark("Nothing can move. Select any square to pass.", "gold")
        elif awaits_labels:
            self._glance.cancel()
            self.board.show_labels()

    def show_moment(self, moves: int) -> None:
        """Show the board as it was after so many moves, which changes nothing in the match."""
        self._moments = self._moments or moments_of(self.state)
        moment = self._moments[min(max(moves, 0), len(self._moments) - 1)]
        self.board.drop_labels()
        self.selection.let_go()
        self.adviser.dismiss()
        self.scene.finish_animating()
        self.scene.past = None if moment is self._moments[-1] else moment
        if squares := remarks.squares_of_last_turn(moment):
            self.scene.viewport.reveal(*squares)
        self.redraw()

    def _step_through_moves(self, steps: int) -> None:
        self.show_moment(len((self.scene.past or self.state).history) + steps)

    def on_screen_resume(self) -> None:
        self.coach()  # Its words name keys, which Settings may have changed.

    def on_resize(self) -> None:
        self.footer.show_hints(self.hints())

    # Keys and clicks

    def new_canvas(self) -> Canvas:
        return Canvas(
            self.renderer.draw,
            point=self._point,
            zoom=lambda steps: self.board.wheel(steps),
            hover=lambda cell: self.board.hover(cell),
            drag=self._drag,
        )

    def controls(self) -> Controls:
        own: Controls = {
            "move_back": partial(self._step_through_moves, -1),
            "move_forward": partial(self._step_through_moves, +1),
            "hint": self.ask_for_hint,
            "undo": self._undo,
            "back": self._let_go,
        }
        return super().controls() | self.board.controls() | self.orders.controls() | own

    def take_key(self, event: events.Key) -> None:
        self.tell("")
        was_playing_on = self._interrupt()
        if was_playing_on and self.arcade.keymap.control_for(event.key, ["play_on", "back"]):
            return
        if self.line.text is not None or not self.board.take_label(event):
            super().take_key(event)

    def perform(self, control: str) -> None:
        if self._interrupt() and control == "play_on":
            return
        if self.scene.past and control in NEED_THE_PRESENT:
            self.show_moment(len(self.state.history))
        super().perform(control)

    def _point(self, cell: Offset) -> None:
        self._interrupt()
        self.tell("")
        self.board.point(cell)

    def _drag(self, drag: Drag) -> None:
        self._glance.cancel()
        self.board.drag(drag)

    def _interrupt(self) -> bool:
        """Stop whatever goes on by itself, and say whether orders were being played on."""
        self._glance.cancel()
        if was_playing_on := self._dispatcher.is_playing_on:
            self._dispatcher.stop()
            self.scene.news = Remark("Stopped.", "gold")
            self.redraw()
        return was_playing_on

    def _let_go(self) -> None:
        if self.context.scripted:  # In 0.1.0 choosing an enemy did nothing, so Esc then paused.
            self.selection.inspected = None
        if self.scene.past:
            self.show_moment(len(self.state.history))
        elif not self.board.let_go():
            self.back()

    def take_typed(self, line: str) -> None:
        try:
            if line.lower() in (UNDO, HINT):
                self.perform(line.lower())
            elif line.lower() in draws.ACTIONS:
                self.play(line.lower(), self.side)
            elif order := parse_order(line):
                self.orders.give(order)
            else:
                self._make_typed(parse(line))
        except MalformedAction as refusal:
            self.refuse(str(refusal))

    def _make_typed(self, ply: Ply) -> None:
        position = self.state.position
        is_legal = self.may_act and not turns.why_not(position, ply)
        far = StandingOrder(ply.origin, ply.target) if isinstance(ply, Move) else None
        if self.may_act and not is_legal and far and not why_not_send(position, self.side, far):
            self.send(far.unit, far.goal)
            return
        # A key script's next keys count from where 0.1.0 left the cursor.
        if ply and is_legal and not self.context.scripted:
            self.selection.cursor = squares_of(ply)[-1]
        self.make(ply)

    async def catch_up(self) -> None:
        if self.adviser.task:
            await asyncio.wait([self.adviser.task.future])
        await super().catch_up()
        while self.orders.is_due:
            self.orders.go_on()
            await super().catch_up()

    # Acting

    def make(self, ply: Ply) -> None:
        position, play = self.state.position, partial(self.play, notation(ply), self.side)
        is_legal = self.may_act and not turns.why_not(position, ply)
        if is_legal and turns.exposes_king(position, ply):
            words = f"After {notation(ply)}, your king can be taken."
            self._ask(Confirm("Leave the king in danger?", words, "Play it anyway", play))
        elif is_legal and isinstance(ply, Order) and not remarks.about_order(position, ply)[1]:
            words = remarks.about_order(position, ply)[0]
            self._ask(Confirm(f"Build a barren {ply.kind}?", words, "Build it anyway", play))
        else:
            play()

    def _ask(self, question: Confirm) -> None:
        self._dispatcher.stop()
        self.open_aside(question)

    def send(self, unit: Square, goal: Square) -> None:
        self.orders.give(order_to(self.selection, unit, goal))

    def _undo(self) -> None:
        side = self.side if self.state.level else 1 - self.side
        ask_before_aid(self, self.run, UNDO, side, partial(self._take_back, side))

    def _take_back(self, side: Side) -> None:
        if self.play(UNDO, side):
            self.scene.news = Remark("Taken back.")
            self.arcade.restyle()

    def ask_for_hint(self) -> None:
        ask_before_hint(self, self.run, self.side, self._consult_adviser)

    def _consult_adviser(self) -> None:
        if not self.adviser.task and self.play(HINT, self.side):
            self.adviser.consult(self.state.position)
            self.arcade.restyle()

    def _say_from_menu(self, action: Action, side: Side) -> None:
        self.app.pop_screen()
        self.play(action, side)

    def _show_word_on_draw(self, word: DrawOffered | DrawDeclined) -> None:
        self._dispatcher.stop()
        verb = "offers a" if isinstance(word, DrawOffered) else "declines the"
        self.scene.news = Remark(f"{SIDE_NAMES[word.side].title()} {verb} draw.", "gold")
        if isinstance(word, DrawOffered) and self._shares_keyboard:
            self.open_aside(DrawQuestion(self.state, 1 - word.side, self._say_from_menu))

    # Saving, pausing and ending

    def save(self, *, trust_state: bool = True) -> None:
        super().save(trust_state=trust_state)
        if trust_state:
            # The game's own save reports a failure, and orders can be given again.
            with suppress(StoreError):
                self._dispatcher.save(self.run.over)

    def on_unmount(self) -> None:
        self.adviser.dismiss()

    def pause_options(self) -> PauseOptions:
        usual, cost = (
            super().pause_options(),
            f"{SIDE_NAMES[1 - self.side].title()} wins the match.",
        )
        on_draws = draw_items(self.state, self.side, self._say_from_menu)
        return usual._replace(cost_of_giving_up=cost, items=[*usual.items, *on_draws])

    def ending(self) -> Ending:
        side = self.state.person if self._shares_keyboard else self.side
        review = Item("Review", partial(open_review, self, self.run, side))
        return ending_of(self.match)._replace(later_items=[review] if self.state.history else [])
