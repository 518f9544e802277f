"""The menu of case files: a new one of any grade, or an earlier day's."""

import datetime
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from games.engine.setups import daily_game
from games.espionage import GRADES, INFO
from games.espionage.options import for_day
from games.espionage.rules import GAME
from tui.kit.today import today
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, Menu
from tui.screens.base import BACK_HINT, MENU_HINTS
from tui.screens.dialogs import MenuDialog
from tui.screens.host import Host
from tui.screens.standing import daily_under_way

A_DAY = datetime.timedelta(1)
ABOUT = {
    "easy": "Two spies, and no lies. Take the clues one at a time.",
    "medium": "Two spies, and one lie. Find it where clues clash.",
    "hard": "Three spies, or two lies. Clues must be put together.",
}


def open_day(arcade: Host, day: datetime.date) -> None:
    if under_way := daily_under_way(arcade.context.profile, INFO.id, day):
        arcade.resume(under_way)
    else:
        arcade.play(daily_game(GAME, day, {}, today()))


class CaseFiles(MenuDialog):
    HINTS = (*MENU_HINTS, Hint("left right", "Change the day"), BACK_HINT)

    def __init__(self) -> None:
        super().__init__("Case files", "Name the spies from a dossier of clues.")
        self.about = Caption(lambda: Content(self.menu.current.about), classes="remark")
        self.menu = Menu(self.items, self.about.refresh)
        self.earlier = today() - A_DAY

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self.about

    def items(self) -> Sequence[Item]:
        day = f"{self.earlier:%a} {self.earlier.day} {self.earlier:%b}"
        return [
            *(Item(f"New {it} case", partial(self._open, it), about=ABOUT[it]) for it in GRADES),
            Item(
                "An earlier daily",
                lambda: open_day(self.arcade, self.earlier),
                f"{day}, {for_day(self.earlier)['case']}",
                "A past day's case is unranked.",
                self._change_day,
            ),
            Item("Back", self.back, after_gap=True),
        ]

    def _change_day(self, days: int) -> None:
        self.earlier = min(self.earlier + days * A_DAY, today() - A_DAY)
        self.menu.restyle()

    def _open(self, grade: str) -> None:
        self.arcade.play(self.context.fresh_game(INFO.id, {"case": grade}))
