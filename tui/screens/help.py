"""The keys of the screen beneath and, in a game, its rules."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from tui.kit.keys import Controls
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption, spread
from tui.kit.widgets.footer import Hint
from tui.screens.base import BACK_HINT, Dialog
from tui.screens.game_ui import Lesson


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
        keymap = self.arcade.keymap
        if isinstance(control, Hint):
            words = control.controls.split()
            return control.label, " ".join(
                keymap.label(it) if keymap.control(it) else it for it in words
            )
        known = keymap.control(control)
        return known.label if known else control, keymap.labels(control)


def _lesson(lesson: Lesson) -> Horizontal:
    words = Content.assemble((f"{lesson.heading} ", "bold $mint"), lesson.text)
    return Horizontal(Art(lesson.icon), Caption(words), classes="lesson")
