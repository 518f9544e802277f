"""The screen of a turn-based game, whose match may be local or at a table."""

import asyncio
from collections.abc import Sequence
from typing import TypeVar

from textual import events
from textual.geometry import Region
from textual.screen import Screen

from games.engine.game import GIVE_UP, Action, Event, IllegalAction
from tui.kit.keys import Controls
from tui.kit.look.glyphs import sentence
from tui.screens.base import Dialog
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.screen import PlayScreen
from tui.screens.play.ticking import TurnTicker
from tui.screens.play.typed_line import TypedLine

View = TypeVar("View")


class TurnScreen(PlayScreen[View]):
    """Sends the player's actions to the match, and shows each action that the match plays."""

    TYPING_EXAMPLE = ""

    def __init__(self, ui: GameUi, match: Match) -> None:
        super().__init__(ui, match)
        self.ticker = TurnTicker(self, self._show_ready_action, self._is_in_view)
        self.line = TypedLine(self.footer, self.TYPING_EXAMPLE, self.take_typed)
        self._beside: Screen[None] | None = None
        self._held_back: Dialog | None = None

    def acting_seat(self) -> int:
        """Return the seat of the person at the keyboard."""
        return self.match.seat or 0

    def take_typed(self, line: str) -> None:
        self.play(line, self.acting_seat())

    def controls(self) -> Controls:
        return {"type": self.line.open} | self.match.controls() | super().controls()

    def play(self, action: Action, seat: int) -> bool:
        """Play and save an action, or say why the rules refuse it."""
        try:
            for happened in self.match.play(action, seat):
                self._show_action(happened)
        except IllegalAction as refusal:
            self.refuse(str(refusal))
            return False
        return True

    def give_up(self) -> None:
        self.play(GIVE_UP, self.acting_seat())
        if self in self.app.screen_stack:  # One who leaves a team has been led away.
            self.back()

    def refuse(self, reason: str) -> None:
        self.tell(sentence(reason))

    def changed(self) -> None:
        """Draw now, and start the clock in case something has begun to move."""
        self.redraw()
        if self._is_in_view():
            self.arcade.clock.follow(self.ticker)

    def _show_ready_action(self) -> None:
        self._show_action(self.match.play_ready_action())

    def _show_action(self, happened: Sequence[Event]) -> None:
        self.show(happened)
        self.save()
        self.changed()

    @property
    def is_behind(self) -> bool:
        return self.in_front and (self.match.has_ready_action or self.renderer.is_animating)

    def open(self, screen: Screen[None]) -> None:
        self.app.push_screen(screen)

    def spare_region(self) -> Region:
        return self.renderer.spare_region().translate(self.canvas.region.offset)

    def open_beside(self, dialog: Screen[None]) -> None:
        """Open a dialog in place of any other. The game stays in view, and moves go on showing."""
        while not self.in_front:
            self.app.pop_screen()
        self._beside = dialog
        self.open(dialog)

    def open_aside(self, dialog: Dialog) -> None:
        if self._beside in self.app.screen_stack:  # It would take the keys of one who is typing.
            self._held_back = dialog
        else:
            super().open_aside(dialog)

    def _is_in_view(self) -> bool:
        return self.in_front or self._beside in self.app.screen_stack

    def on_screen_resume(self) -> None:
        if self.in_front and (dialog := self._held_back):
            self._held_back = None
            self.open_aside(dialog)

    def leave_for(self, page: Screen[None]) -> None:
        self.arcade.go(page)

    async def catch_up(self) -> None:
        while self.in_front and (thinking := self.match.thinking):
            await asyncio.wait([thinking])
            self.renderer.finish_animating()
            if self.match.has_ready_action:
                self._show_ready_action()
        if self.renderer.is_animating:
            self.renderer.finish_animating()
            self.changed()

    def take_key(self, event: events.Key) -> None:
        if self.line.text is None:
            super().take_key(event)
        elif not self.line.take_key(event) and self.arcade.keymap.control_for(event.key, ["quit"]):
            self.perform("quit")

    def perform(self, control: str) -> None:
        self.line.close()
        super().perform(control)

    def on_paste(self, event: events.Paste) -> None:
        self.line.paste(event.text)

    def on_mount(self) -> None:
        self.match.start(self)

    def on_unmount(self) -> None:
        self.match.stop()
