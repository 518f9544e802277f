"""What a finished mission came to: as the results show it, and as it is shared."""

from collections.abc import Sequence
from typing import TypeVar

from textual.content import Content
from textual.geometry import Size

from games.sneak_ops.achievements import ACHIEVEMENTS
from games.sneak_ops.marks import (
    Grade,
    Marks,
    count_marks,
    grade_for,
    marks_by_room,
    marks_needed,
    marks_of_level,
    marks_on_offer,
)
from games.sneak_ops.mission import Mission
from textfiles.text import counted
from tui.games.sneak_ops.marks import grade_text, mark_label, mark_text
from tui.kit.widgets.base import ArcadeWidget
from tui.kit.widgets.caption import spread

Cell = TypeVar("Cell")

ROOMS_IN_A_ROW = 5
NAME_WIDTH = 15
ROWS_AN_ACHIEVEMENT = 8
"""The window needs this many for each achievement that gets a line of its own."""
GRID_WIDTH, GUTTER, WIDEST_TOTALS = ROOMS_IN_A_ROW * 4 - 1, 3, 26
SQUARES, DIGITS = "⬛🟧🟨🟩", "0123"
"""How a room with no mark, one, two or three is shared."""


def shared_grid(rooms: Sequence[Marks], plain: bool) -> str:
    """Lay out how many marks each room earned. It names no room, and shows nothing of one."""
    glyphs = DIGITS if plain else SQUARES
    return "\n".join("".join(glyphs[marks.bit_count()] for marks in row) for row in _in_rows(rooms))


def report_card(mission: Mission, width: int) -> Content:
    """Show each room's marks, the first room first, beside the grade and the totals."""
    rooms, on_offer = marks_by_room(mission), marks_on_offer(mission)
    won, width = count_marks(rooms), min(width - GRID_WIDTH - GUTTER, WIDEST_TOTALS)
    grade = grade_for(won, on_offer)
    heading = Content.assemble("Grade ", grade_text(grade))
    totals = [spread(heading, Content.styled(f"{won}/{on_offer}", "bold"), width)]
    kinds = marks_of_level(mission)
    for mark in kinds:
        count = f"{sum(mark in marks for marks in rooms)}/{len(rooms)}"
        totals.append(spread(mark_label(mark), Content(count), width))
    totals.append(Content.styled(next_grade_words(won, on_offer), "$muted"))
    grid = [Content(" ").join(mark_text(it, kinds) for it in row) for row in _in_rows(rooms)]
    grid += [Content()] * (len(totals) - len(grid))
    totals += [Content()] * (len(grid) - len(totals))
    return Content("\n").join(
        left.truncate(GRID_WIDTH + GUTTER, pad=True) + right
        for left, right in zip(grid, totals, strict=True)
    )


def next_grade_words(won: int, on_offer: int) -> str:
    grade = grade_for(won, on_offer)
    if grade is Grade.GHOST:
        return "You were never there."
    needed = marks_needed(Grade(grade + 1), on_offer)
    return f"{counted(needed - won, 'more mark')} for {grade_for(needed, on_offer).word}"


class Achieved(ArcadeWidget):
    """Achievements with what each was for or, if they are too many, in columns by name."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.names = names

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))

    def _lines(self, width: int) -> list[Content]:
        cells = [Content.styled(f"★ {it}".ljust(NAME_WIDTH), "bold $gold") for it in self.names]
        if len(cells) * ROWS_AN_ACHIEVEMENT > self.app.size.height:
            return [Content().join(row) for row in _in_rows(cells, max(width // NAME_WIDTH, 1))]
        hows = {each.name: each.how for each in ACHIEVEMENTS.values()}
        return [cell + hows[name] for cell, name in zip(cells, self.names, strict=True)]


def _in_rows(cells: Sequence[Cell], abreast: int = ROOMS_IN_A_ROW) -> list[Sequence[Cell]]:
    return [cells[at : at + abreast] for at in range(0, len(cells), abreast)]
