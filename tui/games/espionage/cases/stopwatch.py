"""The clock of a case file."""

from games.engine.game import TICKS_PER_SECOND
from games.espionage.cases.state import CaseView
from tui.games.espionage.cases.desk import Desk
from tui.screens.play.screen import PlayScreen

TICKS_BETWEEN_SAVES = 10 * TICKS_PER_SECOND


class Stopwatch:
    """Counts the time that a case is in front, and redraws it only as each second passes."""

    def __init__(self, screen: PlayScreen[CaseView], desk: Desk) -> None:
        self._screen, self._desk = screen, desk
        self._shown = desk.seconds

    @property
    def wants_ticks(self) -> bool:
        return self._screen.in_front

    def tick(self) -> None:
        if self._screen.run.over:
            self._screen.end.tick()
            return
        self._desk.ticks += 1
        if self._desk.ticks % TICKS_BETWEEN_SAVES == 0:
            self._screen.save()

    def redraw(self) -> None:
        if self._shown != self._desk.seconds:
            self._shown = self._desk.seconds
            self._screen.redraw()

    def stalled(self) -> None:
        """Do nothing: the player could not read the dossier meanwhile."""
