"""Infection's page of the help. The home screen loads it, so it does without NumPy."""

from games.parasites.infection import numbers
from maps.grid import Direction
from tui.games.parasites import shapes as classic
from tui.games.parasites.infection import shapes
from tui.games.parasites.infection.inks import common_palette
from tui.kit.look.picture import Painter, Rows, painter_of
from tui.screens.game_ui import Lesson


def _icon(art: Rows) -> Painter:
    return painter_of(art, shapes.LEGEND | {"z": "dazed-1", "%": "spark"}, common_palette)


RUN = (
    Lesson(
        _icon([".XX.", "X__X", "X__X", ".XX."]),
        "The way on",
        f"opens at {numbers.OPEN_PERCENT}% eaten. The seventh cave is the heart.",
    ),
    Lesson(
        _icon(classic.parasite(4, Direction.RIGHT, jaws_open=True)),
        "Size",
        "comes from eating. A wound halves you; at size 1 it kills.",
    ),
    Lesson(
        _icon(["%..%", ".%%.", ".%%.", "%..%"]),
        "A feast",
        f"multiplies points, up to ×{numbers.BEST_MULTIPLE}, until you stop eating for a second.",
    ),
    Lesson(
        _icon([".p..", ".p..", "ppp.", "ppp."]),
        "Fever",
        "brings defenders. Stay once the way opens: it soars, but points double.",
    ),
    Lesson(
        _icon(["G..L", ".GL.", ".LG.", "L..G"]),
        "Mutations",
        "come after each cave. One is active: use it by key or right button.",
    ),
    Lesson(
        _icon([".zz.", "zzzz", "zzzz", ".zz."]),
        "Blue",
        "filled in, or z, is a defender that you can eat.",
    ),
)
DEFENCES = (
    Lesson(
        _icon(classic.antibody(4)),
        "Antibodies",
        f"follow open ground. From size {numbers.LARGE} you swallow them.",
    ),
    Lesson(
        _icon(["M.MM", "MmmM", "MmM.", ".MMM"]),
        "Macrophages",
        "are slow, but eat their way to you.",
    ),
    Lesson(
        _icon(shapes.killer(4, Direction.RIGHT)),
        "Killer cells",
        "mark a line and dash along it. Then they are dazed.",
    ),
    Lesson(
        _icon(shapes.breeder(4, is_swollen=False)),
        "Breeders",
        "make antibodies. You can eat a breeder at any size.",
    ),
    Lesson(_icon(classic.pill(4, 3)), "Pills", "fall on the × marks, aimed where you are heading."),
)
MORE = {"Defences": DEFENCES}
