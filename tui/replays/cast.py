"""A recording as asciicast v2: a header, then what a terminal is sent and when."""

import json
from collections.abc import Callable, Iterator

from textual.geometry import Offset

from games import game_info
from games.engine.game import TICKS_PER_SECOND
from maps.grid import Point
from tui.canvas.frame import Frame
from tui.canvas.painting import changes
from tui.look.chrome import chrome
from tui.replays.projector import Projector

TICKS_A_FRAME = 2
HIDE_CURSOR_AND_CLEAR, SHOW_CURSOR = "\x1b[?25l\x1b[2J", "\x1b[?25h"


def draw_page(frame: Frame, projector: Projector) -> None:
    """The viewer's picture, over a line that says what it is of."""
    setup, colors = projector.playback.setup, chrome(projector.visit.look)
    projector.draw(frame.window(0, 0, frame.width, frame.height - 1))
    line = frame.window(0, frame.height - 1, frame.width, 1)
    line.fill(colors["card"])
    x = line.text(1, 0, "◆ Glyphcade", colors["gold"])
    line.text(x, 0, f" › {game_info(setup.game).title} · {setup.date}", colors["muted"])


def cast_lines(
    projector: Projector, size: Point, on_progress: Callable[[int], object]
) -> Iterator[str]:
    look, title = projector.visit.look, game_info(projector.playback.setup.game).title
    header = {"version": 2, "width": size[0], "height": size[1], "title": title}
    yield json.dumps(header | {"env": {"TERM": "xterm-256color"}})
    yield _output(0, HIDE_CURSOR_AND_CLEAR)
    shown, frame = (Frame.blank(*size, look.ascii) for _ in range(2))
    shown.cells[:], ticks, is_last = -1, 0, False
    while not is_last:
        is_last = not projector.is_playing
        if is_last:
            projector.seek(projector.playback.length)
        draw_page(frame, projector)
        if codes := changes(shown, frame, Offset(), look.depth, frame.mend_wide_glyphs()):
            yield _output(ticks, codes)
        shown, frame, ticks = frame, shown, ticks + TICKS_A_FRAME
        for _ in range(TICKS_A_FRAME):
            projector.tick()
        on_progress(projector.playback.position)
    yield _output(ticks + TICKS_PER_SECOND, SHOW_CURSOR)


def _output(ticks: int, codes: str) -> str:
    return json.dumps([round(ticks / TICKS_PER_SECOND, 3), "o", codes], ensure_ascii=False)
