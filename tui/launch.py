"""Running the arcade to its end, in a terminal or without one."""

from typing import TYPE_CHECKING, Any, NamedTuple

from maps.grid import Point
from tui.app import Arcade
from tui.terminal.internals import is_running, screen_lines

if TYPE_CHECKING:
    from tui.scripts.reader import Script


class LastScreen(NamedTuple):
    lines: list[str]
    svg: str


def run_in_terminal(arcade: Arcade, script: "Script | None") -> None:
    """Play the script, if any, then hand over. Raises whatever ended the arcade badly."""

    async def hand_over(_: Any) -> None:
        if script:
            await _play(arcade, script)
        arcade.visit.scripted = False
        arcade.metronome.hold(not is_running(arcade))

    if script:
        arcade.metronome.hold(True)
    arcade.run(auto_pilot=hand_over if script else None)
    if arcade.failure:
        raise arcade.failure


def run_headless(arcade: Arcade, script: "Script", size: Point, svg: bool = False) -> LastScreen:
    """Play the script and return the last screen. What went wrong is left in `arcade.failure`."""
    last = LastScreen([], "")

    def photograph() -> None:
        nonlocal last
        last = LastScreen(screen_lines(arcade), arcade.export_screenshot() if svg else "")

    async def play_and_leave(_: Any) -> None:
        await _play(arcade, script)
        arcade.exit()

    arcade.before_exit.append(photograph)
    arcade.metronome.hold(True)
    arcade.run(headless=True, size=size, auto_pilot=play_and_leave)
    return last


async def _play(arcade: Arcade, script: "Script") -> None:
    from tui.scripts.player import ScriptPlayer

    try:
        await ScriptPlayer(arcade).play(script)
    except Exception as error:
        arcade.fail(error)
