"""What draws a game, for its player, a replay and a spectator alike."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from textual.geometry import Region

from games.engine.game import Event
from games.engine.run import Run
from tui.kit.canvas.frame import Frame
from tui.screens.context import PlayerContext

View = TypeVar("View")


class Renderer(Generic[View]):
    """Draws a run and animates its events. It changes nothing in the game."""

    TICKS_A_STEP = 1
    """How long each tick of a recording shows for. A turn-based game needs more than one."""
    ZOOMS = HAS_SECRETS = False
    MARKS: ClassVar[Mapping[str, tuple[str, str]]] = {}
    """The cues of the big events, each with a glyph for a replay's timeline and a few words."""

    def __init__(self, context: PlayerContext, run: Run[Any, View]) -> None:
        self.context, self.run = context, run

    def draw(self, frame: Frame) -> None:
        """Fill every cell of a frame of at least 80×22."""
        raise NotImplementedError

    def show(self, happened: Sequence[Event]) -> None:
        """Start showing the events of one action or tick."""

    def jump(self, run: Run[Any, View]) -> None:
        """Go on from another moment, dropping whatever was still being shown."""
        self.run = run

    def animate_one_tick(self) -> None:
        """Move on whatever is only for show."""

    @property
    def is_animating(self) -> bool:
        """Whether an action is still being shown. In a turn-based game the next one waits."""
        return False

    @property
    def wants_ticks(self) -> bool:
        """Whether anything is moving, even something that no action need wait for."""
        return self.is_animating

    def finish_animating(self) -> None:
        """Skip to the end of the action that is being shown."""

    def zoom(self, steps: int) -> None:
        """Take a closer or a wider view."""

    def action_is_on_the_left(self) -> bool:
        """Tell which side matters more. Dialogs keep to the other."""
        return True

    def spare_region(self) -> Region:
        """Find the part of the last frame that a table's chat may cover, such as a log."""
        raise NotImplementedError

    def next_seat(self) -> str | None:
        """Show the game as another seat saw it, and say whose view that is."""
        return None

    def keep_secrets(self) -> None:
        """Show only what a spectator may know, because the game is still being played."""

    def theme(self) -> str:
        """Name the music that suits this moment."""
        return "main"
