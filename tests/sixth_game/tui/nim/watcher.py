"""The picture of Nim, in play or in a replay."""

from games.nim.rules import Heap

from tui.canvas.frame import Frame
from tui.look.chrome import chrome
from tui.replays.watcher import Onlooker


class Watcher(Onlooker[Heap]):
    TICKS_A_STEP = 30

    def draw(self, frame: Frame) -> None:
        colors, matches = chrome(self.visit.look), self.run.view().matches
        frame.fill(colors["night"])
        frame.centred(frame.height // 2 - 1, "● " * matches, colors["alarm"])
        frame.centred(frame.height // 2, "│ " * matches, colors["gold"])
        frame.centred(frame.height // 2 + 2, f"{matches} left", colors["paper"])
