"""A still picture of one whole room, as large as fits."""

from chunks.chunk import WIDTH, Chunk
from chunks.generator import Plan
from games.sneak_ops import INFO
from games.sneak_ops.level import Level
from games.sneak_ops.mission import Mission
from games.sneak_ops.state import NOWHERE, Blueprint, Player, State
from tui.games.sneak_ops.inks import inks
from tui.games.sneak_ops.scene import Scene, draw_watchers, rooms_in
from tui.kit.canvas.camera import OVERVIEW, ZOOMS
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look


def draw_room(frame: Frame, chunk: Chunk, look: Look, theme: str) -> None:
    """Fill a frame of at least 11 columns with a room as it is when it wakes."""
    state = State(Blueprint("chunk"), "real", False, Player(NOWHERE, NOWHERE))
    draw_preview(frame, Mission(state, Level(Plan([chunk], theme), INFO.rules_version)), look)


def draw_preview(frame: Frame, mission: Mission, look: Look) -> None:
    """Likewise, for a level that is one room."""
    level = mission.level
    fitting = (
        it for it in ZOOMS if it * WIDTH <= frame.width and it * level.height <= 2 * frame.height
    )
    zoom, rows = max(fitting, default=OVERVIEW), range(level.height)
    palette = inks(look, level.plan.theme)
    rooms = rooms_in(mission, rows)
    sheet = Scene(look, zoom).ground(mission, rooms, rows)
    draw_watchers(sheet, mission, rooms, rows, gliding=False)
    width, height = zoom * WIDTH, min((zoom * level.height + 1) // 2, frame.height)
    frame.fill(palette["night"])
    left, top = (frame.width - width) // 2, (frame.height - height) // 2
    sheet.show(frame.window(left, top, width, height), palette)
