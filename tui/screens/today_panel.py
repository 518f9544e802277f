"""The home screen's panel of what there is to do today."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.geometry import Size

from games.engine.daily import Task
from saves.agenda import Agenda
from tui.kit.widgets.base import ArcadeWidget
from tui.screens.standing import streak_words

MARKS = {"new": ("○", "$gold"), "begun": ("◐", "$gold"), "done": ("✓", "$mint")}
GAP = 2


class _Placed(NamedTuple):
    game: str
    task: Task
    row: int
    columns: range


class TodayPanel(ArcadeWidget):
    """Lists every game's tasks, and stresses those of one game. A click opens one."""

    def __init__(
        self, stressed: Callable[[], str], open_task: Callable[[str, Task], object]
    ) -> None:
        super().__init__(classes="panel")
        self._stressed, self._open_task = stressed, open_task
        self.border_title = "Today"
        self._tasks: dict[str, list[Task]] = {}

    def show(self, agenda: Agenda) -> None:
        self._tasks = agenda.tasks
        self.border_subtitle = streak_words(agenda.streak.current)
        self.refresh(layout=True)

    def _placed(self, width: int) -> Iterator[_Placed]:
        row = column = 0
        for game, tasks in self._tasks.items():
            for task in tasks:
                length = len(task.name) + 2
                if column and column + length > width:
                    row, column = row + 1, 0
                yield _Placed(game, task, row, range(column, column + length))
                column += length + GAP

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max((it.row for it in self._placed(width)), default=0) + 1

    def render(self) -> Content:
        rows: dict[int, list[Content]] = {}
        for game, task, row, _ in self._placed(self.size.width):
            style = "bold $paper" if game == self._stressed() else "$muted"
            words = Content.assemble(MARKS[task.state], " ", (task.name, style))
            rows.setdefault(row, []).append(words)
        return Content("\n").join(map(Content(" " * GAP).join, rows.values()))

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is None or event.button != 1 or not self.in_front:
            return
        for it in self._placed(self.size.width):
            if it.row == at.y and at.x in it.columns:
                self._open_task(it.game, it.task)
