"""Sneak Ops in a replay."""

from collections.abc import Sequence
from typing import Any

from games.engine.game import Event
from games.engine.run import Run
from games.sneak_ops.mission import Mission
from tui.canvas.frame import Frame
from tui.replays.watcher import Onlooker
from tui.sneak_ops.advice import MECHANIC_NOTES
from tui.sneak_ops.briefing import draw_briefing
from tui.sneak_ops.field import Field
from tui.sneak_ops.hud import Hud, field_room
from tui.visit import Visit


class Watcher(Onlooker[Mission]):
    MARKS = {  # noqa: RUF012
        "CheckpointReached": ("○", "A checkpoint"),
        "Spotted": ("!", "Spotted"),
        "Died": ("×", "A death"),
        "Extracted": ("★", "The extraction"),
    }

    def __init__(self, visit: Visit, run: Run[Any, Mission]) -> None:
        super().__init__(visit, run)
        self.field, self.hud = Field(visit.profile.sneak_ops.career().skin), Hud(run.setup.date)

    def jump(self, run: Run[Any, Mission]) -> None:
        zoom, self.field, self.run = self.field.camera.chosen_zoom, Field(self.field.skin), run
        self.field.camera.chosen_zoom = zoom

    def draw(self, frame: Frame) -> None:
        mission, look, field = self.run.view(), self.visit.look, self.field
        if mission.state.briefing:
            draw_briefing(frame, mission.level, mission.here, mission.state.briefing, look)
            return
        field.aim(mission, (field_room(frame.width), frame.height))
        note = "Intel", MECHANIC_NOTES[mission.level.chunks[mission.here].mechanic]
        self.hud.draw(frame, mission, look, field.columns, [note])
        left = (frame.width - field.columns) // 2
        field.draw(frame.window(left, 0, field.columns, frame.height), mission, look)

    def show(self, happened: Sequence[Event]) -> None:
        if happened:
            self.field.effects.answer(happened, self.run.view().state.player.at)

    def animate_one_tick(self) -> None:
        self.field.effects.tick()

    def zoom(self, steps: int) -> None:
        self.field.camera.change_zoom(steps)

    def theme(self) -> str:
        return "alert" if self.run.view().state.alert else "main"
