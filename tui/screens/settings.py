"""The player's preferences."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games import GAME_IDS
from tui.kit.keys import Controls
from tui.kit.look.glyphs import printable
from tui.kit.sound.speaker import Music
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, Menu, cycling
from tui.screens.base import BACK_HINT, HELP_HINT, MENU_HINTS, Page, panel
from tui.screens.game_ui import SettingRow
from tui.screens.prompt import NamePrompt
from tui.screens.rebinding import KeyList
from tui.screens.sound import ON_OFF, Sound, silence_words

DEPTHS = {"auto": "Auto", "true": "True colour", "256": "256", "16": "16", "none": "None"}
SWITCHES = (
    SettingRow("ascii", "ASCII only", "For fonts that lack block and line glyphs."),
    SettingRow(
        "color_blind", "Colour-blind palette", "Blues and yellows in place of reds and greens."
    ),
    SettingRow("reduced_motion", "Reduced motion", "No flashes, sparks, pulsing or title demo."),
)


class Settings(Page):
    HINTS = (*MENU_HINTS, Hint("left right", "Change"), HELP_HINT, BACK_HINT)

    def __init__(self) -> None:
        super().__init__("Settings")
        self.about = Caption(lambda: Content(self.menu.current.about), classes="about")
        self.menu = Menu(self._items, self.about.refresh)

    @property
    def game_id(self) -> str:
        """The game whose poster and music are the samples."""
        return self.context.slot.run.setup.game if self.context.slot else GAME_IDS[0]

    def music(self) -> Music | None:
        """Play music only while a volume is being set, so that a pause otherwise stays silent."""
        return (self.game_id, "main") if isinstance(self.app.screen, Sound) else None

    def body(self) -> ComposeResult:
        yield Horizontal(
            panel("Settings", self.menu, self.about, classes="side"),
            panel("Preview", Art(self.arcade.ui_of(self.game_id).poster), classes="stage"),
            classes="floor",
        )

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def _items(self) -> Sequence[Item]:
        settings, push = self.context.settings, self.app.push_screen
        name = printable(self.context.profile.name)
        detected = (
            f"Auto finds this terminal to have: {DEPTHS[self.context.terminal_depth].lower()}."
        )
        trouble = self.arcade.speaker.trouble
        heard = "Silent" if trouble else "Muted" if settings.muted else "On"
        colors = SettingRow("colors", "Colours", detected, DEPTHS)
        return [
            Item(
                "Account" if self.context.online else "Player name",
                self._open_account,
                name,
                "Your name, keys, spectators and blocks."
                if self.context.online
                else "Shown in the score tables.",
            ),
            self._item(colors, settings)._replace(after_gap=True),
            *(self._item(row, settings) for row in SWITCHES),
            *self._items_of_games(),
            Item(
                "Sound",
                lambda: push(Sound()),
                heard,
                silence_words(trouble) or "Music and effects.",
                after_gap=True,
            ),
            Item(
                "Keys",
                lambda: push(KeyList()),
                "Rebound" if settings.keys else "Default",
                "Give any control the keys that suit you.",
            ),
            Item("Back", self.back, about="Changes are saved as you make them.", after_gap=True),
        ]

    def _open_account(self) -> None:
        online = self.context.online
        self.app.push_screen(online.account() if online else NamePrompt())

    def _items_of_games(self) -> Iterator[Item]:
        for ui in map(self.arcade.ui_of, GAME_IDS):
            if ui.spec.settings:
                settings = self.context.settings_of(ui.spec.settings)
                for row in ui.settings:
                    yield self._item(row._replace(label=f"{ui.info.title}: {row.label}"), settings)

    def _item(self, row: SettingRow, settings: object) -> Item:
        change = partial(self.arcade.change_setting, row.name)
        return cycling(
            row.label, row.values or ON_OFF, getattr(settings, row.name), change, row.about
        )
