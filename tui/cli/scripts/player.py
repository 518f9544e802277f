"""Playing a key script through the real screens, on a clock that only `wait` moves."""

import asyncio
from collections.abc import Callable
from decimal import Decimal

from textual import events
from textual.geometry import Size

from games.engine.game import TICKS_PER_SECOND
from maps.grid import Point
from textfiles.text import BadFile, FailedCheck, quoted
from tui.app import Arcade
from tui.cli.scripts.reader import (
    Choose,
    Drag,
    Expect,
    Hover,
    Paste,
    Press,
    Resize,
    Script,
    Scroll,
    Step,
    Wait,
)
from tui.kit.keys import character_of
from tui.kit.terminal.internals import is_running, screen_lines, settle
from tui.kit.widgets.menu import Menu
from tui.launch import Pilot

TICKS_AN_ACT = 30
"""About how many ticks could be played in the time that a step or a key takes."""


class NotOnScreen(Exception):
    """A step needs something that the screen does not have."""


def pilot_of(script: Script, on_progress: Callable[[int], object] = lambda done: None) -> Pilot:
    """`on_progress` hears how much of the script's `length_of` has been played."""
    return lambda arcade: ScriptPlayer(arcade, on_progress).play(script)


def length_of(script: Script) -> int:
    """Measure a script's work in ticks."""
    steps = [step for _, step in script.steps]
    waited = sum(step.seconds for step in steps if isinstance(step, Wait))
    keys = sum(len(step.keys) for step in steps if isinstance(step, Press))
    return round(waited * TICKS_PER_SECOND) + (len(steps) + keys) * TICKS_AN_ACT


class ScriptPlayer:
    def __init__(
        self, arcade: Arcade, on_progress: Callable[[int], object] = lambda done: None
    ) -> None:
        self.arcade = arcade
        self._on_progress = on_progress
        self._acts = 0
        self._waited = Decimal()
        self._ticks = 0

    async def play(self, script: Script) -> None:
        """Play to the script's end or until it quits. The clock is left held."""
        self.arcade.clock.hold(True)
        await self._settle()
        for line, step in script.steps:
            if not is_running(self.arcade):
                return
            self._check(script, line, step)
            try:
                await self.take(step)
            except NotOnScreen as failure:
                raise FailedCheck(script.path, str(failure), line) from None
            self._count_act()
        await settle(self.arcade)

    def _count_act(self) -> None:
        self._acts += 1
        self._report()

    def _report(self, more_ticks: int = 0) -> None:
        self._on_progress(self._acts * TICKS_AN_ACT + self._ticks + more_ticks)

    def _check(self, script: Script, line: int, step: Step) -> None:
        if isinstance(step, Drag | Hover | Scroll):
            size = self.arcade.size
            for x, y in step[:2] if isinstance(step, Drag) else [step.at]:
                if not size.contains(x, y):
                    cause = f"{x} {y} is outside the {size.width}x{size.height} screen"
                    raise BadFile(script.path, cause, line)

    async def _expect(self, text: str) -> None:
        await settle(self.arcade)
        if not any(text in shown for shown in screen_lines(self.arcade)):
            raise NotOnScreen(f"expected {quoted(text, 200)}, which is not on the screen")

    async def _choose(self, label: str) -> None:
        await settle(self.arcade)
        items = [
            (item.label, menu, index)
            for menu in self.arcade.front.query(Menu)
            for index, item in enumerate(menu.items)
        ]
        for shown, menu, index in items:
            if _plain(shown) == _plain(label):
                self.arcade.tell("")
                menu.choose(index)
                await self._settle()
                return
        labels = ", ".join(shown.strip() for shown, _, _ in items)
        here = f"this menu has: {labels}" if items else "this screen has no menu"
        raise NotOnScreen(f"there is no {quoted(label)} to choose; {here}")

    async def take(self, step: Step) -> None:
        match step:
            case Press(keys):
                for key in keys:
                    await self._press(key)
                    self._count_act()
            case Drag(start, end, button):
                await self._mouse(events.MouseMove, start)
                await self._mouse(events.MouseDown, start, button)
                if end != start:
                    await self._mouse(events.MouseMove, end, button, since=start)
                await self._mouse(events.MouseUp, end, button)
            case Hover(at):
                await self._mouse(events.MouseMove, at)
            case Scroll(at, up):
                await self._mouse(events.MouseScrollUp if up else events.MouseScrollDown, at)
            case Wait(seconds):
                await self._wait(seconds)
            case Resize(sides):
                await self._send(events.Resize(Size(*sides), Size(*sides)))
            case Paste(text):
                await self._send(events.Paste(text))
            case Expect(text):
                await self._expect(text)
            case Choose(label):
                await self._choose(label)

    async def _press(self, key: str) -> None:
        if not is_running(self.arcade):
            return
        front = self.arcade.front
        front.take_key(events.Key(key, character_of(key)))
        # Waiting costs a repaint, so a long run of keys on one screen goes without.
        if self.arcade.screen is not front:
            await settle(self.arcade)
        await self._catch_up()

    async def _settle(self) -> None:
        await settle(self.arcade)
        await self._catch_up()

    async def _catch_up(self) -> None:
        """A bot's turn may end by opening a screen, or that screen by closing itself."""
        while is_running(self.arcade):
            front = self.arcade.front
            await front.catch_up()
            if self.arcade.screen is front:
                return
            await settle(self.arcade)

    async def _mouse(
        self, kind: type[events.MouseEvent], at: Point, button: int = 0, since: Point | None = None
    ) -> None:
        (x, y), (from_x, from_y) = at, since or at
        await self._send(kind(None, x, y, x - from_x, y - from_y, button, False, False, False))

    async def _send(self, event: events.Event) -> None:
        await settle(self.arcade)
        self.arcade.post_message(event)
        await self._settle()

    async def _wait(self, seconds: Decimal) -> None:
        """Fractions of a tick carry over to the next wait."""
        self._waited += seconds
        due = round(self._waited * TICKS_PER_SECOND)
        arcade = self.arcade
        while self._ticks < due and is_running(arcade):
            front, ticks = arcade.screen, due - self._ticks if arcade.is_headless else 1
            self._ticks += arcade.clock.step(ticks, self._report) or ticks
            if not arcade.is_headless:
                await asyncio.sleep(1 / TICKS_PER_SECOND)
            elif arcade.screen is not front:
                await settle(arcade)


def _plain(label: str) -> str:
    return " ".join(label.casefold().replace("’", "'").split())
