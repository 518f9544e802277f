"""A recording as asciicast v2: a header, then what a terminal is sent and when."""

import json
from collections.abc import Callable, Iterator

from textual.geometry import Offset

from games import game_info
from games.engine.game import TICKS_PER_SECOND
from maps.grid import Point
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.painting import changes
from tui.kit.look.chrome import chrome
from tui.screens.replays.player import ReplayPlayer

TICKS_A_FRAME = 2
HIDE_CURSOR_AND_CLEAR, SHOW_CURSOR = "\x1b[?25l\x1b[2J", "\x1b[?25h"


def draw_page(frame: Frame, replay: ReplayPlayer) -> None:
    """Draw the viewer's picture, over a line that says what it is of."""
    setup, colors = replay.playback.setup, chrome(replay.context.look)
    replay.draw(frame.window(0, 0, frame.width, frame.height - 1))
    line = frame.window(0, frame.height - 1, frame.width, 1)
    line.fill(colors["card"])
    x = line.text(1, 0, "◆ Glyphcade", colors["gold"])
    line.text(x, 0, f" › {game_info(setup.game).title} · {setup.date}", colors["muted"])


def cast_lines(
    replay: ReplayPlayer, size: Point, on_progress: Callable[[int], object]
) -> Iterator[str]:
    look, title = replay.context.look, game_info(replay.playback.setup.game).title
    header = {"version": 2, "width": size[0], "height": size[1], "title": title}
    yield json.dumps(header | {"env": {"TERM": "xterm-256color"}})
    yield _output(0, HIDE_CURSOR_AND_CLEAR)
    shown, frame = (Frame.blank(*size, look.ascii) for _ in range(2))
    shown.cells[:], ticks, is_last = -1, 0, False
    while not is_last:
        is_last = not replay.is_playing
        if is_last:
            replay.seek(replay.playback.length)
        draw_page(frame, replay)
        if codes := changes(shown, frame, Offset(), look.depth, frame.mend_wide_glyphs()):
            yield _output(ticks, codes)
        shown, frame, ticks = frame, shown, ticks + TICKS_A_FRAME
        for _ in range(TICKS_A_FRAME):
            replay.tick()
        on_progress(replay.playback.position)
    # A newline would scroll a screen of just this size. There the cursor takes the caption's line.
    below_picture = f"\x1b[0m\x1b[{size[1] + 1};1H\x1b[K"
    yield _output(ticks + TICKS_PER_SECOND, below_picture + SHOW_CURSOR)


def _output(ticks: int, codes: str) -> str:
    return json.dumps([round(ticks / TICKS_PER_SECOND, 3), "o", codes], ensure_ascii=False)
