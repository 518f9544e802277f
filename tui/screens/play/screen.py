"""The screen of a game in play. A game's subclass turns keys and clicks into actions."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

from textual.app import ComposeResult

from games.engine.game import GIVE_UP, Action, Event, IllegalAction
from games.engine.run import Run
from saves.database import StoreError
from tui.kit.canvas.widget import Canvas
from tui.kit.clock import Ticking
from tui.kit.keys import Controls
from tui.kit.sound.speaker import Music
from tui.kit.widgets.footer import Hint
from tui.screens.base import Dialog, Page
from tui.screens.game_ui import GameUi
from tui.screens.links import Link
from tui.screens.match import Match
from tui.screens.play.audience import Audience
from tui.screens.play.autosave import Autosave
from tui.screens.play.ending import EndingSequence
from tui.screens.play.game_over import Ending, GameOver, usual_ending
from tui.screens.play.pause import Pause, PauseOptions
from tui.screens.play.sound import GameSound
from tui.screens.play.ticking import RealTimeTicker
from tui.screens.renderer import Renderer
from tui.screens.unsaved import UnsavedResult

View = TypeVar("View")
Offer = TypeVar("Offer", bound=str | Hint)


class PlayScreen(Page, Generic[View]):
    """Joins a match to the objects that draw, tick, save, sound and end it."""

    def __init__(self, ui: GameUi, match: Match) -> None:
        super().__init__(ui.info.title)
        self.match, self.slot = match, match.slot
        self.link = Link("game", self.slot.uid)
        self.ui = ui._replace(key_help=self.offered(ui.key_help))
        self.run: Run[Any, View] = match.run
        self.renderer: Renderer[Any] = ui.new_renderer(self.context, self.run)
        self.canvas = self.new_canvas()
        self.autosave = Autosave(self.arcade, self.slot, self.save_progress)
        self.sound = GameSound(self.arcade, self.slot, self.renderer.theme)
        self.audience = Audience(self, self.slot)
        self.end = EndingSequence(self.autosave, self.sound, self._show_ending_if_saved)
        self.ticker: Ticking = RealTimeTicker(self)
        self._is_first_try = False

    # What a game may change.

    def new_canvas(self) -> Canvas:
        """Make the canvas for the renderer, with whatever should answer the mouse."""
        return Canvas(self.renderer.draw, zoom=self.zoom)

    def controls(self) -> Controls:
        return {
            "zoom_in": lambda: self.zoom(+1),
            "zoom_out": lambda: self.zoom(-1),
            "pause": self.back,
        } | super().controls()

    def hints(self) -> Sequence[Hint]:
        """List the keys that matter now."""
        return self.HINTS

    def time_flows(self) -> bool:
        """Tell whether the rules should get the next tick."""
        return True

    def show(self, happened: Sequence[Event]) -> None:
        """Answer what has just happened, for the ear first since drawing takes longer."""
        self.sound.play(happened)
        self.renderer.show(happened)

    def after_tick(self) -> None:
        """Do whatever else a real-time game's screen does at each tick."""

    def zoom(self, steps: int) -> None:
        self.renderer.zoom(steps)
        self.redraw()

    def save_progress(self) -> None:
        """Store what outlives the game."""

    def pause_options(self) -> PauseOptions:
        return PauseOptions(self.match.PAUSE_HEADING, self.give_up, items=self.match.pause_items())

    def open_pause(self) -> None:
        options = self.pause_options()
        cost = self.match.cost_of_giving_up(options.cost_of_giving_up)
        options = options._replace(cost_of_giving_up=cost)
        self._ask_if_first_try()
        if self._is_first_try:
            cost = f"{options.cost_of_giving_up} It ends your first try at this daily."
            options = options._replace(cost_of_giving_up=cost)
        self.open_aside(Pause(self.ui, options))

    def _ask_if_first_try(self) -> None:
        """A distant store answers too late for one pause, so it is also asked at the start."""
        ask = partial(self.context.profile.first_tries.is_under_way, self.run.setup, self.slot.uid)
        with suppress(StoreError):  # A game can always be paused.
            self.fetch(ask, partial(setattr, self, "_is_first_try"))

    def ending(self) -> Ending:
        return usual_ending(self.run)

    def show_ending(self) -> None:
        self.open_aside(GameOver(self.ui, self.match, self.ending()))

    # What a game may call.

    def offered(self, hints: Sequence[Offer]) -> Sequence[Offer]:
        """Leave out the hints of controls that this match would refuse."""
        if not (refused := set(self.match.refused_controls)):
            return hints
        return [
            it
            for it in hints
            if refused.isdisjoint((it if isinstance(it, str) else it.controls).split())
        ]

    def act(self, action: Action) -> None:
        """Play an action if the rules allow it, and show it now instead of at the next tick."""
        try:
            happened = self.run.act(action)
        except IllegalAction:
            return
        self.show(happened)
        self.redraw_soon()

    def give_up(self) -> None:
        self.act(GIVE_UP)
        self.back()

    def redraw(self) -> None:
        self.footer.show_hints(self.hints())
        self.canvas.redraw()

    def redraw_soon(self) -> None:
        """Redraw now or, on a busy server, leave it to the clock's next frame."""
        if not (self.run.keeps_time and self.arcade.clock.will_draw_later):
            self.redraw()

    def open_aside(self, dialog: Dialog) -> None:
        """Open a dialog on the side where it hides least of the action."""
        dialog.add_class("-on-right" if self.renderer.action_is_on_the_left() else "-on-left")
        self.app.push_screen(dialog)

    # What every page has.

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        setup, unranked = self.run.setup, self.run.unranked
        notes = (
            f"Daily {setup.date}" if setup.daily else "",
            f"Unranked: {unranked}" if unranked else "",
            self.audience.words,
        )
        at_table = self.match.note(self.audience.words, self.arcade.keymap)
        return at_table or " · ".join(filter(None, notes)) or super().note()

    def music(self) -> Music:
        return self.sound.music

    def show_help(self) -> None:
        self.arcade.show_help(self.ui.key_help, self.ui)

    def back(self) -> None:
        if self.run.over:
            self.end.skip()
        else:
            self.save()
            self.open_pause()

    def pause(self) -> None:
        if not self.run.over:
            self.back()

    def save(self, *, trust_state: bool = True) -> None:
        self.autosave.save(trust_state=trust_state)

    def _show_ending_if_saved(self) -> None:
        if isinstance(failure := self.arcade.failure, StoreError):
            self.app.push_screen(UnsavedResult(failure, self.show_ending))
        else:
            self.show_ending()

    def on_mount(self) -> None:
        self.footer.show_hints(self.hints())
        self.save()
        self._ask_if_first_try()
        self.audience.start()

    def on_unmount(self) -> None:
        self.audience.stop()

    def on_screen_resume(self) -> None:
        self.arcade.clock.follow(self.ticker)

    def on_screen_suspend(self) -> None:
        if self in self.app.screen_stack:
            self.save()
            self.audience.watch_setting()
