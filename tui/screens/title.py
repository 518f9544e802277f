"""The frame of every game's title screen: its logo, its menu, and something to watch."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget

from tui.cabinet import Cabinet, Lesson
from tui.screens.animated import AnimatedPage
from tui.screens.base import Controls, panel
from tui.screens.credits import Credits
from tui.screens.saved import SavedGames
from tui.screens.scores import Scores
from tui.screens.standing import best_words, daily_under_way, today_words
from tui.today import today
from tui.widgets.art import Art
from tui.widgets.footer import Hint
from tui.widgets.menu import Item, Menu


class TitleScreen(AnimatedPage):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.info.title)
        self.cabinet = cabinet
        self.game_id = cabinet.info.id
        self.menu = Menu(self._items)

    def stage(self) -> Widget:
        """The panel beside the menu. One that moves holds `self.canvas`, and needs a `draw`."""
        return panel(self.cabinet.tagline, Art(self.cabinet.poster), classes="stage")

    @property
    def wants_ticks(self) -> bool:
        return self.canvas.is_attached and super().wants_ticks

    def ways_to_start(self) -> list[Item]:
        return [Item("New game", self.start)]

    def start(self, **options: object) -> None:
        self.arcade.play(self.visit.fresh_game(self.game_id, options))

    def daily_item(self, label: str, begin: Callable[[], object]) -> Item:
        """Today's game is continued if it is under way, and otherwise begun."""
        under_way = daily_under_way(self.visit.profile, self.game_id, today())
        choose = partial(self.arcade.resume, under_way) if under_way else begin
        return Item(label, choose, today_words(self.visit.profile, self.game_id))

    def with_guide(self, guide: Item, others: list[Item]) -> list[Item]:
        """A game's guided start comes first until the player has been through it."""
        if self.game_id in self.visit.settings.introduced:
            return [*others, guide]
        return [guide._replace(value="start here"), *others]

    def body(self) -> ComposeResult:
        stage = self.stage()
        stage.border_subtitle = Content(f"Best: {best_words(self.visit.profile, self.game_id)}")
        yield Art(self.cabinet.logo, classes="logo")
        yield Horizontal(panel("Menu", self.menu, classes="side"), stage, classes="floor")

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def lessons(self) -> Sequence[Lesson]:
        return self.cabinet.lessons

    def controls_to_explain(self) -> Sequence[str | Hint]:
        return self.cabinet.controls

    def back(self) -> None:
        self.arcade.go_home(self.game_id)

    def on_screen_resume(self) -> None:
        self.menu.restyle()

    def _items(self) -> Sequence[Item]:
        push = self.app.push_screen
        items = self.ways_to_start()
        if suspended := self.visit.profile.suspended.all(self.game_id):
            latest = suspended[0]
            items.insert(0, Item("Continue", partial(self.arcade.resume, latest), latest.progress))
            items.append(
                Item("Saved games", lambda: push(SavedGames(self.cabinet)), str(len(suspended)))
            )
        return [
            *items,
            Item("Instructions", self.show_help, after_gap=True),
            Item("Scores", lambda: push(Scores(self.cabinet))),
            Item("Credits", lambda: push(Credits(self.cabinet))),
            Item("Back", self.back),
        ]
