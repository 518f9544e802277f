"""Running the arcade to its end, in a terminal or without one."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeAlias

from maps.grid import Point
from tui.app import Arcade
from tui.kit.terminal.internals import is_running, screen_lines

Pilot: TypeAlias = Callable[[Arcade], Awaitable[None]]
"""Plays in the player's place, as a key script does, while the clock is held."""


class LastScreen(NamedTuple):
    lines: list[str]
    svg: str


def run_in_terminal(arcade: Arcade, pilot: Pilot | None = None) -> None:
    """Run the pilot, if any, then hand over. Raises whatever ended the arcade badly."""

    async def hand_over(_: Any) -> None:
        if pilot:
            await _play(arcade, pilot)
        arcade.context.scripted = False
        arcade.clock.hold(not is_running(arcade))

    if pilot:
        arcade.clock.hold(True)
    arcade.run(auto_pilot=hand_over if pilot else None)
    if arcade.failure:
        raise arcade.failure


def run_headless(arcade: Arcade, pilot: Pilot, size: Point, svg: bool = False) -> LastScreen:
    """Run the pilot and return the last screen. What went wrong is left in `arcade.failure`."""
    last = LastScreen([], "")

    def photograph() -> None:
        nonlocal last
        last = LastScreen(screen_lines(arcade), arcade.export_screenshot() if svg else "")

    async def play_and_leave(_: Any) -> None:
        await _play(arcade, pilot)
        arcade.exit()

    arcade.before_exit.append(photograph)
    arcade.clock.hold(True)
    arcade.run(headless=True, size=size, auto_pilot=play_and_leave)
    return last


async def _play(arcade: Arcade, pilot: Pilot) -> None:
    try:
        await pilot(arcade)
    except Exception as error:
        arcade.fail(error)
