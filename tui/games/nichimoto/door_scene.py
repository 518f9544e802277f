"""Drawing the End of Level game."""

import numpy as np

from games.nichimoto import numbers
from games.nichimoto.state import Door
from tui.games.nichimoto.figures import LEGEND, LOCKS
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.layout import DOOR_COLUMNS, Layout
from tui.games.nichimoto.slips import Slip, drawing_on_slip, slip_cells
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import Sprite, show_pixels
from tui.kit.look.clusters import shortened
from tui.kit.look.depth import Look
from tui.kit.look.picture import enlarged


def draw_door(
    frame: Frame, layout: Layout, door: Door, locks: int, cursor: int, look: Look
) -> None:
    leaf, grid = layout.door(len(door.cells))
    if leaf.width:
        _draw_leaf(frame.window(*leaf), door, locks, look)
    # All are drawn or none, or the eye would skip those left small.
    size = grid.region_of((0, 0)).size
    as_text = not all(drawing_on_slip(card.symbol, *size, look) for card in door.cells)
    for cell, card in enumerate(door.cells):
        paper, sign = "muted" if door.blocked else "paper", ""
        if cell in door.chosen or (door.matches(cell) and not door.bar.left):
            paper, sign = ("right", "✓") if door.matches(cell) else ("wrong", "×")
        elif cell == cursor and not door.blocked:
            paper = "gold"
        under = f"{sign} {card.reading}" if sign == "×" else sign
        left, top, width, height = grid.region_of((cell % DOOR_COLUMNS, cell // DOOR_COLUMNS))
        slip = Slip(card.symbol, paper, under, "▸▸" if cell == cursor else "", as_text=as_text)
        frame.paste(slip_cells(slip, width, height, look), left, top)
    words, ink = f"Choose the {numbers.COPIES} that read “{door.item.reading}”", "paper"
    if door.blocked:
        words, ink = "The lock has jammed for a moment" + "." * (door.blocked // 15), "alarm"
    frame.centred(
        layout.answers.bottom - 1, shortened(words, frame.width), inks(look)[ink], verbatim=True
    )


def _draw_leaf(frame: Frame, door: Door, locks: int, look: Look) -> None:
    palette, width, height = inks(look), frame.width - 1, frame.height * 2
    y, x = np.indices((height, width))
    arch = np.hypot(x - (width - 1) / 2, np.minimum(y - width / 2, 0)) < width / 2 - 0.5
    planks = np.where(x % 4 == 0, palette.numbers["wood-0"], palette.numbers["wood-1"])
    pixels = np.where(arch, planks, palette.numbers["night"]).astype(np.uint8)
    scale, pitch = max(frame.height // 18, 1), (frame.height - 3) // 3
    rows = [(frame.height + 2 - locks * pitch) // 2 + lock * pitch for lock in range(locks)]
    for lock, row in enumerate(rows):
        sprite = Sprite(enlarged(LOCKS[lock < door.opened], scale), LEGEND, palette)
        sprite.stamp(pixels, (width - sprite.width) // 2, row * 2)
    leaf = frame.window(0, 0, width, frame.height)
    show_pixels(leaf, pixels, palette)
    solved = sum(map(door.matches, door.chosen)) == numbers.COPIES
    for lock, row in enumerate(rows):
        if lock < door.opened:
            leaf.centred(row + 3 * scale, " ✓ open ", palette["print"], palette["right"])
        elif lock == door.opened and not solved:
            plate = shortened(door.item.reading, width - 4).center(8)
            leaf.centred(
                row + 3 * scale, f" {plate} ", palette["print"], palette["paper"], verbatim=True
            )
