"""The ending: the infection takes the body, organ by organ, and the pulse goes flat."""

from textwrap import wrap

from games.engine.game import TICKS_PER_SECOND
from games.parasites.infection.state import View
from tui.games.parasites.infection import body_map
from tui.kit.canvas.frame import Frame
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

BEGINS = TICKS_PER_SECOND * 3 // 2
"""The ticks for which the bursting core is shown first."""
TICKS_AN_ORGAN, TICKS_A_LINE = 12, 30
TRACES = (
    "   ╭╮        ╭╮           ╭╮",
    "───╯│╭───────╯│╭──────────╯╰──────",
    "    ╰╯        ╰╯",
)
LINES = (
    "The heart stumbles, and stops.",
    "The fever breaks. Nothing hunts you now.",
    "Somewhere near, another host draws breath.",
)


def draw_finale(frame: Frame, view: View, look: Look) -> None:
    colors, age, half = chrome(look), view.waited - BEGINS, frame.width // 2
    frame.fill(colors["night"])
    order = tuple(dict.fromkeys((*view.journey.organs, *body_map.ORGANS)))
    taken = order[: 1 + age // TICKS_AN_ORGAN]
    body_map.draw_body(frame.window(0, 0, half, frame.height), look, taken, None)
    words = frame.window(half + 1, frame.height // 2 - 7, half - 2, 14)
    drawn = words.width if look.reduced_motion else age * words.width // (3 * TICKS_A_LINE)
    for y, trace in enumerate(TRACES):
        whole = trace.ljust(words.width, "─" if y == 1 else " ")
        words.text(0, y, whole[:drawn], colors["alarm"])
    y = len(TRACES) + 2
    for sentence in LINES[: age // TICKS_A_LINE]:
        for line in (*wrap(sentence, words.width), ""):
            words.text(0, y, line, colors["paper"])
            y += 1
