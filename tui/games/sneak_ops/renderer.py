"""The picture of Sneak Ops, in play or in a replay."""

import datetime
from collections.abc import Callable, Sequence
from typing import Any

from textual.geometry import Offset

from games.engine.game import Event
from games.engine.run import Run
from games.sneak_ops import SneakOpsSettings
from games.sneak_ops.mission import Mission
from games.sneak_ops.progress import CareerStore
from maps.grid import Point
from tui.games.sneak_ops.aids import Aids
from tui.games.sneak_ops.briefing import draw_briefing
from tui.games.sneak_ops.coach import intel
from tui.games.sneak_ops.effects import Effects
from tui.games.sneak_ops.field import Field
from tui.games.sneak_ops.first_release import FirstReleaseView
from tui.games.sneak_ops.hud import Hud
from tui.games.sneak_ops.layout import layout_of
from tui.games.sneak_ops.month import Days
from tui.kit.canvas.frame import Frame
from tui.kit.look.chrome import chrome
from tui.screens.context import PlayerContext
from tui.screens.renderer import Renderer

SHUTTER_TICKS = 8


class SneakOpsRenderer(Renderer[Mission]):
    ZOOMS = True
    MARKS = {  # noqa: RUF012
        "CheckpointReached": ("○", "A checkpoint"),
        "Spotted": ("!", "Spotted"),
        "Died": ("×", "A death"),
        "Extracted": ("★", "The extraction"),
    }

    def __init__(self, context: PlayerContext, run: Run[Any, Mission]) -> None:
        super().__init__(context, run)
        self.mission = run.view()
        self.field = Field(CareerStore(context.profile).career())
        # A small browser is a phone's, where glyphs are too small to tap.
        in_browser = bool(context.online and context.online.is_in_browser)
        always = context.settings_of(SneakOpsSettings).always_sprites
        self.field.viewport.prefers_sprites = always or in_browser
        self.hud: Hud | None = None
        self.aids: Callable[[], Aids] = lambda: Aids([intel(self.mission)])
        """It is asked for each frame, once the view has been aimed."""
        self.first_release_view: FirstReleaseView | None = None
        self.has_shutter = False
        """Whether the level opens from the agent upwards."""
        self._calendar: tuple[datetime.date, Days] = run.setup.date, {}
        self._laid_out_for: object = None

    def show_days(self, today: datetime.date, days: Days) -> None:
        self._calendar, self._laid_out_for = (today, days), None

    def another_for(self, run: Run[Any, Mission]) -> "SneakOpsRenderer":
        """Make a renderer with this one's zoom and calendar."""
        other = SneakOpsRenderer(self.context, run)
        other.field.viewport.chosen_zoom = self.field.viewport.chosen_zoom
        other.show_days(*self._calendar)
        return other

    def jump(self, run: Run[Any, Mission]) -> None:
        self.run, self.mission, self._laid_out_for = run, run.view(), None
        self.field.effects = Effects()

    def draw(self, frame: Frame) -> None:
        mission, look, field = self.mission, self.context.look, self.field
        if mission.state.briefing:
            draw_briefing(frame, mission.level, mission.here, mission.state.briefing, look)
            return
        width, height = frame.width, frame.height
        field.viewport.fit(mission, width, height)
        if self.first_release_view:
            self.first_release_view.fit(mission, width, height)
        wanted = width, height, field.viewport.zoom, look
        if self.hud is None or wanted != self._laid_out_for:
            self._laid_out_for = wanted
            blueprint = mission.state.blueprint
            has_calendar = not (blueprint.is_tutorial or blueprint.kind == "own")
            layout = layout_of(width, height, field.viewport.zoom, has_calendar)
            self.hud = Hud(layout, width, height, look)
            if has_calendar:
                self.hud.show_days(self.run.setup.date, *self._calendar)
        aids = self.aids()
        self.hud.draw(mission, field, aids)
        panels, (left, _, columns, _) = self.hud.frame.cells, self.hud.layout.field
        frame.cells[:, :, :left] = panels[:, :, :left]
        frame.cells[:, :, left + columns :] = panels[:, :, left + columns :]
        window = frame.window(left, 0, columns, height)
        field.draw(window, mission, look, aids)
        if self.has_shutter and (ticks_left := SHUTTER_TICKS - field.effects.now) > 0:
            shut = height * 2 // 3 * ticks_left // SHUTTER_TICKS
            window.window(0, 0, window.width, shut).fill(chrome(look)["night"])

    def tile_under(self, cell: Offset) -> Point | None:
        if self.hud and (field := self.hud.layout.field).contains(*cell):
            return self.field.viewport.tile_at(cell.x - field.x, cell.y)
        return None

    def show(self, happened: Sequence[Event]) -> None:
        if happened:
            self.field.effects.answer(happened, self.mission)

    def animate_one_tick(self) -> None:
        self.field.effects.tick()
        self._follow_agent()
        self.field.viewport.glide(self.mission)

    def zoom(self, steps: int) -> None:
        self.field.viewport.change_zoom(steps)
        if self.first_release_view:
            self.first_release_view.change_zoom(steps)
        self._follow_agent()

    def look_further(self) -> None:
        self.field.viewport.look_further(self.mission, self._moves_at_once)

    def look_from_room_panel(self, cell: Offset) -> None:
        """Look at the place that this cell shows, if it is in the Room panel."""
        if self.hud and (panel := self.hud.layout.room).contains(*cell):
            row = self.hud.room.row_at(cell.y - panel.y)
            self.field.viewport.look_at_row(self.mission, row, self._moves_at_once)

    def look_back(self) -> None:
        self.field.viewport.come_back(self.mission, self._moves_at_once)

    @property
    def _moves_at_once(self) -> bool:
        return self.context.look.reduced_motion or self.context.scripted

    def _follow_agent(self) -> None:
        self.field.viewport.follow(self.mission)
        if self.first_release_view:
            self.first_release_view.follow(self.mission)

    def theme(self) -> str:
        return "alert" if self.mission.state.alert else "main"
