"""The game screen's layout: the level in the middle, and panels on both sides."""

import datetime

from chunks.chunk import WIDTH
from games.sneak_ops.mission import Mission
from tui.canvas.frame import Frame
from tui.canvas.panels import Line, draw_panel
from tui.look.chrome import chrome
from tui.look.depth import Look
from tui.sneak_ops import panels
from tui.sneak_ops.key_panel import key_panel
from tui.sneak_ops.month import Days, month_name

NARROWEST_PANEL, WIDEST_PANEL = 26, 46
CALENDAR_ROWS, NOTE_ROWS, LEAST_KEY_ROWS = 9, 8, 8


def field_room(width: int) -> int:
    return width - 2 * (NARROWEST_PANEL + 1)


class Hud:
    def __init__(self, date: datetime.date) -> None:
        self.date = date
        self._today = date
        self._days: Days = {}
        self._calendar: tuple[int, tuple[Line, ...]] | None = None

    def show_days(self, days: Days, today: datetime.date) -> None:
        self._days, self._today, self._calendar = days, today, None

    def draw(
        self,
        frame: Frame,
        mission: Mission,
        look: Look,
        field_width: int,
        notes: list[tuple[str, str]],
    ) -> None:
        """Each note is a title and words; the first goes lowest. All but Intel stand out."""
        state, level = mission
        frame.fill(chrome(look)["night"])
        field_left = (frame.width - field_width) // 2
        width, height = min(field_left - 1, WIDEST_PANEL), frame.height
        left, right, inside = field_left - 1 - width, field_left + field_width + 1, width - 4

        if not self._calendar or self._calendar[0] != inside:
            self._calendar = (
                inside,
                panels.calendar_lines(self.date, self._today, self._days, inside),
            )
        draw_panel(
            frame.window(left, 0, width, CALENDAR_ROWS),
            month_name(self.date),
            self._calendar[1],
            look,
        )
        figures = panels.mission_lines(mission, inside)
        spare = height - CALENDAR_ROWS - len(figures) - 2
        key_rows = spare if spare >= LEAST_KEY_ROWS else 0
        window = frame.window(left, CALENDAR_ROWS, width, height - CALENDAR_ROWS - key_rows)
        draw_panel(window, "Mission", figures, look, "alarm" if state.alert else "rule")
        if key_rows:
            key = key_panel(width, key_rows, field_width // WIDTH, look)
            frame.window(left, height - key_rows, width, key_rows).cells[:] = key.cells

        for title, words in notes:
            height -= NOTE_ROWS
            quiet = title == "Intel"
            lines = panels.wrapped(words, inside, "muted" if quiet else "paper")
            window = frame.window(right, height, width, NOTE_ROWS)
            draw_panel(window, title, lines, look, "rule" if quiet else "gold")
        saved = state.save.checkpoint if state.save else None
        route = panels.route_lines(level, mission.here, saved, state.reached, inside, height - 2)
        draw_panel(frame.window(right, 0, width, height), "Route", route, look)
