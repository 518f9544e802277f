"""What a player's process tells the page that it is played in: sound, keys and its address.

Each message is JSON in an escape code, which travels with the frames, unread by the server.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec

from tui.app import Arcade
from tui.games.registry import control_groups
from tui.kit.keys import WAYS, Keymap, character_of, key_label
from tui.kit.sound.speaker import Speaker
from tui.kit.terminal import direct
from tui.kit.widgets.footer import Hint
from tui.online.account import KeepAccount
from tui.screens.base import ArcadeScreen
from tui.screens.home import Home
from tui.screens.play.screen import PlayScreen

OSC = 7700
KEY_CODES = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "enter": "\r",
    "tab": "\t",
    "escape": "\x1b[27u",  # A bare Esc is held, to see what follows.
}
FIXED_KEYS = [Hint(it, "") for it in (*WAYS, "select", "back")]
"""The page has a place and a label for each of these, and for zooming."""
ZOOM_KEYS = Hint("zoom_out", ""), Hint("zoom_in", "")
PLAY_KEYS = Hint("hint", "Hint"), Hint("chat", "Chat")
MENU_KEYS = Hint("next", "Tab"), Hint("chat", "Chat")


class PageKeymap(Keymap):
    def label(self, control: str) -> str:
        """Name Ctrl+Q last of all, since some browsers close at it."""
        return key_label(min(self.keys_of(control), key=lambda it: it == "ctrl+q"))


class PageSpeaker(Speaker):
    """Sends the page the lines that the sound process would get."""

    def __init__(self, send: Callable[[str], None], is_behind: Callable[[], bool]) -> None:
        super().__init__(None, lambda: None)
        self._started, self._send_line, self._is_behind = True, send, is_behind

    def sound(self, game_id: str, cues: Iterable[str]) -> None:
        if not self._is_behind():
            super().sound(game_id, cues)

    def _send(self, line: str) -> None:
        self._send_line(line)


class BrowserPage:
    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._told: dict[str, object] = {}
        self.keymap = PageKeymap(arcade.keymap.rebound, control_groups)
        self.speaker = PageSpeaker(
            lambda lines: self._tell("sound", lines), lambda: direct.is_backed_up(arcade)
        )

    def describe_screen(self) -> None:
        """Tell the page of the screen in front, if anything that it needs to know has changed."""
        screens = [it for it in self._arcade.screen_stack if isinstance(it, ArcadeScreen)]
        if not (screens and screens[-1].is_mounted):
            return
        front, online = screens[-1], self._arcade.context.online
        is_guest = bool(online and online.is_guest)
        link = next(filter(None, (it.link for it in reversed(screens))), None)
        facts = {
            "path": link.path if link else "/",
            "depth": sum(not isinstance(it, Home) for it in screens),
            "keys": list(self._keys_of(front)),
            "takesText": front.TAKES_TEXT,
            "offersSignIn": isinstance(front, KeepAccount),
            "offersOwnPage": isinstance(front, Home) and not is_guest,
            "offersScores": isinstance(front, Home) and is_guest,
        }
        if facts != self._told:
            self._told = facts
            self._tell("screen", facts)

    def _keys_of(self, screen: ArcadeScreen) -> Iterator[dict[str, str]]:
        """List the on-screen keys, each with what it must type by the player's own bindings."""
        controls = screen.controls()
        for control, label in _labels_of(screen).items():
            keys = self._arcade.keymap.keys_of(control) if control in controls else ()
            if len(control) == 1:  # It is no control, but a character to type.
                keys = (control,)
            codes = (KEY_CODES.get(it) or character_of(it) for it in keys)
            if code := next(filter(None, codes), None):
                yield {"control": control, "label": label, "code": code}

    def _tell(self, kind: str, content: Any) -> None:
        direct.write(
            self._arcade, f"\x1b]{OSC};{msgspec.json.encode([kind, content]).decode()}\x07"
        )


def _labels_of(screen: ArcadeScreen) -> dict[str, str]:
    """Choose the controls that deserve a key: a game's own choice, or else the footer's."""
    if isinstance(screen, PlayScreen):
        zooming = ZOOM_KEYS if screen.renderer.ZOOMS else ()
        return dict([*screen.ui.touch_keys, *PLAY_KEYS, *FIXED_KEYS, *zooming])
    return dict([*MENU_KEYS, *screen.footer.hints, *FIXED_KEYS, *ZOOM_KEYS])
