"""The picture of Sneak Ops, in play or in a replay."""

from collections.abc import Callable, Sequence
from typing import Any

from games.engine.game import Event
from games.engine.run import Run
from games.sneak_ops.mission import Mission
from games.sneak_ops.progress import CareerStore
from tui.games.sneak_ops.advice import MECHANIC_NOTES
from tui.games.sneak_ops.briefing import draw_briefing
from tui.games.sneak_ops.field import Field, Preview
from tui.games.sneak_ops.hud import Hud, field_room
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
        self.field, self.hud = (
            Field(CareerStore(context.profile).career().skin),
            Hud(run.setup.date),
        )
        self.field_left = 0
        self.mission = run.view()
        self.notes: Callable[[], list[tuple[str, str]]] = list
        """Gives what the player is told beside the field, each with its heading."""
        self.preview: Callable[[], Preview | None] = lambda: None
        """Gives the path that the player is considering. It is asked once the camera is aimed."""
        self.has_shutter = False
        """Whether the level opens from the agent upwards."""

    def jump(self, run: Run[Any, Mission]) -> None:
        zoom, self.field, self.run = self.field.camera.chosen_zoom, Field(self.field.skin), run
        self.field.camera.chosen_zoom, self.mission = zoom, run.view()

    def draw(self, frame: Frame) -> None:
        mission, look, field = self.mission, self.context.look, self.field
        if mission.state.briefing:
            draw_briefing(frame, mission.level, mission.here, mission.state.briefing, look)
            return
        field.aim(mission, (field_room(frame.width), frame.height))
        self.field_left = (frame.width - field.columns) // 2
        intel = "Intel", MECHANIC_NOTES[mission.level.chunks[mission.here].mechanic]
        self.hud.draw(frame, mission, look, field.columns, self.notes() or [intel])
        window = frame.window(self.field_left, 0, field.columns, frame.height)
        field.draw(window, mission, look, self.preview())
        if self.has_shutter and (ticks_left := SHUTTER_TICKS - field.effects.now) > 0:
            shut = frame.height * 2 // 3 * ticks_left // SHUTTER_TICKS
            window.window(0, 0, field.columns, shut).fill(chrome(look)["night"])

    def show(self, happened: Sequence[Event]) -> None:
        if happened:
            self.field.effects.answer(happened, self.mission.state.player.at)

    def animate_one_tick(self) -> None:
        self.field.effects.tick()

    def zoom(self, steps: int) -> None:
        self.field.camera.change_zoom(steps)

    def action_is_on_the_left(self) -> bool:
        return False

    def theme(self) -> str:
        return "alert" if self.mission.state.alert else "main"
