"""A level's Reward Graphic, revealed as the door swings open."""

from functools import partial

from textual.app import ComposeResult

from games.nichimoto import INFO
from saves.suspended import SaveSlot
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.pictures import draw_picture, reward
from tui.games.nichimoto.results import missed_words
from tui.games.nichimoto.starting import what_next
from tui.kit.canvas.frame import Frame
from tui.kit.keys import Controls
from tui.kit.look.chrome import chrome
from tui.kit.widgets.footer import Hint
from tui.screens.animated import AnimatedPage
from tui.screens.replays.listing import watch
from tui.screens.standing import games_streak, standing_words

OPENING_TICKS = 36


class Reward(AnimatedPage):
    def __init__(self, slot: SaveSlot) -> None:
        super().__init__(INFO.title)
        self.slot, self.level = slot, slot.run.state
        self.number = self.level.overall - 1
        self.ahead, self.go_on = what_next(self.arcade, slot.run.setup.options["set"])

    def on_mount(self) -> None:
        hints = Hint("select", self.ahead), Hint("next", "Replay"), Hint("back", "Title screen")
        self.footer.show_hints(hints)
        self.attempt(partial(self.fetch, self._standing, partial(self.tell, good=True)))

    def _standing(self) -> str:
        profile = self.context.profile
        place = standing_words(profile, self.slot, bool(self.context.online))
        return " · ".join(filter(None, (place, games_streak(profile, INFO.id))))

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        return f"Level {self.level.number} cleared, {self.slot.run.status.progress}"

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
        if missed := missed_words(self.level, frame.width - 2):
            frame.centred(frame.height - 1, missed, wood["paper"], verbatim=True)
        else:
            frame.centred(frame.height - 1, reward(self.number).caption, colors["muted"])
