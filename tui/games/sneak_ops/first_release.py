"""The rows among which Tab picks under a key script, which counts on their never changing."""

from chunks.chunk import WIDTH
from games.sneak_ops.mission import Mission
from tui.games.sneak_ops.people import place_of
from tui.kit.canvas.camera import ZOOMS, Camera

LEAST_ROWS, PANEL_COLUMNS = 19, 54
LOOK_AHEAD = 0.2
"""How far above the agent the camera aims, as a share of the view."""


class FirstReleaseView:
    def __init__(self) -> None:
        self.camera = Camera((WIDTH, LEAST_ROWS), ZOOMS[1:])
        self._room = 2 * WIDTH, LEAST_ROWS

    @property
    def rows(self) -> range:
        top, zoom = self.camera.top, self.camera.zoom
        return range(top // zoom, (top + self.camera.view[1] - 1) // zoom + 1)

    def fit(self, mission: Mission, width: int, height: int) -> None:
        self._room = width - PANEL_COLUMNS, height
        self.follow(mission)

    def follow(self, mission: Mission) -> None:
        camera, (columns, rows) = self.camera, self._room
        while (camera.chosen_zoom or 0) * WIDTH > max(columns, 2 * WIDTH):
            camera.change_zoom(-1)
        y = place_of(mission.state.player)[1] - LOOK_AHEAD * rows * 2 / camera.zoom_for(*self._room)
        camera.aim(columns, rows, (WIDTH, mission.level.height), (WIDTH / 2, y))

    def change_zoom(self, steps: int) -> None:
        self.camera.change_zoom(steps)
