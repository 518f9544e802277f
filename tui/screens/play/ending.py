"""The moment between a game's last action and whatever follows it."""

from collections.abc import Callable

from games.engine.game import TICKS_PER_SECOND
from tui.screens.play.autosave import Autosave
from tui.screens.play.sound import GameSound

LAST_LOOK_TICKS = TICKS_PER_SECOND


class EndingSequence:
    """Scores a game that is over, sounds its end, and shows the result after a last look."""

    def __init__(self, autosave: Autosave, sound: GameSound, show: Callable[[], None]) -> None:
        self._autosave, self._sound, self._show = autosave, sound, show
        self._ticks = 0

    def tick(self) -> None:
        self._autosave.save()
        self._sound.play_ending()
        self._ticks += 1
        if self._ticks >= LAST_LOOK_TICKS:
            self._show()

    def skip(self) -> None:
        self._ticks = LAST_LOOK_TICKS
        self.tick()
