"""Big letters for titles and scores."""

from collections.abc import Sequence
from itertools import pairwise

from tui.kit.look.chrome import LOGO_RAMP, chrome
from tui.kit.look.palette import Palette
from tui.kit.look.picture import Painter, Picture, enlarged

LETTER_HEIGHT = 7
TUCKS = {"LY": 2}
"""How many columns a letter slides under the one before."""

_SHEETS = {
    "ABCDEFGHIJKL": """
        .####. #####. .####. #####. ###### ###### .####. ##..## #### ...### ##..## ##....
        ##..## ##..## ##..## ##..## ##.... ##.... ##..## ##..## .##. ....## ##.##. ##....
        ##..## ##..## ##.... ##..## ##.... ##.... ##.... ##..## .##. ....## ####.. ##....
        ###### #####. ##.... ##..## #####. #####. ##.### ###### .##. ....## ###... ##....
        ##..## ##..## ##.... ##..## ##.... ##.... ##..## ##..## .##. ....## ####.. ##....
        ##..## ##..## ##..## ##..## ##.... ##.... ##..## ##..## .##. ##..## ##.##. ##....
        ##..## #####. .####. #####. ###### ##.... .##### ##..## #### .####. ##..## ######
    """,
    "MNOPQRSTUVWX": """
        ##...## ##..## .####. #####. .####. #####. .##### ###### ##..## ##..## ##...## ##..##
        ###.### ###.## ##..## ##..## ##..## ##..## ##.... ..##.. ##..## ##..## ##...## ##..##
        ####### ###### ##..## ##..## ##..## ##..## ##.... ..##.. ##..## ##..## ##...## .####.
        ##.#.## ###### ##..## #####. ##..## #####. .####. ..##.. ##..## ##..## ##.#.## ..##..
        ##...## ##.### ##..## ##.... ##..## ##.##. ....## ..##.. ##..## ##..## ####### .####.
        ##...## ##..## ##..## ##.... ##.##. ##..## ....## ..##.. ##..## .####. ###.### ##..##
        ##...## ##..## .####. ##.... .##.## ##..## #####. ..##.. .####. ..##.. ##...## ##..##
    """,
    "YZ0123456789 ": """
        ##..## ###### .####. .##. .####. #####. ##..## ###### .####. ###### .####. .####. ...
        ##..## ....## ##..## ###. ##..## ....## ##..## ##.... ##.... ....## ##..## ##..## ...
        ##..## ...##. ##..## .##. ....## ....## ##..## #####. ##.... ...##. ##..## ##..## ...
        .####. ..##.. ##..## .##. ..###. .####. ###### ....## #####. ..##.. .####. .##### ...
        ..##.. .##... ##..## .##. .##... ....## ....## ....## ##..## ..##.. ##..## ....## ...
        ..##.. ##.... ##..## .##. ##.... ....## ....## ##..## ##..## ..##.. ##..## ....## ...
        ..##.. ###### .####. #### ###### #####. ....## .####. .####. ..##.. .####. .####. ...
    """,
}
_LETTERS = {
    letter: sheet.split()[column :: len(letters)]
    for letters, sheet in _SHEETS.items()
    for column, letter in enumerate(letters)
}


def lettering(text: str) -> list[str]:
    rows = list(_LETTERS[text[0].upper()])
    for before, letter in pairwise(text.upper()):
        tuck = TUCKS.get(before + letter, 0)
        for y, row in enumerate(_LETTERS[letter]):
            line = rows[y] + "."
            shared = "".join(map(min, line[len(line) - tuck :], row))
            rows[y] = line[: len(line) - tuck] + shared + row[tuck:]
    return rows


def logo(
    text: str,
    palette: Palette,
    columns: int,
    rows: int,
    ramp: Sequence[str],
    shadow: str,
    ground: str = "night",
) -> Picture:
    """Paint text as large as fits, centred, in inks that run down `ramp`, over a drop shadow."""
    picture = Picture(palette, columns, rows, ground)
    art = lettering(text)
    scale = max(min(columns // (len(art[0]) + 1), picture.height // (LETTER_HEIGHT + 1)), 1)
    art = enlarged(art, scale)
    left, top = (columns - len(art[0])) // 2, (picture.height - len(art)) // 4 * 2
    picture.stamp(left, top + 1, art, {"#": shadow})
    for y, row in enumerate(art):
        picture.stamp(left, top + y, [row], {"#": ramp[y * len(ramp) // len(art)]})
    return picture


def arcade_logo(text: str, ground: str = "night") -> Painter:
    """Make a painter of a logo in the arcade's own colours."""
    return lambda look, columns, rows: logo(
        text, chrome(look), columns, rows, ramp=LOGO_RAMP, shadow="logo-shadow", ground=ground
    )
