"""The pictures earned so far: thumbnails on the Pause screen, and each at full size."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Offset

from games.nichimoto import INFO
from tui.games.nichimoto.pictures import draw_picture, picture_cells, reward
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas, Drag, notches
from tui.kit.keys import Controls
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.base import HELP_HINT, Page
from tui.screens.game_ui import GameUi
from tui.screens.play.pause import Pause, PauseOptions

ARROW_COLUMNS = 3
SWIPE_COLUMNS = 16


class Carousel:
    """A row that shows a few of `count` things, and scrolls by its arrows, the wheel or a swipe."""

    def __init__(
        self,
        count: int,
        first: int,
        draw: Callable[[Frame], None],
        opened: Callable[[Offset], object],
    ) -> None:
        self.count, self.first, self.abreast = count, first, 1
        self._wanted = first
        """The scroll position asked for. What fits is kept apart, as it changes with the window."""
        self._opened = opened
        self.canvas = Canvas(
            draw, zoom=lambda steps: self.scroll(-steps), drag=self._swipe, tap=self._tap
        )

    @property
    def last_shown(self) -> int:
        return min(self.first + self.abreast, self.count) - 1

    def scroll(self, steps: int) -> None:
        self._wanted = self.first = min(max(self.first + steps, 0), self.count - self.abreast)
        self.canvas.redraw()

    def draw_arrows(self, frame: Frame, abreast: int, look: Look) -> None:
        """Draw the scroll arrows. One that can go no further is a dim dash."""
        last = max(self.count - abreast, 0)
        self.first, self.abreast, colors = min(max(self._wanted, 0), last), abreast, chrome(look)
        for x, arrow, enabled in (
            (1, "◀", self.first > 0),
            (frame.width - 2, "▶", self.first < last),
        ):
            frame.text(
                x,
                (frame.height - 1) // 2,
                arrow if enabled else "·",
                colors["gold" if enabled else "rule"],
            )

    def _tap(self, cell: Offset) -> None:
        if cell.x < ARROW_COLUMNS or cell.x >= self.canvas.size.width - ARROW_COLUMNS:
            self.scroll(-1 if cell.x < ARROW_COLUMNS else +1)
        else:
            self._opened(cell)

    def _swipe(self, drag: Drag) -> None:
        before, now = (
            notches(at.x - drag.start.x, SWIPE_COLUMNS) for at in (drag.before, drag.now)
        )
        self.scroll(before - now)


class Gallery(Pause):
    HINTS = (
        Hint("up down", "Choose"),
        Hint("left right", "Pictures"),
        Hint("select", "Select"),
        HELP_HINT,
        Hint("back", "Resume"),
    )

    def __init__(self, ui: GameUi, options: PauseOptions, earned: int) -> None:
        self.carousel = Carousel(earned, earned, self._draw, self._open_at)
        self._pitch = self._left = 1
        super().__init__(ui, options)

    def body(self) -> ComposeResult:
        yield self.carousel.canvas
        yield from super().body()

    def items(self) -> Sequence[Item]:
        resume, *others = super().items()
        view = Item("View pictures", lambda: self._open(self.carousel.last_shown))
        return [resume, view, *others] if self.carousel.count else [resume, *others]

    def controls(self) -> Controls:
        return super().controls() | {
            "left": partial(self.carousel.scroll, -1),
            "right": partial(self.carousel.scroll, +1),
        }

    def _draw(self, frame: Frame) -> None:
        look, carousel, rows = self.context.look, self.carousel, 10 if frame.height > 10 else 5
        colors, self._pitch = chrome(look), rows * 16 // 5 + 1
        abreast = (frame.width - 2 * ARROW_COLUMNS + 1) // self._pitch
        self._left = (frame.width - abreast * self._pitch + 1) // 2
        frame.fill(colors["card"])
        carousel.draw_arrows(frame, abreast, look)
        for place, number in enumerate(range(carousel.first, carousel.first + abreast)):
            slot = frame.window(self._left + place * self._pitch, 0, self._pitch - 1, frame.height)
            if number < carousel.count:
                slot.paste(picture_cells(number, slot.width, rows, look), 0, 0)
            else:
                slot.window(0, 0, slot.width, rows).fill(colors["night"])
                slot.centred(rows // 2 - 1, "A picture", colors["muted"])
                slot.centred(rows // 2, "to earn", colors["muted"])
            slot.centred(
                rows, f"Level {number + 1}", colors["muted" if number < carousel.count else "rule"]
            )

    def _open_at(self, cell: Offset) -> None:
        place = (cell.x - self._left) // self._pitch
        if 0 <= place < self.carousel.abreast and self.carousel.first + place < self.carousel.count:
            self._open(self.carousel.first + place)

    def _open(self, number: int) -> None:
        self.app.push_screen(FullSize(self.carousel.count, number))


class FullSize(Page):
    HINTS = (Hint("left right", "Other pictures"), Hint("back", "Close"))

    def __init__(self, earned: int, number: int) -> None:
        super().__init__(INFO.title, "Pictures")
        self.carousel = Carousel(earned, number, self._draw, lambda _: self.back())

    def body(self) -> ComposeResult:
        yield self.carousel.canvas

    def controls(self) -> Controls:
        own: Controls = {
            "left": partial(self.carousel.scroll, -1),
            "right": partial(self.carousel.scroll, +1),
            "select": self.back,
        }
        return own | super().controls()

    def _draw(self, frame: Frame) -> None:
        look, carousel = self.context.look, self.carousel
        colors = chrome(look)
        frame.fill(colors["night"])
        carousel.draw_arrows(frame, 1, look)
        draw_picture(frame.window(0, 0, frame.width, frame.height - 2), carousel.first, look)
        title = f"{reward(carousel.first).title}  ({carousel.first + 1} of {carousel.count})"
        frame.centred(frame.height - 2, title, colors["gold"])
        frame.centred(frame.height - 1, reward(carousel.first).caption, colors["muted"])
