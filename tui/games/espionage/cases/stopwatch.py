"""The clock of a case file."""

from games.engine.game import TICKS_PER_SECOND
from games.espionage.cases.state import CaseView
from tui.games.espionage.cases.player_view import CasePlayerView
from tui.screens.play.screen import PlayScreen

TICKS_BETWEEN_SAVES = 10 * TICKS_PER_SECOND


class Stopwatch:
    """Counts the time that a case is in front, and redraws it only as each second passes."""

    def __init__(self, screen: PlayScreen[CaseView], player: CasePlayerView) -> None:
        self._screen, self._player = screen, player
        self._shown = player.seconds

    @property
    def wants_ticks(self) -> bool:
        return self._screen.in_front

    def tick(self) -> None:
        if self._screen.run.over:
            self._screen.end.tick()
            return
        self._player.ticks += 1
        if self._player.ticks % TICKS_BETWEEN_SAVES == 0:
            self._screen.save()

    def redraw(self) -> None:
        if self._shown != self._player.seconds:
            self._shown = self._player.seconds
            self._screen.redraw()

    def stalled(self) -> None:
        """Do nothing: the player could not read the dossier meanwhile."""
