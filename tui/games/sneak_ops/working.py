"""The dialog that shows while something slow is worked out."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from tui.kit.background import BackgroundTask
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog

Answer = TypeVar("Answer")


class Working(MenuDialog, Generic[Answer]):
    """Does some work in the background, and then closes and hands on its answer."""

    def __init__(
        self,
        heading: str,
        words: str,
        work: Callable[[Callable[[], object]], Answer],
        then: Callable[[Answer], object],
    ) -> None:
        """`work` is given a function to call often, which lets the screens run."""
        super().__init__(heading, words)
        self._then = then
        self._future = BackgroundTask(work).future

    def items(self) -> Sequence[Item]:
        return [Item("Cancel", self.back)]

    def on_screen_resume(self) -> None:
        self._future.add_done_callback(lambda _: self.call_later(self._hand_on))

    def on_unmount(self) -> None:
        self._future.cancel()

    async def catch_up(self) -> None:
        await asyncio.wait([self._future])
        self._hand_on()

    def _hand_on(self) -> None:
        if self.in_front and not self._future.cancelled():
            self.back()
            self.arcade.attempt(partial(self._then, self._future.result()))
