"""The home screen's panel of what there is to do today."""

from collections.abc import Callable, Iterator

from textual import events
from textual.content import Content
from textual.geometry import Offset, Region, Size

from games.engine.daily import Task
from saves.agenda import Agenda
from tui.kit.widgets.base import ArcadeWidget
from tui.screens.standing import streak_words

MARKS = {"new": ("○", "$gold"), "begun": ("◐", "$gold"), "done": ("✓", "$mint")}
GAP = 2


class TodayPanel(ArcadeWidget):
    """Lists every game's tasks, and stresses those of one game. One may have the marker."""

    def __init__(
        self,
        stressed: Callable[[], str],
        on_move: Callable[[], object],
        open_task: Callable[[str, str], object],
    ) -> None:
        super().__init__(classes="panel")
        self._stressed, self._on_move, self._open_task = stressed, on_move, open_task
        self.border_title = "Today"
        self._tasks: list[tuple[str, Task]] = []
        self._index: int | None = None

    @property
    def marked(self) -> tuple[str, Task] | None:
        """The task that has the marker, after its game."""
        return None if self._index is None else self._tasks[self._index]

    @property
    def cursor(self) -> Offset | None:
        places = list(self._places(self.size.width))
        return None if self._index is None else places[self._index].offset

    def show(self, agenda: Agenda) -> None:
        self._tasks = [(game, task) for game, tasks in agenda.tasks.items() for task in tasks]
        is_all_done = all(task.state == "done" for _, task in self._tasks)
        self.border_title = "Today: all done!" if is_all_done else "Today"
        self.border_subtitle = streak_words(agenda.streak.current, "Arcade streak")
        self.refresh(layout=True)

    def move_to(self, index: int | None) -> None:
        """Mark a task. Past either end of the list, none is marked."""
        index = index if index in range(len(self._tasks)) else None
        if index != self._index:
            self._index = index
            self._on_move()

    def step(self, steps: int) -> None:
        """Move the marker, which comes in at a task left to do, of the stressed game if it can."""
        if self._index is not None:
            self.move_to(self._index + steps)
        elif self._tasks:
            ranks = [(it.state == "done", game != self._stressed()) for game, it in self._tasks]
            self.move_to(ranks.index(min(ranks)))

    def open_marked(self) -> None:
        if self.marked:
            game_id, task = self.marked
            self._open_task(game_id, task.name)

    def _places(self, width: int) -> Iterator[Region]:
        row = column = 0
        for _, task in self._tasks:
            length = len(task.label) + 2
            if column and column + length > width:
                row, column = row + 1, 0
            yield Region(column, row, length, 1)
            column += length + GAP

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max((place.y for place in self._places(width)), default=0) + 1

    def render(self) -> Content:
        rows: dict[int, list[Content]] = {}
        for at, place in enumerate(self._places(self.size.width)):
            game, task = self._tasks[at]
            style = "bold $paper" if game == self._stressed() else "$muted"
            words = Content.assemble(MARKS[task.state], " ", (task.label, style))
            marked = words.stylize("not bold $night on $gold")
            rows.setdefault(place.y, []).append(marked if at == self._index else words)
        return Content("\n").join(map(Content(" " * GAP).join, rows.values()))

    def _index_under(self, event: events.MouseEvent) -> int | None:
        at = event.get_content_offset(self)
        places = enumerate(self._places(self.size.width) if self.in_front else ())
        return next((index for index, it in places if at is not None and it.contains(*at)), None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (index := self._index_under(event)) is not None:
            self.move_to(index)

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (index := self._index_under(event)) is not None:
            self.move_to(index)
            self.open_marked()
