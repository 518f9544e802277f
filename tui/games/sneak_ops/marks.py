"""How marks and grades look. It needs no NumPy."""

from collections.abc import Sequence

from textual.content import Content

from games.sneak_ops.marks import Grade, Marks

MARK_NAMES = {Marks.CLEAN: "clean", Marks.DISKS: "every disk", Marks.PAR: "under par"}
MARK_LOOKS = {Marks.CLEAN: ("◆", "mint"), Marks.DISKS: ("▣", "sky"), Marks.PAR: ("»", "gold")}
"""Each mark's glyph and chrome ink."""
MISSED = "·", "rule"
GRADE_INKS = {
    Grade.NOVICE: "muted",
    Grade.THIEF: "logo-2",
    Grade.AGENT: "sky",
    Grade.SHADOW: "gold",
    Grade.GHOST: "mint",
}
ROOMS_IN_A_ROW = 5


def mark_pieces(marks: Marks | None) -> tuple[tuple[str, str], ...]:
    """Show marks in three cells, as a panel's line. `None` is blank."""
    if marks is None:
        return (("   ", "rule"),)
    return tuple(look if mark in marks else MISSED for mark, look in MARK_LOOKS.items())


def mark_text(marks: Marks | None) -> Content:
    return Content.assemble(*((text, f"${ink}") for text, ink in mark_pieces(marks)))


def mark_grid(rooms: Sequence[Marks]) -> list[Content]:
    """Lay out a mission's marks in rows, the first room first. It names no room."""
    rows = (rooms[at : at + ROOMS_IN_A_ROW] for at in range(0, len(rooms), ROOMS_IN_A_ROW))
    return [Content(" ").join(map(mark_text, row)) for row in rows]


def mark_label(mark: Marks) -> Content:
    glyph, ink = MARK_LOOKS[mark]
    return Content.assemble((f"{glyph} ", f"${ink}"), (MARK_NAMES[mark], "$muted"))


def grade_text(grade: Grade) -> Content:
    return Content.styled(grade.word, f"bold ${GRADE_INKS[grade]}")
