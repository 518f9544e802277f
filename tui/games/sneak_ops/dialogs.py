"""The dialogs that open during a mission."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult

from games.engine.game import TICKS_PER_SECOND, Action
from games.sneak_ops import checkpoints
from games.sneak_ops.numbers import BRIEFING_TIME
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.state import Cause, State
from tui.games.sneak_ops.advice import DEATH_TIPS
from tui.kit.keys import is_bare_modifier
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog
from tui.screens.help import Notice


def last_save(state: State) -> str:
    return f"checkpoint {state.save.checkpoint}" if state.save else "the start"


class Offer(MenuDialog):
    """The dialog in which a checkpoint asks whether to save."""

    def __init__(self, state: State, answer: Callable[[Action], None], starts_on_pay: bool) -> None:
        how = "" if state.free_checkpoints else " Pay, or hear a briefing."
        words = f"Save here?{how} If not, a death sends you back to {last_save(state)}."
        if state.save is None and state.offer != 1:
            words = f"{words} Checkpoints count down to 1."
        super().__init__(f"Checkpoint {state.offer}", words)
        self.menu.wraps = False  # The key that walked here may still be held.
        can_pay = state.free_checkpoints or state.disks >= state.numbers.checkpoint_price
        self.menu.index = 0 if can_pay or starts_on_pay else 1
        self.state = state
        self.answer = answer

    def items(self) -> Sequence[Item]:
        skip = Item("Don't save", self.back)
        if self.state.free_checkpoints:
            return [Item("Save", partial(self._choose, checkpoints.SAVE_FREE), "free"), skip]
        seconds = BRIEFING_TIME // TICKS_PER_SECOND
        return [
            Item(
                f"Pay {self.state.numbers.checkpoint_price} disks",
                self._pay,
                f"have {self.state.disks}",
            ),
            Item("Briefing", partial(self._choose, checkpoints.PAY_BRIEFING), f"takes {seconds} s"),
            skip,
        ]

    def back(self) -> None:
        self._choose(checkpoints.SKIP)

    def _pay(self) -> None:
        if self.state.disks < self.state.numbers.checkpoint_price:
            self.tell(f"You have only {self.state.disks} disks. A briefing costs none.")
        else:
            self._choose(checkpoints.PAY_DISKS)

    def _choose(self, action: Action) -> None:
        self.app.pop_screen()
        self.answer(action)


class Tip(Notice):
    HINTS = (Hint("select", "or any key: Go on"),)

    def __init__(self, cause: Cause) -> None:
        super().__init__("Tip")
        self.cause = cause

    def body(self) -> ComposeResult:
        yield Caption(DEATH_TIPS[self.cause], classes="words")
        yield Caption("Settings can turn these off.", classes="aside")

    def take_key(self, event: events.Key) -> None:
        if not is_bare_modifier(event.key):
            self.perform(self.arcade.keymap.control_for(event.key, ["quit"]) or "back")


def stars(rating: int) -> str:
    return "★" * rating + "·" * (5 - rating)


class Rate(MenuDialog):
    VERDICTS = "Dreadful", "Poor", "Fair", "Good", "Superb"

    def __init__(self, date: datetime.date, generator: int) -> None:
        super().__init__("Rate this level", f"How is the mission of {date}?")
        self.date, self.generator = date, generator

    def items(self) -> Sequence[Item]:
        ratings = [
            Item(stars(rating), partial(self._rate, rating), self.VERDICTS[rating - 1])
            for rating in range(5, 0, -1)
        ]
        return [*ratings, Item("Not now", self.back, after_gap=True)]

    def _rate(self, rating: int) -> None:
        CareerStore(self.context.profile).rate(self.date, rating, self.generator)
        self.back()
