"""What every screen shares: its controls, its footer, and the page and dialog frames."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, partial
from typing import ClassVar, cast

from textual import events, on
from textual.app import ComposeResult, RenderResult
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from games import GAME_IDS, game_info
from games.engine.game import BadOption, NeedsNewerVersion
from saves.database import Refused, StoreError
from saves.settings import BadName
from saves.worker import Result
from tui.kit.keys import Controls
from tui.kit.look.glyphs import printable
from tui.kit.sound.speaker import Music
from tui.kit.terminal.dimming import with_quick_tint
from tui.kit.today import today
from tui.kit.widgets.base import ArcadeWidget
from tui.kit.widgets.footer import Footer, Hint
from tui.kit.widgets.masthead import Masthead
from tui.kit.widgets.menu import Menu
from tui.kit.widgets.panel import Panel, blank_lines
from tui.screens.context import PlayerContext
from tui.screens.host import Host
from tui.screens.links import Link

WIDE, TALL = 128, 34
"""The columns and rows from which styles give a screen its roomier layout."""
MENU_HINTS = (Hint("up down", "Choose"), Hint("select", "Select"))
HELP_HINT = Hint("help", "Help")
BACK_HINT = Hint("back", "Back")
LOADING = "Loading…"
LONGEST_WAIT_SECONDS = 3
"""How long keys are kept for a store that does not answer."""


def panel(title: str, *children: Widget, classes: str = "") -> Widget:
    framed = Panel(*children, classes=f"panel {classes}")
    framed.border_title = Content(title)  # It may be a name, which is not markup.
    return framed


class ArcadeScreen(Screen[None], inherit_bindings=False):
    """The base of every screen. Keys reach it as named controls, which the player can rebind."""

    AUTO_FOCUS = ""
    HINTS: ClassVar[Sequence[Hint]] = (*MENU_HINTS, HELP_HINT, BACK_HINT)
    IS_FIRST_SEEN = False
    """Whether it makes do with `arcade.tcss`, for a quick launch."""
    DECIDES_MUSIC = False
    """Whether `music` is asked. Otherwise the music of the screen beneath goes on."""
    TAKES_TEXT = False
    """Whether a phone should offer its keyboard here."""
    link: Link | None = None
    """What leads back here, for a browser's address bar. Otherwise the screen beneath decides."""

    def __init__(self) -> None:
        super().__init__()
        if not self.IS_FIRST_SEEN:
            self.arcade.load_styles()
        self._style_for(self.app.size)
        self.takes_input = asyncio.Event()
        self.endings: list[Callable[[], object]] = []
        """What to call once this has closed, such as to stop following a topic."""
        self._waits = 0
        self._unmarked: list[Menu] = []
        self.footer = Footer(self.HINTS, self.perform)

    @cached_property
    def arcade(self) -> Host:
        return cast(Host, self.app)

    @cached_property
    def context(self) -> PlayerContext:
        return self.arcade.context

    @property
    def in_front(self) -> bool:
        return self.app.screen is self

    def _style_for(self, size: Size) -> None:
        is_wide, is_tall = size.width >= WIDE, size.height >= TALL
        self.update_classes(
            {"-wide": is_wide, "-narrow": not is_wide, "-tall": is_tall, "-short": not is_tall},
            update=self.is_attached,
            animate=False,
        )

    def _refresh_layout(self, size: Size | None = None, scroll: bool = False) -> None:
        """Choose the styles first. Textual's breakpoints paint a new size once with the old."""
        if size:
            self._style_for(size)
        super()._refresh_layout(size, scroll)

    def on_mount(self) -> None:
        self.accept_input()

    def on_unmount(self) -> None:
        for end in self.endings:
            end()

    def on_screen_resume(self) -> None:
        self.arcade.update_music()
        self.context.profile.database.read_ahead()

    @on(events.ScreenResume)
    def _keep_fresh_styles(self, event: events.ScreenResume) -> None:
        """Spare a screen that has only just been styled, and is yet to be laid out, a second go."""
        if not self.outer_size:
            event.refresh_styles = False

    def music(self) -> Music | None:
        return None

    def accept_input(self) -> None:
        if not self._waits:
            self._let_keys_through()

    def _let_keys_through(self) -> None:
        self.takes_input.set()
        while self._unmarked:
            menu = self._unmarked.pop()
            menu.shows_marker = True
            menu.refresh()

    def controls(self) -> Controls:
        """Say what each control does here."""
        return {
            "back": self.back,
            "mute": self.arcade.toggle_mute,
            "help": self.show_help,
            "quit": self.app.exit,
        }

    def take_key(self, event: events.Key) -> None:
        self.tell("")
        if control := self.arcade.keymap.control_for(event.key, self.controls()):
            self.perform(control)
        elif self.arcade.keymap.control_for(event.key, ["answer"]):
            self.arcade.answer_call()

    def perform(self, control: str) -> None:
        self.attempt(self.controls()[control])

    def attempt(self, callback: Callable[[], object]) -> None:
        """Call it, and show an ordinary failure, such as a full disk, as a notice."""
        try:
            with self.context.profile.database.briefly():
                callback()
        except StoreError as error:
            self.tell(f"The store {error.trouble}")
        except Refused as refusal:
            self.tell(str(refusal))
        except BadName as error:
            self.tell(f"Not saved: {error}.")
        except NeedsNewerVersion:
            self.tell("That game needs a newer Glyphcade. It is kept.")
        except BadOption as error:
            self.tell(f"Cannot start: {error}")

    def tell(self, notice: str, good: bool = False) -> None:
        self.footer.tell(printable(notice), good)

    def fetch(
        self, work: Callable[[], Result], done: Callable[[Result], object], key: Hashable = None
    ) -> None:
        """Have the store's worker do some work, and take its result unless this has closed."""
        worker = self.context.profile.database.worker

        def take(result: Result) -> None:
            if not worker.is_background or self in self.app.screen_stack:
                done(result)

        worker.run(work, take, key)

    def wait_for(
        self, work: Callable[[], Result], done: Callable[[Result], object] = lambda result: None
    ) -> None:
        """Fetch what the next keys depend on. They are kept until it has come, and frames go on.

        Keys are let through if the store is long silent, and nothing more is then asked of it here.
        """
        worker = self.context.profile.database.worker
        if not worker.is_background:
            done(work())
            return
        if self._waits and self.takes_input.is_set():
            self.tell("Still waiting for the store.")
            return
        timer = asyncio.get_running_loop().call_later(LONGEST_WAIT_SECONDS, self._let_keys_through)

        def end_wait(_: None) -> None:
            timer.cancel()
            self._waits -= 1
            self.accept_input()

        self._waits += 1
        self.takes_input.clear()
        self.fetch(work, done)
        worker.run(lambda: None, end_wait)  # Jobs end in order, so this follows a failure too.

    def fill_in(self, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        """Wait for what a new screen shows. No marker is drawn meanwhile, since it may move."""
        self.attempt(partial(self.wait_for, work, done))
        if self._waits and not self.takes_input.is_set():
            self._unmarked = list(self.query(Menu))
            for menu in self._unmarked:
                menu.shows_marker = False

    def poll_every(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return self.set_interval(seconds, partial(self.attempt, callback))

    def back(self) -> None:
        self.app.pop_screen()

    def show_help(self) -> None:
        self.arcade.show_help(self.controls_to_explain())

    def controls_to_explain(self) -> Sequence[str | Hint]:
        """List the footer's controls for the help, and then those that every screen has."""
        return [*(hint for hint in self.HINTS if hint.controls != "quit"), "mute", "quit"]

    @property
    def wants_ticks(self) -> bool:
        """Whether the clock should run, if it follows this screen."""
        return self.in_front

    def pause(self) -> None:
        """Stop any play, because the player is about to look away."""

    def begin_new_day(self) -> None:
        """Read again whatever was worked out from yesterday's date. Widgets are redrawn anyway."""

    def cursor(self) -> Offset | None:
        """Find the cell of what the player is working on, such as the chosen item."""
        widgets = self.footer, *self.query(ArcadeWidget)
        cells = ((widget, widget.cursor) for widget in widgets)
        return next((it.content_region.offset + at for it, at in cells if at is not None), None)

    def stalled(self) -> None:
        """Hear that time was lost, which only a game in play minds."""

    async def catch_up(self) -> None:
        """Finish at once, for a key script, whatever a player would wait for, such as a bot."""

    def save(self, *, trust_state: bool = True) -> None:
        """Store whatever would be lost if the app ended now."""


class Page(ArcadeScreen):
    """A screen that fills the window."""

    DECIDES_MUSIC = True

    def __init__(self, *trail: str) -> None:
        super().__init__()
        self.trail = trail

    def music(self) -> Music | None:
        """Choose the theme of the game that this is a page of."""
        return next(((it, "main") for it in GAME_IDS if game_info(it).title in self.trail), None)

    def compose(self) -> ComposeResult:
        yield Masthead(self.trail, self.note)
        yield from self.body()
        yield self.footer

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def render_lines(self, crop: Region) -> list[Strip]:
        return blank_lines(super().render_lines, crop, self.outer_size.height)

    def refresh_note(self) -> None:
        self.query_one(Masthead).refresh()

    def note(self) -> str:
        day = today()
        return f"{printable(self.context.profile.name)} · {day:%a} {day.day} {day:%b %Y}"


class Dialog(ArcadeScreen):
    """A panel over the screen that opened it."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def compose(self) -> ComposeResult:
        yield panel(self.heading, *self.body(), classes="box")
        yield self.footer

    def render(self) -> RenderResult:  # type: ignore[override]
        return with_quick_tint(super().render())

    def on_screen_suspend(self) -> None:
        self.add_class("-covered")

    def on_screen_resume(self) -> None:
        self.remove_class("-covered")

    def body(self) -> ComposeResult:
        raise NotImplementedError
