"""One of a server's leaderboards, with the player's own row always in sight."""

from collections.abc import Callable

from textual import events
from textual.content import Content
from textual.geometry import Offset

from saves.boards import Row
from tui.kit.look.glyphs import printable
from tui.kit.widgets.base import ArcadeWidget
from tui.kit.widgets.caption import spread
from tui.screens.base import LOADING
from tui.screens.leaderboard import RANK_STYLES

COLUMNS_FOR_DATES = 66
EDGE_ROWS = 3
"""The heading, and at the foot a rule and the player's own row."""


class BoardView(ArcadeWidget):
    def __init__(
        self,
        on_pick: Callable[[int], object],
        no_place: str,
        if_empty: str = "Nobody yet. The top is yours.",
    ) -> None:
        """`no_place` stands at the foot for a player who has no row."""
        super().__init__()
        self._on_pick, self._no_place, self._if_empty = on_pick, no_place, if_empty
        self.show("", [], None)
        self._is_loading = True

    def show(self, heading: str, leaders: list[Row], own: Row | None) -> None:
        self._heading, self._own, self._is_loading = heading, own, False
        self.rows = leaders if own is None or own in leaders else [*leaders, own]
        self.chosen: int | None = None
        self._top = 0
        self._rank_columns = max(len(str(it.rank or "")) for it in [*self.rows, Row(10, 0, "", "")])
        self._result_columns = max((len(it.result) for it in self.rows if it.rank), default=0)
        self.refresh()

    def choose(self, index: int | None) -> None:
        """Put the marker on a row, and scroll to it, or with `None` take the marker away."""
        self.chosen = index
        if index is not None:
            self._top = min(max(self._top, index + 1 - self._room), index)
        self.refresh()

    @property
    def _room(self) -> int:
        return max(self.size.height - EDGE_ROWS, 1)

    @property
    def _in_view(self) -> range:
        return range(self._top, min(self._top + self._room, len(self.rows)))

    @property
    def cursor(self) -> Offset | None:
        return None if self.chosen is None else Offset(0, self.chosen - self._top + 1)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or not self.in_front:
            return
        if self._top + offset.y - 1 in self._in_view:
            self._on_pick(self._top + offset.y - 1)
        elif offset.y == self._room + 1:
            self._scroll(self._room if self._in_view.stop < len(self.rows) else -len(self.rows))
        elif offset.y > self._room and self._own:
            self._on_pick(self.rows.index(self._own))

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-1)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(+1)

    def _scroll(self, rows: int) -> None:
        self._top = max(min(self._top + rows, len(self.rows) - self._room), 0)
        if self.chosen is not None:
            self.chosen = min(max(self.chosen, self._top), self._in_view.stop - 1)
        self.refresh()

    def render(self) -> Content:
        width = self.size.width
        if not self.rows:
            return Content.styled(
                f"\n  {LOADING if self._is_loading else self._if_empty}", "$muted"
            )
        player = Content(f"{'':{self._rank_columns + 2}}Player")
        head = spread(player, Content(f"{self._heading} "), width).stylize("$muted")
        lines = [self._line(self.rows[at], at == self.chosen) for at in self._in_view]
        lines += [Content()] * (self._room - len(lines))
        more = " ▼ more " if self._in_view.stop < len(self.rows) else " ▲ top " * bool(self._top)
        rule = Content.assemble(("╌" * (width - len(more) - 2), "$rule"), (more, "$muted"))
        foot = (
            self._line(self._own) if self._own else Content.styled(f" {self._no_place}", "$muted")
        )
        return Content("\n").join([head, *lines, " " + rule, foot])

    def _line(self, row: Row, is_chosen: bool = False) -> Content:
        width = self.size.width
        style = "bold $mint" if row == self._own else RANK_STYLES.get(row.rank, "$paper")
        date = f"{row.date}  " if row.date and width >= COLUMNS_FOR_DATES else ""
        details = Content.styled(f"{printable(row.details)}  {date}", "$muted")
        result = Content.styled(f"{printable(row.result):>{self._result_columns}} ", style)
        rank = f"{'▸' if is_chosen else ' '}{row.rank or '-':>{self._rank_columns}}"
        name = Content.styled(f"{rank} {printable(row.player)}", style)
        figures = details + result if (name + details + result).cell_length < width else result
        line = spread(name.truncate(width - figures.cell_length - 1, ellipsis=True), figures, width)
        return line.stylize("not bold $night on $gold") if is_chosen else line
