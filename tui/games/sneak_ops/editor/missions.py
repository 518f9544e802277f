"""Stringing rooms into a mission of one's own."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from games.sneak_ops.my_rooms import OwnMission, OwnRoom
from games.sneak_ops.options import MOST_OWN_ROOMS
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.base import BACK_HINT
from tui.screens.dialogs import MenuDialog

HOW = "Pick rooms in the order that they are played. A free checkpoint comes between each two."


class MissionRooms(MenuDialog):
    """Lists every room, with its place in the mission. Each change is kept at once."""

    HINTS = (
        Hint("up down", "Choose"),
        Hint("select", "Add or drop"),
        Hint("left right", "Earlier, later"),
        BACK_HINT,
    )

    def __init__(
        self, mission: OwnMission, rooms: Sequence[OwnRoom], keep: Callable[[OwnMission], object]
    ) -> None:
        super().__init__("Rooms of the mission", HOW)
        self.mission, self.rooms, self._keep = mission, rooms, keep
        self.order = [it for it in mission.rooms if any(it == room.id for room in rooms)]

    def items(self) -> Sequence[Item]:
        items = []
        for room in self.rooms:
            item = Item(room.name, partial(self._toggle, room), "" if room.is_proved else "draft")
            if room.id in self.order:
                place = f"room {self.order.index(room.id) + 1}"
                item = item._replace(value=place, adjust=partial(self._move, room))
            items.append(item)
        return [*items, Item("Done", self.back, after_gap=True)]

    def _toggle(self, room: OwnRoom) -> None:
        if room.id in self.order:
            self._change([it for it in self.order if it != room.id])
        elif not room.is_proved:
            self.tell("Prove that room first.")
        elif len(self.order) == MOST_OWN_ROOMS:
            self.tell(f"A mission has at most {MOST_OWN_ROOMS} rooms.")
        else:
            self._change([*self.order, room.id])

    def _move(self, room: OwnRoom, by: int) -> None:
        order, at = list(self.order), self.order.index(room.id)
        order.insert(max(at + by, 0), order.pop(at))
        self._change(order)

    def _change(self, order: list[str]) -> None:
        self._keep(replace(self.mission, rooms=tuple(order)))
        self.order = order
        self.menu.restyle()
