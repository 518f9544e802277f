"""Which rows of the level the field shows: those round the agent, or those further ahead."""

from chunks.chunk import WIDTH
from games.sneak_ops.mission import Mission
from maps.grid import Point
from tui.games.sneak_ops.layout import ZOOMS, usual_zoom, zooms_for
from tui.games.sneak_ops.people import place_of

HIGHEST, LOWEST = 0.62, 0.72
"""How far down the view the agent may be before it scrolls."""
PAGE = 0.7
"""How much of the view one look ahead moves it by."""
EASING = 0.35


class Viewport:
    """Its lengths are in rows of cells, counted from the top of the level."""

    def __init__(self) -> None:
        self.chosen_zoom: int | None = None
        self.prefers_sprites = False
        self.zoom = ZOOMS[0]
        self.top = 0
        self.rows = range(0)
        """The level's rows that are in view, even in part."""
        self._size = 0, 0
        self._following = 0
        """Where the top is while nobody looks ahead."""
        self._looking_at: int | None = None
        self._is_gliding = False
        self._aimed_for: object = None

    @property
    def height(self) -> int:
        return self._size[1]

    @property
    def is_looking_ahead(self) -> bool:
        return self._looking_at is not None

    def fit(self, mission: Mission, width: int, height: int) -> None:
        """Take the zoom that suits a screen of this size, and follow the agent."""
        y = place_of(mission.state.player)[1]
        if self._aimed_for == (wanted := (width, height, self.chosen_zoom, y)):
            return
        usual = usual_zoom(width, height, self.prefers_sprites)
        zoom = min(self.chosen_zoom or usual, zooms_for(width)[-1])
        if (zoom, (width, height)) != (self.zoom, self._size):
            self.zoom, self._size, self._following = zoom, (width, height), 0
            self._looking_at, self._is_gliding = None, False
        self._aimed_for, agent = wanted, (y + 0.5) * zoom / 2
        near = min(self._following, round(agent - HIGHEST * height))
        self._following = self._within(mission, max(near, round(agent - LOWEST * height)))
        if self._looking_at is None and not self._is_gliding:
            self._move_to(mission, self._following)

    def follow(self, mission: Mission) -> None:
        if self.height:
            self.fit(mission, *self._size)

    def change_zoom(self, steps: int) -> None:
        zooms = zooms_for(self._size[0])
        self.chosen_zoom = zooms[min(max(zooms.index(self.zoom) + steps, 0), len(zooms) - 1)]

    def look_further(self, mission: Mission, at_once: bool) -> None:
        """Look most of a screen further on or, from as far as anything moves, come back."""
        now = self._following if self._looking_at is None else self._looking_at
        if now <= self._furthest(mission):
            self.come_back(mission, at_once)
        else:
            self._look_at(mission, now - round(PAGE * self.height), at_once)

    def look_at_row(self, mission: Mission, y: int, at_once: bool) -> None:
        self._look_at(mission, y * self.zoom // 2 - self.height // 2, at_once)

    def drag(self, mission: Mission, rows: int) -> None:
        self._look_at(mission, self.top - rows, at_once=True)

    def come_back(self, mission: Mission, at_once: bool) -> None:
        if self._looking_at is not None:
            self._looking_at, self._is_gliding = None, True
            self.glide(mission, 1 if at_once else EASING)

    def glide(self, mission: Mission, share: float = EASING) -> None:
        """Move part of the way to where the view should be."""
        if self._is_gliding:
            goal = self._following if self._looking_at is None else self._looking_at
            way = goal - self.top
            self._move_to(mission, self.top + (round(way * share) or way))
            self._is_gliding = self.top != goal

    def tile_at(self, column: int, row: int) -> Point:
        """Return the tile under a cell of the field or, off the level, the nearest one."""
        y = (self.top + row) * 2 // self.zoom
        return min(column // self.zoom, WIDTH - 1), min(max(y, self.rows[0]), self.rows[-1])

    def cell_of(self, x: float, y: float) -> Point:
        return round(x * self.zoom), round(y * self.zoom) // 2 - self.top

    def _look_at(self, mission: Mission, top: int, at_once: bool) -> None:
        top = max(top, self._furthest(mission))
        self._looking_at, self._is_gliding = top if top < self._following else None, True
        self.glide(mission, 1 if at_once else EASING)

    def _furthest(self, mission: Mission) -> int:
        """Return the top of the furthest room that is awake."""
        return mission.level.tops[mission.state.rooms[-1].index] * self.zoom // 2

    def _within(self, mission: Mission, top: int) -> int:
        last = mission.level.height * self.zoom // 2 - self.height
        return last // 2 if last < 0 else min(max(top, 0), last)

    def _move_to(self, mission: Mission, top: int) -> None:
        self.top, zoom = top, self.zoom
        last = (2 * (top + self.height) - 1) // zoom
        self.rows = range(max(2 * top // zoom, 0), min(last + 1, mission.level.height))
