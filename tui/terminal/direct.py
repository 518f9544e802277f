"""Writing straight to the terminal, past Textual's compositor."""

from typing import Any

from textual._ansi_sequences import SYNC_END, SYNC_START
from textual.app import App
from textual.widget import Widget


def is_open(widget: Widget) -> bool:
    """Whether there is a terminal, with nothing drawn over this widget that a write would spoil."""
    app = widget.app
    return (
        not app.is_headless
        and widget.screen is app._screen_stack[-1]
        and not app._batch_count
        and not app._notifications
    )


def is_backed_up(app: App[Any]) -> bool:
    """Whether the terminal has yet to take what was written before."""
    writer = getattr(app._driver, "_writer_thread", None)
    return writer is not None and writer._queue.qsize() > 0


def write(app: App[Any], codes: str) -> None:
    if codes and app._driver:
        app._driver.write(SYNC_START + codes + SYNC_END if app._sync_available else codes)
