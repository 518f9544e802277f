"""What the panels beside the level say."""

import datetime
import textwrap
from functools import lru_cache

from games.engine.game import clock_words
from games.sneak_ops import numbers
from games.sneak_ops.career import BRONZE_CHECKPOINT, SILVER_CHECKPOINT
from games.sneak_ops.level import Level
from games.sneak_ops.mission import Mission
from tui.canvas.panels import Line
from tui.sneak_ops.month import BADGES, WEEKDAYS, Days, weeks_of
from tui.sneak_ops.people import gauge

BADGE_CHECKPOINTS = {BRONZE_CHECKPOINT: "bronze", SILVER_CHECKPOINT: "silver"}


def calendar_lines(
    date: datetime.date, today: datetime.date, days: Days, width: int
) -> tuple[Line, ...]:
    gap = " " * max(width // len(WEEKDAYS) - 3, 0)
    lines: list[Line] = [tuple((f"{name} {gap}", "muted") for name in WEEKDAYS)]
    for week in weeks_of(date):
        line = []
        for day in week:
            badge, ink = BADGES[days[day].badge] if day and day in days else (" ", "muted")
            style = "night on gold" if day == date else "rule" if day and day > today else "paper"
            line += [(f"{day.day:2}" if day else "  ", style), (badge + gap, ink)]
        lines.append(tuple(line))
    return tuple(lines)


def mission_lines(mission: Mission, width: int) -> tuple[Line, ...]:
    state, level = mission
    bar, oxygen = width - 15, state.player.oxygen
    alert = (" ALERT", "alarm") if state.alert else (" calm", "muted")
    air = "alarm" if oxygen < numbers.PLAYER_O2_ALERT else "mint"
    taken = f"{len(state.taken)} / {level.disk_count}"
    return (
        (
            ("Disks   ", "muted"),
            (f"▣ {state.disks:<3}", "gold"),
            (f"{taken:>{width - 13}}", "paper"),
        ),
        (
            ("Alert   ", "muted"),
            (gauge(state.alert, numbers.ALERT_MODE_TIME, bar), "alarm" if state.alert else "rule"),
            alert,
        ),
        (
            ("Oxygen  ", "muted"),
            (gauge(oxygen, numbers.PLAYER_O2_MAX_CHARGE, bar), air),
            (" LOW" if air == "alarm" else "", air),
        ),
        (("Time    ", "muted"), (clock_words(state.ticks), "paper")),
        (("Alerts  ", "muted"), (str(state.alerts), "paper")),
        (("Deaths  ", "muted"), (str(state.deaths), "paper")),
        (("Pace    ", "muted"), ("turns" if state.pace == "turns" else "real time", "paper")),
        (("Base    ", "muted"), (level.plan.theme, "paper")),
    )


@lru_cache(maxsize=2)
def route_lines(
    level: Level, here: int, saved: int | None, reached: int | None, width: int, height: int
) -> tuple[Line, ...]:
    """The chunks around this one, the extraction at the top."""
    last = len(level.chunks) - 1
    top = min(max(here + (height - 1) * 2 // 3, height - 1), last)
    lines = []
    for index in range(top, max(top - height, -1), -1):
        chunk, number = level.chunks[index], level.checkpoints.get(index)
        mark, name, note, ink = " ", chunk.name, "", "paper" if index > here else "muted"
        if number:
            mark, name = "●" if reached and number >= reached else "○", f"Checkpoint {number}"
            note = "saved" if number == saved else BADGE_CHECKPOINTS.get(number, "")
            ink = "mint" if number == saved else ink
        elif chunk.kind == "extraction":
            mark = "▲"
        elif chunk.mechanic != "basic":
            note = chunk.mechanic
        if index == here:
            mark, ink = "▸", "gold"
        label = f"{mark} {name}"[:width]
        lines.append(
            (
                (label, ink),
                (note.rjust(width - len(label)) if len(label + note) < width else "", "muted"),
            )
        )
    if top < last:
        lines[0] = (("▲ Extraction", "paper"), (f"{last - here} to go".rjust(width - 12), "muted"))
    return tuple(lines)


@lru_cache(maxsize=4)
def wrapped(text: str, width: int, ink: str = "paper") -> tuple[Line, ...]:
    return tuple(((line, ink),) for line in textwrap.wrap(text, width))
