"""What the renderers of both modes share: a scene, whose zoom outlasts a game."""

from typing import Any, Generic, Protocol, TypeVar

from games.engine.run import Run
from maps.grid import Point
from tui.kit.canvas.camera import Camera
from tui.screens.context import PlayerContext
from tui.screens.renderer import Renderer, View

LEAST_TILES = 32, 19


class Zoomable(Protocol):
    camera: Camera

    def __init__(self, least_tiles: Point) -> None: ...

    def zoom(self, steps: int, view: Any) -> None: ...


AnyScene = TypeVar("AnyScene", bound=Zoomable)


class CaveRenderer(Renderer[View], Generic[View, AnyScene]):
    ZOOMS = True
    SCENE: type[AnyScene]

    def __init__(self, context: PlayerContext, run: Run[Any, View]) -> None:
        super().__init__(context, run)
        self.jump(run)

    def jump(self, run: Run[Any, View]) -> None:
        self.run, self.scene = run, self.SCENE(LEAST_TILES)
        self.scene.camera.chosen_zoom = self.context.zooms.get(run.setup.game)

    def zoom(self, steps: int) -> None:
        self.scene.zoom(steps, self.run.view())
        self.context.zooms[self.run.setup.game] = self.scene.camera.chosen_zoom
