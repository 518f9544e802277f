"""The codex: a page for each organ, threat, mutation and strain that the player has met."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games.parasites import INFO
from games.parasites.infection.codex import Codex, CodexStore
from games.parasites.infection.numbers import STRAINS
from tui.games.parasites.infection import words
from tui.games.parasites.infection.choices import kind_words
from tui.games.parasites.infection.icons import icon_of
from tui.kit.keys import Controls
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, Menu
from tui.screens.base import BACK_HINT, HELP_HINT, Page, panel

CHAPTERS = {"Defences": words.THREATS, "Organs": words.ORGANS, "Mutations": words.MUTATIONS}
ENTRIES = words.THREATS | words.ORGANS | words.MUTATIONS


def count_words(codex: Codex) -> str:
    return f"{len(ENTRIES.keys() & codex.met)} of {len(ENTRIES)}"


class CodexScreen(Page):
    HINTS = (Hint("up down", "Choose"), HELP_HINT, BACK_HINT)

    def __init__(self) -> None:
        super().__init__(INFO.title, "Codex")
        self.codex = CodexStore(self.context.profile).export()
        self._subjects = [name if name in self.codex.met else None for name in ENTRIES]
        self._subjects += ["heart" if it in self.codex.strains_open else None for it in STRAINS]
        self.menu = Menu(self._items, self._show_current)
        self.picture = Art(icon_of(None))
        self.about = Caption(lambda: Content(self.menu.current.about), classes="entry")
        self.card = panel("", self.picture, self.about, classes="stage")

    def body(self) -> ComposeResult:
        listing = panel(f"Met: {count_words(self.codex)}", self.menu, classes="side")
        yield Horizontal(listing, self.card, classes="floor")

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def on_mount(self) -> None:
        self.menu.restyle()
        self._show_current()

    def _items(self) -> Sequence[Item]:
        chapters = {title: [*map(self._entry, names)] for title, names in CHAPTERS.items()}
        chapters["Strains"] = [*map(self._strain, STRAINS)]
        return [
            item._replace(heading=title, after_gap=True) if item is items[0] else item
            for title, items in chapters.items()
            for item in items
        ]

    def _entry(self, name: str) -> Item:
        if name not in self.codex.met:
            return Item("???", self._show_current, about="You have not met this yet.")
        about = ENTRIES[name].about
        if name in words.MUTATIONS:
            about = f"{kind_words(name)}. {about}"
            if partners := [it for it in words.partners_of(name) if it in self.codex.met]:
                about += f"\nGood with {words.names_of(partners)}."
        return Item(ENTRIES[name].name, self._show_current, about=about)

    def _strain(self, strain: int) -> Item:
        is_open = strain in self.codex.strains_open
        standing = "won" if strain <= self.codex.strain_won else "open" if is_open else "locked"
        about = STRAINS[strain].about if is_open else f"Win strain {strain - 1} to open it."
        return Item(f"Strain {strain}", self._show_current, standing, about)

    def _show_current(self) -> None:
        self.card.border_title = self.menu.current.label
        self.picture.show(icon_of(self._subjects[self.menu.index]))
        self.about.refresh()
