"""The twelve skins: each a portrait, a sprite, and two inks of its own."""

from typing import NamedTuple

from games.sneak_ops.career import Skin
from tui.kit.look.palette import Ink

LEGEND = {"s": "suit", "t": "trim", "f": "face", "k": "black", "w": "white"}


class Outfit(NamedTuple):
    name: str
    motto: str
    suit: Ink
    trim: Ink
    emblem: str
    """The glyph beside the `@` where a tile is only two glyphs."""
    sprite: str
    portrait: str


def _ink(true: int, xterm: int, ansi: str) -> Ink:
    return Ink(true, xterm, ansi, "█")


WARDROBE: dict[Skin, Outfit] = {
    "lucas": Outfit(
        "Lucas", "Never leaves without the bandana.",
        _ink(0x7DFFB0, 121, "GREEN"), _ink(0xF2F7FF, 255, "WHITE"), "@",
        "tttt .ff. ssss .ss.",
        """...ssssss... ..ssssssss.. .ssssssssss. .tttttttttt. .tfffffffftt ..fkffffkf.t
           ..ffffffff.t ..fffkkfff.. ...ffffff... .ssssffssss. ssstsssstsss ssstsssstsss""",
    ),
    "ninja": Outfit(
        "Ninja", "Was never here.",
        _ink(0xB9A8FF, 147, "BLUE"), _ink(0xFF5C7A, 204, "RED"), "*",
        ".sst sffs .tt. s..s",
        """...ssssss..t ..ssssssss.t .ssssssssstt .ttttttttttt .sffffffffs. .sfkkffkkfs.
           .ssssssssss. ..ssssssss.. ...ssssss... .sstsssssss. sssstsssssss ssssstssssss""",
    ),
    "diver": Outfit(
        "Diver", "Took a wrong turn at the harbour.",
        _ink(0x5FE3FF, 87, "CYAN"), _ink(0xFFE04A, 227, "YELLOW"), "J",
        ".sst .wwt ssss t..t",
        """...ssssss.tt ..ssssssss.t .sssssssss.t .ttttttttt.t .twkwtwkwt.t .ttttttttt.t
           ..sffffffstt ..sfftttttt. ...ssssss... .ssssssssss. ssssttttssss ssssssssssss""",
    ),
    "chef": Outfit(
        "Chef", "Has a recipe for this.",
        _ink(0xFFFFFF, 231, "WHITE"), _ink(0xFF5A4A, 203, "RED"), "P",
        "ssss .ff. stts .ss.",
        """.sss.ss.sss. ssssssssssss .ssssssssss. ..ssssssss.. ..ffffffff.. ..fkffffkf..
           ..ffffffff.. .kkkkffkkkk. ...ffffff... .sssttttsss. sssssttsssss ssskssssksss""",
    ),
    "robot": Outfit(
        "Robot", "Sneaks at exactly five tiles a second.",
        _ink(0xD5DEEA, 253, "WHITE"), _ink(0x3CF2FF, 51, "CYAN"), "]",
        ".t.. stts ssss s..s",
        """.....tt..... .....ss..... .ssssssssss. .ssssssssss. tsttssssttst tsttssssttst
           .ssssssssss. .sskwkwkwss. .ssssssssss. ....ssss.... .sssssttsss. ssssssssssss""",
    ),
    "ghost": Outfit(
        "Ghost", "Still has to use the doors.",
        _ink(0xE8F0FF, 195, "WHITE"), _ink(0x9DB8FF, 111, "BLUE"), "~",
        ".ss. ksks ssss t.t.",
        """....ssss.... ..ssssssss.. .ssssssssss. .skksssskks. .skksssskks. .ssssssssss.
           ssssskksssss ssssskksssss .ssssssssss. .ssssssssst. .stsstsstst. .t..t..t..t.""",
    ),
    "cat": Outfit(
        "Cat", "Nine lives, and needs them.",
        _ink(0xFFD23C, 220, "YELLOW"), _ink(0xFF9EC4, 218, "MAGENTA"), "^",
        "s..s ssss sttw .ss.",
        """.s........s. .ss......ss. .stssssssts. .ssssssssss. .swksssswks. .sskssssskss
           wwsssttsssww .ssskssksss. w.ssskksss.w ...tttttt... ..ssswwsss.. .sssswwssss.""",
    ),
    "pirate": Outfit(
        "Pirate", "Copies that floppy.",
        _ink(0xFF7FA8, 211, "MAGENTA"), _ink(0xFFE066, 221, "YELLOW"), "X",
        "ssss .fk. wtww .ss.",
        """....ssss.... .sssswwssss. ssssswwsssss tttttttttttt ..fffffkkk.. ..fkfffkkk..
           .tffffffff.. ..fkwkkkff.. ...ffffff... .sssswwssss. ssstswwstsss ssssswwsssss""",
    ),
    "astronaut": Outfit(
        "Astronaut", "One small step at a time.",
        _ink(0xF4F4F4, 255, "WHITE"), _ink(0xFFB02E, 214, "YELLOW"), ")",
        ".ss. stts ssss s..s",
        """...ssssss... ..ssssssss.. .ssttttttss. .sttwtttttss sstwttttttss .sttttttttss
           .ssttttttss. ..ssssssss.. ...kkkkkk... .ssssssssss. ssktksssttss ssssssssssss""",
    ),
    "wizard": Outfit(
        "Wizard", "Failed Invisibility twice.",
        _ink(0xC88CFF, 177, "MAGENTA"), _ink(0xFFF07A, 228, "YELLOW"), "/",
        "..s. ssts .ww. ssss",
        """......ss.... .....sss.... ....sstss... ...sssssss.. ssssssssssss ..fkffffkf..
           ..wffffffw.. ..wwwkkwww.. ..wwwwwwww.. .sswwwwwwss. sstsswwsssts sssssswsssss""",
    ),
    "yeti": Outfit(
        "Yeti", "Only ever seen in blurry photographs.",
        _ink(0xDDF6FF, 195, "WHITE"), _ink(0x6FC8F5, 81, "CYAN"), "W",
        "ssss stts ssss s..s",
        """..s.ssss.s.. .ssssssssss. ssssssssssss ssttttttttss sstkttttktss ssttttttttss
           sstwkkkkwtss sssttttttsss ssssssssssss .ssssssssss. ssssssssssss ss.ssssss.ss""",
    ),
    "box": Outfit(
        "Parcel", "Just a box. Move along.",
        _ink(0xF0C080, 222, "YELLOW"), _ink(0xFFF3D6, 230, "WHITE"), "#",
        "stss ssss skks .f.f",
        """............ sssssttsssss sssssttsssss sssssttsssss ssssssssssss sskkkkkkkkss
           sskwkkkkwkss ssssssssssss ssssssssskss sttssssskkks ssssssssskss ..kk....kk..""",
    ),
}  # fmt: skip
