"""What Textual's public API lacks: settling an app at once, and reading its screen."""

import asyncio
from functools import lru_cache, partial
from typing import Any

from rich.color import ColorSystem
from textual._context import visible_screen_stack
from textual._styles_cache import StylesCache
from textual.app import App
from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.strip import Strip

from tui.kit.terminal.driver import TerminalDriver

QUIET_ROUNDS = 4
"""A message needs a few turns of the event loop to get from one queue to the next."""


async def settle(app: App[Any]) -> None:
    """Let every message be handled and every layout done, without waiting on Textual's timers."""
    quiet_rounds = 0
    while quiet_rounds < QUIET_ROUNDS and is_running(app):
        await asyncio.sleep(0)
        busy = any(map(_has_work, [app, *app._registry])) or _do_timed_work(app)
        quiet_rounds = 0 if busy else quiet_rounds + 1


def is_running(app: App[Any]) -> bool:
    return not (app._exit or app._closing or app._closed)


def _has_work(pump: MessagePump) -> bool:
    if pump._task is None and not isinstance(pump, App):
        return False
    waiting = pump.message_queue_size > 0 or pump._pending_message is not None
    return waiting or not pump._mounted_event.is_set()


def _do_timed_work(app: App[Any]) -> bool:
    """Returns whether there was any that matters: a screen behind a dialog is for ever dirty."""
    if app._resize_timer is not None:
        app._check_resize()
        return True
    front = app.screen
    for screen in app._background_screens:
        if screen._layout_required or screen._dirty_widgets:
            screen._on_timer_update()
    if front._layout_required or front._repaint_required or front._dirty_widgets:
        front._on_timer_update()
        return True
    return False


def screen_lines(app: App[Any]) -> list[str]:
    visible_screen_stack.set(app._background_screens)
    return [strip.text for strip in strips_of(app.screen)]


def strips_of(screen: Screen[Any]) -> list[Strip]:
    return screen._compositor.render_strips()


def leave_colors_alone(app: App[Any]) -> None:
    """Stop Rich from downgrading colours by its own guess at the terminal."""
    app.console._color_system = ColorSystem.TRUECOLOR


def drop_unused_widgets(app: App[Any]) -> None:
    """Stop Textual from mounting a tooltip and a rack of toasts on every screen."""
    app._disable_tooltips = app._disable_notifications = True


def terminal_driver(app: App[Any]) -> TerminalDriver | None:
    return app._driver if isinstance(app._driver, TerminalDriver) else None


_inner_and_outer = lru_cache(64)(partial(StylesCache.get_inner_outer.__wrapped__, None))


def stop_keeping_closed_screens() -> None:
    """Key one of Textual's caches by colour alone. Keyed by widget too, it keeps 1,024 alive."""
    StylesCache.get_inner_outer = staticmethod(_inner_and_outer)  # type: ignore[assignment,method-assign]


_render_and_display = Screen._compositor_refresh


def skip_unseen_renders() -> None:
    """Skip the renders that change nothing on the terminal.

    They are those during a batch of updates, as at launch; those on behalf of a screen that an
    opaque one hides; and one that was asked for before the whole screen was last rendered.
    """

    def refresh(screen: Screen[Any]) -> None:
        app, compositor = screen.app, screen._compositor
        if app._batch_count:
            return
        if screen is not app.screen and app.screen.styles.background.a == 1:
            compositor._dirty_regions.clear()
            screen._dirty_widgets.clear()
            return
        if screen is app.screen and compositor.size.region in compositor._dirty_regions:
            screen._repaint_required = False
        _render_and_display(screen)

    Screen._compositor_refresh = refresh  # type: ignore[assignment,method-assign]
