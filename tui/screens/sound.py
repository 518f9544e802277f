"""The switches and volumes of sound."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content

from games import GAME_IDS
from saves.settings import LOUDEST
from tui.kit.look.glyphs import printable
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, cycling
from tui.screens.base import BACK_HINT, MENU_HINTS
from tui.screens.dialogs import MenuDialog

ON_OFF = {True: "On", False: "Off"}
VOLUMES = {level: "■" * level + "·" * (LOUDEST - level) for level in range(1, LOUDEST + 1)}


def silence_words(trouble: str | None) -> str:
    return f"No sound: {printable(trouble)}." if trouble else ""


class Sound(MenuDialog):
    HINTS = (*MENU_HINTS, Hint("left right", "Change"), Hint("mute", "Mute"), BACK_HINT)

    def __init__(self) -> None:
        super().__init__("Sound")

    def body(self) -> ComposeResult:
        yield from super().body()
        yield Caption(lambda: Content(silence_words(self.arcade.speaker.trouble)), classes="remark")

    def items(self) -> Sequence[Item]:
        rows: tuple[tuple[str, str, Mapping[Any, str]], ...] = (
            ("Mute", "muted", ON_OFF),
            ("Music", "music", ON_OFF),
            ("Music volume", "music_volume", VOLUMES),
            ("Effects", "effects", ON_OFF),
            ("Effects volume", "effects_volume", VOLUMES),
        )
        settings = self.context.settings
        return [
            *(
                cycling(label, values, getattr(settings, name), partial(self._change, name))
                for label, name, values in rows
            ),
            Item("Back", self.back, after_gap=True),
        ]

    def _change(self, name: str, value: object) -> None:
        self.arcade.change_setting(name, value)
        if name.startswith("effects"):
            self.arcade.speaker.sound(GAME_IDS[0], [self.arcade.ui_of(GAME_IDS[0]).sample_cue])
