"""The keys of the screen beneath and, in a game, its rules."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from tui.cabinet import Lesson
from tui.keys import CONTROLS
from tui.screens.base import BACK_HINT, Controls, Dialog
from tui.widgets.art import Art
from tui.widgets.caption import Caption, spread
from tui.widgets.footer import Hint


class Notice(Dialog):
    """Something to read, which a click or any of the usual keys closes."""

    HINTS = (BACK_HINT,)

    def controls(self) -> Controls:
        return super().controls() | {"select": self.back, "help": self.back}

    def on_click(self) -> None:
        if self.in_front:
            self.back()


class Help(Notice):
    def __init__(self, lessons: Sequence[Lesson], controls: Sequence[str | Hint]) -> None:
        super().__init__("How to play" if lessons else "Keys")
        self.rules = lessons
        self.explained = controls
        self.keys = Caption(self._keys, classes="keys")
        self.set_class(bool(lessons), "-with-rules")

    def body(self) -> ComposeResult:
        if self.rules:
            yield Horizontal(Vertical(*map(_lesson, self.rules), classes="rules"), self.keys)
        else:
            yield self.keys

    def _keys(self) -> Content:
        rows = [
            spread(
                Content.styled(label, "$muted"), Content.styled(keys, "$gold"), self.keys.size.width
            )
            for label, keys in map(self._explain, self.explained)
        ]
        return Content("\n").join([*rows, Content("\nThe mouse works everywhere.")])

    def _explain(self, control: str | Hint) -> tuple[str, str]:
        keymap = self.visit.keymap
        if isinstance(control, Hint):
            words = control.controls.split()
            return control.label, " ".join(
                keymap.label(it) if it in CONTROLS else it for it in words
            )
        return CONTROLS[control].label, keymap.labels(control)


def _lesson(lesson: Lesson) -> Horizontal:
    words = Content.assemble((f"{lesson.heading} ", "bold $mint"), lesson.text)
    return Horizontal(Art(lesson.icon), Caption(words), classes="lesson")
