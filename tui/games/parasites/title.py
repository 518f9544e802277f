"""The title screen of Parasites, where the bot plays a demo."""

from collections.abc import Sequence
from functools import partial

from textual.widget import Widget

from games.engine.run import Run
from games.engine.setups import daily_game, free_game
from games.parasites import bot, numbers
from games.parasites.rules import GAME
from games.parasites.state import State, View
from tui.games.parasites.scene import Scene
from tui.kit.canvas.frame import Frame
from tui.kit.today import today
from tui.kit.widgets.menu import Item
from tui.screens.base import panel
from tui.screens.dialogs import MenuDialog
from tui.screens.game_ui import GameUi
from tui.screens.title import TitleScreen

DEMO_SEED, DEMO_LEVEL = 3, 4
DEMO_TILES = 22, 14
PRACTICE_LEVELS = (2, 3, 5, 8, 12, 21)


class Title(TitleScreen):
    def __init__(self, ui: GameUi) -> None:
        super().__init__(ui)
        self.scene = Scene(DEMO_TILES)
        self.demo = _demo(DEMO_SEED)

    def stage(self) -> Widget:
        return panel("Demo", self.canvas, classes="stage")

    def ways_to_start(self) -> list[Item]:
        return [
            *super().ways_to_start(),
            self.daily_item("Daily cave", self._play_daily),
            Item("Practice", lambda: self.app.push_screen(Practice())),
        ]

    def _play_daily(self) -> None:
        self.arcade.play(daily_game(GAME, today(), {}, today()))

    def tick(self) -> None:
        if self.demo.over or self.demo.view().cleared:
            self.demo = _demo(self.demo.setup.seed + 1)
        if action := bot.choose(self.demo.view()):
            self.demo.act(action)
        self.scene.effects.answer(self.demo.advance(), self.demo.view())
        self.scene.tick(self.demo.view())

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame, self.demo.view(), self.context.look)


def _demo(seed: int) -> Run[State, View]:
    return Run(GAME, free_game(GAME, seed, {"level": DEMO_LEVEL}, today(), chosen=True))


class Practice(MenuDialog):
    def __init__(self) -> None:
        super().__init__("Practice", "Start further in. The game is not ranked.")

    def items(self) -> Sequence[Item]:
        return [*map(self._item, PRACTICE_LEVELS), Item("Back", self.back, after_gap=True)]

    def _item(self, level: int) -> Item:
        hunters = numbers.opening_antibodies(level)
        about = f"{hunters} {'antibody' if hunters == 1 else 'antibodies'} at the start"
        return Item(f"Level {level}", partial(self._start, level), about)

    def _start(self, level: int) -> None:
        self.arcade.play(self.context.fresh_game(GAME.info.id, {"level": level}))
