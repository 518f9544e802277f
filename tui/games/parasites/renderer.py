"""The picture of Parasites, in play or in a replay."""

from collections.abc import Sequence

from games.engine.game import Event
from games.parasites.state import View
from tui.games.parasites.cave_renderer import CaveRenderer
from tui.games.parasites.hud import draw_hud
from tui.games.parasites.scene import Scene
from tui.kit.canvas.frame import Frame

HUD_ROWS = 1


class ParasitesRenderer(CaveRenderer[View, Scene]):
    SCENE = Scene
    MARKS = {  # noqa: RUF012
        "Grew": ("+", "It grows"),
        "Shrank": ("!", "A wound"),
        "LevelCleared": ("◆", "A level is cleared"),
        "Died": ("×", "It dies"),
    }

    def draw(self, frame: Frame) -> None:
        view, look = self.run.view(), self.context.look
        draw_hud(frame.window(0, 0, frame.width, HUD_ROWS), view, look)
        self.scene.draw(frame.window(0, HUD_ROWS, frame.width, frame.height), view, look)

    def show(self, happened: Sequence[Event]) -> None:
        if happened:
            self.scene.effects.answer(happened, self.run.view())

    def animate_one_tick(self) -> None:
        self.scene.tick(self.run.view())

    def action_is_on_the_left(self) -> bool:
        view = self.run.view()
        return view.parasite.centre[0] < view.cave.size[0] // 2
