"""The Collar and the Time Bar."""

from games.nichimoto import numbers
from games.nichimoto.state import Bar, Level, Room
from tui.games.nichimoto.figures import GEMS
from tui.games.nichimoto.inks import inks
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look

LABEL_COLUMNS = 8
PARTIAL_BLOCKS = " ▏▎▍▌▋▊▉"


def draw_bars(frame: Frame, level: Level, look: Look) -> None:
    palette = inks(look)
    if level.door:
        frame.text(1, 0, "The door", palette["paper"])
        _draw_time(frame, level.door.bar, look)
    elif level.room:
        _draw_collar(frame, level.room, look)
        _draw_time(frame, level.room.bar, look)
    words = f"{level.difficulty.title()} · {place_words(level)}"
    frame.text(frame.width - len(words) - 1, 0, words, palette["paper"])


def place_words(level: Level) -> str:
    if level.mode == "placement":
        return f"Placement · Level {level.number + min(level.stop, level.rooms - 1)}"
    if level.mode != "level":
        return f"{level.mode.title()} · {len(level.owed) or 'none'} left"
    place = f"Room {level.stop + 1} of {level.rooms}"
    if level.door:
        locks = numbers.locks(level.number)
        place = f"Lock {min(level.door.opened + 1, locks)} of {locks}"
    elif level.room and level.room.queue is not None:
        place = "Recap"
    return f"Level {level.number} · {place}"


def _draw_collar(frame: Frame, room: Room, look: Look) -> None:
    palette = inks(look)
    strap, clasp = palette["collar"], palette["gold"]
    frame.text(1, 0, "Collar", palette["muted"])
    x = frame.text(LABEL_COLUMNS, 0, "◖", clasp)
    for jewel in [*room.collar, *[None] * (room.needed - len(room.collar))]:
        x = frame.text(x, 0, "━", strap)
        x = frame.text(x, 0, GEMS[jewel] if jewel else "·", palette[jewel or "rule"])
    x = frame.text(frame.text(x, 0, "━", strap), 0, "◗", clasp)
    anti = room.collar.count("anti")
    frame.text(x + 1, 0, f"{max(anti, len(room.collar) - anti)} of {room.needed}", palette["muted"])


def _draw_time(frame: Frame, bar: Bar, look: Look) -> None:
    palette, width = inks(look), frame.width - LABEL_COLUMNS - 1
    whole, eighths = divmod(-(-bar.left * width * 8 // bar.full), 8)
    share = bar.left / bar.full
    ink = palette["mint" if share > 0.5 else "gold" if share > 0.2 else "alarm"]
    frame.text(1, 1, "Time", palette["muted"])
    if not bar.rate:
        frame.text(LABEL_COLUMNS, 1, "Take as long as you like.", palette["mint"])
        return
    frame.text(LABEL_COLUMNS, 1, "·" * width, palette["rule"])
    partial = "" if look.plain or not eighths else PARTIAL_BLOCKS[eighths]
    frame.text(LABEL_COLUMNS, 1, ("=" if look.ascii else "█") * whole + partial, ink)
