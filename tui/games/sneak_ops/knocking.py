"""Knocking, which shows who would hear before it makes a sound."""

from collections.abc import Callable

from chunks import chunk as marks
from games.engine.game import Action
from games.sneak_ops import orders
from games.sneak_ops.alert import who_would_come
from games.sneak_ops.mission import Mission
from maps.grid import Point, beside
from tui.games.sneak_ops.aids import Earshot
from tui.kit.look.glyphs import sentence


class Knocking:
    """By keys, one press shows earshot and the next knocks. By mouse, a hover and a click do."""

    def __init__(
        self, mission: Mission, order: Callable[[Action], None], refuse: Callable[[str], None]
    ) -> None:
        self._mission, self._order, self._refuse = mission, order, refuse
        self._ready_at: Point | None = None

    @property
    def is_ready(self) -> bool:
        return self._ready_at == self._mission.state.player.at and not self._mission.is_frozen

    def cancel(self) -> None:
        self._ready_at = None

    def press(self) -> None:
        player = self._mission.state.player
        if self.is_ready:
            self.knock()
        elif self._may_knock():
            if player.has_plans:
                self._order(orders.STOP)  # Earshot is for this tile.
            self._ready_at = player.at

    def knock(self) -> None:
        if self._may_knock():
            self._order(orders.KNOCK)

    def is_within_reach(self, wall: Point) -> bool:
        """Tell whether a click on a tile is a knock. It never is in the middle of a walk."""
        (state, level), index = self._mission, self._mission.here
        if not state.numbers.can_knock or state.player.has_plans or self._mission.is_frozen:
            return False
        return (
            wall in beside(state.player.at)
            and level.mark(wall) in marks.WALL + marks.PROPS
            and orders.can_knock_at(level.chunks[index], level.local(index, state.player.at))
        )

    def earshot(self, hovered: Point | None) -> Earshot | None:
        wall = hovered if hovered and self.is_within_reach(hovered) else None
        if not (wall or self.is_ready):
            return None
        level, index = self._mission.level, self._mission.here
        return Earshot(wall, [level.place(index, it.at) for it in who_would_come(self._mission)])

    def _may_knock(self) -> bool:
        if objection := orders.why_not_order(self._mission, orders.KNOCK):
            self._refuse(sentence(objection))
        return not objection
