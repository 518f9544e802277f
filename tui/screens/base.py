"""What every screen shares: its controls, its footer, and the page and dialog frames."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, ClassVar, TypeAlias, cast

from rich.console import RenderableType
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import Screen
from textual.widget import Widget

from games import GAME_IDS, game_info
from games.engine.game import BadOption
from maps.grid import Point
from saves.database import Refused, StoreError
from tui.cabinet import Lesson
from tui.keys import WAYS
from tui.look.glyphs import printable
from tui.sound.speaker import Music
from tui.terminal.veil import with_quick_tint
from tui.today import today
from tui.visit import Visit
from tui.widgets.footer import Footer, Hint
from tui.widgets.masthead import Masthead

if TYPE_CHECKING:
    from tui.app import Arcade

Controls: TypeAlias = dict[str, Callable[[], object]]

MENU_HINTS = (Hint("up down", "Choose"), Hint("select", "Select"))
HELP_HINT = Hint("help", "Help")
BACK_HINT = Hint("back", "Back")


def steering(step: Callable[[Point], object], ways: Mapping[str, Point] = WAYS) -> Controls:
    return {control: partial(step, way) for control, way in ways.items()}


def panel(title: str, *children: Widget, classes: str = "") -> Widget:
    framed = Vertical(*children, classes=f"panel {classes}")
    framed.border_title = title
    return framed


class ArcadeScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]  # noqa: RUF012
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (128, "-wide")]  # noqa: RUF012
    HINTS: ClassVar[Sequence[Hint]] = (*MENU_HINTS, HELP_HINT, BACK_HINT)
    IS_FIRST_SEEN = False
    """Whether it makes do with `arcade.tcss`, for a quick launch."""
    DECIDES_MUSIC = False
    """Otherwise that of the screen beneath goes on."""

    def __init__(self) -> None:
        super().__init__()
        if not self.IS_FIRST_SEEN:
            self.arcade.load_styles()
        self.takes_input = asyncio.Event()
        self.footer = Footer(self.HINTS, self.perform)

    @cached_property
    def arcade(self) -> "Arcade":
        return cast("Arcade", self.app)

    @cached_property
    def visit(self) -> Visit:
        return self.arcade.visit

    @property
    def in_front(self) -> bool:
        return self.arcade.screen is self

    def on_mount(self) -> None:
        self.open_up()

    def on_screen_resume(self) -> None:
        self.arcade.tune()

    def music(self) -> Music | None:
        return None

    def open_up(self) -> None:
        self.takes_input.set()

    def controls(self) -> Controls:
        """What each control does here."""
        return {
            "back": self.back,
            "mute": self.arcade.toggle_mute,
            "help": self.show_help,
            "quit": self.app.exit,
        }

    def lessons(self) -> Sequence[Lesson]:
        """The rules that the help shows beside the keys."""
        return ()

    def take_key(self, event: events.Key) -> None:
        self.tell("")
        if control := self.visit.keymap.control_for(event.key, self.controls()):
            self.perform(control)

    def perform(self, control: str) -> None:
        self.attempt(self.controls()[control])

    def attempt(self, deed: Callable[[], object]) -> None:
        """A store that fails, or a day with no game, gets a notice. The arcade goes on."""
        try:
            deed()
        except StoreError as error:
            self.tell(f"The store {error.trouble}")
        except Refused as refusal:
            self.tell(str(refusal))
        except BadOption as error:
            self.tell(f"Cannot start: {error}")

    def tell(self, notice: str, good: bool = False) -> None:
        self.footer.tell(printable(notice), good)

    def back(self) -> None:
        self.app.pop_screen()

    def show_help(self) -> None:
        from tui.screens.help import Help

        self.app.push_screen(Help(self.lessons(), self.controls_to_explain()))

    def controls_to_explain(self) -> Sequence[str | Hint]:
        """As the footer words them, and then those that every screen has."""
        return [*(hint for hint in self.HINTS if hint.controls != "quit"), "mute", "quit"]

    @property
    def wants_ticks(self) -> bool:
        """For a screen that the metronome follows."""
        return self.in_front

    def stalled(self) -> None:
        """Only a game in play minds missing some time."""

    async def catch_up(self) -> None:
        """For a key script: finish at once whatever a player would wait for, such as a bot."""

    def save(self, *, trust_state: bool = True) -> None:
        """Store whatever would be lost if the app ended now."""


class Page(ArcadeScreen):
    """A screen that fills the window."""

    DECIDES_MUSIC = True

    def __init__(self, *trail: str) -> None:
        super().__init__()
        self.trail = trail

    def music(self) -> Music | None:
        """The theme of the game that it is a page of."""
        return next(((it, "main") for it in GAME_IDS if game_info(it).title in self.trail), None)

    def compose(self) -> ComposeResult:
        yield Masthead(self.trail, self.note)
        yield from self.body()
        yield self.footer

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def note(self) -> str:
        day = today()
        return f"{printable(self.visit.profile.name)} · {day:%a} {day.day} {day:%b %Y}"


class Dialog(ArcadeScreen):
    """A panel over the screen that opened it."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def compose(self) -> ComposeResult:
        yield panel(self.heading, *self.body(), classes="box")
        yield self.footer

    def render(self) -> RenderableType:
        return with_quick_tint(super().render())

    def on_screen_suspend(self) -> None:
        self.add_class("-covered")

    def on_screen_resume(self) -> None:
        self.remove_class("-covered")

    def body(self) -> ComposeResult:
        raise NotImplementedError
