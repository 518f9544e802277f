"""How each thing looks: as two glyphs in a small tile, and as a 4×4 sprite in a larger one."""

from functools import cache
from typing import NamedTuple

from tui.games.sneak_ops import skins

LEGEND = skins.LEGEND | {
    "a": "amber",
    "b": "wood-0",
    "B": "wood-1",
    "c": "teal",
    "d": "disk",
    "e": "ember",
    "g": "guard-0",
    "G": "guard-1",
    "h": "hazard",
    "i": "ice",
    "l": "leaf-0",
    "L": "leaf-1",
    "m": "steel-0",
    "M": "steel-1",
    "n": "lime",
    "o": "scuff",
    "p": "pink",
    "q": "wire",
    "r": "red",
    "R": "red-0",
    "v": "violet",
    "x": "gas-1",
    "y": "beam",
    "0": "wall-0",
    "1": "wall-1",
    "2": "wall-2",
}


class Thing(NamedTuple):
    glyphs: str
    ink: str
    paper: str | None
    """The background ink. `None` leaves the floor's colour, or a cone's."""
    art: str
    """The sprite's rows, separated by spaces."""


WALL = Thing("▓▓", "wall-1", "wall-1", "1111 1111 1111 1111")
RIVETED_WALL = Thing("░░", "wall-2", "wall-1", "1111 1221 1221 1111")
WALL_FACE = Thing("▀▀", "wall-2", "wall-0", "1111 2222 0000 0000")

PROPS = {
    "bunker": {
        "%": Thing("[]", "wood-0", "wood-1", "BBBB BbbB BbbB bbbb"),
        "&": Thing("≡·", "lime", "casing", "MMMM mnmm mmrm MmmM"),
        "*": Thing("()", "steel-0", "steel-1", ".MM. MiMM MMMm .mm."),
    },
    "arctic": {
        "%": Thing("[]", "ice", "steel-0", "iiii MmmM MmmM mmmm"),
        "&": Thing("≡·", "disk", "casing", "iiii mdmd mmmm MmmM"),
        "*": Thing("╱╲", "ice", "leaf-0", ".ii. .LL. LiiL lbbl"),
    },
    "jungle": {
        "%": Thing("[]", "leaf-0", "wood-1", "BLLB BbLB BbbB bbbb"),
        "&": Thing("┬┴", "lime", "casing", "MMML MmmL mLMm mLmm"),
        "*": Thing("%%", "leaf-1", "leaf-0", ".LL. LLlL lLLl .ll."),
    },
    "foundry": {
        "%": Thing("══", "steel-0", "steel-1", "MMMM mmmm MMMM mmmm"),
        "&": Thing("≈≈", "ember", "casing", "MMMM meam meem mmmm"),
        "*": Thing("()", "hazard", "wood-0", ".ee. eeee hkhk .bb."),
    },
}
OBSTACLES = {
    WALL,
    RIVETED_WALL,
    WALL_FACE,
    *(prop for props in PROPS.values() for prop in props.values()),
}
OUTDOOR_PROPS = PROPS["bunker"] | {"*": PROPS["jungle"]["*"]}

HOLE_EDGE = Thing("╲╲", "hazard", "void", ".... .... .... ....")
WARNING_LINES = {
    (0, -1): Thing("", "hazard", None, "hkhk .... .... ...."),
    (0, 1): Thing("", "hazard", None, ".... .... .... khkh"),
    (-1, 0): Thing("", "hazard", None, "h... k... h... k..."),
    (1, 0): Thing("", "hazard", None, "...k ...h ...k ...h"),
}
NOISY = Thing("::", "wood-1", None, "b... ..B. .... .B.b")
GAS = Thing("≈ ", "gas-1", None, ".... .x.. .... ....")
PATROL_MARK = Thing("· ", "scuff", None, ".... .o.. .... ....")
RAIL = Thing("┼ ", "scuff", None, ".... .oo. .oo. ....")
WIRE_ENDS = {
    (0, -1): Thing("", "wire", None, ".q.. .q.. .... ...."),
    (0, 1): Thing("", "wire", None, ".... .q.. .q.. .q.."),
    (-1, 0): Thing("", "wire", None, ".... qq.. .... ...."),
    (1, 0): Thing("", "wire", None, ".... .qqq .... ...."),
}

DISK = Thing("▣ ", "disk", None, ".... dwd. ddd. dMd.")
CHECKPOINT = Thing("<>", "black", "amber", ".aa. ayya ayya .aa.")
SAVED_CHECKPOINT = Thing("OK", "black", "lime", ".nn. nwwn nwwn .nn.")
HELIPAD = Thing("H ", "black", "beam", "y..y yyyy y..y y..y")

