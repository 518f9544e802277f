"""The Textual app: which screen shows, and who gets each key."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from textual import events
from textual.filter import LineFilter
from textual.geometry import Offset
from textual.screen import Screen

from games.engine.log import Setup
from games.engine.unranked import Unranked
from saves.database import StoreError
from saves.suspended import SaveSlot, Suspended
from saves.worker import Result
from textfiles.text import BadFile
from tui.games.registry import control_groups, ui_of
from tui.kit.clock import Clock
from tui.kit.keys import Keymap, key_in_place_of
from tui.kit.look.chrome import LookFilter, css_variables
from tui.kit.look.depth import Look
from tui.kit.look.glyphs import printable
from tui.kit.sound.speaker import Speaker
from tui.kit.terminal import codes
from tui.kit.terminal.app import TerminalApp
from tui.kit.terminal.backlog import Backlog
from tui.kit.terminal.driver import TerminalHost
from tui.kit.terminal.internals import (
    terminal_driver,
)
from tui.kit.terminal.parser import ProbeAnswered
from tui.kit.terminal.probe import TextSupport
from tui.kit.today import today
from tui.kit.widgets.base import ArcadeWidget
from tui.kit.widgets.footer import Hint
from tui.kit.window import is_too_small
from tui.screens.base import ArcadeScreen
from tui.screens.context import PlayerContext
from tui.screens.game_ui import GameUi
from tui.screens.home import Home
from tui.screens.host import Host
from tui.screens.match import LocalMatch, Match, Opponent
from tui.screens.too_small import TooSmall

STYLES = "styles.tcss"
DATE_CHECK_SECONDS = 5
SILENCING_SECONDS = 0.05
"""Long enough for the sound process to be told to stop, before this one does."""


class Arcade(TerminalApp, inherit_bindings=False, inherit_css=False):
    """The app of one player. Screens know it only as a `Host`."""

    TITLE = "Glyphcade"
    CSS_PATH = Path(__file__).with_name("arcade.tcss")

    def __init__(
        self,
        context: PlayerContext,
        opening: str | Setup | Suspended | Callable[[], ArcadeScreen] | None = None,
    ) -> None:
        """Open on the home screen, on a game's title screen, in a game, or on some page."""
        self.context = context
        super().__init__()
        self.keymap = Keymap(context.settings.keys, control_groups)
        self.call = ""
        self.clock = Clock()
        self.speaker = Speaker(context.no_sound, self._on_sound_trouble)
        self._has_all_styles = False
        self._backlog, self._date = Backlog(), today()
        self._opening = opening
        self._filter = LookFilter(context.look)

    @property
    def look(self) -> Look:
        return self.context.look

    @property
    def front(self) -> ArcadeScreen:
        return cast(ArcadeScreen, self.screen)

    @property
    def environment(self) -> Mapping[str, str]:
        return self.context.environment

    def focus_cell(self) -> Offset | None:
        return self.screen.cursor() if isinstance(self.screen, ArcadeScreen) else None

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | css_variables(self.look)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [self._filter] if self._filter.changes_anything else []

    def on_mount(self) -> None:
        self.set_interval(DATE_CHECK_SECONDS, self._follow_date)
        if self.context.online:
            self.context.online.start(self)
            self.before_exit.append(self.context.online.stop)
        if isinstance(self._opening, Setup):
            self.play(self._opening)
        elif isinstance(self._opening, Suspended):
            self.resume(self._opening)
        elif callable(self._opening):
            self.go(self._opening())
        elif self._opening:
            self.go_to_title(self._opening)
        else:
            self.go_home()

    def update_music(self) -> None:
        self.once_painted(self._play_music)

    def _play_music(self) -> None:
        """Play the music of whatever shows."""
        screens = (it for it in reversed(self.screen_stack) if isinstance(it, ArcadeScreen))
        deciding = next((screen for screen in screens if screen.DECIDES_MUSIC), None)
        self.speaker.update_music(self.context.settings, deciding.music() if deciding else None)

    def toggle_mute(self) -> None:
        self.change_setting("muted", not self.context.settings.muted)
        self.front.tell("Muted." if self.context.settings.muted else "No longer muted.", good=True)

    def _on_sound_trouble(self) -> None:
        self.post_message(events.Callback(self._restyle_words))

    def _restyle_words(self) -> None:
        for widget in self.screen.query("Menu, Caption").results(ArcadeWidget):
            widget.restyle()

    def load_styles(self) -> None:
        """Read every package's styles, which the home screen's first paint does not wait for."""
        if not self._has_all_styles:
            self._has_all_styles, shared = True, Path(__file__).parent / "screens" / STYLES
            self.stylesheet.read_all(
                [shared, *sorted({*shared.parents[1].rglob(STYLES)} - {shared})]
            )
            self.stylesheet.parse()

    def go(self, page: Screen[None]) -> None:
        """Leave the page that shows, and all that is open over it, for another."""
        if self.context.online and len(self.screen_stack) > 1:
            with suppress(StoreError):
                self.context.online.presence.idle()
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(page)
        else:
            self.push_screen(page)
        self._fit_window(*self.size)

    def go_home(self, game_id: str | None = None) -> None:
        self.go(Home(game_id))

    def go_to_title(self, game_id: str, marked: str = "") -> None:
        """Go to a game's title screen, with the marker on the item that has this label, if any."""
        from tui.screens.loading import Loading

        ui = ui_of(game_id)
        at_once = ui.is_loaded or self.context.scripted or is_too_small(*self.size)
        self.go(ui.new_title_screen(marked) if at_once else Loading(ui, marked))

    def go_to_task(self, game_id: str, task: str) -> None:
        """Go to a game's title screen, with the marker on one of the day's tasks."""
        self.go_to_title(game_id, ui_of(game_id).task_items.get(task, ""))

    def play(self, setup: Setup) -> None:
        """Start a new game on this machine, asking first if that would end a first try."""
        from tui.screens.spoilers import question_before_beginning

        begin = partial(self._begin, setup)
        if not (question := question_before_beginning(self.context, setup, begin)):
            begin()
        elif len(self.screen_stack) > 1:
            self.push_screen(question)
        else:
            self.go(question)

    def _begin(self, setup: Setup) -> None:
        self.wait_for(
            partial(self.context.begin, setup),
            lambda slot: self.play_match(LocalMatch(slot, self.context.opponent_in(setup))),
        )

    def play_match(self, match: Match) -> None:
        self.context.slot = match.slot
        self.go(ui_of(match.run.setup.game).new_play_screen(match))

    def resume(self, game: Suspended, stand_in: Opponent | None = None) -> None:
        """Take up a suspended game, paused."""
        opponent = stand_in or self.context.opponent_in(game.setup)
        if game.setup.unranked == Unranked.OUTSIDE_BOT and not opponent:
            from tui.screens.stand_in import StandIn

            self.push_screen(StandIn(game.setup, partial(self.resume, game)))
        else:
            read = partial(self.context.profile.suspended.resume, game)
            self.wait_for(read, partial(self._take_up, opponent))

    def _take_up(self, opponent: Opponent | None, slot: SaveSlot | None) -> None:
        if slot:
            self.play_match(LocalMatch(slot, opponent))
            self.front.perform("pause")
        else:
            self.tell("That game has since been ended in another window.")

    def ui_of(self, game_id: str) -> GameUi:
        return ui_of(game_id)

    def tell(self, notice: str, good: bool = False) -> None:
        """Show a notice in the footer of the screen in front."""
        self.front.tell(notice, good)

    def announce(self, words: str) -> None:
        """Show news from a table for a while, whatever keys are pressed."""
        if isinstance(self.screen, ArcadeScreen):
            self.front.footer.announce(printable(words), good=True)

    def show_call(self, words: str) -> None:
        """Say in every footer what a table wants of the player or, with no words, stop."""
        if self.call != (words := printable(words)):
            self.call = words
            for screen in self.screen_stack:
                if isinstance(screen, ArcadeScreen):
                    screen.footer.refresh()

    def answer_call(self) -> None:
        if self.context.online and not isinstance(self.screen, TooSmall):
            self.attempt(self.context.online.answer_call)

    def interrupt(self, dialog: Screen[None]) -> None:
        """Open a dialog over whatever shows, leaving any game paused for when it closes."""
        self.front.pause()
        self.push_screen(dialog)

    def attempt(self, callback: Callable[[], object]) -> None:
        self.front.attempt(callback)

    def wait_for(self, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        """Have the screen in front wait for the store. Before there is one, nobody is waiting."""
        if isinstance(self.screen, ArcadeScreen):
            self.front.wait_for(work, done)
        else:
            done(work())

    def show_help(self, controls: Sequence[str | Hint], ui: GameUi | None = None) -> None:
        from tui.screens.help import Help

        pages = {"How to play": ui.lessons, **ui.more_lessons} if ui else {"Keys": ()}
        self.push_screen(Help(pages, controls))

    def change_setting(self, name: str, value: object) -> None:
        """Store a setting, and apply it to all that shows or sounds."""
        self.context.change_setting(name, value)
        self.keymap.rebound = self.context.settings.keys
        self.restyle()
        self.update_music()

    def restyle(self) -> None:
        """Draw every open screen afresh, in the present look."""
        if self._filter.look != self.look:
            self._filter = LookFilter(self.look)
            self.refresh_css(animate=False)
        for screen in self.screen_stack:
            for widget in screen.query(ArcadeWidget):
                widget.restyle()

    def save_game(self, *, trust_state: bool = True) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, ArcadeScreen):
                screen.save(trust_state=trust_state)

    def save_before_exit(self, error: Exception | None) -> None:
        self.clock.hold(True)
        # A bug may have struck in the middle of a tick. The log is sound even then.
        self.save_game(trust_state=isinstance(error, StoreError | BadFile | None))

    def foresee(self, event: events.InputEvent) -> None:
        is_quit = isinstance(event, events.Key) and self.keymap.control_for(event.key, ["quit"])
        self._backlog.add(is_quit=bool(is_quit))

    async def on_event(self, event: events.Event) -> None:
        """Send keys past the queues, so each goes to the screen that the one before opened."""
        if isinstance(event, events.InputEvent) and not event.is_forwarded:
            if not (self._backlog.take() and isinstance(self.screen, ArcadeScreen)):
                return
            self._follow_date()
            waited_for = None
            while waited_for is not self.front:
                waited_for = self.front
                await waited_for.takes_input.wait()
            if isinstance(event, events.Key):
                self._take_key(event)
                return
        await super().on_event(event)

    def _take_key(self, event: events.Key) -> None:
        """Obey a terminal's customary keys, unless the player has bound them to something."""
        customary = {"ctrl+z": self.suspend_to_shell, "ctrl+l": self.repaint}.get(
            key_in_place_of(event.key)
        )
        if customary and not self.keymap.control_for(event.key, self.keymap.rebound):
            customary()
        else:
            self.front.take_key(event)

    def suspend_to_shell(self) -> None:
        """Pause and save, and then stop as any job does. A server's player has no shell."""
        if isinstance(self.screen, ArcadeScreen):
            self.front.pause()
        self.save_game()
        if not self.context.online:
            self.speaker.update_music(self.context.settings, None)
            self.set_timer(SILENCING_SECONDS, self._stop_until_continued)

    def _stop_until_continued(self) -> None:
        if driver := terminal_driver(self):
            driver.stop_until_continued()
        self.repaint()
        self.update_music()

    def repaint(self) -> None:
        """Clear the terminal and draw all of it, in case something else has written there."""
        if driver := terminal_driver(self):
            driver.write(codes.CANCEL + codes.RESTORE_DRAWING + codes.CLEAR)
        self.restyle()
        self.screen.refresh()

    def on_probe_answered(self, answer: ProbeAnswered) -> None:
        if answer.support is not TextSupport.UTF8 and not self.look.ascii:
            self.context.fall_back_to_ascii()
            self.repaint()
            if answer.support is TextSupport.NOT_UTF8 and isinstance(self.screen, ArcadeScreen):
                self.front.tell("This terminal is not set to UTF-8, so only ASCII can be shown.")

    def _follow_date(self) -> None:
        """Bring every screen up to date if midnight has passed."""
        if self._date != today():
            self._date = today()
            for screen in self.screen_stack:
                if isinstance(screen, ArcadeScreen):
                    screen.attempt(screen.begin_new_day)
            self.attempt(self.restyle)

    def on_resize(self, event: events.Resize) -> None:
        if len(self.screen_stack) > 1:
            self._fit_window(*event.size)
            # A window that shrank and grew again unseen has lost cells, and Textual sees no change.
            if event.size == self.screen.outer_size:
                self.screen.refresh()

    def _fit_window(self, width: int, height: int) -> None:
        covered = isinstance(self.screen, TooSmall)
        if is_too_small(width, height) and not covered:
            self.push_screen(TooSmall())
        elif covered and not is_too_small(width, height):
            self.pop_screen()


if TYPE_CHECKING:

    def _as_hosts(arcade: Arcade) -> tuple[Host, TerminalHost]:
        """Have mypy check the protocols that screens and drivers cast their app to."""
        return arcade, arcade
