"""What a player's process tells the page that it is played in: sound, keys and its address.

Each message is JSON in an escape code, which travels with the frames, unread by the server.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec

from tui.app import Arcade
from tui.kit.keys import WAYS, character_of
from tui.kit.sound.speaker import Speaker
from tui.kit.terminal import direct
from tui.kit.widgets.footer import Hint
from tui.online.account import KeepAccount
from tui.screens.base import ArcadeScreen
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
ZOOM_KEYS = Hint("zoom_out", "−"), Hint("zoom_in", "+")
MENU_KEYS = Hint("next", "Tab"), Hint("chat", "Chat")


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
        self.speaker = PageSpeaker(
            lambda lines: self._tell("sound", lines), lambda: direct.is_backed_up(arcade)
        )

    def follow_screens(self) -> None:
        self._arcade.screen_change_signal.subscribe(self._arcade, self._describe_screen)
        self._describe_screen()

    def _describe_screen(self, _: object = None) -> None:
        screens = [it for it in self._arcade.screen_stack if isinstance(it, ArcadeScreen)]
        if not screens:
            return
        link = next(filter(None, (it.link for it in reversed(screens))), None)
        facts = {
            "path": link.path if link else "/",
            "keys": list(self._keys_of(screens[-1])),
            "takesText": screens[-1].TAKES_TEXT,
            "offersSignIn": isinstance(screens[-1], KeepAccount),
        }
        if facts != self._told:
            self._told = facts
            self._tell("screen", facts)

    def _keys_of(self, screen: ArcadeScreen) -> Iterator[dict[str, str]]:
        """List the on-screen keys, each with what it must type by the player's own bindings."""
        renderer = getattr(screen, "renderer", None)
        is_playing = isinstance(screen, PlayScreen)
        hints = [
            *(Hint(way, way.title()) for way in WAYS),
            Hint("select", "Enter"),
            Hint("back", "Esc"),
            *(screen.ui.touch_keys if isinstance(screen, PlayScreen) else ()),
            *(MENU_KEYS[1:] if is_playing else MENU_KEYS),
            *(ZOOM_KEYS if renderer and renderer.ZOOMS else ()),
        ]
        controls = screen.controls()
        for control, label in hints:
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
