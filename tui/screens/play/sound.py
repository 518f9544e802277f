"""The sound of a game in play."""

from collections.abc import Callable, Sequence

from games.engine.game import Event
from saves.suspended import SaveSlot
from tui.kit.sound.speaker import Music
from tui.screens.host import Host


class GameSound:
    """Plays an effect for each event, keeps the music to the game's theme, and marks its end."""

    def __init__(self, arcade: Host, slot: SaveSlot, theme: Callable[[], str]) -> None:
        self._arcade, self._slot, self._theme = arcade, slot, theme
        self._game_id = slot.run.setup.game
        self._playing = theme()
        self._has_played_ending = False

    @property
    def music(self) -> Music:
        return self._game_id, self._theme()

    def play(self, happened: Sequence[Event]) -> None:
        if happened:
            self._arcade.speaker.sound(self._game_id, [event.cue for event in happened])

    def follow_theme(self) -> None:
        if self._playing != (theme := self._theme()):
            self._playing = theme
            self._arcade.update_music()

    def play_ending(self) -> None:
        if not self._has_played_ending:
            self._has_played_ending = True
            self._arcade.speaker.sound(self._game_id, [str(self._slot.outcome)])
