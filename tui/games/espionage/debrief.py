"""After the game: deed by deed, where everyone really was, and which clues were lies."""

from functools import partial

from textual.app import ComposeResult
from textual.geometry import Offset

from games.espionage import INFO
from games.espionage.state import Deed
from games.espionage.view import at_the_time_of
from tui.games.espionage import log, scene, words
from tui.games.espionage.faces import Face
from tui.games.espionage.inks import inks
from tui.games.espionage.layout import Layout
from tui.games.espionage.seating import Seating
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.widgets.footer import Hint
from tui.screens.base import BACK_HINT, Page

ABOUT = "Step through the game with nothing hidden, and see where every spy stood."
KEY = "▲ this step   † a spy killed   ~ a new identity   ! a false answer ({} in all)"


class Debrief(Page):
    HINTS = (
        Hint("up down", "Step"),
        Hint("left right", "Turn"),
        Hint("next", "Next false answer"),
        BACK_HINT,
    )

    def __init__(self, seating: Seating, seed: int) -> None:
        super().__init__(INFO.title, "Debrief")
        view = self.view = seating.view
        self.people, self.names, self.seed = seating.people, seating.names, seed
        self.lines = log.logged(view) or [0]
        self.index = self.lines[0]
        self.layout_now = Layout(80, 22, len(view.spies))
        self.canvas = Canvas(self._draw, point=self._point, zoom=lambda steps: self._step(-steps))

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        return f"Seed {self.seed}"

    def controls(self) -> Controls:
        own: Controls = {
            "up": partial(self._step, -1),
            "down": partial(self._step, +1),
            "left": partial(self._skip_turn, -1),
            "right": partial(self._skip_turn, +1),
            "select": partial(self._step, +1),
            "next": self._next_lie,
        }
        return own | super().controls()

    def _step(self, steps: int) -> None:
        self._go(self.lines[min(max(self.lines.index(self.index) + steps, 0), len(self.lines) - 1)])

    def _skip_turn(self, way: int) -> None:
        record, turn = self.view.record, self.view.record[self.index].turn
        beyond = (at for at in self.lines[::way] if (record[at].turn - turn) * way > 0)
        self._go(next(beyond, self.index))

    def _next_lie(self) -> None:
        if lies := [at for at in self.lines if self.view.record[at].lie]:
            self._go(next((at for at in lies if at > self.index), lies[0]))
        else:
            self.tell("Every search in this game got a true answer.", good=True)

    def _go(self, index: int) -> None:
        self.index = index
        self.canvas.redraw()

    def _point(self, cell: Offset) -> None:
        panel, line = self.layout_now.log, self.layout_now.hand
        shown = log.log_window(self.view, self.layout_now.log_rows, self.index)
        if panel.contains(*cell) and 0 <= cell.y - panel.y - 1 < len(shown):
            self._go(shown[cell.y - panel.y - 1][0])
        elif line.contains(*cell):
            self._go(self.lines[(cell.x - line.x) * len(self.lines) // line.width])
        else:
            self._step(+1)

    def _draw(self, frame: Frame) -> None:
        look, deed = self.context.look, self.view.record[self.index]
        layout = self.layout_now = Layout(frame.width, frame.height, len(self.view.spies))
        then = at_the_time_of(self.view, self.index)
        baits = {at: Face(at, remarks=(("(B)", "mint"),)) for spy in then.spies for at in spy.baits}
        title = f"Step {self.lines.index(self.index) + 1} of {len(self.lines)}"
        truth = words.about_truth(then, deed)
        message = scene.Message(title, words.in_full(deed, self.people), deed.notice, truth)
        layout.make_room(len(message.lines(layout.text_width)))
        moment = scene.Scene(
            view=then,
            faces=baits | scene.known_faces(then, self.people),
            message=message,
            names=self.names,
            log=log.log_window(self.view, layout.log_rows, self.index),
            lit=deed.area,
            is_hostile=not words.is_ally(then, deed.seat),
            pointed=deed.person,
            chosen=self.index,
        )
        scene.draw_scene(frame, layout, moment, look)
        self._draw_timeline(frame.window(*layout.hand))

    def _draw_timeline(self, frame: Frame) -> None:
        palette, record, middle = inks(self.context.look), self.view.record, frame.height // 2 - 1
        frame.centred(middle - 1, ABOUT, palette["paper"])
        frame.text(0, middle, "─" * frame.width, palette["faded"])
        # Where deeds share a cell, one with a sign is drawn last.
        for place, index in sorted(enumerate(self.lines), key=lambda it: _sign(record[it[1]])):
            x = (2 * place + 1) * frame.width // (2 * len(self.lines))
            ink = "mint" if words.is_ally(self.view, record[index].seat) else "alarm"
            frame.text(x, middle, _sign(record[index]) or "·", palette[ink])
            if index == self.index:
                frame.text(x, middle + 1, "▲", palette["gold"])
        frame.centred(middle + 2, KEY.format(sum(bool(it.lie) for it in record)), palette["muted"])


def _sign(deed: Deed) -> str:
    if deed.kind == "assassinate" and deed.other is not None:
        return "†"
    if deed.kind == "change":
        return "~"
    return "!" if deed.lie else ""
