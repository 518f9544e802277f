"""Prizes, skins and achievements."""

import math
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from games.sneak_ops.achievements import ACHIEVEMENTS
from games.sneak_ops.career import DUPLICATES_PER_SKIN, SKINS, Skin
from games.sneak_ops.progress import CareerStore
from tui.games.sneak_ops.figures import PRIZE_BOX
from tui.games.sneak_ops.poster import framed, portrait
from tui.games.sneak_ops.skins import WARDROBE
from tui.kit.keys import Controls
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.base import BACK_HINT, MENU_HINTS
from tui.screens.dialogs import MenuDialog

ACHIEVEMENTS_A_PAGE = 12


class Showcase(MenuDialog):
    """A dialog with a portrait over its words and menu."""

    def __init__(self, heading: str, skin: Skin) -> None:
        super().__init__(heading)
        self.skin = skin
        self.art = Art(portrait(skin), classes="portrait")
        self.caption = Caption(self.describe, classes="words")

    def describe(self) -> Content:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield self.art
        yield self.caption
        yield self.menu

    def update(self) -> None:
        self.caption.refresh()
        self.menu.index = 0
        self.menu.restyle()

    def wear(self) -> None:
        CareerStore(self.context.profile).wear(self.skin)
        self.back()


class PrizeBox(Showcase):
    """The dialog that opens a prize, which is the player's already however it is closed."""

    def __init__(self, skin: Skin, duplicate: bool) -> None:
        super().__init__("A prize!", skin)
        self.duplicate, self.opened = duplicate, False
        self.art.painter = framed(PRIZE_BOX)

    def describe(self) -> Content:
        outfit = WARDROBE[self.skin]
        if not self.opened:
            return Content("Eight sneaking points\nhave filled the bar.")
        if self.duplicate:
            career = CareerStore(self.context.profile).career()
            use = (
                f"You have {career.duplicates} for trails and frames."
                if career.has_every_skin
                else "Three buy a skin of your choice."
            )
            return Content.assemble((f"{outfit.name}: DUPLICATE\n", "bold $gold"), use)
        return Content.assemble((f"New skin: {outfit.name}\n", "bold $mint"), outfit.motto)

    def items(self) -> Sequence[Item]:
        if not self.opened:
            return [Item("Open the box", self._open)]
        return [Item("Wear it", self.wear), Item("Back", self.back)]

    def back(self) -> None:
        if self.opened:
            super().back()
        else:
            self._open()

    def _open(self) -> None:
        self.opened = True
        self.art.show(portrait(self.skin))
        self.update()


class Skins(Showcase):
    HINTS = (Hint("left right", "Turn the page"), *MENU_HINTS, BACK_HINT)

    def __init__(self) -> None:
        super().__init__("Skins", SKINS[0])
        self.career = CareerStore(self.context.profile).career()
        self.skin = self.career.skin
        self.art.painter = portrait(self.skin)

    def controls(self) -> Controls:
        return super().controls() | {
            "left": partial(self._turn, -1),
            "right": partial(self._turn, 1),
        }

    def describe(self) -> Content:
        outfit, page = WARDROBE[self.skin], f"{SKINS.index(self.skin) + 1}/{len(SKINS)}"
        about = (
            outfit.motto
            if self.skin in self.career.skins
            else "Locked. It may be in the next prize box."
        )
        return Content.assemble((outfit.name, "bold $mint"), (f"  {page}\n", "$muted"), about)

    def items(self) -> Sequence[Item]:
        first = Item("Wear", self.wear, "worn" if self.skin == self.career.skin else "")
        if self.skin not in self.career.skins:
            first = Item(
                f"Trade {DUPLICATES_PER_SKIN} duplicates",
                self._trade,
                f"you have {self.career.duplicates}",
            )
        turns = (
            Item("Next", partial(self._turn, 1, stay=True)),
            Item("Previous", partial(self._turn, -1, stay=True)),
        )
        return [first, *turns, Item("Back", self.back)]

    def _turn(self, pages: int, stay: bool = False) -> None:
        index = self.menu.index if stay else 0
        self.skin = SKINS[(SKINS.index(self.skin) + pages) % len(SKINS)]
        self.art.show(portrait(self.skin, locked=self.skin not in self.career.skins))
        self.update()
        self.menu.index = index

    def _trade(self) -> None:
        store = CareerStore(self.context.profile)
        if not store.trade_for(self.skin):
            self.tell(f"That takes {DUPLICATES_PER_SKIN} duplicates from prize boxes.")
        self.career = store.career()
        self._turn(0)


class Achievements(MenuDialog):
    HINTS = Skins.HINTS

    def __init__(self) -> None:
        super().__init__("Achievements")
        self.earned = CareerStore(self.context.profile).career().achievements
        self.page, self.pages = 0, math.ceil(len(ACHIEVEMENTS) / ACHIEVEMENTS_A_PAGE)
        self.rows = Caption(self._rows, classes="words")

    def body(self) -> ComposeResult:
        yield self.rows
        yield self.menu

    def controls(self) -> Controls:
        turns = {"left": partial(self._turn, -1), "right": partial(self._turn, 1)}
        return super().controls() | turns

    def items(self) -> Sequence[Item]:
        turn = Item("Next page", partial(self._turn, 1), f"{self.page + 1}/{self.pages}")
        return [turn, Item("Back", self.back)]

    def _turn(self, pages: int) -> None:
        self.page = (self.page + pages) % self.pages
        self.rows.refresh()
        self.menu.restyle()

    def _rows(self) -> Content:
        rows = [
            Content.assemble((f"★ {each.name:14}", "bold $gold"), each.how)
            if key in self.earned
            else Content.styled(f"· {each.name:14}{each.how}", "$muted")
            for key, each in ACHIEVEMENTS.items()
        ]
        return Content("\n").join(rows[self.page * ACHIEVEMENTS_A_PAGE :][:ACHIEVEMENTS_A_PAGE])
