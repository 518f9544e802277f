"""A level's Reward Graphic, revealed as the door swings open."""

from collections.abc import Callable

from textual.app import ComposeResult

from games.nichimoto import INFO
from saves.suspended import SaveSlot
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.pictures import draw_picture, reward
from tui.kit.canvas.frame import Frame
from tui.kit.keys import Controls
from tui.kit.look.chrome import chrome
from tui.kit.widgets.footer import Hint
from tui.screens.animated import AnimatedPage
from tui.screens.replays.listing import watch
from tui.screens.standing import standing_words

OPENING_TICKS = 36


class Reward(AnimatedPage):
    HINTS = (Hint("select", "Next level"), Hint("next", "Replay"), Hint("back", "Title screen"))

    def __init__(
        self, level: int, result: str, slot: SaveSlot, go_on: Callable[[], object]
    ) -> None:
        super().__init__(INFO.title)
        self.number, self.result, self.go_on = level - 1, result, go_on
        self.slot = slot

    def on_mount(self) -> None:
        self.tell(standing_words(self.context.profile, self.slot), good=True)

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        return self.result

    def controls(self) -> Controls:
        own: Controls = dict.fromkeys(("select", "stop"), self.picture_clicked)
        return own | {"next": lambda: watch(self, self.slot.uid)} | super().controls()

    @property
    def wants_ticks(self) -> bool:
        return super().wants_ticks and self.ticks < OPENING_TICKS

    def picture_clicked(self) -> None:
        """Finish opening, or else go on, so that a key meant for the last lock skips no picture."""
        if self.wants_ticks:
            self.ticks = OPENING_TICKS
            self.redraw()
        else:
            self.go_on()

    def back(self) -> None:
        self.arcade.go_to_title(INFO.id)

    def draw(self, frame: Frame) -> None:
        look = self.context.look
        colors, wood = chrome(look), inks(look)
        frame.fill(colors["night"])
        picture = draw_picture(frame.window(0, 0, frame.width, frame.height - 2), self.number, look)
        shut = (
            0
            if look.reduced_motion
            else picture.width * (OPENING_TICKS - self.ticks) // (2 * OPENING_TICKS)
        )
        planks = ("   │" * shut)[-shut:] if shut else ""
        for y in range(picture.height):
            for x in (0, picture.width - shut):
                picture.text(x, y, planks, wood["wood-0"], wood["wood-1"])
        frame.centred(frame.height - 2, reward(self.number).title, colors["gold"])
        frame.centred(frame.height - 1, reward(self.number).caption, colors["muted"])
