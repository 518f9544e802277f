"""Choosing between the two tutorials, and offering the second before it is needed."""

from collections.abc import Sequence
from functools import partial

from games.engine.log import Setup
from games.sneak_ops.progress import CareerStore
from tui.games.sneak_ops import starting
from tui.kit.widgets.menu import Item
from tui.screens.base import ArcadeScreen
from tui.screens.dialogs import MenuDialog

OFFER = (
    "Missions also have walls to knock on, lockers to hide in, keycards and more kinds of guard. "
    "Four short rooms teach all this. They are also under Tutorial, on the title screen."
)


def open_tutorial(screen: ArcadeScreen) -> None:
    """Ask which tutorial. A key script is not asked, since its keys into a game are promised."""
    if screen.context.scripted:
        screen.arcade.play(starting.tutorial(screen.context))
    else:
        screen.app.push_screen(Tutorials())


def play_mission(screen: ArcadeScreen, setup: Setup) -> None:
    """Start a mission from a menu. Before the first by rules 2, offer the second tutorial."""
    store = CareerStore(screen.context.profile)
    is_due = setup.rules > 1 and not screen.context.scripted and store.career().tutorial_done
    if is_due and not store.knows_of_second_tutorial():
        screen.app.push_screen(SecondTutorialOffer(setup))
    else:
        screen.arcade.play(setup)


class Tutorials(MenuDialog):
    def __init__(self) -> None:
        super().__init__("Which tutorial?")

    def items(self) -> Sequence[Item]:
        context, play = self.context, self.arcade.play
        return [
            Item("The basics", lambda: play(starting.tutorial(context)), "6 rooms"),
            Item("More ways to sneak", lambda: play(starting.second_tutorial(context)), "4 rooms"),
            Item("Back", self.back, after_gap=True),
        ]


class SecondTutorialOffer(MenuDialog):
    def __init__(self, mission: Setup) -> None:
        super().__init__("More ways to sneak", OFFER)
        self.mission = mission

    def items(self) -> Sequence[Item]:
        return [
            Item("Learn them first", lambda: self._play(starting.second_tutorial(self.context))),
            Item("Straight to the mission", partial(self._play, self.mission)),
        ]

    def _play(self, setup: Setup) -> None:
        self.back()
        # The mission starts even if the answer cannot be stored.
        self.arcade.attempt(CareerStore(self.context.profile).note_second_tutorial)
        self.arcade.play(setup)
