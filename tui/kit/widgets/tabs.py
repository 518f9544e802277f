"""A line of tabs, of which one is open."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from textual import events
from textual.content import Content

from tui.kit.widgets.base import ArcadeWidget


class TabLine(ArcadeWidget):
    def __init__(
        self, labels: Sequence[str], on_open: Callable[[], object], index: int = 0
    ) -> None:
        super().__init__()
        self.labels, self.index, self._on_open = labels, index, on_open

    def open(self, index: int) -> None:
        self.index = index % len(self.labels)
        self.refresh()
        self._on_open()

    def step(self, steps: int) -> None:
        self.open(self.index + steps)

    def render(self) -> Content:
        return Content().join(self._tabs())

    def _tabs(self) -> list[Content]:
        """The brackets mark the open one where there is no colour."""
        return [
            Content.styled(f"[ {label} ]", "bold $mint")
            if at == self.index
            else Content.styled(f"  {label}  ", "$muted")
            for at, label in enumerate(self.labels)
        ]

    def on_click(self, event: events.Click) -> None:
        ends = accumulate(tab.cell_length for tab in self._tabs())
        x = event.x - self.gutter.left
        index = next((at for at, end in enumerate(ends) if x < end), None)
        if index is not None and self.in_front:
            self.arcade.attempt(lambda: self.open(index))
