"""The still art of Once A Pawn: its logo, its poster, its story and its icons."""

import math

from maps.chessboard.position import BLUE, RED, Side
from tui.games.once_a_pawn import figures
from tui.games.once_a_pawn.inks import inks
from tui.kit.look import lettering
from tui.kit.look.depth import Look
from tui.kit.look.picture import Painter, Picture, Rows, enlarged, painter_of

NIGHT, DAY = ("sky-0", "sky-1", "sky-2", "sky-3"), ("day-0", "day-1", "day-2")
CHEQUER, MEADOW = ("tile-dark", "tile-light"), ("meadow-0", "meadow-1")


def logo(look: Look, columns: int, rows: int) -> Picture:
    ramp = ("blue-light", "blue", "blue", "blue-shade")
    return lettering.logo("Once A Pawn", inks(look), columns, rows, ramp, "sky-2")


def icon(art: str, side: Side = BLUE) -> Painter:
    return painter_of(art.split(), figures.legend(side), inks)


def poster(look: Look, columns: int, rows: int) -> Picture:
    """Paint one pawn standing before its king, against the wizard's army."""
    stage = _Stage(look, columns, rows, NIGHT, CHEQUER)
    stage.place(figures.LARGE["rook"], RED, 0.9, 0.25)
    stage.place(figures.LARGE["queen"], RED, 0.72, 0.6)
    stage.place(figures.LARGE["king"], BLUE, 0.12, 0.35)
    stage.place(figures.LARGE["pawn"], BLUE, 0.38, 0.85)
    return stage


def kingdom(look: Look, columns: int, rows: int) -> Picture:
    stage = _Stage(look, columns, rows, DAY, MEADOW)
    for across, near in ((0.08, 0.2), (0.18, 0.5), (0.27, 0.15), (0.76, 0.3), (0.88, 0.6)):
        stage.place(figures.TERRAIN[6]["T"], BLUE, across, near)
    stage.place(figures.CASTLE, BLUE, 0.5, 0.35)
    return stage


def curse(look: Look, columns: int, rows: int) -> Picture:
    stage = _Stage(look, columns, rows, NIGHT, CHEQUER)
    stage.place(figures.CASTLE, BLUE, 0.2, 0.1)
    stage.place(figures.LARGE["pawn"], BLUE, 0.48, 0.8)
    stage.place([row[::-1] for row in figures.WIZARD], RED, 0.82, 0.7)
    for step in range(columns):
        along = step / columns
        x, y = 0.72 - 0.62 * along, 0.35 - 0.5 * along * (1 - along) + 0.08 * math.sin(step)
        if step % 3:
            stage.plot(int(x * columns), int(y * stage.height), "magic" if step % 5 else "white")
    return stage


def tableau(cast: str) -> Painter:
    """Paint figures in a row: pieces (red's with a capital), terrain marks, and `.` for a gap."""
    arts = {**figures.TERRAIN[6], **figures.SMALL, **figures.LARGE, "castle": figures.CASTLE}
    arts["wizard"] = [row[::-1] for row in figures.WIZARD]

    def paint(look: Look, columns: int, rows: int) -> Picture:
        stage, names = _Stage(look, columns, rows, NIGHT, CHEQUER), cast.split()
        for index, name in enumerate(names):
            if art := arts.get(name) or arts.get(name.lower()):
                side = RED if name not in arts or name == "wizard" else BLUE
                near = 0.2 if name == "castle" else 0.55 + 0.3 * (index % 2)
                across = 0.08 + 0.84 * (index + 0.5) / len(names)
                stage.place(enlarged(art, 2) if name in "T^" else art, side, across, near)
        return stage

    return paint


class _Stage(Picture):
    """A sky, hills, and a chequered plain that runs back to them."""

    def __init__(
        self, look: Look, columns: int, rows: int, sky: tuple[str, ...], plain: tuple[str, str]
    ) -> None:
        super().__init__(inks(look), columns, rows, "night")
        self.horizon = self.height * 3 // 5
        self.scale = max(min(columns // 46, self.height // 20), 1)
        hills = "sky-0" if sky is NIGHT else "forest-0" if not look.plain else "day-0"
        for x in range(columns):
            ridge = self.scale * (2.5 + 1.5 * math.sin(x / 5 / self.scale) + math.sin(x / 2.3))
            for y in range(self.horizon):
                band = sky[min((y * 2 + x % 2) * len(sky) // (self.horizon * 2), len(sky) - 1)]
                self.plot(x, y, hills if y > self.horizon - ridge else band)
            for y in range(self.horizon, self.height):
                near = (y - self.horizon) / (self.height - self.horizon) + 0.7
                across = (x - columns / 2) / near / (6 * self.scale)
                self.plot(x, y, plain[(math.floor(across) + int(4.4 / near)) % 2])
        for star in range(columns // 6 if sky is NIGHT else 0):
            self.plot(
                star * 37 % columns, star * star * 5 % max(self.horizon // 2, 1), "tile-light"
            )

    def place(self, art: Rows, side: Side, across: float, near: float) -> None:
        art = enlarged(art, self.scale)
        foot = self.horizon + round(near * (self.height - self.horizon))
        left = round(across * self.width) - len(art[0]) // 2
        self.stamp(left, foot - len(art), art, figures.legend(side))
