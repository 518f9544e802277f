"""A game's score tables."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from saves.scores import Ranked
from tui.cabinet import Cabinet
from tui.look.glyphs import printable
from tui.screens.base import BACK_HINT, HELP_HINT, Page, panel
from tui.today import today
from tui.widgets.art import Art
from tui.widgets.caption import Caption, spread
from tui.widgets.part import Part

MEDALS = {1: "bold $gold", 2: "bold $paper", 3: "bold $logo-2"}


class Scores(Page):
    HINTS = (HELP_HINT, BACK_HINT)

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.info.title, "Scores")
        self.cabinet = cabinet

    def body(self) -> ComposeResult:
        table = partial(self.visit.profile.scores.table, self.cabinet.info.id, most=100)
        latest = self.visit.slot.uid if self.visit.slot else None
        yield Art(self.cabinet.logo, classes="logo")
        yield Horizontal(
            panel("All time", ScoreTable(table(), latest)),
            panel(self.cabinet.daily_name, ScoreTable(table(today()), latest)),
            classes="floor",
        )
        note = "A chosen seed, a past date or a practice level is not ranked."
        yield Caption(note, classes="footnote")


class ScoreTable(Part):
    def __init__(self, rows: list[Ranked], latest_uid: str | None) -> None:
        super().__init__()
        self.rows = rows
        self.latest_uid = latest_uid

    def render(self) -> Content:
        if not self.rows:
            return Content.styled("\n  No score yet. The top is yours.", "$muted")
        return Content("\n").join(map(self._line, self.rows[: self.size.height]))

    def _line(self, row: Ranked) -> Content:
        result, width = row.result, self.size.width
        style = MEDALS.get(row.rank, "$paper")
        latest = result.uid == self.latest_uid
        details = f"{result.progress}  {result.date} " if width > 52 else f"{result.progress} "
        figures = Content.assemble((details, "$muted"), (f"{result.score:>6} ", style))
        name = Content.styled(
            f"{'▸' if latest else ' '}{row.rank:>2} {printable(row.player)}", style
        )
        line = spread(name.truncate(width - figures.cell_length - 1, ellipsis=True), figures, width)
        return line.stylize("not bold $night on $gold") if latest else line
