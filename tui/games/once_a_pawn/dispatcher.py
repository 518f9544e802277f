"""The player's standing orders: giving them, keeping them, and playing them on."""

from typing import NamedTuple

from games.engine.progress import KeyValueStore
from games.once_a_pawn import standing_orders, turns
from games.once_a_pawn.actions import parse
from games.once_a_pawn.standing_orders import StandingOrder, Step
from games.once_a_pawn.state import State
from maps.chessboard.position import SIDES, Position, Side
from maps.chessboard.squares import Square

BothSides = list[list[StandingOrder]]


class _LastStep(NamedTuple):
    """How things stood when playing on last made a move."""

    position: Position
    moves: int
    orders: int


class Dispatcher:
    def __init__(self, state: State, store: KeyValueStore, game_uid: str) -> None:
        self._store, self._name = store, f"orders/{game_uid}"
        self._stored = store.get(self._name, BothSides) or [[], []]
        self._orders = [
            standing_orders.after_ply(self._stored[side], None, state.position, side)
            for side in SIDES
        ]
        self._moves = len(state.history)
        self._earlier: dict[int, BothSides] = {}
        """The orders before each move, for undoing."""
        self._last_step: _LastStep | None = None

    def of(self, side: Side) -> list[StandingOrder]:
        return self._orders[side]

    def give(self, side: Side, order: StandingOrder) -> None:
        self.cancel(side, order.unit)
        self._orders[side].append(order)

    def cancel(self, side: Side, unit: Square) -> None:
        self._orders[side] = [order for order in self._orders[side] if order.unit != unit]

    def follow(self, state: State) -> None:
        """Bring the orders up to date with a move, or with an undo."""
        moves = len(state.history)
        if moves > self._moves:
            self._earlier[self._moves] = self._orders
        elif moves < self._moves:
            self._orders, self._last_step = self._earlier.get(moves, self._orders), None
        ply = parse(state.history[-1].action) if moves > self._moves else None
        self._moves, self._orders = (
            moves,
            [
                standing_orders.after_ply(self._orders[side], ply, state.position, side)
                for side in SIDES
            ],
        )

    def save(self, is_over: bool) -> None:
        """Store the orders beside the game, whose log holds only their moves."""
        orders: BothSides = [[], []] if is_over else [[*it] for it in self._orders]
        if orders != self._stored:
            if any(orders):
                self._store.put(self._name, orders)
            else:
                self._store.delete(self._name)
            self._stored = orders

    def step(self, position: Position, unit: Square | None = None) -> Step | str:
        """Return the mover's next step, which is that unit's if it has an order, or say why not."""
        orders = self.of(position.to_move)
        return standing_orders.next_step(
            position, [it for it in orders if it.unit == unit] or orders
        )

    @property
    def is_playing_on(self) -> bool:
        return self._last_step is not None

    def stop(self) -> None:
        self._last_step = None

    def play_on(self, state: State) -> Step | str:
        """Return the step with which the mover plays on, or stop and say what has happened."""
        position, last, self._last_step = state.position, self._last_step, None
        side = position.to_move
        if last:
            since = state.history[last.moves :]
            if news := standing_orders.interruption(last.position, position, since, side):
                return news
            if len(self.of(side)) < last.orders:
                return "the order is done"
        step = self.step(position)
        if isinstance(step, str):
            return step
        if risk := standing_orders.risk_of(position, step.ply):
            return risk
        self._last_step = _LastStep(turns.copy_of(position), len(state.history), len(self.of(side)))
        return step
