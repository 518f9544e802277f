"""What the keys for standing orders do in a match."""

from collections.abc import Sequence
from typing import Protocol

from games.once_a_pawn.actions import squares_of
from games.once_a_pawn.standing_orders import StandingOrder, Step, why_not_send
from tui.games.once_a_pawn.board_controls import BoardScreen
from tui.games.once_a_pawn.dispatcher import Dispatcher
from tui.games.once_a_pawn.order_menu import OrderMenu, aim_of, length_of, proposed_order
from tui.games.once_a_pawn.scene import Remark, Scene
from tui.kit.clock import Ticking
from tui.kit.keys import Controls, Keymap
from tui.kit.look.glyphs import sentence
from tui.screens.base import Dialog


class OrderScreen(BoardScreen, Protocol):
    @property
    def in_front(self) -> bool: ...

    def open_aside(self, dialog: Dialog) -> None: ...

    def changed(self) -> None: ...


class OrderControls:
    def __init__(
        self, screen: OrderScreen, scene: Scene, dispatcher: Dispatcher, keymap: Keymap
    ) -> None:
        self._screen, self._scene, self._keymap = screen, scene, keymap
        self.dispatcher = dispatcher

    def controls(self) -> Controls:
        return {"order_menu": self._open_menu, "order_step": self._step, "play_on": self._play_on}

    @property
    def given(self) -> Sequence[StandingOrder]:
        return self.dispatcher.of(self._screen.side)

    def routes(self) -> list[StandingOrder]:
        """List the orders to draw: those given, and the one that the cursor would give."""
        proposed = self._proposed()
        others = [it for it in self.given if not proposed or it.unit != proposed.unit]
        return [*others, proposed] if proposed else others

    def remark(self) -> Remark | None:
        if self.dispatcher.is_playing_on:
            return Remark("Playing on. Any key stops.", "sky")
        order = self._proposed()
        return Remark(self._describe(order, "sets off"), "sky") if order else None

    def give(self, order: StandingOrder) -> bool:
        screen = self._screen
        if objection := why_not_send(screen.state.position, screen.side, order):
            screen.refuse(objection)
            return False
        self.dispatcher.give(screen.side, order)
        self._scene.selection.let_go()
        more = f"moves, {self._keymap.label('play_on')} plays on"
        self._scene.news = Remark(self._describe(order, more), "sky")
        screen.changed()
        return True

    @property
    def is_due(self) -> bool:
        """Whether playing on should make its next move now."""
        screen = self._screen
        is_still = screen.in_front and not self._scene.is_animating
        return self.dispatcher.is_playing_on and is_still and screen.may_act

    def go_on(self) -> None:
        step = self.dispatcher.play_on(self._screen.state)
        if isinstance(step, Step):
            self._take(step)
        else:
            self._scene.news = Remark(f"Stopped: {step}.", "gold")
            self._screen.changed()

    def _describe(self, order: StandingOrder, what_the_key_does: str) -> str:
        position, side = self._screen.state.position, self._screen.side
        facts = f"{aim_of(position, order)}: {length_of(position, side, order)}"
        return f"{facts}. {self._keymap.label('order_step')} {what_the_key_does}."

    def _proposed(self) -> StandingOrder | None:
        order, screen = proposed_order(self._scene.selection), self._screen
        is_possible = order and not why_not_send(screen.state.position, screen.side, order)
        return order if is_possible else None

    def _open_menu(self) -> None:
        if self._screen.may_act:
            position, selection = self._screen.state.position, self._scene.selection
            self._screen.open_aside(
                OrderMenu(
                    position, selection, self._scene.goals, self.given, self.give, self._cancel
                )
            )

    def _cancel(self, order: StandingOrder) -> None:
        self.dispatcher.cancel(self._screen.side, order.unit)
        self._scene.news = Remark("The order is cancelled.")
        self._screen.changed()

    def _has_orders(self) -> bool:
        """Give the order that the cursor proposes, and offer the menu if there is still none."""
        if order := proposed_order(self._scene.selection):
            return self.give(order)
        if not self.given:
            self._open_menu()
        return bool(self.given)

    def _step(self) -> None:
        unit = self._scene.selection.selected
        if self._screen.may_act and self._has_orders():
            step = self.dispatcher.step(self._screen.state.position, unit)
            if isinstance(step, Step):
                self._take(step)
            else:
                self._scene.news = Remark(sentence(step), "gold")
                self._screen.redraw()

    def _play_on(self) -> None:
        if self._screen.may_act and self._has_orders():
            self.go_on()

    def _take(self, step: Step) -> None:
        self._scene.selection.cursor = squares_of(step.ply)[-1]
        self._screen.make(step.ply)


class PlayOnTicker:
    """Ticks as a match does, and makes the next move of playing on whenever one is due."""

    def __init__(self, match_ticker: Ticking, orders: OrderControls) -> None:
        self._match_ticker, self._orders = match_ticker, orders
        self.redraw, self.stalled = match_ticker.redraw, match_ticker.stalled

    @property
    def wants_ticks(self) -> bool:
        return self._orders.is_due or self._match_ticker.wants_ticks

    def tick(self) -> None:
        if self._orders.is_due:
            self._orders.go_on()
        else:
            self._match_ticker.tick()
