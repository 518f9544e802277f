"""A row of the benchmark's table."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    ours: str
    beside: str
    result: str
    target: str
    met: bool

    def __str__(self):
        return "| " + " | ".join([*self[:5], "met" if self.met else "MISSED"]) + " |"


def ratio(measure, ours, beside, unit, most):
    figures = (
        f"{value:.3g} {unit}" if value < 100 else f"{value:.0f} {unit}" for value in (ours, beside)
    )
    return Row(measure, *figures, f"{ours / beside:.2f}×", f"≤ {most}×", ours <= most * beside)
