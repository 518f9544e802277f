"""A game's leaderboards."""

import datetime
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Offset

from games import GAME_IDS, game_info
from saves.scores import Leaderboard, Ranked
from tui.kit.keys import Controls
from tui.kit.look.glyphs import printable
from tui.kit.today import minutes_until_tomorrow, today
from tui.kit.widgets.art import Art
from tui.kit.widgets.base import ArcadeWidget
from tui.kit.widgets.caption import Caption, spread
from tui.kit.widgets.footer import Hint
from tui.screens.base import BACK_HINT, HELP_HINT, Page, panel
from tui.screens.game_ui import GameUi
from tui.screens.replays.listing import watch

MEDALS = {1: "bold $gold", 2: "bold $paper", 3: "bold $logo-2"}
ABREAST = 3
COUNTDOWN_SECONDS = 30
NARROW, WIDE = 32, 52


class Scores(Page):
    HINTS = (
        Hint("up down", "Choose"),
        Hint("select", "Watch"),
        Hint("left right", "Other games"),
        HELP_HINT,
        BACK_HINT,
    )

    def __init__(self, ui: GameUi, day: datetime.date | None = None) -> None:
        super().__init__(ui.info.title, "Scores")
        self.ui = ui
        self.chosen_day = day
        self._is_outdated = False
        self.boards: list[LeaderboardView] = []

    def body(self) -> ComposeResult:
        latest = self.context.slot.uid if self.context.slot else None
        rankings = self._rankings()
        yield Art(self.ui.logo, classes="logo")
        self.boards = [LeaderboardView(rows) for rows in rankings.values()]
        places = [
            (it, at)
            for it in self.boards
            for at, row in enumerate(it.rows)
            if row.result.uid == latest
        ]
        if places:
            places[0][0].chosen = places[0][1]
        panels = [panel(*each) for each in zip(rankings, self.boards, strict=True)]
        abreast = ABREAST + 1 if len(panels) > 4 * ABREAST else ABREAST
        for first in range(0, len(panels), abreast):
            yield Horizontal(*panels[first : first + abreast], classes="floor")
        yield Caption(self.ui.ranking, classes="footnote")

    def _rankings(self) -> dict[str, list[Ranked]]:
        """Rank each leaderboard, by title. Older rules that are not comparable get their own."""
        scores, game_id = self.context.profile.scores, self.ui.info.id
        played = scores.leaderboards(game_id)
        if self.ui.leaderboards:
            wanted = self.ui.leaderboards(self.chosen_day or today())
        else:
            names = [board.name for board in played] or [""]
            wanted = {name.capitalize() or "All time": Leaderboard(game_id, name) for name in names}
        rankings = {}
        for title, board in wanted.items():
            older = (it for it in played if it.name == board.name and not it.is_current)
            rankings[title] = scores.ranking(board)
            for old in older:
                if rows := scores.ranking(board._replace(rules=old.rules)):
                    rankings[f"{title} · rules {old.rules}"] = rows
        return rankings

    def note(self) -> str:
        if not (self.context.online and self.ui.info.has_daily):
            return super().note()
        hours, minutes = divmod(minutes_until_tomorrow(), 60)
        return f"A new day in {hours}h {minutes:02}m"

    def on_mount(self) -> None:
        if self.context.online:
            self.set_interval(COUNTDOWN_SECONDS, self.refresh_note)

    def begin_new_day(self) -> None:
        if self.in_front:
            self._turn(0)
        else:
            self._is_outdated = True

    def on_screen_resume(self) -> None:
        if self._is_outdated:
            self._turn(0)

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
        """Move the marker, down each leaderboard in turn."""
        places = [(board, at) for board in self.boards for at in range(len(board.rows))]
        now = next((index for index, (board, at) in enumerate(places) if board.chosen == at), None)
        if places:
            self.choose(*places[min(steps, 0) if now is None else (now + steps) % len(places)])

    def choose(self, board: "LeaderboardView", row: int) -> None:
        for each in self.boards:
            each.chosen = row if each is board else None
            each.refresh()

    def _watch(self) -> None:
        for board in self.boards:
            if board.chosen is not None:
                watch(self, board.rows[board.chosen].result.uid)

    def _turn(self, pages: int) -> None:
        game_id = GAME_IDS[(GAME_IDS.index(self.ui.info.id) + pages) % len(GAME_IDS)]
        self.app.switch_screen(Scores(self.arcade.ui_of(game_id), self.chosen_day))


class LeaderboardView(ArcadeWidget):
    def __init__(self, rows: list[Ranked]) -> None:
        super().__init__()
        self.rows = rows
        self.chosen: int | None = None

    @property
    def _top(self) -> int:
        return max((self.chosen or 0) + 2 - self.size.height, 0)

    @property
    def cursor(self) -> Offset | None:
        return None if self.chosen is None else Offset(0, self.chosen - self._top + 1)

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
