"""How each thing looks: as two glyphs, as a sprite at two sizes, and as a dot in an overview."""

from functools import cache
from typing import NamedTuple

from chunks.chunk import GuardKind
from tui.games.sneak_ops import skins

LEGEND = skins.LEGEND | {
    "a": "amber",
    "A": "door",
    "b": "wood-0",
    "B": "wood-1",
    "c": "teal",
    "C": "camera",
    "d": "disk",
    "D": "lens",
    "e": "ember",
    "E": "keycard",
    "g": "guard-0",
    "G": "guard-1",
    "h": "hazard",
    "i": "ice",
    "j": "rival",
    "l": "leaf-0",
    "L": "leaf-1",
    "m": "steel-0",
    "M": "steel-1",
    "n": "lime",
    "N": "marksman",
    "o": "scuff",
    "p": "pink",
    "q": "wire",
    "r": "red",
    "R": "red-0",
    "u": "creak",
    "v": "violet",
    "x": "gas-1",
    "y": "beam",
    "Y": "dozer",
    "z": "armour",
    "0": "wall-0",
    "1": "wall-1",
    "2": "wall-2",
    "3": "locker-0",
    "4": "locker-1",
    "7": "trail-0",
    "8": "trail-1",
    "9": "trail-2",
}


class Thing(NamedTuple):
    glyphs: str
    ink: str
    paper: str | None
    """The background ink. `None` leaves the floor's colour, or a cone's."""
    art: str
    """The 4×4 sprite's rows, separated by spaces."""
    large: str = ""
    """The 6×6 sprite. Without one, the small one is stretched."""
    dot: str | None = None
    """Its ink where a tile is one pixel, if it matters enough to be shown there."""
    is_solid: bool = False
    glow: str | None = None
    """The light that it casts on the floor around it."""


# fmt: off
WALL = Thing("▓▓", "wall-top", "wall-top", "", is_solid=True)
RIVETED_WALL = WALL._replace(glyphs="░░", ink="wall-2")
WALL_FACE = WALL._replace(glyphs="▀▀", ink="wall-rim", paper="wall-0")

HOLE_EDGE = Thing("╲╲", "hazard", None, "")
WARNING_LINES = {
    (0, -1): Thing("", "hazard", None, "h.h. .... .... ....",
                   "hh.hh. ...... ...... ...... ...... ......"),
    (0, 1): Thing("", "hazard", None, ".... .... .... .h.h",
                  "...... ...... ...... ...... ...... .hh.hh"),
    (-1, 0): Thing("", "hazard", None, "h... .... h... ....",
                   "h..... h..... ...... h..... h..... ......"),
    (1, 0): Thing("", "hazard", None, ".... ...h .... ...h",
                  "...... .....h .....h ...... .....h .....h"),
}
NOISY = Thing("::", "creak", None, "u.u. .... .u.u ....",
              "uu..u. ...... .u.uu. ...... uu..uu ......", "creak")
GAS = Thing("≈ ", "gas-1", None, ".... xx.. ..xx ....",
            "...... ...... .xx... x..x.x ....x. ......")
PATROL_MARK = Thing("· ", "scuff", None, ".... .o.. .... ....",
                    "...... ...... ..o... ...o.. ...... ......")
RAIL = Thing("┼ ", "scuff", None, ".... .o.. ooo. .o..",
             "...... ..o... ..o... ooooo. ..o... ..o...")
WIRE_ENDS = {
    (0, -1): Thing("", "wire", None, ".q.. .q.. .... ....",
                   "..q... ..q... ..q... ...... ...... ......"),
    (0, 1): Thing("", "wire", None, ".... .q.. .q.. .q..",
                  "...... ...... ..q... ..q... ..q... ..q..."),
    (-1, 0): Thing("", "wire", None, ".... qq.. .... ....",
                   "...... ...... qqq... ...... ...... ......"),
    (1, 0): Thing("", "wire", None, ".... .qqq .... ....",
                  "...... ...... ..qqqq ...... ...... ......"),
}

DISK = Thing("▣ ", "disk", None, ".... dwd. ddd. dMd.",
             "...... .dwwd. .dddd. .dMMd. .dMkd. ......", "disk")
CHECKPOINT = Thing("<>", "black", "beam", ".yy. ywwy ywwy .yy.",
                   "..yy.. .ywwy. ywaawy ywaawy .ywwy. ..yy..", "beam", glow="lamp")
SAVED_CHECKPOINT = Thing("OK", "black", "lime", ".nn. nwwn nwwn .nn.",
                         "..nn.. .nnnw. nnnwnn nwwnnn .nwnn. ..nn..", "lime", glow="screen")
