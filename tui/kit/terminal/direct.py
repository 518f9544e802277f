"""Writing straight to the terminal, past Textual's compositor."""

from typing import Any

from textual._ansi_sequences import SYNC_END, SYNC_START
from textual.app import App
from textual.screen import Screen

from tui.kit.terminal.driver import TerminalDriver


def is_open(app: App[Any], screen: Screen[Any]) -> bool:
    """Whether there is a terminal, with nothing drawn over this screen that a write would spoil."""
    is_covered = screen is not app._screen_stack[-1] or app._batch_count or app._notifications
    return not (app.is_headless or is_covered)


def is_backed_up(app: App[Any]) -> bool:
    """Whether the terminal has yet to take what was written before."""
    writer = getattr(app._driver, "_writer_thread", None)
    return writer is not None and bool(writer._queue.queue)


def write(app: App[Any], codes: str) -> None:
    if codes and isinstance(app._driver, TerminalDriver):
        app._driver.write_placed(SYNC_START + codes + SYNC_END if app._sync_available else codes)
