"""What the viewer needs from a game. Each game's package has a `Watcher`."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from games.engine.game import Event
from games.engine.run import Run
from tui.canvas.frame import Frame
from tui.visit import Visit

View = TypeVar("View")


class Onlooker(Generic[View]):
    """It draws a game as its own screen would, and changes nothing."""

    TICKS_A_STEP = 1
    """How long each tick of the recording shows for. A turn-based game needs more than one."""
    ZOOMS = HAS_SECRETS = False
    MARKS: ClassVar[Mapping[str, tuple[str, str]]] = {}
    """The cues of its big events, each with a glyph for the timeline and a few words."""

    def __init__(self, visit: Visit, run: Run[Any, View]) -> None:
        self.visit, self.run = visit, run

    def jump(self, run: Run[Any, View]) -> None:
        """Go on from another moment, without whatever was still being shown."""
        self.run = run

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def show(self, happened: Sequence[Event]) -> None:
        """Answer one step."""

    def animate_one_tick(self) -> None:
        """Move on whatever is only for show."""

    def zoom(self, steps: int) -> None:
        """The viewer wants a closer or a wider view."""

    def next_seat(self) -> str | None:
        """Look through other eyes, and say whose, if the game has secrets."""
        return None

    def keep_secrets(self) -> None:
        """The game is still being played, so show only what an onlooker may know."""

    def theme(self) -> str:
        return "main"
