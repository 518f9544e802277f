"""The frame of a turn-based game: bots' turns, typed moves, and a clock that rests when it can."""

import asyncio
from collections.abc import Mapping
from typing import Any, TypeVar

from textual import events

from games.engine.game import GIVE_UP, Action, IllegalAction
from games.engine.run import Run
from saves.suspended import Slot
from tui.cabinet import Cabinet
from tui.look.glyphs import printable, sentence
from tui.screens.base import Controls
from tui.screens.play import PlayScreen
from tui.thinker import Thinker, Thought

View = TypeVar("View")

LONGEST_LINE = 30


class TurnScreen(PlayScreen[View]):
    HOVERS = True
    TYPING_EXAMPLE = ""
    seat: int | None = None
    """At a shared table, the only one that this screen plays for."""
    names: Mapping[int, str] = {}
    """Of the people in its seats."""

    def __init__(self, cabinet: Cabinet, slot: Slot) -> None:
        super().__init__(cabinet, slot)
        self.typed: str | None = None
        """The line of a typed move, while it is open."""
        self._bot: Thinker[str] | None = None

    def is_bot(self, seat: int) -> bool:
        return seat != 0

    def bot_thought(self, run: Run[Any, View], seat: int) -> Thought[Action]:
        """How a bot would decide for any seat, even that of a player who has dropped out."""
        raise NotImplementedError

    def is_animating(self) -> bool:
        """Whether there is more to show. A bot's action waits until there is not."""
        return False

    def finish_animating(self) -> None:
        """Skip to the end of whatever is being shown."""

    def take_typed(self, line: str) -> None:
        self.play(line, self.acting_seat())

    def acting_seat(self) -> int:
        """That of the person at the keyboard."""
        return self.seat or 0

    def give_up(self) -> None:
        self.play(GIVE_UP, self.acting_seat())
        self.back()

    @property
    def bot_is_thinking(self) -> bool:
        return self._bot is not None

    def controls(self) -> Controls:
        return {"type": lambda: self._show_line("")} | super().controls()

    def play(self, action: Action, seat: int) -> bool:
        """Play and save an action, or say why the rules refuse it."""
        try:
            happened = self.run.act(action, seat)
        except IllegalAction as refusal:
            self.refuse(str(refusal))
            return False
        self._dismiss_bot()
        self.answer(happened)
        self.save()
        self._call_bot()
        self.changed()
        return True

    def refuse(self, reason: str) -> None:
        self.tell(sentence(reason))

    def changed(self) -> None:
        """Draw now, and start the clock in case something has begun to move."""
        self.redraw()
        if self.in_front:
            self.arcade.metronome.follow(self)

    @property
    def wants_ticks(self) -> bool:
        return self.in_front and (self.is_animating() or self.run.over or self._bot_is_ready())

    def tick(self) -> None:
        if self.is_animating():
            self.animate_one_tick()
        elif self.run.over:
            super().tick()
        else:
            self._play_for_bot()

    def stalled(self) -> None:
        """Nothing is missed in a game that waits."""

    async def catch_up(self) -> None:
        while self._bot:
            await asyncio.wait([self._bot.answer])
            self.finish_animating()
            self._play_for_bot()
        if self.is_animating():
            self.finish_animating()
            self.changed()

    def on_mount(self) -> None:
        self._call_bot()

    def on_unmount(self) -> None:
        self._dismiss_bot()

    def _call_bot(self) -> None:
        seat = self.run.status.to_act
        if seat is not None and self.is_bot(seat):
            self._bot = Thinker(self.bot_thought(self.run, seat))
            self._bot.answer.add_done_callback(self._bot_has_decided)

    def _bot_has_decided(self, answer: "asyncio.Future[Action]") -> None:
        if not answer.cancelled():
            self.changed()

    def _dismiss_bot(self) -> None:
        if self._bot:
            self._bot.answer.cancel()
        self._bot = None

    def _bot_is_ready(self) -> bool:
        return self._bot is not None and self._bot.answer.done()

    def _play_for_bot(self) -> None:
        seat = self.run.status.to_act
        if self._bot and seat is not None and not self.play(self._bot.answer.result(), seat):
            raise RuntimeError(f"the rules refuse a bot's {self._bot.answer.result()!r}")

    def take_key(self, event: events.Key) -> None:
        line = self.typed
        if line is None:
            super().take_key(event)
        elif event.is_printable and event.character:
            self._show_line(line + event.character)
        elif event.key == "backspace" and line:
            self._show_line(line[:-1])
        elif event.key in ("enter", "escape", "backspace"):
            self._show_line(None)
            if event.key == "enter" and line.strip():
                self.take_typed(line.strip())
        elif self.visit.keymap.control_for(event.key, ["quit"]):
            self.perform("quit")

    def perform(self, control: str) -> None:
        self._show_line(None)
        super().perform(control)

    def on_paste(self, event: events.Paste) -> None:
        if self.typed is not None:
            self._show_line(self.typed + printable(event.text.strip()[:LONGEST_LINE]))

    def _show_line(self, line: str | None) -> None:
        self.typed = line and line[:LONGEST_LINE]
        self.footer.prompt(self.typed, self.TYPING_EXAMPLE)
