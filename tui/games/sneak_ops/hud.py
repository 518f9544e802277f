"""The game screen's layout: the level in the middle, and panels on both sides."""

import datetime

from chunks.chunk import WIDTH
from games.sneak_ops.mission import Mission
from tui.games.sneak_ops import panels
from tui.games.sneak_ops.key_panel import key_panel
from tui.games.sneak_ops.month import Days, month_name
from tui.games.sneak_ops.panels import Figures
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

NARROWEST_PANEL, WIDEST_PANEL = 26, 46
CALENDAR_ROWS, FIGURE_ROWS, NOTE_ROWS = 9, 8, 8


def field_room(width: int) -> int:
    return width - 2 * (NARROWEST_PANEL + 1)


class Hud:
    def __init__(self, date: datetime.date) -> None:
        self.date = date
        self._today = date
        self._days: Days = {}
        self._panels = Frame.blank(0, 0)
        self._arranged_for: object = None
        self._figures: Figures | None = None
        self._figures_window = self._panels

    def show_days(self, days: Days, today: datetime.date) -> None:
        self._days, self._today, self._arranged_for = days, today, None

    def draw(
        self,
        frame: Frame,
        mission: Mission,
        look: Look,
        field_width: int,
        notes: list[tuple[str, str]],
    ) -> None:
        """Draw the panels.

        A note is a title and words; the first goes lowest, and all but Intel stand out.
        """
        save = mission.state.save
        wanted = frame.cells.shape, look, field_width, notes, mission.here, save and save.checkpoint
        if wanted != self._arranged_for:
            self._arranged_for, self._figures = wanted, None
            self._panels = Frame.blank(frame.width, frame.height, look.ascii)
            self._arrange(mission, look, field_width, notes)
        window = self._figures_window
        if (figures := Figures.of(mission, window.width - 4)) != self._figures:
            self._figures = figures
            draw_panel(
                window, "Mission", figures.lines(), look, "alarm" if figures.alert else "rule"
            )
        frame.cells[:] = self._panels.cells

    def _arrange(
        self, mission: Mission, look: Look, field_width: int, notes: list[tuple[str, str]]
    ) -> None:
        """Draw all but the figures, which change far more often."""
        (state, level), frame = mission, self._panels
        frame.fill(chrome(look)["night"])
        field_left = (frame.width - field_width) // 2
        width, height = min(field_left - 1, WIDEST_PANEL), frame.height
        left, right, inside = field_left - 1 - width, field_left + field_width + 1, width - 4

        calendar = panels.calendar_lines(self.date, self._today, self._days, inside)
        draw_panel(
            frame.window(left, 0, width, CALENDAR_ROWS), month_name(self.date), calendar, look
        )
        window = self._figures_window = frame.window(left, CALENDAR_ROWS, width, FIGURE_ROWS)
        key_top, chunk = CALENDAR_ROWS + window.height, level.chunks[mission.here]
        key = key_panel(width, height - key_top, field_width // WIDTH, look, chunk)
        frame.paste(key.cells, left, key_top)
        for title, words in notes:
            height -= NOTE_ROWS
            quiet = title == "Intel"
            lines = panels.wrapped(words, inside, "muted" if quiet else "paper")
            window = frame.window(right, height, width, NOTE_ROWS)
            draw_panel(window, title, lines, look, "rule" if quiet else "gold")
        saved = state.save.checkpoint if state.save else None
        route = panels.route_lines(
            level, mission.here, saved, bool(state.blueprint.day), inside, height - 2
        )
        draw_panel(frame.window(right, 0, width, height), "Route", route, look)
