"""Short-lived answers to what happens: crumbs, bursts, floating words and banners."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from games.engine.game import Event
from games.parasites import events
from games.parasites.state import View
from tui.kit.canvas.camera import OVERVIEW, Camera
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import Pixels, plot
from tui.kit.look.palette import Palette

GOLDEN_ANGLE = 2.39996
"""Successive turns by this angle look random and never bunch."""
WORD_TICKS, BANNER_TICKS = 14, 45


class Spark(NamedTuple):
    born: int
    life: int
    x: float
    y: float
    dx: float
    dy: float
    ink: str


class Word(NamedTuple):
    born: int
    life: int
    x: float
    y: float
    text: str
    ink: str


class Effects:
    def __init__(self) -> None:
        self._now = 0
        self._sparks: list[Spark] = []
        self._words: list[Word] = []
        self._thrown = 0
        self._banner = self._banner_ink = ""
        self._banner_until = 0

    def tick(self) -> None:
        now = self._now = self._now + 1
        self._sparks = [spark for spark in self._sparks if now < spark.born + spark.life]
        self._words = [word for word in self._words if now < word.born + word.life]

    def announce(self, banner: str, ink: str = "body-2") -> None:
        self._banner, self._banner_ink, self._banner_until = banner, ink, self._now + BANNER_TICKS

    def answer(self, happened: Sequence[Event], view: View) -> None:
        body = view.parasite
        x, y = body.x + body.size / 2, body.y + body.size / 2
        for event in happened:
            match event:
                case events.Ate(tiles):
                    for tile_x, tile_y in tiles:
                        self._throw(tile_x + 0.5, tile_y + 0.5, "crumb", 2, 0.22, 7)
                    self._say(x, body.y, f"+{view.numbers.points_per_bite}", "body-2")
                case events.BitGristle():
                    self._say(x, body.y, "gristle", "gristle-1")
                case events.Grew(size):
                    self._throw(x, y, "body-2", 28, 0.55, 12)
                    self.announce(f"You grow to size {size}")
                case events.Shrank(size):
                    self._throw(x, y, "body-1", 16, 0.4, 12)
                    self.announce(f"Wounded: down to size {size}", "pill-0")
                case events.Burst((at_x, at_y)):
                    self._throw(at_x + 0.5, at_y + 0.5, "antibody-1", 14, 0.35, 10)
                case events.Died():
                    self._throw(x, y, "body-1", 40, 0.22, 24)
                case events.PillsAppeared():
                    self.announce("Antibiotics!", "pill-0")
                case events.LevelCleared(level):
                    self._throw(x, y, "morsel-1", 60, 0.6, 30)
                    self.announce(f"Level {level} devoured!")
                case events.LevelBegan():
                    self.begin_level(view)

    def begin_level(self, view: View) -> None:
        """Name the level, and close a ring on the parasite so that the eye finds it."""
        self._sparks, self._words = [], []
        self.announce(f"Level {view.level}")
        x, y, radius, life = view.parasite.x + 0.5, view.parasite.y + 0.5, 5, 14
        for step in range(24):
            dx, dy = (radius * turn(step * math.tau / 24) for turn in (math.cos, math.sin))
            spark = Spark(
                born=self._now,
                life=life,
                x=x + dx,
                y=y + dy,
                dx=-dx / life,
                dy=-dy / life,
                ink="body-2",
            )
            self._sparks.append(spark)

    def _throw(self, x: float, y: float, ink: str, count: int, speed: float, life: int) -> None:
        for _ in range(count):
            self._thrown += 1
            angle, pace = self._thrown * GOLDEN_ANGLE, speed * (1 - self._thrown % 4 * 0.15)
            dx, dy = pace * math.cos(angle), pace * math.sin(angle)
            self._sparks.append(Spark(born=self._now, life=life, x=x, y=y, dx=dx, dy=dy, ink=ink))

    def _say(self, x: float, y: float, text: str, ink: str) -> None:
        """Float a word unless one is showing, so that a feast does not bury the view in numbers."""
        if not self._words:
            self._words.append(Word(self._now, WORD_TICKS, x, y, text, ink))

    def stamp_sparks(self, pixels: Pixels, camera: Camera, palette: Palette) -> None:
        if palette.look.reduced_motion:
            return
        for born, _, x, y, dx, dy, ink in self._sparks:
            age = self._now - born
            number = palette.numbers["crumb" if palette.look.plain else ink]
            plot(pixels, *camera.pixel_of(x + dx * age, y + dy * age), number)

    def write_words(self, frame: Frame, camera: Camera, palette: Palette) -> None:
        if palette.look.reduced_motion or camera.zoom == OVERVIEW:
            return
        for born, _, x, y, text, ink in self._words:
            column, row = camera.cell_of(x, y)
            frame.text(
                column - len(text) // 2, row - 2 - (self._now - born) // 5, text, palette[ink]
            )

    def write_banner(self, frame: Frame, palette: Palette, row: int) -> None:
        if self._now < self._banner_until:
            frame.centred(row, f"  {self._banner}  ", palette["pupil"], palette[self._banner_ink])
