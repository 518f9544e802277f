"""A list of things to choose from, by keys or by mouse."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from textual import events
from textual.content import Content
from textual.geometry import Offset, Size

from tui.kit.widgets.base import ArcadeWidget
from tui.kit.widgets.caption import spread

Value = TypeVar("Value")


class Item(NamedTuple):
    label: str
    choose: Callable[[], object]
    value: str | Content = ""
    about: str = ""
    """A sentence about the item, for screens that have room for one."""
    adjust: Callable[[int], object] | None = None
    """What left and right do to its value."""
    after_gap: bool = False
    heading: str = ""
    """A heading over this item and those that follow."""
    subject: str = ""
    """The id of whatever it is about, for screens that picture that."""


def cycling(
    label: str,
    values: Mapping[Value, str],
    current: Value,
    change: Callable[[Value], object],
    about: str = "",
) -> Item:
    """Make an item that cycles through `values`, which map to how each is shown."""

    def adjust(steps: int = 1) -> None:
        listed = list(values)
        change(listed[(listed.index(current) + steps) % len(listed)])

    return Item(label, adjust, values[current], about, adjust)


class Menu(ArcadeWidget):
    def __init__(
        self, items: Callable[[], Sequence[Item]], on_move: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__()
        self._list_items = items
        self._on_move = on_move
        self.items: Sequence[Item] = ()
        self.index = 0
        self.active = True
        """Whether it has the keys, on a screen where something else might."""
        self.shows_marker = True
        self.wraps = True
        self._top = 0
        """The first row shown, when they do not all fit."""

    @property
    def current(self) -> Item:
        return self.items[self.index]

    @property
    def cursor(self) -> Offset | None:
        return (
            Offset(0, self._rows().index(self.index) - self._top)
            if self.active and self.items
            else None
        )

    def controls(self) -> dict[str, Callable[[], object]]:
        return {
            "up": lambda: self._step(-1, self.wraps),
            "down": lambda: self._step(+1, self.wraps),
            "left": lambda: self.current.adjust and self.current.adjust(-1),
            "right": lambda: self.current.adjust and self.current.adjust(+1),
            "select": lambda: self.current.choose(),
        }

    def on_mount(self) -> None:
        self.restyle()

    def restyle(self) -> None:
        rows_before, self.items = len(self._rows()), self._list_items()
        self.index = min(self.index, len(self.items) - 1)
        self.refresh(layout=len(self._rows()) != rows_before)

    def update(self) -> None:
        """List the items again, and keep the marker on its own though others come and go."""
        before = self.current
        self.restyle()
        self.find(before)

    def find(self, before: Item) -> None:
        """Put the marker on the nearest item that is like one of an earlier list."""
        at = self.index
        alike = [index for index, it in enumerate(self.items) if it.label == before.label]
        self.index = min(
            alike,
            key=lambda index: (self.items[index].value != before.value, abs(index - at)),
            default=self.index,
        )

    def move_to(self, index: int) -> None:
        if index != self.index or not self.active:
            self.index = index
            self.refresh()
            self._on_move()

    def choose(self, index: int) -> None:
        self.move_to(index)
        self.arcade.attempt(self.current.choose)

    def _step(self, steps: int, wraps: bool) -> None:
        if wraps or 0 <= self.index + steps < len(self.items):
            self.move_to((self.index + steps) % len(self.items))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows())

    def render(self) -> Content:
        rows, height = self._rows(), self.size.height
        row = rows.index(self.index)
        # A row is kept beyond the marker, to say that there are more.
        self._top = max(min(max(self._top, row + 2 - height), row - 1, len(rows) - height), 0)
        lines = list(map(self._line, rows[self._top : self._top + height]))
        for at, words in self._more().items():
            lines[at] = Content.styled(f"  {words}", "$muted")
        return Content("\n").join(lines)

    def _more(self) -> dict[int, str]:
        """Return the markers that say that the list goes on, by row."""
        height, ends = self.size.height, {}
        if self._top and height > 2:
            ends[0] = "▲ more"
        if self._top + height < len(self._rows()) and height > 2:
            ends[height - 1] = "▼ more"
        return ends

    def _rows(self) -> list[int | str]:
        """List the rows, each an item's index or a heading."""
        rows: list[int | str] = []
        for index, item in enumerate(self.items):
            if item.after_gap and index:
                rows.append("")
            if item.heading:
                rows.append(item.heading)
            rows.append(index)
        return rows

    def _line(self, index: int | str) -> Content:
        if isinstance(index, str):
            return Content.styled(f" {index}", "bold $mint") if index else Content()
        item, chosen = self.items[index], index == self.index and self.active and self.shows_marker
        value = f"‹ {item.value} ›" if chosen and item.adjust else item.value
        label = Content(f"{'▸' if chosen else ' '} {item.label}")
        line = spread(label, Content.assemble(value, " ").stylize_before("$muted"), self.size.width)
        return line.stylize("$night on $gold") if chosen else line

    def _item_under(self, event: events.MouseEvent) -> int | None:
        rows, offset = self._rows(), event.get_content_offset(self)
        row = self._top + offset.y if offset is not None and self.in_front else len(rows)
        under = rows[row] if row < len(rows) else None
        return under if isinstance(under, int) else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        # Hovering over a list that scrolls would make it run away under the pointer.
        fits = len(self._rows()) <= self.size.height
        if fits and (index := self._item_under(event)) is not None:
            self.move_to(index)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and offset.y in self._more():
            page = (self.size.height // 2 + 2) * (1 if offset.y else -1)
            beyond = self._rows()[: max(self._top + offset.y + page, 0) + 1]
            self.move_to(max((row for row in beyond if isinstance(row, int)), default=0))
        elif event.button == 1 and (index := self._item_under(event)) is not None:
            self.choose(index)

    def on_mouse_scroll_up(self) -> None:
        self._step(-1, wraps=False)

    def on_mouse_scroll_down(self) -> None:
        self._step(+1, wraps=False)