HELIPAD = Thing("H ", "black", "beam", "y..y yyyy y..y y..y",
                "yy..yy yy..yy yyyyyy yyyyyy yy..yy yy..yy", "beam", glow="lamp")

DOOR = Thing("▬▬", "door", "wood-0", "bbbb AAAA AAAA bbbb",
             "bbbbbb AAAAAA AAbbAA AAAAAA aaaaaa bbbbbb", "door")
OPEN_DOOR = Thing("┆┆", "door", None, "A..A b..b b..b A..A",
                  "A....A A....A b....b b....b A....A A....A", "door")
LOCKED_DOOR = Thing("╳╳", "red", "black", "rkkr krrk krrk rkkr",
                    "rrkkrr krrrrk kkrrkk kkrrkk krrrrk rrkkrr", "red-0")
UP_DOOR = Thing("▲▲", "black", "beam", "kAAk AAAA kwwk kwwk",
                "kkAAkk kAAAAk AAAAAA kkwwkk kkwwkk kkwwkk", "door")
DOWN_DOOR = Thing("▼▼", "black", "beam", "kwwk kwwk AAAA kAAk",
                  "kkwwkk kkwwkk kkwwkk AAAAAA kAAAAk kkAAkk", "door")
POWER_DOOR = Thing("╬╬", "pink", "black", "pppp pkpk kpkp pppp",
                   "pppppp pkpkpk kpkpkp pkpkpk kpkpkp pppppp", "pink")
OPEN_POWER_DOOR = Thing("┆┆", "pink", None, "p..p .... .... p..p",
                        "p....p q....q ...... ...... q....q p....p")
CARD_DOOR = Thing("▭╳", "red", "white", "EEEE EkkE ErrE EEEE",
                  "EEEEEE EkkkkE EkwwkE EkkkkE ErrrrE EEEEEE", "keycard")
UNLOCKED_CARD_DOOR = Thing("▭▭", "keycard", "white", "EEEE EwwE EwwE EEEE",
                           "EEEEEE EwwwwE EwEEwE EwwwwE EnnnnE EEEEEE", "white")
OPEN_CARD_DOOR = Thing("┆┆", "keycard", None, "E..E w..w w..w E..E",
                       "E....E E....E w....w w....w E....E E....E", "keycard")
CARD = Thing("▭ ", "keycard", "white", ".... EEEE wawE EEEE",
             "...... EEEEEE wwwwww EaaEEE EEEEEE ......", "keycard", glow="screen")
LOCKER = Thing("╓╖", "white", "locker-1", "4444 4334 4444 44w4",
               "344443 343343 344443 343343 3444w3 344443", "locker-1")

SWITCH = Thing("o/", "black", "pink", ".qq. qwpq qppq .qq.",
               ".qqqq. qqppqq qpwppq qppppq qqppqq .qqqq.", "pink")
PRESSED_SWITCH = Thing("o_", "white", "wire", ".pp. pwwp pwwp .pp.",
                       ".pppp. ppwwpp pwwwwp pwwwwp ppwwpp .pppp.", "white", glow="pink-beam")
VENTS = {
    mark: Thing(f"≡{number}", "black", ink, "#k#k #k#k #k#k #k#k".replace("#", pixel),
                "###### #k##k# #k##k# #k##k# #k##k# ######".replace("#", pixel), "vent")
    for number, (mark, ink, pixel) in enumerate(
        zip("WXYZ", ("teal", "lime", "violet", "disk"), "cnvd", strict=True), 1
    )
}

RED_BEAM = Thing("━━", "red", None, ".... rrrr .... ....",
                 "...... ...... rrrrrr RRRRRR ...... ......", "red", glow="red-beam")
PINK_BEAM = Thing("══", "pink", None, ".... pppp qqqq ....",
                  "...... pppppp ...... pppppp ...... ......", "pink", glow="pink-beam")
FENCE = Thing("╪╪", "red", None, "rrrr .r.r rrrr .r.r",
              "rrrrrr .r..r. rrrrrr .r..r. rrrrrr .r..r.", "red", glow="red-beam")
DEAD_BEAM = Thing("╌╌", "steel-1", None, ".... M.M. .... ....",
                  "...... ...... M.M.M. ...... ...... ......", "scuff")
RECEIVER = Thing("┤ ", "white", "casing", "mmmm kMMm MMMm mmmm",
                 "mmmmmm MMMMmm kkMMMm MMMMMm MMMMmm mmmmmm", "casing")

