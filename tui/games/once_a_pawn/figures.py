"""Art of the pieces and the terrain, in three sizes.

On the board a piece leaves the top and the right of its square clear, so that no two touch.
"""

from typing import NamedTuple

from maps.chessboard.position import SIDE_NAMES, Kind, Side
from tui.kit.look.picture import Rows


def legend(side: Side) -> dict[str, str]:
    colour = SIDE_NAMES[side]
    return SCENERY | {"#": colour, "+": f"{colour}-light", "%": f"{colour}-shade"}


SCENERY = {
    "o": "gold",
    "*": "magic",
    "w": "white",
    "x": "night",
    "t": "forest-1",
    "T": "forest-2",
    "r": "rock-1",
    "R": "rock-2",
    "S": "snow",
    "=": "plank-1",
    "-": "plank-0",
    "~": "wave",
}


def _sheet(names: str, art: str) -> dict[str, Rows]:
    listed = names.split()
    return {name: art.split()[column :: len(listed)] for column, name in enumerate(listed)}


class Building(NamedTuple):
    """A building in four cells by two: a roof in its side's colour, over a front between walls."""

    roof: str
    walls: str
    """The ink of the walls, which still show when a unit stands in it."""
    front: str
    front_ink: str
    front_paper: str | None
    """The ink behind the front, if not the side's shade."""


SMALL = _sheet(
    "pawn knight bishop rook queen king",
    """
    ..... .+#.. ..o.. +.#.% o.o.o ..o..
    ..+.. +x#%. .+x%. +###% ooooo .ooo.
    .+#%. ++##% .+#%. .+#%. .+#%. +.o.%
    ..#.. ..##% ..#.. .+#%. .+#%. +###%
    .+#%. .+##% +###% +###% +###% .+#%.
    """,
) | _sheet(
    "city camp mine",
    """
    #.#.# ..... .....
    ##### ..#.. #####
    SRRRr .+#%. =xxx=
    SRxRr +#x#% =xox=
    SRxRr ==x== =RRR=
    """,
)
CHESSMEN: dict[Kind, tuple[str, str]] = {
    "pawn": (" ▗▖ ", " ▟▙ "),
    "knight": ("▄▆▆▖", " ██▌"),
    "bishop": (" ▆▆ ", "▗██▖"),
    "rook": ("▗▗▖▖", "▐██▌"),
    "queen": ("▗▗▖▖", "▐██▌"),
    "king": ("▗▆▆▖", "▐██▌"),
}
"""Units in four cells by two, where half blocks would be too coarse. `██` bears the glyph."""
CROWNED: tuple[Kind, ...] = ("queen", "king")
BUILDINGS: dict[Kind, Building] = {
    "city": Building("▗▗▖▖", "rock-2", "▛▜", "rock-2", None),
    "camp": Building("▗▄▄▖", "plank-1", "♣♣", "forest-0", "plank-1"),
    "mine": Building("▗▄▄▖", "plank-1", "▲▲", "gold", "night"),
}
TERRAIN = {
    4: _sheet(
        "T ^ ~ =",
        """
        .T.. .S.. .... ====
        TTt. SSR. ~~.. ----
        Tttt RRrr .... ====
        .-.. RRrr ..~~ ----
        """,
    ),
    6: _sheet(
        "T ^ ~ =",
        """
        ..T... ..S... ...... ======
        .TTt.. .SSR.. .~~... ------
        .Ttt.. .SRRr. ...... ======
        TTttt. RRRrr. ...... ------
        Tttttt RRrrrr ...~~~ ======
        ..-... Rrrrrr ...... ------
        """,
    ),
}
LARGE = _sheet(
    "pawn king queen rook",
    """
    ......... ....o.... ....o.... .........
    ......... ...ooo... o..+#%..o .........
    ......... ....o.... +..+#%..% ++.+#%.%%
    ......... .++###%%. ++.+#%.%% ++.+#%.%%
    ...+##... ++#####%% .++###%%. ++#####%%
    ..++##%.. +######%% ..+##%%.. .+####%%.
    ..+##%%.. .+####%%. ..ooooo.. ..+##%%..
    ...#%%... ..ooooo.. ...+#%... ..+##%%..
    ..++#%%.. ...+#%... ...+#%... ..+##%%..
    ...+#%... ...+#%... ...+#%... ..+##%%..
    ...+#%... ..++#%%.. ..++#%%.. ..+##%%..
    ..++#%%.. .++###%%. .++###%%. .++###%%.
    .++###%%. ++#####%% ++#####%% ++#####%%
    """,
) | _sheet(
    "knight bishop",
    """
    ......... ....o....
    ...+.#... ...+#%...
    ..++##%.. ..++#x%..
    .++x###%. ..+#x#%..
    ++#####%% ..+###%..
    +######%% ..+##%%..
    +#%.+##%% ...+#%...
    ...++##%% ..ooooo..
    ..++###%. ...+#%...
    ..+###%%. ...+#%...
    ..+###%%. ..++#%%..
    .++###%%. .++###%%.
    ++#####%% ++#####%%
    """,
)
CASTLE = """
    ..........-oo........
    ..........-ooo.......
    ..........-..........
    ..#......+#%......#..
    .+#%....++#%%....+#%.
    ++#%%..++###%%..++#%%
    .SRr....SRRRr....SRr.
    .Sor....SRoRr....Sor.
    .SRrS.S.SRoRr.R.RSRr.
    .SRrSSSSSRRRrRRRRSRr.
    .SRrRRRRSRRRrRRRRSRr.
    .SRrRoRRSRxRrRRoRSRr.
    .SRrRRRRSxxxrRRRRSRr.
    .SRrRRRRSxxxrRRRRSRr.
""".split()
WIZARD = """
    ........%#.......
    .......##%.......
    ......+#%%.....*.
    ......+#o%....*w*
    .....+###%%....*.
    ...++#####%%%..-.
    .....xoxxoxx...-.
    .....SxxxxxS...-.
    ....+SSSSSSS%..-.
    ...+##SSSSS#%%%R.
    ..+####SSS###%%-.
    ..+#####S####%.-.
    ..R+########%%.-.
    ...+###o####%%.-.
    ..++########%%.-.
    ..+######o###%%-.
    .++##########%%-.
""".split()
