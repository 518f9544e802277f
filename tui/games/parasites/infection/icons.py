"""A small picture of each mutation, threat and organ, for the cards and the codex."""

from functools import cache

from numpy.random import RandomState

from games.parasites.infection.heart import core
from games.parasites.infection.organs import HEART, new_cave
from games.parasites.infection.tiles import tile_at
from maps.grid import Direction
from tui.games.parasites import shapes as classic
from tui.games.parasites.infection import shapes
from tui.games.parasites.infection.inks import common_palette, palette_of
from tui.kit.look.depth import Look
from tui.kit.look.picture import Painter, Picture, Rows, enlarged

LEGEND = shapes.LEGEND | {
    "#": "flesh-3",
    "z": "dazed-1",
    "d": "decoy",
    "+": "bile",
    "*": "spores",
    "S": "shell",
    "%": "spark",
}
FEATURE_INKS = {"throat": "decoy", "gut": "acid", "veins": "organ-heart", "nerves": "spark"}

_SHEETS = {
    "dash decoy spores gulp spit": """
        ########## .......... ..******.. #.#.##.#.# ......####
        .g.g..LLL. .dd....LL. .z*.LL.**. ....LL.... .LLL..####
        g.g.gGGe.# dded..GGeG ***GGeG*z* #..GGeG..# GGe.++++++
        .g.g.GG..# ddddz.GGGG *z*GGGG*** #..G..G..# GG..++++++
        g.g...ggg. .dd.z..gg. .**.gg.**. ....gg.... .ggg..####
        ########## .......... ..****z*.. #.#.##.#.# ......####
    """,
    "shell trail reflex scavenger jaws": """
        ...SSSS... .......... .*..%...*. .......... ....LLLLW#
        ..SSGGSS.. .......LLL *..%LL...z .LLL...z.. .LLGGe...#
        ..SGGGeS.O O.++++GGe. ..OGGeG*.. GGe...zzz. GGGG.....#
        ..SGGGGS.. ..++++GG.. z.%GGGG..* GG..z..z.. GGGG.....#
        ..SSGGSS.. .......ggg .*..gg..*. .ggg..z... .ggGG....#
        ...SSSS... .......... ...*..z... .......... ....ggggW#
    """,
    "flagellum frenzy fangs contagion bud": """
        .......... %..%..#### ..LLLLLL.. ..z....*.. ........##
        .......LL. .%LLL.%### .GGGGeGGG. .*..**..z. .LLL....##
        .gg...GGeG %GGe...### .GGW.W.W.. *..*OO*..* GGe.....##
        g..g.gGGGG .GG...%### .GG......z z..*OO*... GG...Le.##
        ....g..gg. %.ggg.#### .GGW.W.W.. .*..**..*. .ggg.GG.##
        .......... ..%..%#### ..gggggg.. ...*..z... ........##
    """,
    "moult resistance hooks adrenaline sac": """
        .....LLLL. .......... .S......S. ....%%%... ..++++++..
        .dd.LGGWeG .LLL...... S.S.LL.S.S ...%%%.... .+++LL+++.
        d..dGGGGGG GGe..ppPP. ...GGeG... ..%%%%%%.. +++GGeG+++
        d..dGGGggg GG...ppPP. ...GGGG... .....%%... +++GGGG+++
        .dd.gGGGGG .ggg...... S.S.gg.S.S ....%%.... .+++gg+++.
        .....gggg. .......... .S......S. ...%...... ..++++++..
    """,
}
MUTATION_ART = {
    name: sheet.split()[column :: len(names.split())]
    for names, sheet in _SHEETS.items()
    for column, name in enumerate(names.split())
}
THREAT_ART = {
    "antibody": classic.ball(12),
    "macrophage": shapes.macrophage(16, 0),
    "killer": shapes.killer(12, Direction.RIGHT),
    "breeder": shapes.breeder(12, is_swollen=True),
    "pill": classic.pill(12, 1),
}
UNKNOWN = [".!!!.", "!...!", "...!.", "..!..", ".....", "..!.."]


@cache
def icon_of(name: str | None) -> Painter:
    """Make a painter of a mutation, a threat or an organ, or of something not yet met."""

    def paint(look: Look, columns: int, rows: int) -> Picture:
        if name and name not in MUTATION_ART | THREAT_ART:
            return _organ(name, look, columns, rows)
        return _centred((MUTATION_ART | THREAT_ART)[name] if name else UNKNOWN, look, columns, rows)

    return paint


def _centred(art: Rows, look: Look, columns: int, rows: int) -> Picture:
    picture = Picture(common_palette(look), columns, rows, "night")
    art = enlarged(art, max(min(columns // len(art[0]), picture.height // len(art), 4), 1))
    picture.stamp((columns - len(art[0])) // 2, (picture.height - len(art)) // 4 * 2, art, LEGEND)
    return picture


def _organ(name: str, look: Look, columns: int, rows: int) -> Picture:
    """Paint a specimen of its cave, which is never the one that a run will deal."""
    cave, _ = new_cave(name, 4, RandomState(0))
    picture = Picture(palette_of(name, look), columns, rows, "night")
    width, height = cave.size
    scale = max(width / columns, height / picture.height)
    layers: list[tuple[int, str]] = (
        [(cave.feature, FEATURE_INKS[name])] if name in FEATURE_INKS else []
    )
    layers += (cave.bone, "bone-1"), (cave.flesh, "flesh-3"), (cave.inside, "flesh-0")
    if name == HEART:
        layers.append((core(0), "core-1"))
    for row in range(picture.height):
        for column in range(columns):
            x = int((column + 0.5 - columns / 2) * scale + width / 2)
            y = int((row + 0.5 - rows) * scale + height / 2)
            if 0 <= x < width and 0 <= y < height:
                inks = (ink for tiles, ink in layers if tiles >> tile_at(x, y) & 1)
                picture.plot(column, row, next(inks, "night"))
    return picture
