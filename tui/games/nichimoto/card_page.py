"""A card opened again from Progress."""

from functools import partial

from textual.app import ComposeResult

from games.nichimoto import INFO
from tui.games.nichimoto.cards import draw_card
from tui.games.nichimoto.chart import Chart
from tui.games.nichimoto.grades import GRADES, grade_of, record_of
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.stroke_order import ticks_to_write
from tui.kit.canvas.frame import Frame
from tui.kit.keys import Controls
from tui.kit.widgets.footer import Hint
from tui.screens.animated import AnimatedPage
from tui.screens.base import BACK_HINT


class CardPage(AnimatedPage):
    HINTS = (Hint("left right", "Other cards"), Hint("select", "Write it again"), BACK_HINT)

    def __init__(self, chart: Chart, symbol: str) -> None:
        super().__init__(INFO.title, "Progress", "Card")
        self.chart, self.symbol = chart, symbol

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        return f"{self.chart.symbols.index(self.symbol) + 1} of {len(self.chart.symbols)}"

    def controls(self) -> Controls:
        own: Controls = {
            "left": partial(self._turn, -1),
            "right": partial(self._turn, +1),
            "select": self.picture_clicked,
        }
        return own | super().controls()

    def _turn(self, cards: int) -> None:
        symbols = self.chart.symbols
        self.symbol = symbols[(symbols.index(self.symbol) + cards) % len(symbols)]
        self.chart.choose(self.symbol)
        self.refresh_note()
        self.picture_clicked()

    def picture_clicked(self) -> None:
        self.ticks = 0
        self.arcade.clock.follow(self)
        self.redraw()

    @property
    def wants_ticks(self) -> bool:
        return super().wants_ticks and self.ticks < ticks_to_write(self.symbol)

    def draw(self, frame: Frame) -> None:
        look, memory = self.context.look, self.chart.learner.memories.get(self.symbol)
        label = GRADES[grade_of(memory)].name.capitalize()
        draw_card(frame, self.chart.items[self.symbol], label, self.ticks, look)
        frame.centred(frame.height - 2, record_of(memory), inks(look)["paper"])
