"""What one tick of the clock does in a real-time game, and in a turn-based one."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from games.engine.game import Event
from tui.screens.match import Match
from tui.screens.play.audience import Audience
from tui.screens.play.autosave import Autosave
from tui.screens.play.ending import EndingSequence
from tui.screens.play.sound import GameSound
from tui.screens.renderer import Renderer


class TickedScreen(Protocol):
    """A game's screen, as its ticker sees it."""

    match: Match
    renderer: Renderer[Any]
    autosave: Autosave
    sound: GameSound
    audience: Audience
    end: EndingSequence

    @property
    def in_front(self) -> bool: ...

    def time_flows(self) -> bool: ...

    def show(self, happened: Sequence[Event]) -> None: ...

    def after_tick(self) -> None: ...

    def redraw(self) -> None: ...

    def back(self) -> None: ...


class RealTimeTicker:
    """Runs the game whenever its screen is in front, so anything opened over that is a pause."""

    def __init__(self, screen: TickedScreen) -> None:
        self._screen = screen

    @property
    def wants_ticks(self) -> bool:
        return self._screen.in_front

    def tick(self) -> None:
        screen, run = self._screen, self._screen.match.run
        if screen.time_flows():
            screen.show(run.advance())
        screen.renderer.animate_one_tick()
        screen.after_tick()
        screen.sound.follow_theme()
        if run.over:
            screen.end.tick()
        else:
            screen.autosave.tick(is_watched=screen.audience.size > 0)

    def redraw(self) -> None:
        self._screen.redraw()

    def stalled(self) -> None:
        self._screen.back()


class TurnTicker:
    """Ticks only while something moves, or another seat's action waits to be shown."""

    def __init__(
        self,
        screen: TickedScreen,
        show_ready_action: Callable[[], None],
        is_in_view: Callable[[], bool],
    ) -> None:
        self._screen, self._show_ready_action = screen, show_ready_action
        self._is_in_view = is_in_view

    @property
    def wants_ticks(self) -> bool:
        screen, match = self._screen, self._screen.match
        is_moving = screen.renderer.wants_ticks or match.has_ready_action
        return (is_moving and self._is_in_view()) or (match.run.over and screen.in_front)

    def tick(self) -> None:
        screen = self._screen
        if screen.match.has_ready_action and not screen.renderer.is_animating:
            self._show_ready_action()
        elif screen.renderer.wants_ticks:
            screen.renderer.animate_one_tick()
        else:
            screen.end.tick()

    def redraw(self) -> None:
        self._screen.redraw()

    def stalled(self) -> None:
        """Do nothing, since nothing is missed in a game that waits."""
