"""Short-lived answers to what happens: crumbs, bursts, floating words and banners."""

import math
from typing import NamedTuple

from tui.kit.canvas.camera import OVERVIEW, Camera
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import Pixels, plot
from tui.kit.look.palette import Palette

GOLDEN_ANGLE = 2.39996
"""Successive turns by this angle look random and never bunch."""
WORD_TICKS, BANNER_TICKS, TIP_TICKS = 14, 45, 120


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
    rises: bool = True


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

    @property
    def has_banner(self) -> bool:
        return self._now < self._banner_until

    def announce(self, banner: str, ink: str = "body-2", ticks: int = BANNER_TICKS) -> None:
        self._banner, self._banner_ink, self._banner_until = banner, ink, self._now + ticks

    def point_out(self, x: float, y: float, ink: str = "body-2") -> None:
        """Clear what is showing, and close a ring on a place so that the eye finds it."""
        self._sparks, self._words = [], []
        radius, life = 5, 14
        for step in range(24):
            dx, dy = (radius * turn(step * math.tau / 24) for turn in (math.cos, math.sin))
            spark = Spark(
                born=self._now,
                life=life,
                x=x + dx,
                y=y + dy,
                dx=-dx / life,
                dy=-dy / life,
                ink=ink,
            )
            self._sparks.append(spark)

    def throw(self, x: float, y: float, ink: str, count: int, speed: float, life: int) -> None:
        for _ in range(count):
            self._thrown += 1
            angle, pace = self._thrown * GOLDEN_ANGLE, speed * (1 - self._thrown % 4 * 0.15)
            dx, dy = pace * math.cos(angle), pace * math.sin(angle)
            self._sparks.append(Spark(born=self._now, life=life, x=x, y=y, dx=dx, dy=dy, ink=ink))

    def say(self, x: float, y: float, text: str, ink: str, *, is_urgent: bool = False) -> None:
        """Float a word unless one is showing, so that a feast does not bury the view in numbers."""
        if is_urgent or not self._words:
            self._words = [Word(self._now, WORD_TICKS * (1 + is_urgent), x, y, text, ink)]

    def label(self, x: float, y: float, text: str, ink: str) -> None:
        """Show a word that stays over what it names."""
        self._words = [Word(self._now, 2 * WORD_TICKS, x, y, text, ink, rises=False)]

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
        for born, _, x, y, text, ink, rises in self._words:
            column, row = camera.cell_of(x, y)
            height = 2 + rises * ((self._now - born) // 5)
            frame.text(column - len(text) // 2, row - height, text, palette[ink])

    def write_banner(self, frame: Frame, palette: Palette, row: int) -> None:
        if self.has_banner:
            frame.centred(row, f"  {self._banner}  ", palette["pupil"], palette[self._banner_ink])
