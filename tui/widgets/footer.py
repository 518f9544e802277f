"""The bottom line of every screen: the keys that matter now, each of which can be clicked."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.content import Content

from tui.widgets.caption import spread
from tui.widgets.part import Part

GAP = "  "


class Hint(NamedTuple):
    controls: str
    """Separated by spaces."""
    label: str


class Footer(Part):
    def __init__(self, hints: Sequence[Hint], perform: Callable[[str], None]) -> None:
        super().__init__()
        self._hints = hints
        self._perform = perform
        self._notice = self._notice_style = ""
        self._prompt: tuple[str, str] | None = None
        self._targets: list[tuple[int, str]] = []
        """For each control, the column at which clicks on it end."""

    def tell(self, notice: str, good: bool = False) -> None:
        """Show a notice before the hints, or with an empty one stop doing so."""
        if notice != self._notice:
            self._notice, self._notice_style = notice, "bold $mint" if good else "bold $alarm"
            self.refresh()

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

    def render(self) -> Content:
        line, self._targets = Content(), []
        if self._prompt:
            typed, example = self._prompt
            line = Content.assemble((":", "bold $gold"), (typed, "$paper"), ("█", "$gold"))
            return spread(line, Content.styled(example, "$muted"), self.size.width)
        hints = self._hints[-1:] if self._notice else self._hints
        for hint in hints:
            controls = hint.controls.split()
            labels = [self.arcade.visit.keymap.label(control) for control in controls]
            joint = "" if all(len(label) == 1 and not label.isalnum() for label in labels) else " "
            for control, label in zip(controls, labels, strict=True):
                last = control == controls[-1]
                line += Content.styled(label + ("" if last else joint), "bold $gold")
                line += Content.styled(f" {hint.label}{GAP}" if last else "", "$muted")
                self._targets.append((line.cell_length, control))
        return spread(line, Content.styled(self._notice, self._notice_style), self.size.width)

    def on_click(self, event: events.Click) -> None:
        x = event.x - self.gutter.left
        control = next((control for end, control in self._targets if x < end), None)
        if control and self.in_front:
            self._perform(control)
