"""The Room panel: all of the agent's room in small, and as much beyond it as fits."""

from chunks.chunk import WIDTH
from games.sneak_ops.mission import Mission
from games.sneak_ops.state import Player
from tui.games.sneak_ops import things
from tui.games.sneak_ops.field import Field
from tui.games.sneak_ops.scene import Scene, draw_watchers, rooms_in
from tui.games.sneak_ops.sheets import GLYPH_ZOOM
from tui.kit.canvas.camera import OVERVIEW
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look


class RoomPanel:
    def __init__(self, frame: Frame, look: Look) -> None:
        self._frame, self._look = frame, look
        self._scene = Scene(look, OVERVIEW)
        self._picture = frame
        self._rows = range(0)
        self._framed_for: object = None
        self._marked = range(0)

    def row_at(self, panel_row: int) -> int:
        """Return the row of the level that a row of the panel shows."""
        rows, height = self._rows, self._picture.height
        y: int = rows[min(max(panel_row - 1, 0), height - 1) * len(rows) // height]
        return y

    def draw(self, mission: Mission, field: Field, rival: Player | None) -> None:
        state = mission.state
        if self._framed_for != (here := mission.here):
            self._framed_for = here
            self._frame_room(mission, here)
        rows = self._rows
        rooms = rooms_in(mission, rows)
        sheet = self._scene.ground(mission, rooms, rows)
        if rival:
            sheet.scatter(things.RIVAL, [rival.at], rows.start)
        draw_watchers(sheet, mission, rooms, rows, gliding=False)
        sheet.scatter(things.agent(field.outfit, 0), [state.player.at], rows.start)
        sheet.show(self._picture, field.palette(mission, self._look))
        self._mark_view(field.viewport.rows)

    def _frame_room(self, mission: Mission, index: int) -> None:
        level, frame = mission.level, self._frame
        room_height, height = level.chunks[index].height, frame.height - 2
        is_large = frame.width - 2 >= GLYPH_ZOOM * WIDTH and room_height <= height
        zoom = GLYPH_ZOOM if is_large else OVERVIEW
        if zoom != self._scene.zoom:
            self._scene = Scene(self._look, zoom)
        count = min(max(2 * height // zoom, room_height), level.height)
        top = max(level.tops[index] + room_height - count, 0)
        self._rows, self._marked = range(top, top + count), range(0)
        draw_panel(frame, "Room", (), self._look)
        width = zoom * WIDTH
        self._picture = frame.window(
            (frame.width - width) // 2, 1, width, min(count * zoom // 2, height)
        )

    def _mark_view(self, in_view: range) -> None:
        """Thicken the left edge beside the rows that the field shows."""
        rows, height = self._rows, self._picture.height
        first, last = ((y - rows.start) * height // len(rows) for y in (in_view[0], in_view[-1]))
        marked = range(max(first, 0), min(last + 1, height))
        if marked != self._marked:
            colors = chrome(self._look)
            for row in set(marked) ^ set(self._marked):
                glyph, ink = ("┃", "gold") if row in marked else ("│", "rule")
                self._frame.text(0, row + 1, glyph, colors[ink])
            self._marked = marked
