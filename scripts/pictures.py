"""`python -m scripts.pictures` draws the manual's pictures from the stored recordings."""

from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape

from saves.profile import open_local_profile
from saves.recordings import read_recording
from tui.games.registry import ui_of
from tui.kit.canvas.frame import SECOND_HALF, Frame
from tui.screens.context import PlayerContext
from tui.screens.replays.player import ReplayPlayer

ROOT = Path(__file__).parents[1]
PICTURES = ROOT / "docs" / "pictures"
MOMENTS = {
    "sneak-ops": 0.56,
    "parasites": 0.6,
    "parasites-infection": 0.64097,
    "once-a-pawn": 0.87,
    "espionage": 0.14,
    "nichimoto": 0.82,
}
"""How far into each recording."""
COLUMNS, ROWS = 80, 22
WIDE, TALL = 10, 20
FONT = 'font-family="\'DejaVu Sans Mono\', Menlo, Consolas, monospace" font-size="16.5"'


def replay_at(name: str, moment: float) -> ReplayPlayer:
    playback = read_recording(ROOT / "tests" / "replays" / f"{name}.jsonl").playback()
    replay = ReplayPlayer(
        ui_of(playback.setup.game),
        PlayerContext(open_local_profile(None), {"COLORTERM": "truecolor"}),
        playback,
    )
    replay.seek(round(moment * playback.length))
    return replay


def svg_of(frame: Frame) -> str:
    """Blocks become rectangles and each glyph is placed alone, so no font can bend the grid."""
    shapes, texts = [], []
    for y, (codes, inks, papers) in enumerate(zip(*frame.cells.tolist(), strict=True)):
        glyphs = (frame.spell(code) or " " for code in codes)
        cells = list(zip(glyphs, inks, papers, strict=True))
        for half, inked in enumerate(("▀█", "▄█")):
            x = 0
            for colour, run in groupby(
                ink if glyph in inked else paper for glyph, ink, paper in cells
            ):
                width = len(list(run)) * WIDE
                top = y * TALL + half * TALL // 2
                place = f'x="{x}" y="{top}" width="{width}" height="{TALL // 2}"'
                shapes.append(f'<rect {place} fill="#{colour:06x}"/>')
                x += width
        for x, (glyph, ink, paper) in enumerate(cells):
            if glyph not in f" ▀▄█{chr(SECOND_HALF)}" and ink != paper:
                place = f'x="{x * WIDE}" y="{y * TALL + 15}"'
                texts.append(f'<text {place} fill="#{ink:06x}">{escape(glyph)}</text>')
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {COLUMNS * WIDE} {ROWS * TALL}"'
    )
    return f'{opening} {FONT} shape-rendering="crispEdges">{"".join(shapes + texts)}</svg>\n'


if __name__ == "__main__":
    for name, moment in MOMENTS.items():
        replay_at(name, moment).renderer.draw(frame := Frame.blank(COLUMNS, ROWS))
        (PICTURES / f"{name}.svg").write_text(svg_of(frame), encoding="utf-8")
