"""The cat, the jewels and the door, as pixel art and as text."""

LEGEND = {
    "f": "fur",
    "F": "fur-0",
    "c": "cream",
    "e": "eye",
    "p": "blossom",
    "r": "collar",
    "g": "gold",
    "h": "hat",
    "b": "basic",
    "B": "basic-0",
    "j": "jump",
    "a": "anti",
    "w": "paper",
    "s": "swirl-1",
    "i": "iron",
    "k": "print",
    "G": "right",
    "d": "wood-1",
    "D": "wood-0",
}
SMALL_CAT = "f......f ff....ff ffffffff ffkffkff fccppccf .rrggrr.".split()
CAT = """
    f........f
    ff......ff
    fpffFFffpf
    ffffffffff
    ffkffffkff
    fcccppcccf
    .fccccccf.
    ..rrggrr..
""".split()
SITTING_CAT = """
    ......hh........
    .....hhh........
    .....hghh.......
    .f..hhhhhh..f...
    .fphhhhhhhhpf...
    .ffffFffFffff...
    .ffeeffffeeff...
    .ffewffffewff...
    .Fffccppccfff...
    ..ffccccccfF....
    ...rrrggrrr...f.
    ...ffcggcff...ff
    ..fffccccfff...f
    ..fFfccccfFf..fF
    .fffffccfffff.f.
    .ffccffffccffff.
""".split()
JEWELS = {
    "basic": "........ ...bB... ..wbBB.. ..bbBB.. ...bB... ........".split(),
    "jump": "........ ...wj... ..jjjj.. .jj..jj. .j....j. ........".split(),
    "anti": "........ ..waaa.. ..a..a.. ..a..a.. ..aaaa.. ........".split(),
}
CUT_JEWELS = {
    "basic": "..wbbB.. .wwbbBB. bbbbBBBB .bbbBBB. ..bbBB.. ...bB...".split(),
    "jump": "...wj... ..wjjj.. .jjjjjj. jjj..jjj jj....jj j......j".split(),
    "anti": "..waaa.. .wa..aa. .a....a. .a....a. .aa..aa. ..aaaa..".split(),
}
SWIRL = ".ssssss. s....... s.ssss.s s.s..s.s s.s....s ..sssss.".split()
SMALL_SWIRL = "ssss s... s.ss s..s".split()
LOCKS = {
    False: ".iiii. .i..i. gggggg ggkkgg gggkgg gggggg".split(),
    True: "....ii ...i.. GGGGGG GGkkGG GGGkGG GGGGGG".split(),
}
SPARKLE = "..w..... ......w. w....... .....w.. ..w....w ........".split()
DOOR = "..dddd.. .dDddDd. .dDddDd. .dDdgDd. .dDddDd. .dDddDd.".split()
_CLEAR = ["." * 8] * 2
SIZES = {
    "cat": [SITTING_CAT, [row[1:13] for row in SITTING_CAT[:12]], CAT, SMALL_CAT],
    "teleport": [SWIRL, SMALL_SWIRL],
    "sparkle": [SPARKLE],
    "door": [DOOR],
    **{kind: [[*_CLEAR, *art, *_CLEAR], JEWELS[kind]] for kind, art in CUT_JEWELS.items()},
}
"""The art of each thing on a tile, largest first."""

SIZES_IN_TEXT: dict[str, list[tuple[str, ...]]] = {
    "cat": [
        (
            r"     /*\       ",
            r" |\_/___\_/|   ",
            r" |  O   O  |   ",
            r">:    w    :< ,",
            r"  `==(@)=='  //",
            r"  |_|_|_|_|_// ",
        ),
        (r" /\_/\ ", "( o.o )", " > ^ < "),
        ("=^.^=",),
    ],
    "teleport": [("≈" * 6, "≈(@@)≈", "≈" * 6)],
    "sparkle": [("* *",)],
    "door": [("╭──╮", "│ ·│", "│  │")],
    "basic": [(r" /\ ", "<**>", r" \/ ")],
    "jump": [("", r" /\ ", "/^^\\")],
    "anti": [(".--.", "(oo)", "'--'")],
}
GEMS = {"basic": "◆", "jump": "▲", "anti": "○"}
SIGNS = {
    "cat": ("^^", "fur"),
    "teleport": ("≈≈", "swirl-1"),
    "sparkle": ("*", "rule"),
    "door": ("▮", "gold"),
    **{kind: (gem, kind) for kind, gem in GEMS.items()},
}
"""Each thing on a tile too small for its art, and its ink."""