DOOR = Thing("▬▬", "amber", "wood-0", "bbbb aaaa aaaa bbbb")
OPEN_DOOR = Thing("┆┆", "amber", None, "a..a .... .... a..a")
LOCKED_DOOR = Thing("╳╳", "white", "red-0", "RRRR RwwR RwwR RRRR")
UP_DOOR = Thing("▲▲", "black", "teal", "cwwc wwww cccc cccc")
DOWN_DOOR = Thing("▼▼", "black", "teal", "cccc cccc wwww cwwc")
POWER_DOOR = Thing("╬╬", "pink", "wire", "qpqp pqpq qpqp pqpq")
OPEN_POWER_DOOR = Thing("┆┆", "pink", None, "p..p .... .... p..p")

SWITCH = Thing("o/", "black", "pink", "qqqq qppq qppq qqqq")
PRESSED_SWITCH = Thing("o_", "pink", "wire", "pppp pwwp pwwp pppp")
VENTS = {
    mark: Thing(f"≡{number}", "black", ink, "#### kkkk #### kkkk".replace("#", pixel))
    for number, (mark, ink, pixel) in enumerate(
        zip("WXYZ", ("teal", "amber", "violet", "lime"), "cavn", strict=True), 1
    )
}

RED_BEAM = Thing("━━", "red", None, ".... rrrr .... ....")
PINK_BEAM = Thing("══", "pink", None, ".... pppp qqqq ....")
FENCE = Thing("╪╪", "red", None, "rrrr .R.R rrrr .R.R")
DEAD_BEAM = Thing("╌╌", "scuff", None, ".... o.o. .... ....")
RECEIVER = Thing("┤ ", "white", "casing", "mmmm kMMm MMMm mmmm")


def wire_joint(glyphs: str) -> Thing:
    return Thing(glyphs, "wire", None, ".... .q.. .... ....")


@cache
def emitter(pink: bool, lit: bool) -> Thing:
    """Return a laser's emitter, with its pilot light lit or not."""
    ink, pixel = ("pink", "p") if pink else ("red", "r")
    art = "mmmm m##k m##M mmmm".replace("#", pixel if lit else "k")
    return Thing("●├" if lit else "○├", ink, "casing", art)


ARROWS = "▲◥▶◢▼◣◀◤"
_LENSES = [(1, 0), (3, 0), (3, 1), (3, 3), (2, 3), (0, 3), (0, 2), (0, 0)]


def _eighth(facing: int) -> int:
    return (facing + 1) // 2 % len(ARROWS)


def _with_arrow(letter: str, facing: int) -> str:
    eighth = _eighth(facing)
    return ARROWS[eighth] + letter if eighth > 4 else letter + ARROWS[eighth]


@cache
def camera(facing: int) -> Thing:
    rows = [list(row) for row in ("....", ".ii.", ".iM.", "....")]
    x, y = _LENSES[_eighth(facing)]
    rows[y][x] = "r"
    return Thing(_with_arrow("C", facing), "ice", "steel-0", " ".join(map("".join, rows)))


@cache
def guard(facing: int, immune: bool, stride: int) -> Thing:
    """Return a guard, in steel if immune. `stride` is 0 when standing, and 1 or 2 when walking."""
    head = [".gg.", ".gf.", ".gff", ".ff.", ".ff.", ".ff.", "ffg.", ".fg."][_eighth(facing)]
    art = f"gggg {head} GGGG {('.gg.', 'g.g.', '.g.g')[stride]}"
    if immune:
        armoured = art.replace("g", "M").replace("GGGG", "GiiG")
        return Thing(_with_arrow("I", facing), "white", "guard-0", armoured)
    return Thing(_with_arrow("G", facing), "black", "guard-1", art)


GRABBED_GUARD = Thing("><", "black", "guard-1", "gggg GffG .GG. g..g")
FALLEN_GUARD = Thing("o=", "guard-1", None, ".... .... gfGg gfGg")
RISING_GUARD = Thing("g_", "guard-1", None, ".... gggg .ff. GGGG")
CRAWLING_AGENT = Thing("@ ", "black", "suit", ".... .tt. .ff. ....")
TRAIL = Thing("∙ ", "steel-1", None, ".... .... .M.. ....")
PATH = Thing("∙ ", "suit", None, ".... .s.. .... ....")
PREVIEW = Thing("∙ ", "white", None, ".... .w.. .... ....")
FALLEN_AGENT = Thing("x_", "suit", None, ".... .... tfss tfss")


def agent(outfit: skins.Outfit, stride: int) -> Thing:
    *upper, legs = outfit.sprite.split()
    legs = (legs, legs[1:] + ".", "." + legs[:-1])[stride]
    return Thing("@" + outfit.emblem, "black", "suit", " ".join([*upper, legs]))


def hugging(outfit: skins.Outfit, wall: tuple[int, int]) -> Thing:
    """Return the agent flattened against the wall that lies that way."""
    rows, (dx, dy) = outfit.sprite.split(), wall
    if dx and not dy:
        rows = [(row[:2] + row[3] + ".") if dx < 0 else ("." + row[0] + row[2:]) for row in rows]
        return Thing("▎@" if dx < 0 else "@▕", "black", "suit", " ".join(rows))
    rows = [*rows[:3], "...."] if dy < 0 else ["....", *rows[:3]]
    return Thing("@▔" if dy < 0 else "@▂", "black", "suit", " ".join(rows))
