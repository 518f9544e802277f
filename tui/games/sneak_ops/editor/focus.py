"""Which part of the editor has the keys, and what the arrows and Enter do there."""

from typing import Literal, TypeAlias

from textual.geometry import Region

from games.sneak_ops.editor.session import Session
from games.sneak_ops.editor.settings import Settings, settings_at_cursor
from maps.grid import Point
from tui.games.sneak_ops.editor.palette import tool_towards

Part: TypeAlias = Literal["room", "settings", "palette"]


class Focus:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.part: Part = "room"
        self.row = 0
        """The marked row of the settings."""

    @property
    def settings(self) -> Settings | None:
        """The settings on show. A gesture takes their place."""
        return None if self._session.gesture else settings_at_cursor(self._session)

    def steer(self, way: Point, palette: Region) -> None:
        session = self._session
        if self.part == "palette":
            session.take(tool_towards(session.tool, way, palette))
        elif self.part == "settings" and (settings := self.settings):
            self.row = (self.row + way[1]) % len(settings.rows)
            if way[0] and (row := settings.rows[self.row]).value is not None:
                row.step(way[0])
        else:
            session.move_by(way)

    def use(self) -> None:
        if self.part == "palette":
            self.part = "room"
        elif self.part == "settings" and (settings := self.settings):
            settings.rows[self.row].step(1)
        else:
            self._session.use()

    def pass_on(self, by: int) -> None:
        self._session.cancel()
        order: list[Part] = ["room", "settings", "palette"]
        if not self.settings:
            order.remove("settings")
        self.part, self.row = order[(order.index(self.part) + by) % len(order)], 0

    def follow_draft(self) -> None:
        """Leave any row of settings that a change has taken away."""
        settings = self.settings
        if self.part == "settings" and not settings:
            self.part = "room"
        self.row = min(self.row, len(settings.rows) - 1) if settings else 0