GRABBED_GUARD = Thing("><", "black", "guard-1", "gggg GffG .GG. g..g",
                      ".gggg. gggggg GkffkG GGGGGG .GGGG. gg..gg", "guard-1")
FALLEN_GUARD = Thing("o=", "guard-1", None, ".... .... gfGg gfGg",
                     "...... ...... ...... gffGGg gffGGg gfGGG.", "guard-0")
RISING_GUARD = Thing("g_", "guard-1", None, ".... gggg .ff. GGGG",
                     "...... ...... .gggg. gggggg .kffk. GGGGGG", "guard-1")
CRAWLING_AGENT = Thing("@ ", "black", "suit", ".... .tt. .ff. ....", dot="suit")
HIDDEN_AGENT = Thing("••", "suit", "locker-0", "3333 skks 3333 3343",
                     "333333 3kkkk3 3skks3 3kkkk3 333343 333333", "suit")
CORNERED_AGENT = Thing("!!", "white", "red", "rrrr wkkw rrrr rrRr",
                       "rrrrrr rkkkkr rwkkwr rkkkkr rrrrRr rrrrrr", "suit")
FALLEN_AGENT = Thing("x_", "suit", None, ".... .... tfss tfss",
                     "...... ...... ...... tffsss tffss. tfssss", "suit")
RIVAL = Thing("@ ", "rival", None, ".jj. j..j .jj. j..j",
              ".jjjj. .j..j. ..jj.. jj..jj ..jj.. .j..j.", "rival")

_DOT = ".... .#.. .... ....", "...... ...... ..##.. ..##.. ...... ......"
PATH = Thing("∙ ", "suit", None, _DOT[0].replace("#", "s"), _DOT[1].replace("#", "s"))
PREVIEW = Thing("∙ ", "white", None, _DOT[0].replace("#", "w"), _DOT[1].replace("#", "w"))

ARROWS = "▲◥▶◢▼◣◀◤"
_LENSES = (1, 0), (3, 0), (3, 1), (3, 3), (2, 3), (0, 3), (0, 2), (0, 0)
_LARGE_LENSES = (2, 0), (4, 0), (4, 2), (4, 4), (2, 4), (0, 4), (0, 2), (0, 0)
_HEADS = ".gg.", ".gf.", ".gff", ".ff.", ".ff.", ".ff.", "ffg.", ".fg."
_LARGE_HEADS = ".gggg.", ".gggf.", ".ggfk.", ".fkfk.", ".kffk.", ".kfkf.", ".kfgg.", ".fggg."
_LEGS = ".gg.", "g.g.", ".g.g"
_LARGE_LEGS = ".g..g.", "gg..g.", ".g..gg"
_UNIFORMS: dict[GuardKind, tuple[str, str, str, str]] = {
    "plain": ("G", "guard-1", "gggg {} GGGG {}", ".gggg. gggggg {} GGGGGG fGGGGf {}"),
    "dozer": ("Z", "dozer", "dddw {} YGYG {}", "..dddw .dddd. {} YGYGYG fGYGYf {}"),
    "marksman": ("M", "marksman", "NNN. {} NNNN {}", ".NNN.. NNNNN. {} NNNNNN wwwwNf {}"),
}
"""Each kind's letter and ink, and its two sprites with gaps for the head and the legs."""
_NAPS = (
    (".... .ddw ddd. GYGY", "...... ...... ..dddw .dddd. GffffY GYGYGY"),
    ("..dw ddd. .fk. GYGY", "...... ..dddw .dddd. .fffk. YGYGYG GYGYGY"),
)
# fmt: on


@cache
def trail(glyph: str, age: int) -> Thing:
    """Return one of the three marks that the agent leaves, from the newest."""
    small = ".... .#.# ..#. ....", ".... .... .##. ....", ".... .... .#.. ...."
    large = "..#... .#.#..", "...#.. ..#...", "...... ..#..."
    pixel, blank = "789"[age], "...... ......"
    art, large_art = small[age], f"{blank} {large[age]} {blank}"
    return Thing(
        f"{glyph} ", f"trail-{age}", None, art.replace("#", pixel), large_art.replace("#", pixel)
    )


def wire_joint(glyphs: str) -> Thing:
    return Thing(glyphs, "wire", None, "")


@cache
def emitter(pink: bool, lit: bool) -> Thing:
    """Return a laser's emitter, with its pilot light lit or not."""
    ink, pixel = ("pink", "p") if pink else ("red", "r")
    arts = "mmmm m##k m##M mmmm", "mmmmmm mMMMMm mM##Mk mM##MM mMMMMm mmmmmm"
    small, large = (art.replace("#", pixel if lit else "k") for art in arts)
    return Thing("●├" if lit else "○├", ink, "casing", small, large, "casing")


