"""The page of a player's own sets, from which they import, rename and remove them."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from textual.app import ComposeResult
from textual.containers import Horizontal

from games.nichimoto import INFO, NichimotoSettings
from games.nichimoto.importing.tables import Table
from games.nichimoto.library import LONGEST_NAME
from games.nichimoto.progress import LearningStore
from saves.settings import settings_from
from tui.games.nichimoto.card_panels import draw_cards, draw_lines, wrapped_for_panel
from tui.games.nichimoto.import_preview import NAMING, ImportPreview
from tui.games.nichimoto.import_sources import FilePrompt, PasteDialog
from tui.games.nichimoto.set_changes import remove_set, rename_set
from tui.games.nichimoto.starting import play_on
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.look.clusters import shortened
from tui.kit.look.glyphs import printable
from tui.kit.widgets.menu import Item, Menu
from tui.screens.base import Page, panel
from tui.screens.dialogs import Confirm, MenuDialog, Note
from tui.screens.prompt import StorePrompt

WIDEST_NAME = 22
ABOUT = (
    "Any list of symbols or words can be a set. It needs a card to a line, such as:",
    "",
    "犬, dog",
    "ねこ, cat",
    "λ, lambda",
    "мир, world",
    "",
    "Headers, numbers and other columns are fine. You see the cards, and can choose the columns, "
    "before anything is kept.",
)
SEND = (
    "A text file, a spreadsheet or an Anki package can be a set. On your own machine, run:"
    "\n\n  {} add-set NAME < words.csv"
)
REMOVE = (
    "The cards of {} go, with any level under way. Your recordings stay, and your progress "
    "returns if you import a set of this name."
)


class OwnSets(Page):
    def __init__(self) -> None:
        super().__init__(INFO.title, "Your sets")
        self.store = LearningStore(self.context.profile)
        self.canvas = Canvas(self._draw)
        self.menu = Menu(self._items, self.canvas.restyle)
        self._read_sets()

    def body(self) -> ComposeResult:
        side = panel("Your sets", self.menu, classes="side")
        yield Horizontal(side, self.canvas, classes="floor")

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def on_screen_resume(self) -> None:
        if self.context.online:  # A set may have been sent meanwhile.
            self._read_sets()
            self.menu.restyle()
            self.canvas.restyle()

    def _read_sets(self) -> None:
        store, self.own_names = self.store, self.store.own_set_names()
        self.sets = {
            name: store.own_set(name) or store.offered_set(name) or []
            for name in store.added_set_names()
        }

    def _items(self) -> Sequence[Item]:
        push = self.app.push_screen
        sets = [
            Item(shortened(printable(name), WIDEST_NAME), partial(self._open, name), f"{len(it):,}")
            for name, it in self.sets.items()
        ]
        ways = [Item("Paste a list", lambda: push(PasteDialog(self._preview)))]
        if not (online := self.context.online):
            ways.insert(0, Item("Import a file", lambda: push(FilePrompt(self._preview))))
        elif not online.is_guest:
            words = SEND.format(online.ssh_command)
            ways.append(Item("Send a file", lambda: push(Note("Send a file", words))))
        return [*sets, ways[0]._replace(after_gap=True), *ways[1:], Item("Back", self.back)]

    def _draw(self, frame: Frame) -> None:
        if self.menu.index < len(self.sets):
            name = list(self.sets)[self.menu.index]
            draw_cards(frame, name, self.sets[name], self.context.look)
        else:
            lines = ["", *wrapped_for_panel(ABOUT, frame)]
            draw_lines(frame, "A set of your own", lines, "paper", self.context.look)

    def _preview(self, tables: list[Table], name: str | None) -> None:
        unused = (it for number in count(1) if (it := f"list-{number}") not in self.sets)
        self.app.switch_screen(ImportPreview(tables, name or next(unused), self._imported))

    def _imported(self, name: str) -> None:
        self._show(name, "Imported, and chosen to play.", chosen=name)

    def _open(self, name: str) -> None:
        switch = self.app.switch_screen
        rename, remove = partial(self._rename, name), partial(self._remove, name)
        renamed = partial(self._changed, notice="Renamed.")
        naming = partial(StorePrompt, "Rename", NAMING, LONGEST_NAME, rename, renamed)
        question = partial(Confirm, "Remove this set?", REMOVE.format(printable(name)), "Remove")
        choices = [
            Item("Play", partial(self._choose, name)),
            Item("Rename", lambda: switch(naming())),
            Item("Remove", lambda: switch(question(remove))),
        ]
        if name in self.own_names:
            self.app.push_screen(_SetMenu("Your set", printable(name), choices))
        else:
            self.app.push_screen(_SetMenu("Offered to everyone", printable(name), choices[:1]))

    def _choose(self, name: str) -> None:
        self.arcade.change_setting("script", name)
        play_on(self.arcade, name)

    def _rename(self, name: str, text: str) -> str:
        return rename_set(self.context.profile, name, text or name)

    def _remove(self, name: str) -> None:
        remove = partial(remove_set, self.context.profile, name)
        self.wait_for(remove, lambda _: self._changed(name, "Removed."))

    def _changed(self, name: str, notice: str) -> None:
        """Show the sets as they now are. A change may have moved the setting that names one."""
        stored = settings_from(self.context.profile.stored_settings(), NichimotoSettings)
        self._show(name, notice, chosen=stored.script)

    def _show(self, name: str, notice: str, chosen: str) -> None:
        self._read_sets()
        self.arcade.change_setting("script", chosen)
        if name in self.sets:
            self.menu.move_to(list(self.sets).index(name))
        self.tell(notice, good=True)


class _SetMenu(MenuDialog):
    def __init__(self, heading: str, name: str, choices: list[Item]) -> None:
        super().__init__(heading, name)
        self.choices = choices

    def items(self) -> Sequence[Item]:
        return [*self.choices, Item("Back", self.back, after_gap=True)]
