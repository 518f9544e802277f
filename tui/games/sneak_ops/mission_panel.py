"""The Mission panel: disks, the alert, air, the clock and the room's par."""

from typing import NamedTuple

from games.engine.game import TICKS_PER_SECOND, clock_words
from games.sneak_ops import numbers
from games.sneak_ops.marks import par_of
from games.sneak_ops.mission import Mission
from tui.games.sneak_ops.layout import MISSION_ROWS
from tui.games.sneak_ops.people import gauge
from tui.games.sneak_ops.things import CARD
from tui.games.sneak_ops.twists import TWIST_WORDS
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import Line, draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

LABEL_COLUMNS = 8
SHORT_GAUGE_CELLS = 4


class Figures(NamedTuple):
    """The mission's figures, rounded as they are shown so that equal figures look the same."""

    disks: str
    in_hand: int
    has_card: bool
    left_here: int
    gauge_cells: int
    alert: int
    oxygen: int
    is_short_of_air: bool
    seconds: int
    par: tuple[int, int] | None
    """The seconds spent in this room, and its par."""
    deaths: int
    alerts: int


class MissionPanel:
    def __init__(self, frame: Frame, look: Look) -> None:
        self._frame, self._look = frame, look
        self._is_short = frame.height < MISSION_ROWS
        self._cells = SHORT_GAUGE_CELLS if self._is_short else frame.width - 4 - LABEL_COLUMNS
        self._shown: Figures | None = None

    def draw(self, mission: Mission) -> None:
        if (figures := _figures_of(mission, self._cells)) != self._shown:
            self._shown = figures
            has_par = not mission.state.blueprint.is_players_own
            lines = (_short_lines if self._is_short else _lines)(figures, has_par)
            usual = "Mission: turns" if mission.state.pace == "turns" else "Mission"
            title, edge = ("ALERT", "alarm") if figures.alert else (usual, "rule")
            draw_panel(self._frame, title, lines, self._look, edge)
            if twist := mission.level.plan.twist:
                name = f" {TWIST_WORDS[twist][0]} "
                self._frame.text(1, self._frame.height - 1, name, chrome(self._look)["sky"])


def _left_in_safe_room(mission: Mission) -> int:
    state, level = mission
    here = level.index_at(state.player.at[1])
    return level.chunks[here].disk_count - sum(level.index_at(y) == here for _, y in state.taken)


def _figures_of(mission: Mission, cells: int) -> Figures:
    state, level = mission
    oxygen, crossing = state.player.oxygen, state.crossings.get(state.visiting)
    par = crossing and par_of(level.chunks[state.visiting])
    total = "" if state.blueprint.is_endless else f"/{level.disk_count}"
    return Figures(
        f"{state.disks_taken}{total}",
        state.disks,
        mission.has_card,
        crossing.disks_left if crossing else _left_in_safe_room(mission),
        cells,
        -(-state.alert * cells // state.numbers.alert_mode_time),
        -(-oxygen * cells // numbers.PLAYER_O2_MAX_CHARGE),
        oxygen < numbers.PLAYER_O2_ALERT,
        state.ticks // TICKS_PER_SECOND,
        (-(-crossing.ticks // TICKS_PER_SECOND), par // TICKS_PER_SECOND)
        if crossing and par
        else None,
        state.deaths,
        state.alerts,
    )


def _lines(figures: Figures, has_par: bool) -> tuple[Line, ...]:
    rows: dict[str, Line] = {
        "Disks": ((figures.disks, "gold"),),
        "In hand": ((str(figures.in_hand), "paper"), (" card" if figures.has_card else "", "mint")),
        "In room": ((f"{figures.left_here} left", "sky" if figures.left_here else "rule"),),
        "Alert": _alert(figures),
        "Oxygen": _oxygen(figures),
        "Time": _clock(figures),
    }
    if has_par:
        rows["Par"] = _par(figures)
    labelled = (((label.ljust(LABEL_COLUMNS), "muted"), *line) for label, line in rows.items())
    deaths = "Deaths " if figures.alerts < 10 and figures.deaths < 100 else "Died "  # To fit.
    tallies = (deaths, "muted"), (f"{figures.deaths:<2}", "paper"), (" Seen ", "muted")
    return *labelled, (*tallies, (str(figures.alerts), "paper"))


def _short_lines(figures: Figures, has_par: bool) -> tuple[Line, ...]:
    return (
        (
            (f"▣ {figures.disks}", "gold"),
            (f" {figures.left_here} here", "sky" if figures.left_here else "rule"),
            (f" {CARD.glyphs[0]}" if figures.has_card else "", "mint"),
        ),
        (("Alert ", "muted"), *_alert(figures), (" Air ", "muted"), *_oxygen(figures)),
        (*_clock(figures), ("  Par ", "muted"), *_par(figures)) if has_par else _clock(figures),
    )


def _alert(figures: Figures) -> Line:
    cells = figures.gauge_cells
    return ((gauge(figures.alert, cells, cells), "alarm" if figures.alert else "rule"),)


def _oxygen(figures: Figures) -> Line:
    cells = figures.gauge_cells
    return ((gauge(figures.oxygen, cells, cells), "alarm" if figures.is_short_of_air else "mint"),)


def _clock(figures: Figures) -> Line:
    return ((clock_words(figures.seconds * TICKS_PER_SECOND), "paper"),)


def _par(figures: Figures) -> Line:
    if figures.par is None:
        return (("none", "rule"),)
    spent, par = figures.par
    return (str(spent), "paper" if spent <= par else "alarm"), (f"/{par} s", "muted")
