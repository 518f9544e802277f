"""A Textual app on our own drivers, which starts quickly and saves on every way out."""

import asyncio
import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from textual.app import App
from textual.driver import Driver
from textual.geometry import Offset

from tui.kit.terminal.internals import (
    drop_unused_widgets,
    leave_colors_alone,
    skip_unseen_renders,
    stop_keeping_closed_screens,
)


class TerminalApp(App[None], inherit_bindings=False, inherit_css=False):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.before_exit: list[Callable[[], None]] = []
        self.failure: Exception | None = None
        """What ended the app, or kept its last save from being made."""
        self._failed = False
        self._after_first_paint: list[Callable[[], object]] | None = []
        leave_colors_alone(self)
        drop_unused_widgets(self)
        stop_keeping_closed_screens()
        skip_unseen_renders()

    def focus_cell(self) -> Offset | None:
        """Find the cell of what the player is working on."""
        raise NotImplementedError

    def save_before_exit(self, error: Exception | None) -> None:
        raise NotImplementedError

    @property
    def cursor_position(self) -> Offset:
        """Where the hidden cursor rests, for a screen reader or a magnifier to follow."""
        focus = self.focus_cell()
        return self._text_cursor if focus is None else focus

    @cursor_position.setter
    def cursor_position(self, position: Offset) -> None:
        self._text_cursor = position

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            from tui.kit.terminal.windows import WindowsDriver

            return WindowsDriver
        from tui.kit.terminal.posix import PosixDriver

        return PosixDriver

    def on_load(self) -> None:
        asyncio.get_running_loop().set_exception_handler(self._on_loop_error)

    def once_painted(self, callback: Callable[[], object]) -> None:
        """Call it now or, during a launch, as soon as the player has something to look at."""
        if self._after_first_paint is None:
            callback()
        else:
            self._after_first_paint.append(callback)

    def post_display_hook(self) -> None:
        waiting, self._after_first_paint = self._after_first_paint or [], None
        for callback in waiting:
            self.call_later(callback)

    def on_ready(self) -> None:
        if not self.is_headless:
            gc.freeze()
            gc.enable()

    def exit(self, *arguments: Any, **options: Any) -> None:
        """Save and leave. Every way out comes here: a key, a signal, or a lost terminal."""
        if not self._failed:
            self.save_before_exit(None)
            self._run_exit_hooks()
        super().exit(*arguments, **options)

    def fail(self, error: Exception) -> None:
        """Save what can be saved and leave quietly: the command line has the last word."""
        if self._failed:
            return
        self._failed = True
        with suppress(Exception):
            self.save_before_exit(error)
            self._run_exit_hooks()
        self.failure = error
        self.exit()
        self.panic()

    def _run_exit_hooks(self) -> None:
        while self.before_exit:
            self.before_exit.pop()()

    def _on_loop_error(self, _: asyncio.AbstractEventLoop, details: dict[str, Any]) -> None:
        if isinstance(error := details.get("exception"), Exception):
            self.fail(error)

    def _handle_exception(self, error: Exception) -> None:
        self.fail(error)
