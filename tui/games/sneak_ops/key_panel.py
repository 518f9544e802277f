"""The key to the level's tiles."""

from collections.abc import Callable
from functools import lru_cache

from chunks import chunk as marks
from chunks.chunk import WIDTH, Chunk
from tui.games.sneak_ops import things
from tui.games.sneak_ops.inks import inks
from tui.games.sneak_ops.sheets import new_sheet
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

COLUMN_WIDTH = 8
"""The width of a column, besides its tile."""
ENTRIES: dict[str, tuple[things.Thing, Callable[[Chunk], object]]] = {
    "Guard": (things.guard(8, False, 0), lambda it: any(not at.immune for at in it.patrols)),
    "Immune": (things.guard(8, True, 0), lambda it: any(at.immune for at in it.patrols)),
    "Camera": (things.camera(6), lambda it: it.cameras),
    "Laser": (things.RED_BEAM, lambda it: any(at.off for at in it.lasers)),
    "Fence": (things.FENCE, lambda it: any(at.is_fence for at in it.lasers)),
    "Switch": (things.SWITCH, lambda it: it.switches),
    "Gate": (things.POWER_DOOR, lambda it: it.find(marks.POWER_DOORS)),
    "Beam": (things.PINK_BEAM, lambda it: it.find(marks.PINK_BEAM)),
    "Vent": (things.VENTS["W"], lambda it: it.find(marks.VENTS)),
    "Noisy": (things.NOISY, lambda it: it.find(marks.NOISY)),
    "One way": (things.UP_DOOR, lambda it: it.find(marks.UP_DOOR + marks.DOWN_DOOR)),
    "Locked": (things.LOCKED_DOOR, lambda it: it.find(marks.LOCKED_DOOR)),
    "Save": (things.CHECKPOINT, lambda it: it.find(marks.CHECKPOINT)),
    "Disk": (things.DISK, lambda it: it.disk_count),
    "Door": (things.DOOR, lambda it: it.find(marks.PLAIN_DOOR)),
}
"""The key's entries, each with a test of whether a chunk has one."""


@lru_cache(maxsize=1)
def key_panel(width: int, height: int, zoom: int, look: Look, chunk: Chunk) -> Frame:
    """Draw the key's tiles as the level does. If not all fit, those of this chunk come first."""
    panel, zoom = Frame.blank(width, height, look.ascii), min(zoom, 4)
    draw_panel(panel, "Key", (), look)
    rows, columns = zoom // 2, max((width - 4) // (COLUMN_WIDTH + zoom + 1), 1)
    gap = int(zoom > 2)
    fitting, names = columns * ((height - 2) // (rows + gap)), list(ENTRIES)
    if fitting < len(names):
        names.sort(key=lambda name: not ENTRIES[name][1](chunk))
    for number, name in enumerate(names[:fitting]):
        sheet, strip = new_sheet(inks(look), zoom, 1), Frame.blank(WIDTH * zoom, rows)
        sheet.put(ENTRIES[name][0], 0, 0)
        sheet.show(strip, 0)
        line, column = divmod(number, columns)
        x, y = 2 + column * ((width - 4) // columns), 1 + gap + line * (rows + gap)
        panel.paste(strip.cells[:, :, :zoom], x, y)
        panel.text(x + zoom + 1, y, name, chrome(look)["muted"])
    return panel
