"""The panels round the field. Each is drawn again only when what it shows has changed."""

import datetime
import textwrap
from collections.abc import Sequence

from textual.geometry import Offset, Region

from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.mission import Mission
from games.sneak_ops.numbers import BEAT
from tui.games.sneak_ops import key_panel
from tui.games.sneak_ops.aids import Aids, Note
from tui.games.sneak_ops.calendar_panel import draw_calendar
from tui.games.sneak_ops.field import Field
from tui.games.sneak_ops.layout import Layout
from tui.games.sneak_ops.mission_panel import MissionPanel
from tui.games.sneak_ops.month import Days
from tui.games.sneak_ops.people import is_between_turns
from tui.games.sneak_ops.room_panel import RoomPanel
from tui.games.sneak_ops.route_panel import draw_route, marks_so_far
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

LEAST_ROUTE_ROWS, USUAL_ROUTE_ROWS, LEAST_KEY_ROWS = 3, 7, 5
TICKS_A_KEY_PAGE = 4 * TICKS_PER_SECOND
BUSY_TICKS = TICKS_PER_SECOND // 2


class Hud:
    """The panels for one layout and look."""

    def __init__(self, layout: Layout, width: int, height: int, look: Look) -> None:
        self.layout, self.look = layout, look
        self.frame = Frame.blank(width, height, look.ascii)
        self.frame.fill(chrome(look)["night"])
        self.room = RoomPanel(self._window(layout.room), look)
        self._mission = MissionPanel(self._window(layout.mission), look)
        self._route, self._key = layout.route, layout.key
        self._notes: Sequence[Note] | None = None
        self._placed_notes: list[tuple[Region, Note]] = []
        self.drawn_at = 0
        self._drawn_for: object = None
        self._route_shows: object = None
        self._key_shows: object = None

    def note_at(self, cell: Offset) -> Note | None:
        return next((note for place, note in self._placed_notes if place.contains(*cell)), None)

    def show_days(self, date: datetime.date, today: datetime.date, days: Days) -> None:
        draw_calendar(self._window(self.layout.calendar), date, today, days, self.look)

    def draw(self, mission: Mission, field: Field, aids: Aids) -> None:
        """Bring the panels up to date. Nothing in them glides, so once a step is enough."""
        state, view = mission.state, field.viewport
        is_waiting = state.offer or state.outcome or state.dying or is_between_turns(state)
        page = field.effects.now // TICKS_A_KEY_PAGE
        place, ticks = (None, BUSY_TICKS) if aids.is_machine_busy else (state.player.at, BEAT)
        wanted = (
            (place, state.alert > 0, is_waiting and state.ticks),
            (aids.notes, view.is_looking_ahead and view.top, page),
        )
        if wanted == self._drawn_for and state.ticks < self.drawn_at + ticks:
            return
        self._drawn_for, self.drawn_at = wanted, state.ticks
        if aids.notes != self._notes:
            self._notes = aids.notes
            self._share_out(aids.notes)
        self._mission.draw(mission)
        self.room.draw(mission, field, aids.rival)
        route = mission.here, state.save, marks_so_far(mission), aids.lead
        if route != self._route_shows:
            self._route_shows = route
            draw_route(self._window(self._route), mission, aids.lead, self.look)
        if self._key:
            extras = key_panel.extras_of(mission, has_rival=aids.rival is not None)
            key = key_panel.page_of(
                mission.level, mission.here, view.rows, extras, self._key.size, view.zoom, page
            )
            if key != self._key_shows:
                self._key_shows, theme = key, mission.level.plan.theme
                key_panel.draw_key(self._window(self._key), key, theme, self.look)

    def _window(self, region: Region) -> Frame:
        return self.frame.window(*region)

    def _share_out(self, notes: Sequence[Note]) -> None:
        """Draw as many notes as fit, the first lowest, and leave the rest to the route and key."""
        rest, self._key = self.layout.route, self.layout.key
        self._placed_notes = []
        self._route_shows = self._key_shows = None
        for note in notes:
            lines = textwrap.wrap(note.words, rest.width - 4)
            spare = rest.height - LEAST_ROUTE_ROWS
            if note.is_quiet or self._placed_notes:
                spare = rest.height - USUAL_ROUTE_ROWS - (0 if self._key else 2 * LEAST_KEY_ROWS)
                if len(lines) + 2 > spare:
                    continue
            rest, place = rest.split_horizontal(-min(len(lines) + 2, spare))
            ink, edge = ("muted", "rule") if note.is_quiet else ("paper", "gold")
            text = tuple(((line, ink),) for line in lines)
            draw_panel(self._window(place), note.title, text, self.look, edge)
            self._placed_notes.append((place, note))
        if not self._key and rest.height >= 2 * LEAST_KEY_ROWS:
            rest, self._key = rest.split_horizontal(max(rest.height * 2 // 5, LEAST_KEY_ROWS))
        self._route = rest
