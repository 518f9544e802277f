"""The top line of every page: where the player is, and a note."""

from collections.abc import Callable

from textual.content import Content

from tui.kit.widgets.base import ArcadeWidget
from tui.kit.widgets.caption import spread


class Masthead(ArcadeWidget):
    def __init__(self, trail: tuple[str, ...], note: Callable[[], str]) -> None:
        super().__init__()
        self._trail = trail
        self._note = note

    def render(self) -> Content:
        steps = (Content.assemble((" › ", "$rule"), (step, "$paper")) for step in self._trail)
        left = Content.assemble(("◆ Glyphcade", "bold $gold"), *steps)
        return spread(left, Content.styled(self._note(), "$muted"), self.size.width)
