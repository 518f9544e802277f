"""The key to the level's tiles, for terminals with room for one."""

from functools import lru_cache

from chunks.chunk import WIDTH
from tui.canvas.frame import Frame
from tui.canvas.panels import draw_panel
from tui.look.chrome import chrome
from tui.look.depth import Look
from tui.sneak_ops import things
from tui.sneak_ops.inks import inks
from tui.sneak_ops.sheets import new_sheet

COLUMN_WIDTH = 16
ENTRIES = {
    "Guard": things.guard(8, immune=False, stride=0),
    "Immune": things.guard(8, immune=True, stride=0),
    "Camera": things.camera(6),
    "Disk": things.DISK,
    "Door": things.DOOR,
    "Locked": things.LOCKED_DOOR,
    "One way": things.UP_DOOR,
    "Noisy": things.NOISY,
    "Laser": things.RED_BEAM,
    "Fence": things.FENCE,
    "Switch": things.SWITCH,
    "Power door": things.POWER_DOOR,
    "Pink laser": things.PINK_BEAM,
    "Vent": things.VENTS["W"],
}


@lru_cache(maxsize=1)
def key_panel(width: int, height: int, zoom: int, look: Look) -> Frame:
    """As many entries as fit, drawn as the level draws them."""
    panel, zoom = Frame.blank(width, height, look.ascii), min(zoom, 4)
    draw_panel(panel, "Key", (), look)
    rows, columns = zoom // 2, max((width - 4) // COLUMN_WIDTH, 1)
    fitting = columns * ((height - 2) // (rows + 1))
    for number, (name, thing) in enumerate(list(ENTRIES.items())[:fitting]):
        sheet, strip = new_sheet(inks(look), zoom, 1), Frame.blank(WIDTH * zoom, rows)
        sheet.put(thing, 0, 0)
        sheet.show(strip, 0)
        x, y = 2 + number % columns * ((width - 4) // columns), 2 + number // columns * (rows + 1)
        panel.cells[:, y : y + rows, x : x + zoom] = strip.cells[:, :, :zoom]
        panel.text(x + zoom + 1, y, name, chrome(look)["muted"])
    return panel
