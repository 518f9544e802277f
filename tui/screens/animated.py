"""A page with a moving picture that is only for show."""

from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.screens.base import Page


class AnimatedPage(Page):
    """A page that ticks its picture. With reduced motion that stays at its first frame."""

    def __init__(self, *trail: str) -> None:
        super().__init__(*trail)
        self.canvas = Canvas(
            self._draw_without_cursor, point=lambda _: self.attempt(self.picture_clicked)
        )
        self.ticks = 0

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def _draw_without_cursor(self, frame: Frame) -> None:
        """Draw, leaving the cursor on the menu: a demo's player is not this one."""
        self.draw(frame)
        frame.cursor = None

    def picture_clicked(self) -> None:
        """Answer a click anywhere on the picture."""

    def on_screen_resume(self) -> None:
        self.arcade.clock.follow(self)

    @property
    def wants_ticks(self) -> bool:
        return self.in_front and not self.context.look.reduced_motion

    def tick(self) -> None:
        self.ticks += 1

    def redraw(self) -> None:
        self.canvas.redraw()
