"""The twelve skins: each a portrait, two sprites, and two inks of its own."""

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
    large_sprite: str
    portrait: str


def _ink(true: int, xterm: int, ansi: str) -> Ink:
    return Ink(true, xterm, ansi, "█")


WARDROBE: dict[Skin, Outfit] = {
    "lucas": Outfit(
        name="Lucas", motto="Never leaves without the bandana.",
        suit=_ink(0x7DFFB0, 121, "GREEN"), trim=_ink(0xF2F7FF, 255, "WHITE"), emblem="@",
        sprite="tttt .ff. ssss .ss.", large_sprite=".ssss. tttttt .kffk. ssssss fssssf .s..s.",
        portrait="""...ssssss... ..ssssssss.. .ssssssssss. .tttttttttt. .tfffffffftt ..fkffffkf.t
           ..ffffffff.t ..fffkkfff.. ...ffffff... .ssssffssss. ssstsssstsss ssstsssstsss""",
    ),
    "ninja": Outfit(
        name="Ninja", motto="Was never here.",
        suit=_ink(0xD0C8FF, 189, "WHITE"), trim=_ink(0xFF5C7A, 204, "RED"), emblem="*",
        sprite=".sst sffs .tt. s..s", large_sprite=".sssst ssssst skffks .ssss. stttts .s..s.",
        portrait="""...ssssss..t ..ssssssss.t .ssssssssstt .ttttttttttt .sffffffffs. .sfkkffkkfs.
           .ssssssssss. ..ssssssss.. ...ssssss... .sstsssssss. sssstsssssss ssssstssssss""",
    ),
    "diver": Outfit(
        name="Diver", motto="Took a wrong turn at the harbour.",
        suit=_ink(0x6FFFF0, 123, "GREEN"), trim=_ink(0xFFE04A, 227, "YELLOW"), emblem="J",
        sprite=".sst .wwt ssss t..t", large_sprite=".sss.t twwtwt .ffftt ssssss .stts. tt..tt",
        portrait="""...ssssss.tt ..ssssssss.t .sssssssss.t .ttttttttt.t .twkwtwkwt.t .ttttttttt.t
           ..sffffffstt ..sfftttttt. ...ssssss... .ssssssssss. ssssttttssss ssssssssssss""",
    ),
    "chef": Outfit(
        name="Chef", motto="Has a recipe for this.",
        suit=_ink(0xFFFFFF, 231, "WHITE"), trim=_ink(0xFF5A4A, 203, "RED"), emblem="P",
        sprite="ssss .ff. stts .ss.", large_sprite="ssssss .ssss. .kffk. ssttss fssssf .s..s.",
        portrait=""".sss.ss.sss. ssssssssssss .ssssssssss. ..ssssssss.. ..ffffffff.. ..fkffffkf..
           ..ffffffff.. .kkkkffkkkk. ...ffffff... .sssttttsss. sssssttsssss ssskssssksss""",
    ),
    "robot": Outfit(
        name="Robot", motto="Sneaks at exactly five tiles a second.",
        suit=_ink(0xD5DEEA, 253, "WHITE"), trim=_ink(0x3CF2FF, 51, "CYAN"), emblem="]",
        sprite=".t.. stts ssss s..s", large_sprite="..t... ssssss stssts .ssss. ssttss .s..s.",
        portrait=""".....tt..... .....ss..... .ssssssssss. .ssssssssss. tsttssssttst tsttssssttst
           .ssssssssss. .sskwkwkwss. .ssssssssss. ....ssss.... .sssssttsss. ssssssssssss""",
    ),
    "ghost": Outfit(
        name="Ghost", motto="Still has to use the doors.",
        suit=_ink(0xE8F0FF, 195, "WHITE"), trim=_ink(0x9DB8FF, 111, "BLUE"), emblem="~",
        sprite=".ss. ksks ssss t.t.", large_sprite=".ssss. ssssss skssks ssssss ssssss t.tt.t",
        portrait="""....ssss.... ..ssssssss.. .ssssssssss. .skksssskks. .skksssskks. .ssssssssss.
           ssssskksssss ssssskksssss .ssssssssss. .ssssssssst. .stsstsstst. .t..t..t..t.""",
    ),
    "cat": Outfit(
        name="Cat", motto="Nine lives, and needs them.",
        suit=_ink(0xFFEBCD, 230, "WHITE"), trim=_ink(0xFF9EC4, 218, "MAGENTA"), emblem="^",
        sprite="s..s ssss sttw .ss.", large_sprite="s....s ssssss skssks ssttss .ssss. .s..s.",
        portrait=""".s........s. .ss......ss. .stssssssts. .ssssssssss. .swksssswks. .sskssssskss
           wwsssttsssww .ssskssksss. w.ssskksss.w ...tttttt... ..ssswwsss.. .sssswwssss.""",
    ),
    "pirate": Outfit(
        name="Pirate", motto="Copies that floppy.",
        suit=_ink(0xFFA8C0, 218, "WHITE"), trim=_ink(0xFFE066, 221, "YELLOW"), emblem="X",
        sprite="ssss .fk. wtww .ss.", large_sprite=".swws. ssssss .kfkk. wwttww fssssf .s..s.",
        portrait="""....ssss.... .sssswwssss. ssssswwsssss tttttttttttt ..fffffkkk.. ..fkfffkkk..
           .tffffffff.. ..fkwkkkff.. ...ffffff... .sssswwssss. ssstswwstsss ssssswwsssss""",
    ),
    "astronaut": Outfit(
        name="Astronaut", motto="One small step at a time.",
        suit=_ink(0xF4F4F4, 255, "WHITE"), trim=_ink(0xFFB02E, 214, "YELLOW"), emblem=")",
        sprite=".ss. stts ssss s..s", large_sprite=".ssss. stttts stwtts .ssss. ssttss .s..s.",
        portrait="""...ssssss... ..ssssssss.. .ssttttttss. .sttwtttttss sstwttttttss .sttttttttss
           .ssttttttss. ..ssssssss.. ...kkkkkk... .ssssssssss. ssktksssttss ssssssssssss""",
    ),
    "wizard": Outfit(
        name="Wizard", motto="Failed Invisibility twice.",
        suit=_ink(0xE8C0FF, 225, "WHITE"), trim=_ink(0xFFF07A, 228, "YELLOW"), emblem="/",
        sprite="..s. ssts .ww. ssss", large_sprite="...s.. .sstss ssssss .kffk. sswwss .ssss.",
        portrait="""......ss.... .....sss.... ....sstss... ...sssssss.. ssssssssssss ..fkffffkf..
           ..wffffffw.. ..wwwkkwww.. ..wwwwwwww.. .sswwwwwwss. sstsswwsssts sssssswsssss""",
    ),
    "yeti": Outfit(
        name="Yeti", motto="Only ever seen in blurry photographs.",
        suit=_ink(0xDDF6FF, 195, "WHITE"), trim=_ink(0x6FC8F5, 81, "CYAN"), emblem="W",
        sprite="ssss stts ssss s..s", large_sprite="s.ss.s ssssss skttks ssttss ssssss ss..ss",
        portrait="""..s.ssss.s.. .ssssssssss. ssssssssssss ssttttttttss sstkttttktss ssttttttttss
           sstwkkkkwtss sssttttttsss ssssssssssss .ssssssssss. ssssssssssss ss.ssssss.ss""",
    ),
    "box": Outfit(
        name="Parcel", motto="Just a box. Move along.",
        suit=_ink(0xC8F5B0, 157, "GREEN"), trim=_ink(0x4F9A70, 72, "green"), emblem="#",
        sprite="stss ssss skks .f.f", large_sprite="ssttss ssttss ssssss skwkws ssssss .f..f.",
        portrait="""............ sssssttsssss sssssttsssss sssssttsssss ssssssssssss sskkkkkkkkss
           sskwkkkkwkss ssssssssssss ssssssssskss sttssssskkks ssssssssskss ..kk....kk..""",
    ),
}  # fmt: skip
