"""Nim as the arcade sees it."""

from games.nim import INFO

from tui.cabinet import LAST_KEYS, Cabinet, Lesson
from tui.look.chrome import chrome
from tui.look.lettering import arcade_logo
from tui.look.picture import painter_of
from tui.widgets.footer import Hint

MATCHES = painter_of(["r.r.", "g.g.", "g.g.", "g.g."], {"r": "alarm", "g": "gold"}, chrome)

CABINET = Cabinet(
    INFO,
    tagline="Take the last match.",
    logo=arcade_logo("Nim"),
    poster=arcade_logo("1 2 3"),
    lessons=[Lesson(MATCHES, "Take", "one to three matches. Whoever takes the last wins.")],
    controls=[Hint("left down right", "Take 1, 2, 3"), *LAST_KEYS],
    credit="After Nim, which Charles L. Bouton named and solved in 1901.",
)
