"""Pixel art for the larger pictures, in the legend of `things`."""

HELICOPTER = """
    ..........m..........
    M......cccccc........
    MM...cccccddwd.......
    .cccccccccdddd.......
    ......cccccccccc.....
    .......cccccccc......
    ......m.m...m........
    .....mmmmmmmmmm......
""".split()

ROTORS = "..MMMMMMMMMMMMMMMMM..", "......MMMMMMMMM......"
TOWER = """
    ..000..
    .00000.
    0000000
    .0.y.0.
    .0yyy0.
    0000000
    .0...0.
    .00.00.
    .0.0.0.
    .00.00.
    .0...0.
    .00.00.
    .0.0.0.
    .0...0.
""".split()

SNEAKER = """
    ..sss..
    .ttttt.
    t.ffkf.
    ..ffff.
    .ssss..
    sssssfd
    .sss..d
    .s.ss..
    ss..ss.
""".split()

SENTRY = """
    .ggg.
    ggggg
    .kff.
    .fff.
    mGGG.
    mGGGG
    .GGG.
    .g.g.
    gg.g.
""".split()

CRATE = """
    BBBBBBB
    BbBBBbB
    BBbBbBB
    BBBbBBB
    BBbBbBB
    BbBBBbB
    bbbbbbb
""".split()

PRIZE_BOX = """
    ...a....a...
    ..a.a..a.a..
    ...aaaaaa...
    vvvvvaavvvvv
    vvvvvaavvvvv
    .qqqqaaqqqq.
    .vvvvaavvvv.
    .vvvvaavvvv.
    .vvvvaavvvv.
    .vvvvaavvvv.
    .vvvvaavvvv.
    .qqqqaaqqqq.
""".split()

PADLOCK = """
    .aa.
    a..a
    aaaa
    akka
    aaaa
""".split()
