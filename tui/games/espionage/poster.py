"""The still art of Espionage: its logo, its poster and its icons."""

from tui.games.espionage.inks import inks
from tui.kit.look import lettering
from tui.kit.look.depth import Look
from tui.kit.look.picture import Painter, Picture, enlarged, painter_of

LEGEND = {
    "c": "coat-0",
    "C": "coat-1",
    "k": "night",
    "w": "paper",
    "s": "stock",
    "r": "print-red",
    "t": "print-teal",
    "v": "print-violet",
    "g": "gold",
    "-": "print-faint",
    "p": "street-2",
}
SPY = """
    ....CCCc....
    ...CCCCcc...
    ...rrrrrr...
    CCCCCCCccccc
    ...kkkkkk...
    .C.kwkkwk.c.
    .CCkkkkkkcc.
    .CCCkkkkccc.
    CCCCCrrccccc
    CCcCCCrccccc
    CCcCCCccgccc
    CCcCCCcccccc
    CCkkkkgkkkcc
    .CCCCCcccccc
    .CCCCCccccc.
""".split()
PASSERS_BY = [
    art.split()
    for art in (
        ".ppp. .ppp. ppppp .ppp. .ppp. ..p.. ppppp ppppp ppppp ppppp ppppp",
        "..... ..... ..p.. .ppp. .ppp. ..p.. .ppp. ppppp .ppp. ppppp ppppp",
        "..... .ppp. pppp. .ppp. .ppp. .ppp. ppppp ppppp ppppp ppppp ppppp",
    )
]


def logo(look: Look, columns: int, rows: int) -> Picture:
    ramp = ("paper", "stock", "coat-1", "coat-1")
    return lettering.logo("Espionage", inks(look), columns, rows, ramp, "hot")


def icon(art: str) -> Painter:
    return painter_of(art.split(), LEGEND, inks)


def poster(look: Look, columns: int, rows: int) -> Picture:
    """Paint a searchlight that picks one figure out of a night-time crowd."""
    picture = Picture(inks(look), columns, rows, "street-0")
    height = picture.height
    scale, middle = max(min(columns // 40, height // 18), 1), columns * 11 // 20
    for x in range(columns):
        roof = height * (2 + (x // (7 * scale) * 5) % 4) // 12
        for y in range(height):
            aside = abs(x - middle + (height - y) * 0.7) / ((3 + 9 * y / height) * scale)
            window = y > roof + scale and x // scale % 7 in (2, 4) and y // scale % 3 == 0
            if aside < 1:
                picture.plot(x, y, "beam-1" if aside < 0.7 else "beam-0")
            elif y > roof:
                lit = window and y < height * 0.6 and (x // scale * 3 + y // scale) % 5 == 0
                picture.plot(x, y, "coat-1" if lit else "street-1")
    for count, x in enumerate(range(0, columns, 6 * scale)):
        art = enlarged(PASSERS_BY[count % len(PASSERS_BY)], scale)
        picture.stamp(x, height - len(art) + count % 2 * scale, art, LEGEND)
    spy = enlarged(SPY, scale)
    picture.stamp(middle - 11 * scale, height - len(spy), spy, LEGEND)
    return picture
