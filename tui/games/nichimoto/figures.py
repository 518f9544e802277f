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
CAT = "f....f.. ffFfff.f feffef.f fcppcf.F .rrgrfff .cfcffF.".split()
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
SWIRL = ".ssssss. s....... s.ssss.s s.s..s.s s.s....s ..sssss.".split()
LOCKS = {
    False: ".iiii. .i..i. gggggg ggkkgg gggkgg gggggg".split(),
    True: "....ii ...i.. GGGGGG GGkkGG GGGkGG GGGGGG".split(),
}

GEMS = {"basic": "◆", "jump": "▲", "anti": "○"}
CAT_IN_TEXT = " /\\_/\\ ", "( o.o )", " > ^ < "
JEWELS_IN_TEXT = {
    "basic": (" /\\ ", "<**>", " \\/ "),
    "jump": ("", " /\\ ", "/^^\\"),
    "anti": (".--.", "(oo)", "'--'"),
}
SPARKLE = "..w..... ......w. w....... .....w.. ..w....w ........".split()
DOOR = "..dddd.. .dDddDd. .dDddDd. .dDdgDd. .dDddDd. .dDddDd.".split()
