"""The widgets that draw one leaderboard."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeAlias, TypeVar

from textual import events
from textual.content import Content
from textual.geometry import Offset

from games import game_info
from saves.first_tries import FirstTry, RankedTry
from saves.scores import Ranked
from tui.kit.look.glyphs import printable
from tui.kit.widgets.base import ArcadeWidget
from tui.kit.widgets.caption import spread

Row = TypeVar("Row", Ranked, RankedTry)
AnyBoard: TypeAlias = "LeaderboardView[Ranked] | LeaderboardView[RankedTry]"

RANK_STYLES = {1: "bold $gold", 2: "bold $paper", 3: "bold $logo-2", None: "$muted"}
NARROW, WIDE = 32, 52
PODIUM = 3
"""A panel with room for only this many rows goes without its heading."""
LEAST_NAME_COLUMNS = 12
"""The room for a rank and a name that a first try's progress may not take."""


class LeaderboardView(ArcadeWidget, Generic[Row]):
    """Ranks and names, which scroll to keep the chosen row in view. Subclasses add the figures."""

    def __init__(self, rows: Sequence[Row], on_pick: Callable[[AnyBoard, int], None]) -> None:
        super().__init__(classes="panel")
        self.rows: Sequence[Row] = rows
        self.chosen: int | None = None
        self._on_pick = on_pick

    def heading(self) -> str:
        """Name the last column."""
        return game_info(self.rows[0].result.game).score_words.format("").strip().title()

    def figures(self, row: Row) -> tuple[str, str]:
        """Return a row's details, which are dim, and the result that it is ranked by."""
        raise NotImplementedError

    @property
    def _heading_rows(self) -> int:
        return 1 if self.size.height > PODIUM else 0

    @property
    def _in_view(self) -> range:
        room = self.size.height - self._heading_rows
        top = max((self.chosen or 0) + 1 - room, 0)
        return range(top, min(len(self.rows), top + room))

    @property
    def cursor(self) -> Offset | None:
        if self.chosen is None:
            return None
        return Offset(0, self.chosen - self._in_view.start + self._heading_rows)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        row = -1 if offset is None else self._in_view.start + offset.y - self._heading_rows
        if self.in_front and row in self._in_view:
            self._on_pick(self, row)

    def render(self) -> Content:
        if not self.rows:
            spur = " The top is yours." if self.size.width > NARROW else ""
            return Content.styled(f"\n  No score yet.{spur}", "$muted")
        head = spread(Content("    Player"), Content(f"{self.heading()} "), self.size.width)
        lines: list[Content] = [head.stylize("$muted")] if self._heading_rows else []
        return Content("\n").join([*lines, *map(self._line, self._in_view)])

    def _line(self, index: int) -> Content:
        row, width, chosen = self.rows[index], self.size.width, index == self.chosen
        style = RANK_STYLES.get(row.rank, "$paper")
        details, result = self.figures(row)
        figures = Content.assemble((details, "$muted"), (f"{result} ", style))
        name = Content.styled(
            f"{'▸' if chosen else ' '}{row.rank or '-':>2} {printable(row.player)}", style
        )
        line = spread(name.truncate(width - figures.cell_length - 1, ellipsis=True), figures, width)
        return line.stylize("not bold $night on $gold") if chosen else line


class ScoresView(LeaderboardView[Ranked]):
    @property
    def _lists_single_wins(self) -> bool:
        best = self.rows[0].result
        return best.leaderboard in game_info(best.game).leaderboards_of_single_wins

    def heading(self) -> str:
        return "Result" if self._lists_single_wins else super().heading()

    def figures(self, row: Ranked) -> tuple[str, str]:
        result, width = row.result, self.size.width
        if self._lists_single_wins:
            return f"{result.date}  " if width > WIDE else "", result.progress
        details = f"{result.progress}  {result.date}  " if width > WIDE else f"{result.progress}  "
        details = details if width > NARROW or game_info(result.game).counts_wins else ""
        # The rows are in order, so the longest score is at one end.
        digits = max(len(str(self.rows[end].result.score)) for end in (0, -1))
        return details, f"{result.score:>{digits}}"


class FirstTriesView(LeaderboardView[RankedTry]):
    def __init__(self, rows: Sequence[RankedTry], on_pick: Callable[[AnyBoard, int], None]) -> None:
        super().__init__(rows, on_pick)
        placed = [_columns_of(row.result) for row in rows if row.rank]
        self._widths = [max(map(len, column)) for column in zip(*placed, strict=True)]

    def heading(self) -> str:
        best = self.rows[0]
        return super().heading() if best.rank and not best.result.merit_words else "Result"

    def figures(self, row: RankedTry) -> tuple[str, str]:
        if not row.rank:
            return "", printable(row.result.unplaced)
        variant, progress, result = map(str.rjust, _columns_of(row.result), self._widths)
        details = "".join(f"{column}  " for column in (variant, progress) if column)
        if len(details + result) + LEAST_NAME_COLUMNS + 2 > self.size.width:
            details = f"{variant}  " if variant else ""
        return details, result


def _columns_of(first: FirstTry) -> tuple[str, str, str]:
    result = printable(first.merit_words) or str(first.score)
    return printable(first.variant), first.progress, result
