"""How marks and grades look. It needs no NumPy."""

from textual.content import Content

from games.sneak_ops.marks import Grade, Marks

MARK_NAMES = {Marks.CLEAN: "clean", Marks.DISKS: "every disk", Marks.PAR: "under par"}
MARK_LOOKS = {Marks.CLEAN: ("◆", "mint"), Marks.DISKS: ("▣", "sky"), Marks.PAR: ("»", "gold")}
"""Each mark's glyph and chrome ink."""
MISSED = "·", "rule"
GRADE_INKS = {
    Grade.DECOY: "muted",
    Grade.THIEF: "logo-2",
    Grade.AGENT: "sky",
    Grade.SHADE: "gold",
    Grade.GHOST: "mint",
}


def mark_pieces(marks: Marks | None) -> tuple[tuple[str, str], ...]:
    """Show marks in three cells, as a panel's line. `None` is blank."""
    if marks is None:
        return (("   ", "rule"),)
    return tuple(look if mark in marks else MISSED for mark, look in MARK_LOOKS.items())


def mark_text(marks: Marks | None) -> Content:
    return Content.assemble(*((text, f"${ink}") for text, ink in mark_pieces(marks)))


def mark_label(mark: Marks, is_won: bool = True) -> Content:
    glyph, ink = MARK_LOOKS[mark] if is_won else MISSED
    name = Content.styled(MARK_NAMES[mark], "$paper" if is_won else "$muted")
    return Content.styled(f"{glyph} ", f"${ink}") + name


def grade_text(grade: Grade) -> Content:
    return Content.styled(grade.word, f"bold ${GRADE_INKS[grade]}")
