"""The picture of Sneak Ops, in play or in a replay."""

from collections.abc import Callable, Sequence
from typing import Any

from games.engine.game import Event
from games.engine.run import Run
from games.sneak_ops.keeping import CareerStore
from games.sneak_ops.mission import Mission
from tui.canvas.frame import Frame
from tui.replays.watcher import Onlooker
from tui.sneak_ops.advice import MECHANIC_NOTES
from tui.sneak_ops.briefing import draw_briefing
from tui.sneak_ops.field import Field, Preview
from tui.sneak_ops.hud import Hud, field_room
from tui.visit import Visit


class Watcher(Onlooker[Mission]):
    ZOOMS = True
    MARKS = {  # noqa: RUF012
        "CheckpointReached": ("○", "A checkpoint"),
        "Spotted": ("!", "Spotted"),
        "Died": ("×", "A death"),
        "Extracted": ("★", "The extraction"),
    }

    def __init__(self, visit: Visit, run: Run[Any, Mission]) -> None:
        super().__init__(visit, run)
        self.field, self.hud = Field(CareerStore(visit.profile).career().skin), Hud(run.setup.date)
        self.field_left = 0
        self.mission = run.view()

    def jump(self, run: Run[Any, Mission]) -> None:
        zoom, self.field, self.run = self.field.camera.chosen_zoom, Field(self.field.skin), run
        self.field.camera.chosen_zoom, self.mission = zoom, run.view()

    def draw(self, frame: Frame) -> None:
        self.draw_with(frame, [], lambda: None)

    def draw_with(
        self, frame: Frame, notes: list[tuple[str, str]], preview: Callable[[], Preview | None]
    ) -> None:
        """`preview` is asked once the camera has been aimed."""
        mission, look, field = self.mission, self.visit.look, self.field
        if mission.state.briefing:
            draw_briefing(frame, mission.level, mission.here, mission.state.briefing, look)
            return
        field.aim(mission, (field_room(frame.width), frame.height))
        self.field_left = (frame.width - field.columns) // 2
        intel = "Intel", MECHANIC_NOTES[mission.level.chunks[mission.here].mechanic]
        self.hud.draw(frame, mission, look, field.columns, notes or [intel])
        window = frame.window(self.field_left, 0, field.columns, frame.height)
        field.draw(window, mission, look, preview())

    def show(self, happened: Sequence[Event]) -> None:
        if happened:
            self.field.effects.answer(happened, self.mission.state.player.at)

    def animate_one_tick(self) -> None:
        self.field.effects.tick()

    def zoom(self, steps: int) -> None:
        self.field.camera.change_zoom(steps)

    def theme(self) -> str:
        return "alert" if self.mission.state.alert else "main"