def _eighth(facing: int) -> int:
    return (facing + 1) // 2 % len(ARROWS)


def _with_arrow(letter: str, facing: int) -> str:
    eighth = _eighth(facing)
    return ARROWS[eighth] + letter if eighth > 4 else letter + ARROWS[eighth]


@cache
def camera(facing: int) -> Thing:
    small = _with_lens(".DD. DCCD DCCD .DD.", _LENSES[_eighth(facing)], 1)
    large = _with_lens(
        "..DD.. .DCCD. DCCCCD DCCCCD .DCCD. ..DD..", _LARGE_LENSES[_eighth(facing)], 2
    )
    return Thing(_with_arrow("C", facing), "white", "lens", small, large, "camera")


def _with_lens(art: str, corner: tuple[int, int], size: int) -> str:
    rows, (x, y) = art.split(), corner
    rows[y : y + size] = [row[:x] + "r" * size + row[x + size :] for row in rows[y : y + size]]
    return " ".join(rows)


@cache
def guard(facing: int, immune: bool, stride: int, kind: GuardKind = "plain") -> Thing:
    """Return a guard, in armour if immune. `stride` is 0 when standing, and 1 or 2 when walking."""
    head, large_head = _HEADS[_eighth(facing)], _LARGE_HEADS[_eighth(facing)]
    letter, paper, small, large = _UNIFORMS[kind]
    if immune:
        visored = str.maketrans("gf", "zG")
        arts = (
            f"zzzz {head.replace('.', 'z')} wzzw {_LEGS[stride]}",
            f"zzzzzz z{large_head[1:-1]}z .zzzz. wwzzww wzzzzw {_LARGE_LEGS[stride]}",
        )
        plates = {"plain": "w", "dozer": "Y", "marksman": "N"}[kind]
        small, large = (art.translate(visored).replace("w", plates) for art in arts)
        glyphs = _with_arrow("I" if kind == "plain" else letter, facing)
        return Thing(glyphs, "white", "armour", small, large, "armour")
    small, large = small.format(head, _LEGS[stride]), large.format(large_head, _LARGE_LEGS[stride])
    return Thing(_with_arrow(letter, facing), "black", paper, small, large, paper)


@cache
def sleeper(facing: int, immune: bool, is_stirring: bool) -> Thing:
    """Return a dozer slumped at his post. His arrow shows where he will look."""
    ink, armoured = "armour" if immune else "dozer", str.maketrans("YG", "zz")
    small, large = (art.translate(armoured) if immune else art for art in _NAPS[is_stirring])
    glyphs = _with_arrow("z", facing)
    if is_stirring:
        return Thing(glyphs, "black", ink, small, large, ink)
    return Thing(glyphs, "dozer", "armour" if immune else "guard-0", small, large, "guard-0")


@cache
def with_card(guard: Thing) -> Thing:
    """Pin a keycard to a guard's chest."""
    small, large = guard.art.split(), guard.large.split()
    small[2] = f"{small[2][0]}EwE"
    large[3:5] = f"{large[3][:2]}EEEE", f"{large[4][:2]}EwwE"
    return guard._replace(art=" ".join(small), large=" ".join(large))


@cache
def agent(outfit: skins.Outfit, stride: int) -> Thing:
    def striding(art: str) -> str:
        *upper, legs = art.split()
        return " ".join([*upper, (legs, legs[1:] + ".", "." + legs[:-1])[stride]])

    small, large = striding(outfit.sprite), striding(outfit.large_sprite)
    return Thing("@" + outfit.emblem, "black", "suit", small, large, "suit")


@cache
def hugging(outfit: skins.Outfit, wall: tuple[int, int]) -> Thing:
    """Return the agent flattened against the wall that lies that way."""
    dx, dy = wall

    def flattened(art: str) -> str:
        rows = art.split()
        blank, middle = "." * len(rows), len(rows) // 2
        if dy:
            return " ".join([*rows[:-1], blank] if dy < 0 else [blank, *rows[:-1]])
        narrow = [row[:middle] + row[middle + 1 :] for row in rows]
        return " ".join(f"{row}." if dx < 0 else f".{row}" for row in narrow)

    glyphs = ("@▔" if dy < 0 else "@▂") if dy else ("▎@" if dx < 0 else "@▕")
    small, large = flattened(outfit.sprite), flattened(outfit.large_sprite)
    return Thing(glyphs, "black", "suit", small, large, "suit")
