"""The bottom line of every screen: the keys that matter now, each of which can be clicked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Offset

from tui.kit.widgets.base import ArcadeWidget
from tui.kit.widgets.caption import spread

ANNOUNCEMENT_SECONDS = 10
GAP = "  "


class Hint(NamedTuple):
    controls: str
    """The controls' names, separated by spaces. The help shows any other word as it is."""
    label: str


class Footer(ArcadeWidget):
    def __init__(self, hints: Sequence[Hint], perform: Callable[[str], None]) -> None:
        super().__init__()
        self._hints = hints
        self._perform = perform
        self._notice = self._notice_style = ""
        self._prompt: tuple[str, str] | None = None
        self._announcement: Content | None = None
        self._targets: list[tuple[int, str]] = []
        """For each control, the column at which clicks on it end."""
        self._call_begins: int | None = None

    def tell(self, notice: str, good: bool = False) -> None:
        """Show a notice before the hints, or with an empty one stop doing so."""
        if notice != self._notice:
            self._notice, self._notice_style = notice, "bold $mint" if good else "bold $alarm"
            self.refresh()

    def announce(self, words: str, good: bool = False) -> None:
        """Show a notice for a while, over any other and whatever keys are pressed."""
        shown = self._announcement = Content.styled(words, "bold $mint" if good else "bold $alarm")
        self.refresh()
        self.set_timer(ANNOUNCEMENT_SECONDS, partial(self._end_announcement, shown))

    def _end_announcement(self, shown: Content) -> None:
        if self._announcement is shown:
            self._announcement = None
            self.refresh()

    @property
    def hints(self) -> Sequence[Hint]:
        return self._hints

    def show_hints(self, hints: Sequence[Hint]) -> None:
        if hints != self._hints:
            self._hints = hints
            self.refresh()

    def prompt(self, typed: str | None, example: str) -> None:
        """Show a line that is being typed in place of the hints, or with `None` stop doing so."""
        prompt = None if typed is None else (typed, example)
        if prompt != self._prompt:
            self._prompt = prompt
            self.refresh()

    @property
    def cursor(self) -> Offset | None:
        return Offset(1 + cell_len(self._prompt[0]), 0) if self._prompt else None

    def render(self) -> Content:
        self._targets, self._call_begins = [], None
        if self._prompt:
            typed, example = self._prompt
            line = Content.assemble((":", "bold $gold"), (typed, "$paper"), ("█", "$gold"))
            return spread(line, Content.styled(example, "$muted"), self.size.width)
        notice = self._announcement or Content.styled(self._notice, self._notice_style)
        if not notice and self.arcade.call:
            words = f" {self.arcade.keymap.label('answer')} · {self.arcade.call} "
            notice = Content.styled(words, "$night on $mint")
            self._call_begins = self.size.width - notice.cell_length
        hints = self._hints
        line = self._lay_out(hints)
        # A notice pushes out only as many hints as it must, and never the last.
        while notice and len(hints) > 1 and (line + notice).cell_length >= self.size.width:
            hints = hints[1:]
            line = self._lay_out(hints)
        return spread(line, notice, self.size.width)

    def _lay_out(self, hints: Sequence[Hint]) -> Content:
        line, self._targets = Content(), []
        for hint in hints:
            controls = hint.controls.split()
            labels = [self.arcade.keymap.label(control) for control in controls]
            joint = "" if all(len(label) == 1 and not label.isalnum() for label in labels) else " "
            for control, label in zip(controls, labels, strict=True):
                last = control == controls[-1]
                line += Content.styled(label + ("" if last else joint), "bold $gold")
                line += Content.styled(f" {hint.label}{GAP}" if last else "", "$muted")
                self._targets.append((line.cell_length, control))
        return line

    def on_click(self, event: events.Click) -> None:
        x = event.x - self.gutter.left
        control = next((control for end, control in self._targets if x < end), None)
        if control and self.in_front:
            self._perform(control)
        elif self.in_front and self._call_begins is not None and x >= self._call_begins:
            self.arcade.answer_call()
