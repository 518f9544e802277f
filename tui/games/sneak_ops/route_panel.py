"""The Route panel: the checkpoints, the rooms with their marks, and the lead on the best run."""

from rich.cells import cell_len, set_cell_size

from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.career import BRONZE_CHECKPOINT, SILVER_CHECKPOINT
from games.sneak_ops.marks import Marks, marks_in_reach, marks_of_level, marks_won
from games.sneak_ops.mission import Mission
from tui.games.sneak_ops.marks import MARK_LOOKS, mark_pieces
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import Line, draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

BADGE_CHECKPOINTS = {BRONZE_CHECKPOINT: "bronze", SILVER_CHECKPOINT: "silver"}
SHORT_MARK_NAMES = {Marks.CLEAN: "clean", Marks.DISKS: "disks", Marks.PAR: "par"}


def draw_route(frame: Frame, mission: Mission, lead: int | None, look: Look) -> None:
    width, height = frame.width - 4, frame.height - 2
    heading = [line for line in (_progress(mission, width), _lead(lead)) if line][: height - 1]
    rooms = _indices(mission, height - len(heading))
    lines = *heading, *(_chunk_line(mission, index, width) for index in rooms)
    draw_panel(frame, "Route", lines, look)
    x, colors = 1, chrome(look)
    for mark in marks_of_level(mission):
        glyph, ink = MARK_LOOKS[mark]
        x = frame.text(x, height + 1, f" {glyph}", colors[ink])
        x = frame.text(x, height + 1, SHORT_MARK_NAMES[mark], colors["muted"])
    frame.text(x, height + 1, " ", colors["muted"])


def marks_so_far(mission: Mission) -> Marks | None:
    """Return the marks that the agent's room would earn if it were left now."""
    marks, crossing = marks_in_reach(mission), mission.state.crossings.get(mission.here)
    return marks & ~Marks.DISKS if marks and crossing and crossing.disks_left else marks


def _progress(mission: Mission, width: int) -> Line:
    """Show every checkpoint in a row: the saved one, those passed, and those to come."""
    state, level = mission
    if state.blueprint.is_endless:
        return (("Gauntlet, room ", "muted"), (str(state.rooms_cleared + 1), "paper"))
    if not level.checkpoints:
        return ()
    saved, here = state.save and state.save.checkpoint, mission.here
    dots = [
        ("●", "mint") if number == saved else ("•", "paper") if index <= here else ("○", "rule")
        for index, number in level.checkpoints.items()
    ]
    left = f"{sum(index > here for index in level.checkpoints)} left"
    room = width - len(dots) - 1
    return *dots, ("H", "muted"), (left.rjust(room) if len(left) < room else "", "muted")


def _lead(ticks: int | None) -> Line:
    if ticks is None:
        return ()
    if ticks == 0:
        return (("Level with the best", "muted"),)
    words, ink = ("ahead", "mint") if ticks > 0 else ("behind", "alarm")
    return ((f"{abs(ticks) / TICKS_PER_SECOND:.1f} s {words}", ink),)


def _indices(mission: Mission, count: int) -> range:
    """Pick the chunks round this one, from the top. The last room left stays in sight if it can."""
    last = len(mission.level.chunks) - 1
    if mission.state.blueprint.kind == "room":
        last -= 1  # Practice ends at the room's exit.
    behind = max((count - 1) // 2, min(count - 1, 1))
    top = min(max(mission.here - behind, 0) + count - 1, last)
    return range(top, max(top - count, -1), -1)


def _chunk_line(mission: Mission, index: int, width: int) -> Line:
    (state, level), here = mission, mission.here
    chunk, number = level.chunks[index], level.checkpoints.get(index)
    mark, name, note, ink = " ", chunk.name, "", "paper" if index > here else "muted"
    if number:
        is_saved = bool(state.save and state.save.checkpoint == number)
        mark, name = "●" if is_saved else "○", f"Checkpoint {number}"
        badge = BADGE_CHECKPOINTS.get(number, "") if state.blueprint.day else ""
        note, ink = ("saved", "mint") if is_saved else (badge, ink)
    elif chunk.kind == "extraction":
        mark = "H"
    elif chunk.mechanic != "basic":
        note = chunk.mechanic
    if index == here:
        mark, ink = "▸", "gold"
    label = f"{mark} {name}"
    won = marks_so_far(mission) if index == here else marks_won(mission, index)
    if won is not None:
        # Marks are won only on leaving, so until then they have no colour.
        pieces = mark_pieces(won, marks_of_level(mission))
        if index == here:
            pieces = [(glyph, "muted") for glyph, _ in pieces]
        return (_fitted(label, width - len(pieces) - 1) + " ", ink), *pieces
    room = width - cell_len(label)
    if len(note) < room:
        return (label, ink), (note.rjust(room), "muted")
    return ((_fitted(label, width), ink),)


def _fitted(text: str, width: int) -> str:
    return (
        set_cell_size(text, width)
        if cell_len(text) <= width
        else set_cell_size(text, width - 1) + "…"
    )
