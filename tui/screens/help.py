"""The keys of the screen beneath and, in a game, its rules."""

from collections.abc import Mapping, Sequence
from functools import partial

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
    def __init__(
        self, pages: Mapping[str, Sequence[Lesson]], controls: Sequence[str | Hint], page: int = 0
    ) -> None:
        titles = list(pages)
        super().__init__(titles[page] + (f" {page + 1}/{len(pages)}" if len(pages) > 1 else ""))
        self.pages, self.page, self.rules = pages, page, pages[titles[page]]
        self.explained = controls
        self.keys = Caption(self._keys, classes="keys")
        self.set_class(bool(self.rules), "-with-rules")
        if len(pages) > 1:
            self.footer.show_hints([Hint("right", titles[(page + 1) % len(pages)]), *self.HINTS])

    def controls(self) -> Controls:
        ways = {"left": -1, "right": 1, "next": 1} if len(self.pages) > 1 else {}
        return super().controls() | {name: partial(self._turn, by) for name, by in ways.items()}

    def _turn(self, by: int) -> None:
        self.app.switch_screen(Help(self.pages, self.explained, (self.page + by) % len(self.pages)))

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
        spare = self.keys.size.height - len(rows) if self.rules else 2
        last = [Content(), Content("The mouse works everywhere.")][2 - min(max(spare, 0), 2) :]
        return Content("\n").join([*rows, *last])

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
