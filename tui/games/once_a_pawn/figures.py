"""What pieces and terrain look like: as glyphs, and as art in three sizes."""

from maps.chessboard.position import SIDE_NAMES, Kind, Side
from tui.kit.look.picture import Rows

GLYPHS: dict[Kind, str] = {
    "pawn": "♙♙",
    "knight": "♘♞",
    "bishop": "♗♝",
    "rook": "♖♜",
    "queen": "♕♛",
    "king": "♔♚",
}
"""Blue's glyph and red's for each unit. The solid pawn is an emoji in some terminals."""
LETTERS: dict[Kind, str] = {
    "pawn": "P",
    "knight": "N",
    "bishop": "B",
    "rook": "R",
    "queen": "Q",
    "king": "K",
    "city": "C",
    "camp": "W",
    "mine": "M",
}
EMBLEMS: dict[Kind, str] = {"city": "⌂", "camp": "♣", "mine": "▲"}


def symbol(kind: Kind, side: Side, letters: bool) -> str:
    if letters:
        return LETTERS[kind].lower() if side else LETTERS[kind]
    return EMBLEMS.get(kind) or GLYPHS[kind][side]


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


SMALL = _sheet(
    "pawn knight bishop rook queen king",
    """
    ...... ..+#.. ...o.. +.+#.% o.oo.o ..oo..
    ..+#.. .+x##. ..+#.. +####% +.+#.% .oooo.
    ..##.. +####% .+#x%. .+##%. +####% ..oo..
    .+##%. ...##% .+##%. .+##%. .+##%. +####%
    ..#%.. ..+##% ..#%.. .+##%. ..#%.. .+##%.
    .+##%. .+###% +####% +####% +####% +####%
    """,
) | _sheet(
    "city camp mine",
    """
    ..o... ...... ......
    #.#o.# ..+%.. ######
    SSRRRr .+##%. =-xx-=
    SRRRRr +####% =xxxx=
    SRxxRr +#xx#% =xoox=
    SRxxRr -====- =xRRx=
    """,
)
CHESSMEN: dict[Kind, tuple[str, str]] = {
    "pawn": (" ▗▖ ", " ▟▙ "),
    "knight": ("▟██▖", " ██▌"),
    "bishop": (" ▟▙ ", "▗██▖"),
    "rook": ("▐▟▙▌", "▐██▌"),
    "queen": ("▚▟▙▞", "▐██▌"),
    "king": ("▄██▄", "▐██▌"),
}
"""Units in four cells by two, where half blocks would be too coarse. `██` bears the glyph."""
CROWNED: tuple[Kind, ...] = ("queen", "king")
TINY = _sheet(
    "city camp mine",
    """
    #..# .+%. ####
    #oo# +##% =xx=
    SRRr +xx% =xo=
    Sxxr ==== =RR=
    """,
)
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
