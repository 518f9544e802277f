"""Nim as the arcade sees it."""

from games.nim import SPEC

from tui.kit.look.chrome import chrome
from tui.kit.look.lettering import arcade_logo
from tui.kit.look.picture import painter_of
from tui.kit.widgets.footer import Hint
from tui.screens.game_ui import LAST_KEYS, GameUi, Lesson

MATCHES = painter_of(["r.r.", "g.g.", "g.g.", "g.g."], {"r": "alarm", "g": "gold"}, chrome)
UI = GameUi(
    SPEC,
    tagline="Take the last match.",
    logo=arcade_logo("Nim"),
    poster=arcade_logo("1 2 3"),
    lessons=[Lesson(MATCHES, "Take", "one to three matches. Whoever takes the last wins.")],
    key_help=[Hint("left down right", "Take 1, 2, 3"), *LAST_KEYS],
    credit="After Nim, which Charles L. Bouton named and solved in 1901.",
    play="tui.games.nim.play:Play",
    renderer="tui.games.nim.play:NimRenderer",
)
