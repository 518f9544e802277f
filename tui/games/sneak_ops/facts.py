"""Names with their figures, as the pages of a career list them."""

from collections.abc import Mapping

from textual.content import Content

from games.engine.game import TICKS_PER_SECOND
from tui.kit.widgets.caption import spread


def fact_lines(facts: Mapping[str, str | Content], width: int) -> Content:
    return Content("\n").join(
        spread(
            Content.styled(name, "$muted"),
            Content.styled(value, "bold $mint") if isinstance(value, str) else value,
            width,
        )
        for name, value in facts.items()
    )


def seconds_words(ticks: int) -> str:
    """Give a time in tenths, rounded up so that one over par never reads as par."""
    return f"{-(-ticks * 10 // TICKS_PER_SECOND) / 10:.1f} s"
