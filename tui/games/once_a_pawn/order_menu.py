"""Standing orders in words, and the menu that gives and cancels them."""

from collections.abc import Callable, Sequence
from functools import partial

from games.once_a_pawn.economy import income
from games.once_a_pawn.ground import HARVESTS, ground_of
from games.once_a_pawn.numbers import numbers_of
from games.once_a_pawn.standing_orders import StandingOrder, turns_of, why_not_send
from games.once_a_pawn.wayfinding import good_sites
from maps.chessboard.position import BUILDINGS, Kind, Position, Side
from maps.chessboard.squares import NAMES, ONLY, Square
from textfiles.text import counted
from tui.games.once_a_pawn.hud import Card
from tui.games.once_a_pawn.selection import Selection
from tui.games.once_a_pawn.symbols import symbol
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog

MOST_SITES, MOST_MARKS = 5, 3
HOW = "To send a unit anywhere, select it and choose the square."


def order_to(selection: Selection, unit: Square, goal: Square) -> StandingOrder:
    """Make the order that choosing a square means. At a marked site it is to build."""
    return StandingOrder(
        unit, goal, next((it.kind for it in selection.sites if it.at == goal), None)
    )


def proposed_order(selection: Selection) -> StandingOrder | None:
    """Return the order that the cursor would give, if it is on a site or beyond a move."""
    unit, goal = selection.selected, selection.cursor
    if unit is None or unit == goal or not selection.targets or selection.row is not None:
        return None
    order = order_to(selection, unit, goal)
    return order if order.builds or not selection.targets & ONLY[goal] else None


def aim_of(position: Position, order: StandingOrder) -> str:
    if not order.builds:
        return f"Go to {NAMES[order.goal]}"
    earns = ground_of(position.terrain).yield_of(order.builds, order.goal)
    gain = f" +{earns}" if order.builds in HARVESTS else ""
    return f"{order.builds.title()}{gain} on {NAMES[order.goal]}"


def length_of(position: Position, side: Side, order: StandingOrder) -> str:
    turns = turns_of(position, side, order)
    return counted(turns, "turn") if turns else "no way"


def orders_card(
    position: Position, side: Side, orders: Sequence[StandingOrder], width: int, letters: bool
) -> Card:
    lines = []
    for order in orders:
        unit = symbol(position.realms[side].units[order.unit], side, letters)
        aim, turns = f"{unit} {aim_of(position, order)}", turns_of(position, side, order) or "×"
        lines.append((f"{aim:<{width - 3}}{turns:>3}", "sky"))
    return Card("Orders · turns left", tuple(lines))


class OrderMenu(MenuDialog):
    """Offers the cursor's square, marked squares and good sites, and the orders to cancel."""

    def __init__(
        self,
        position: Position,
        selection: Selection,
        marked: Sequence[Square],
        orders: Sequence[StandingOrder],
        give: Callable[[StandingOrder], object],
        cancel: Callable[[StandingOrder], object],
    ) -> None:
        super().__init__("Orders", HOW)
        self._position, self._side = position, position.to_move
        here = self._orders_to_cursor(selection)
        sites = [it for it in self._orders_to_sites(selection, orders) if it not in here]
        self._items = [
            *self._group("At the cursor", here, give),
            *self._group("Marked squares", self._orders_to_marks(selection, marked), give),
            *self._group("Good sites", sites, give),
            *self._group("Cancel an order", orders, cancel, "Cancel: "),
            Item("Back", self.back, after_gap=True),
        ]

    def items(self) -> Sequence[Item]:
        return self._items

    def _orders_to_cursor(self, selection: Selection) -> list[StandingOrder]:
        if selection.selected is None or selection.selected == selection.cursor:
            return []
        orders = (
            StandingOrder(selection.selected, selection.cursor, it) for it in (None, *BUILDINGS)
        )
        return [it for it in orders if not why_not_send(self._position, self._side, it)]

    def _orders_to_marks(
        self, selection: Selection, marked: Sequence[Square]
    ) -> list[StandingOrder]:
        """Offer each marked square to the selected unit, or else to the quickest."""
        position, side = self._position, self._side
        units = [at for at in position.mover.units if selection.selected in (None, at)]
        orders = []
        for goal in marked[:MOST_MARKS]:
            ways = (StandingOrder(unit, goal) for unit in units if unit != goal)
            if possible := [it for it in ways if not why_not_send(position, side, it)]:
                orders.append(min(possible, key=lambda it: turns_of(position, side, it) or 0))
        return orders

    def _can_ever_pay(self, kind: Kind) -> bool:
        position, realm = self._position, self._position.mover
        price, earned = numbers_of(position).prices[kind], income(position, realm)
        has_wood = realm.wood >= price.wood or earned.wood > 0
        return has_wood and (realm.metal >= price.metal or earned.metal > 0)

    def _orders_to_sites(
        self, selection: Selection, given: Sequence[StandingOrder]
    ) -> list[StandingOrder]:
        """Offer the good sites to the selected pawn, or else to the nearest that has no order."""
        pawns = [at for at, kind in self._position.mover.units.items() if kind == "pawn"]
        idle = [at for at in pawns if all(at != order.unit for order in given)]
        walkers = [at for at in pawns if at == selection.selected] or idle
        claimed = [(it.builds, it.goal) for it in given if it.builds and it.unit not in walkers]
        sites = good_sites(self._position, self._side, walkers, claimed)
        sites = [site for site in sites if self._can_ever_pay(site.kind)]
        return [StandingOrder(it.pawn, it.at, it.kind) for it in sites[:MOST_SITES]]

    def _group(
        self,
        heading: str,
        orders: Sequence[StandingOrder],
        act: Callable[[StandingOrder], object],
        prefix: str = "",
    ) -> list[Item]:
        position = self._position
        return [
            Item(
                prefix + aim_of(position, order),
                partial(self._close_and, act, order),
                f"{NAMES[order.unit]}, {length_of(position, self._side, order)}",
                heading="" if index else heading,
            )
            for index, order in enumerate(orders)
        ]

    def _close_and(self, act: Callable[[StandingOrder], object], order: StandingOrder) -> None:
        self.back()
        self.arcade.attempt(partial(act, order))
