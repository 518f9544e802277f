"""The arcade's own pixel art, as SVG."""

from collections import defaultdict
from itertools import groupby

from tui.kit.look.depth import Look
from tui.kit.look.lettering import arcade_logo, lettering
from tui.kit.look.picture import Picture

POSTER_CELLS = 64, 12
LOGO_ROWS = 4


def logo(text: str) -> bytes:
    picture = arcade_logo(text)(Look(), len(lettering(text)[0]) + 2, LOGO_ROWS)
    return _svg(picture, clear=picture.palette["night"])


def poster(game_id: str) -> bytes:
    from tui.games.registry import ui_of  # The server has no other use for the screens.

    return _svg(ui_of(game_id).poster(Look(), *POSTER_CELLS))


def _svg(picture: Picture, clear: int | None = None) -> bytes:
    runs: defaultdict[int, str] = defaultdict(str)
    for y, row in enumerate(picture.pixels):
        x = 0
        for ink, run in groupby(row):
            length = len(list(run))
            runs[picture.palette.colors[ink]] += f"M{x} {y}h{length}v1H{x}z"
            x += length
    paths = "".join(
        f'<path fill="#{rgb:06x}" d="{it}"/>' for rgb, it in runs.items() if rgb != clear
    )
    box = f'viewBox="0 0 {picture.width} {picture.height}" shape-rendering="crispEdges"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{paths}</svg>'.encode()
