"""Text that is worked out each time that it is drawn, and never read as markup."""

from collections.abc import Callable

from textual.content import Content

from tui.kit.widgets.base import ArcadeWidget


class Caption(ArcadeWidget):
    def __init__(self, text: str | Content | Callable[[], Content], classes: str = "") -> None:
        super().__init__(classes=classes)
        self._text = Content(text) if isinstance(text, str) else text

    def render(self) -> Content:
        return self._text() if callable(self._text) else self._text


def spread(left: Content, right: Content, width: int) -> Content:
    """Make one line with `left` and `right` at its ends."""
    right = right.truncate(max(width - left.cell_length - 1, 0), ellipsis=True)
    return left + " " * (width - left.cell_length - right.cell_length) + right
