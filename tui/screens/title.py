"""The frame of every game's title screen: its logo, its menu, and something to watch."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget

from saves.suspended import Suspended
from tui.kit.keys import Controls
from tui.kit.today import today
from tui.kit.widgets.art import Art
from tui.kit.widgets.menu import Item, Menu
from tui.screens.animated import AnimatedPage
from tui.screens.base import panel
from tui.screens.credits import Credits
from tui.screens.game_ui import GameUi
from tui.screens.links import Link
from tui.screens.saved import SavedGames
from tui.screens.scores import open_scores
from tui.screens.standing import best_words, daily_under_way, games_streak, today_words


class TitleScreen(AnimatedPage):
    def __init__(self, ui: GameUi) -> None:
        super().__init__(ui.info.title)
        self.link = Link("play", ui.info.id)
        self.ui = ui
        self.game_id = ui.info.id
        self.menu = Menu(self._items)

    def mark(self, label: str) -> None:
        """Put the marker on an item, such as the one whose page the player has just left."""
        self.menu.index = next((at for at, it in enumerate(self._items()) if it.label == label), 0)

    def stage(self) -> Widget:
        """Make the panel beside the menu.

        One that moves holds `self.canvas`, and needs a `draw`.
        """
        return panel(self.ui.tagline, Art(self.ui.poster), classes="stage")

    @property
    def wants_ticks(self) -> bool:
        return self.canvas.is_attached and super().wants_ticks

    def ways_to_start(self) -> list[Item]:
        return [Item("New game", self.start)]

    def continue_words(self, game: Suspended) -> str:
        """Say what Continue leads to: how far the game has come, unless it is an old daily."""
        date = game.setup.date
        is_old_daily = game.setup.daily and date != today()
        return f"{date.day} {date:%b}'s daily" if is_old_daily else game.progress

    def start(self, **options: object) -> None:
        self.arcade.play(self.context.fresh_game(self.game_id, options))

    def daily_item(self, label: str, begin: Callable[[], object]) -> Item:
        """Make an item that continues today's game if it is under way, and otherwise begins it."""
        under_way = daily_under_way(self.context.profile, self.game_id, today())
        choose = partial(self.arcade.resume, under_way) if under_way else begin
        return Item(label, choose, today_words(self.context.profile, self.game_id))

    def with_guide(self, guide: Item, others: list[Item]) -> list[Item]:
        """Add a game's guided start, which comes first until the player has been through it."""
        if self.game_id in self.context.settings.introduced:
            return [*others, guide]
        return [guide._replace(value="start here"), *others]

    def body(self) -> ComposeResult:
        stage = self.stage()
        stage.border_subtitle = Content(f"Best: {best_words(self.context.profile, self.game_id)}")
        yield Art(self.ui.logo, classes="logo")
        side = panel("Menu", self.menu, classes="side")
        side.border_subtitle = games_streak(self.context.profile, self.game_id)
        yield Horizontal(side, stage, classes="floor")

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def show_help(self) -> None:
        self.arcade.show_help(self.ui.key_help, self.ui)

    def back(self) -> None:
        self.arcade.go_home(self.game_id)

    def on_screen_resume(self) -> None:
        self.menu.restyle()

    def _items(self) -> Sequence[Item]:
        push = self.app.push_screen
        ways = self.ways_to_start()
        others = [
            Item("How to play", self.show_help),
            Item("Scores", lambda: open_scores(self, self.ui)),
            Item("Credits", lambda: push(Credits(self.ui))),
            Item("Back", self.back),
        ]
        if suspended := self.context.profile.suspended.all(self.game_id):
            latest = suspended[0]
            about = self.continue_words(latest)
            ways.insert(0, Item("Continue", partial(self.arcade.resume, latest), about))
            saved = Item("Saved games", lambda: push(SavedGames(self.ui)), str(len(suspended)))
            others.insert(0, saved)
        return [*ways, others[0]._replace(after_gap=True), *others[1:]]
