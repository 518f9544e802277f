"""How marks and grades look. It needs no NumPy."""

from textual.content import Content

from games.sneak_ops.marks import ALL_MARKS, Grade, Marks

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


def mark_pieces(won: Marks, on_offer: Marks = ALL_MARKS) -> list[tuple[str, str]]:
    """Show marks as a panel's line, with a cell for each that is on offer."""
    return [MARK_LOOKS[mark] if mark in won else MISSED for mark in on_offer]


def mark_text(won: Marks, on_offer: Marks = ALL_MARKS) -> Content:
    return Content.assemble(*((text, f"${ink}") for text, ink in mark_pieces(won, on_offer)))


def mark_label(mark: Marks, is_won: bool = True) -> Content:
    glyph, ink = MARK_LOOKS[mark] if is_won else MISSED
    name = Content.styled(MARK_NAMES[mark], "$paper" if is_won else "$muted")
    return Content.styled(f"{glyph} ", f"${ink}") + name


def grade_text(grade: Grade) -> Content:
    return Content.styled(grade.word, f"bold ${GRADE_INKS[grade]}")
