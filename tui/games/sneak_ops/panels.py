"""What the panels beside the level say."""

import datetime
import textwrap
from typing import NamedTuple

from rich.cells import cell_len

from games.engine.game import TICKS_PER_SECOND, clock_words
from games.sneak_ops import numbers
from games.sneak_ops.career import BRONZE_CHECKPOINT, SILVER_CHECKPOINT
from games.sneak_ops.level import Level
from games.sneak_ops.mission import Mission
from tui.games.sneak_ops.month import BADGES, WEEKDAYS, Days, weeks_of
from tui.games.sneak_ops.people import gauge
from tui.kit.canvas.panels import Line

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


class Figures(NamedTuple):
    """The mission's figures, rounded as they are shown so that equal figures look the same."""

    taken: int
    disks: int
    in_hand: int
    bar: int
    """How many cells a gauge has."""
    alert: int
    oxygen: int
    is_short_of_air: bool
    seconds: int
    pace: str
    deaths: int
    alerts: int

    @classmethod
    def of(cls, mission: Mission, width: int) -> "Figures":
        (state, level), bar = mission, width - 15
        oxygen = state.player.oxygen
        return cls(
            taken=len(state.taken),
            disks=level.disk_count,
            in_hand=state.disks,
            bar=bar,
            alert=-(-state.alert * bar // state.numbers.alert_mode_time),
            oxygen=-(-oxygen * bar // numbers.PLAYER_O2_MAX_CHARGE),
            is_short_of_air=oxygen < numbers.PLAYER_O2_ALERT,
            seconds=state.ticks // TICKS_PER_SECOND,
            pace=state.pace,
            deaths=state.deaths,
            alerts=state.alerts,
        )

    def lines(self) -> tuple[Line, ...]:
        alert, oxygen = (gauge(cells, self.bar, self.bar) for cells in (self.alert, self.oxygen))
        clock = clock_words(self.seconds * TICKS_PER_SECOND)
        pace = " by turns" if self.pace == "turns" else ""
        rows: dict[str, Line] = {
            "Disks": ((f"▣ {self.taken}/{self.disks}", "gold"),),
            "In hand": ((str(self.in_hand), "paper"),),
            "Alert": ((f"{alert} ALERT", "alarm"),)
            if self.alert
            else ((alert, "rule"), (" calm", "muted")),
            "Oxygen": ((f"{oxygen} LOW", "alarm") if self.is_short_of_air else (oxygen, "mint"),),
            "Time": ((clock, "paper"), (pace, "muted")),
            "Deaths": (
                (f"{self.deaths:<4}", "paper"),
                ("Seen ", "muted"),
                (str(self.alerts), "paper"),
            ),
        }
        return tuple(((f"{label:8}", "muted"), *line) for label, line in rows.items())


def route_lines(
    level: Level, here: int, saved: int | None, has_badges: bool, width: int, height: int
) -> tuple[Line, ...]:
    """List the chunks around this one, the extraction at the top."""
    last = len(level.chunks) - 1
    top = min(max(here + (height - 1) * 2 // 3, height - 1), last)
    lines = []
    for index in range(top, max(top - height, -1), -1):
        chunk, number = level.chunks[index], level.checkpoints.get(index)
        mark, name, note, ink = " ", chunk.name, "", "paper" if index > here else "muted"
        if number:
            mark, name = "●" if number == saved else "○", f"Checkpoint {number}"
            badge = BADGE_CHECKPOINTS.get(number, "") if has_badges else ""
            note = "saved" if number == saved else badge
            ink = "mint" if number == saved else ink
        elif chunk.kind == "extraction":
            mark = "▲"
        elif chunk.mechanic != "basic":
            note = chunk.mechanic
        if index == here:
            mark, ink = "▸", "gold"
        label = f"{mark} {name}"
        room = width - cell_len(label)
        lines.append(((label, ink), (note.rjust(room) if len(note) < room else "", "muted")))
    if top < last:
        lines[0] = (("▲ Extraction", "paper"), (f"{last - here} rooms".rjust(width - 12), "muted"))
    return tuple(lines)


def wrapped(text: str, width: int, ink: str = "paper") -> tuple[Line, ...]:
    return tuple(((line, ink),) for line in textwrap.wrap(text, width))
