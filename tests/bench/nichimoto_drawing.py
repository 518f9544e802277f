"""What Nichimoto's large symbols cost, and whether its cards and chart come to rest."""

import time

from saves.profile import open_local_profile
from tests.bench.nichimoto import unhinted
from tests.bench.report import Row, ratio
from tests.support.terminal import GLYPHCADE, Terminal
from tui.games.registry import ui_of
from tui.kit.canvas.frame import Frame
from tui.screens.context import PlayerContext

SIZE, FRAMES, FRAMES_A_STEP = (140, 43), 600, 45
STILL_SECONDS = 3
RUNES = [{"symbol": it, "reading": f"r{at}"} for at, it in enumerate("ᚠᚢᚦᚨᚱᚲᚷᚹᚺᚾ")]


def frame_cost(**options):
    run, frame = unhinted(1, 9, 1, "practice", **options), Frame.blank(*SIZE)
    context = PlayerContext(open_local_profile(None), {"COLORTERM": "truecolor"})
    renderer, spent = ui_of("nichimoto").new_renderer(context, run), 0
    for tick in range(FRAMES):
        if tick % FRAMES_A_STEP == 0 and (offers := run.state.room.offers):
            for letter in offers[tick % len(offers)].card.reading:
                run.act(f"type {letter}")
        began = time.process_time()
        renderer.draw(frame)
        spent += time.process_time() - began
    return 1000 * spent / FRAMES


def drawing(_):
    first, _ = frame_cost(), frame_cost(deck=RUNES)
    again, glyphs = frame_cost(), frame_cost(deck=RUNES)
    yield ratio(
        "A room's frame with large symbols, beside one with glyphs", again, glyphs, "ms", 1.5
    )
    yield ratio("The same while each is drawn for the first time", first, glyphs, "ms", 4)
    with Terminal([*GLYPHCADE, "play", "nichimoto"]) as terminal:
        terminal.expect("Progress")
        terminal.choose("Progress")
        terminal.expect("Notes")
        yield stillness("Progress", terminal)
        terminal.send("\r")
        terminal.expect("Write it again")
        yield stillness("A card, once its strokes are written", terminal)


def stillness(name, terminal):
    terminal.read_until_quiet()
    written = terminal.read_for(STILL_SECONDS)
    return Row(f"{name}, for {STILL_SECONDS} s", f"{written} bytes", "", "", "0 bytes", not written)
