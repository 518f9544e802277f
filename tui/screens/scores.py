"""A game's score tables."""

import datetime
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games import GAME_IDS, game_info
from saves.scores import Ranked
from tui.cabinet import Cabinet, cabinet_of
from tui.look.glyphs import printable
from tui.replays.listing import watch
from tui.screens.base import BACK_HINT, HELP_HINT, Controls, Page, panel
from tui.today import minutes_until_tomorrow, today
from tui.widgets.art import Art
from tui.widgets.caption import Caption, spread
from tui.widgets.footer import Hint
from tui.widgets.part import Part

MEDALS = {1: "bold $gold", 2: "bold $paper", 3: "bold $logo-2"}
TABLES_ABREAST = 3
NARROW, WIDE = 32, 52


class Scores(Page):
    HINTS = (
        Hint("up down", "Choose"),
        Hint("select", "Watch"),
        Hint("left right", "Other games"),
        HELP_HINT,
        BACK_HINT,
    )

    def __init__(self, cabinet: Cabinet, day: datetime.date | None = None) -> None:
        super().__init__(cabinet.info.title, "Scores")
        self.cabinet = cabinet
        self.day = day or today()
        self.score_tables: list[ScoreTable] = []

    def body(self) -> ComposeResult:
        latest = self.visit.slot.uid if self.visit.slot else None
        tables = self.cabinet.score_tables(self.visit.profile.scores, self.day)
        yield Art(self.cabinet.logo, classes="logo")
        self.score_tables = [ScoreTable(rows) for rows in tables.values()]
        places = [
            (it, at)
            for it in self.score_tables
            for at, row in enumerate(it.rows)
            if row.result.uid == latest
        ]
        if places:
            places[0][0].chosen = places[0][1]
        panels = [panel(*each) for each in zip(tables, self.score_tables, strict=True)]
        abreast = TABLES_ABREAST + (len(panels) > 4 * TABLES_ABREAST)
        for first in range(0, len(panels), abreast):
            yield Horizontal(*panels[first : first + abreast], classes="floor")
        yield Caption(self.cabinet.ranking, classes="footnote")

    def note(self) -> str:
        if not (self.visit.remote and self.cabinet.info.has_daily):
            return super().note()
        hours, minutes = divmod(minutes_until_tomorrow(), 60)
        return f"A new day in {hours}h {minutes:02}m"

    def controls(self) -> Controls:
        own: Controls = {
            "up": partial(self._step, -1),
            "down": partial(self._step, +1),
            "select": self._watch,
            "left": partial(self._turn, -1),
            "right": partial(self._turn, +1),
        }
        return own | super().controls()

    def _step(self, steps: int) -> None:
        """Down each table in turn."""
        places = [(table, at) for table in self.score_tables for at in range(len(table.rows))]
        now = next((index for index, (table, at) in enumerate(places) if table.chosen == at), None)
        if places:
            self.choose(*places[min(steps, 0) if now is None else (now + steps) % len(places)])

    def choose(self, table: "ScoreTable", row: int) -> None:
        for each in self.score_tables:
            each.chosen = row if each is table else None
            each.refresh()

    def _watch(self) -> None:
        for table in self.score_tables:
            if table.chosen is not None:
                watch(self, table.rows[table.chosen].result.uid)

    def _turn(self, pages: int) -> None:
        game_id = GAME_IDS[(GAME_IDS.index(self.cabinet.info.id) + pages) % len(GAME_IDS)]
        self.app.switch_screen(Scores(cabinet_of(game_id), self.day))


class ScoreTable(Part):
    def __init__(self, rows: list[Ranked]) -> None:
        super().__init__()
        self.rows = rows
        self.chosen: int | None = None

    @property
    def _top(self) -> int:
        return max((self.chosen or 0) + 2 - self.size.height, 0)

    def on_click(self, event: events.Click) -> None:
        screen, row = self.screen, self._top + event.y - 1
        if self.in_front and isinstance(screen, Scores) and self._top <= row < len(self.rows):
            screen.choose(self, row)
            screen.perform("select")

    def render(self) -> Content:
        if not self.rows:
            spur = " The top is yours." if self.size.width > NARROW else ""
            return Content.styled(f"\n  No score yet.{spur}", "$muted")
        unit = game_info(self.rows[0].result.game).score_words.format("").strip().title()
        head = spread(Content("    Player"), Content(f"{unit} "), self.size.width)
        lines = map(self._line, self.rows[self._top :][: self.size.height - 1])
        return Content("\n").join((head.stylize("$muted"), *lines))

    def _line(self, row: Ranked) -> Content:
        result, width = row.result, self.size.width
        style = MEDALS.get(row.rank, "$paper")
        chosen = row.rank - 1 == self.chosen
        details = f"{result.progress}  {result.date} " if width > WIDE else f"{result.progress} "
        details = details if width > NARROW or game_info(result.game).counts_wins else ""
        score = f"{result.score:>{6 if width > NARROW else 3}} "
        figures = Content.assemble((details, "$muted"), (score, style))
        name = Content.styled(
            f"{'▸' if chosen else ' '}{row.rank:>2} {printable(row.player)}", style
        )
        line = spread(name.truncate(width - figures.cell_length - 1, ellipsis=True), figures, width)
        return line.stylize("not bold $night on $gold") if chosen else line
