"""The dialog in which trails and calendar frames are bought and chosen."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from games.sneak_ops.extras import FRAME_NAMES, PRICES, TRAIL_NAMES, Extra
from games.sneak_ops.progress import CareerStore
from tui.games.sneak_ops.frames import FRAMES, FrameLook, frame_lines
from tui.games.sneak_ops.trails import TRAILS, TrailLook
from tui.kit.keys import Controls
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.base import BACK_HINT, MENU_HINTS
from tui.screens.dialogs import MenuDialog

LOOKS: dict[Extra, TrailLook | FrameLook] = dict([*TRAILS.items(), *FRAMES.items()])
SAMPLE_SIZE = 30, 5
NOT_YET = "Win every skin first. After that, duplicates buy these."


class TrailsAndFrames(MenuDialog):
    HINTS = (Hint("left right", "Turn the page"), *MENU_HINTS, BACK_HINT)

    def __init__(self) -> None:
        super().__init__("Trails and frames")
        self.store = CareerStore(self.context.profile)
        self.career = self.store.career()
        self.extra: Extra = self.career.trail
        self.caption = Caption(self._describe, classes="words")

    @property
    def is_trail(self) -> bool:
        return self.extra in TRAIL_NAMES

    @property
    def pages(self) -> Sequence[Extra]:
        return TRAIL_NAMES if self.is_trail else FRAME_NAMES

    def body(self) -> ComposeResult:
        yield self.caption
        yield self.menu

    def controls(self) -> Controls:
        turns = {"left": partial(self._turn, -1), "right": partial(self._turn, 1)}
        return super().controls() | turns

    def items(self) -> Sequence[Item]:
        career, extra = self.career, self.extra
        first = Item("Use", self._use, "in use" if extra in (career.trail, career.frame) else "")
        if not career.owns(extra):
            balance = f"you have {career.duplicates}" if career.has_every_skin else "skins first"
            first = Item(f"Trade {PRICES[extra]} duplicates", self._buy, balance)
        label, other = ("Frames", career.frame) if self.is_trail else ("Trails", career.trail)
        return [
            first,
            Item("Next", partial(self._turn, 1)),
            Item("Previous", partial(self._turn, -1)),
            Item(label, partial(self._show, other)),
            Item("Back", self.back),
        ]

    def _describe(self) -> Content:
        look = LOOKS[self.extra]
        kind = "trail" if self.is_trail else "frame"
        page = f"  {kind} {self.pages.index(self.extra) + 1}/{len(self.pages)}"
        name = Content.assemble((look.name, "bold $mint"), (page, "$muted"))
        return Content("\n").join([*self._sample(look), Content(), name, Content(look.motto)])

    def _sample(self, look: TrailLook | FrameLook) -> list[Content]:
        if isinstance(look, FrameLook):
            return frame_lines(look, *SAMPLE_SIZE, "Missions")
        colors = (f"#{ink.rgb(self.context.look):06x}" for ink in look.inks)
        newest_first = [(f"{it} " * 3, ink) for it, ink in zip(look.glyphs, colors, strict=True)]
        walk = Content.assemble(*reversed(newest_first), ("@", "bold $mint"))
        above_and_below = [Content()] * (SAMPLE_SIZE[1] // 2)
        return [*above_and_below, walk, *above_and_below]

    def _turn(self, pages: int) -> None:
        self._show(self.pages[(self.pages.index(self.extra) + pages) % len(self.pages)])

    def _show(self, extra: Extra) -> None:
        self.extra, self.career = extra, self.store.career()
        self.caption.refresh()
        self.menu.restyle()

    def _use(self) -> None:
        self.store.put_on(self.extra)
        self._show(self.extra)

    def _buy(self) -> None:
        if self.store.buy(self.extra):
            self._use()
        elif self.career.has_every_skin:
            self.tell(f"That takes {PRICES[self.extra]} duplicates from prize boxes.")
        else:
            self.tell(NOT_YET)
