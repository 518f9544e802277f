"""The player's preferences."""

from collections.abc import Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games import GAME_IDS
from tui.cabinet import cabinet_of
from tui.look.glyphs import printable
from tui.screens.base import BACK_HINT, HELP_HINT, MENU_HINTS, Controls, Page, panel
from tui.screens.prompt import NamePrompt
from tui.screens.rebinding import KeyList
from tui.screens.sound import Sound, silence_words
from tui.sound.speaker import Music
from tui.widgets.art import Art
from tui.widgets.caption import Caption
from tui.widgets.footer import Hint
from tui.widgets.menu import Item, Menu, cycling

DEPTHS = {"auto": "Auto", "true": "True colour", "256": "256", "16": "16", "none": "None"}
PIECES = {"auto": "Auto", "glyphs": "Glyphs", "letters": "Letters"}
SWITCHES = {
    "ascii": ("ASCII only", "For fonts that lack block and line glyphs."),
    "color_blind": ("Colour-blind palette", "Blues and yellows in place of reds and greens."),
    "reduced_motion": ("Reduced motion", "No flashes, sparks, pulsing or title demo."),
    "tips": ("Sneak Ops: tips", "Now and then, advice on what keeps killing you."),
    "free_checkpoints": (
        "Sneak Ops: free saves",
        "Checkpoints cost nothing, and new missions are unranked.",
    ),
}


class Settings(Page):
    HINTS = (*MENU_HINTS, Hint("left right", "Change"), HELP_HINT, BACK_HINT)

    def __init__(self) -> None:
        super().__init__("Settings")
        self.about = Caption(lambda: Content(self.menu.current.about), classes="about")
        self.menu = Menu(self._items, self.about.refresh)

    @property
    def game_id(self) -> str:
        """Whose poster and music are the samples."""
        return self.visit.slot.run.setup.game if self.visit.slot else GAME_IDS[0]

    def music(self) -> Music | None:
        """Only while a volume is being set, so that Settings does not end a pause's silence."""
        return (self.game_id, "main") if isinstance(self.app.screen, Sound) else None

    def body(self) -> ComposeResult:
        yield Horizontal(
            panel("Settings", self.menu, self.about, classes="side"),
            panel("Preview", Art(cabinet_of(self.game_id).poster), classes="stage"),
            classes="floor",
        )

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def _items(self) -> Sequence[Item]:
        settings, push = self.visit.settings, self.app.push_screen
        name = printable(self.visit.profile.name)
        detected = f"Auto finds this terminal to have: {DEPTHS[self.visit.terminal_depth].lower()}."
        trouble = self.arcade.speaker.trouble
        heard = "Silent" if trouble else "Muted" if settings.muted else "On"
        pieces = "Letters are for fonts that lack chess glyphs."
        return [
            Item(
                "Account" if self.visit.remote else "Player name",
                self._open_account,
                name,
                "Shown in the score tables.",
            ),
            self._choice("colors", "Colours", DEPTHS, detected)._replace(after_gap=True),
            *map(self._switch, SWITCHES),
            self._choice("chess_pieces", "Once A Pawn: pieces", PIECES, pieces),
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
        if remote := self.visit.remote:
            from tui.together.account import Account

            self.app.push_screen(Account(remote))
        else:
            self.app.push_screen(NamePrompt())

    def _switch(self, name: str) -> Item:
        label, about = SWITCHES[name]
        on = getattr(self.visit.settings, name)
        flip = partial(self.arcade.change_setting, name, not on)
        return Item(label, flip, "On" if on else "Off", about, lambda _: flip())

    def _choice(self, name: str, label: str, values: Mapping[str, str], about: str) -> Item:
        change = partial(self.arcade.change_setting, name)
        return cycling(label, values, getattr(self.visit.settings, name), change, about)
