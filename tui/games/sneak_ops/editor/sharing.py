"""Giving a room's code, and taking one."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from chunks.codes import LONGEST_MESSAGE, BadCode, ShortCode, code_of, room_in
from chunks.draft import Draft
from games.sneak_ops import INFO
from games.sneak_ops.editor.preview import Preview
from games.sneak_ops.editor.proof import Proof, Unproved
from textfiles.text import counted
from tui.games.sneak_ops.editor.checker import Pause, verdict_on
from tui.games.sneak_ops.editor.menu import ask_for_name
from tui.games.sneak_ops.editor.verdict import in_words
from tui.games.sneak_ops.poster import words
from tui.games.sneak_ops.room_picture import draw_preview
from tui.games.sneak_ops.working import Working
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.look.chrome import chrome
from tui.kit.look.glyphs import sentence
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, Menu
from tui.screens.base import ArcadeScreen, Dialog, Page
from tui.screens.dialogs import Note

HOW_TO_SHARE = (
    "Your {} has been asked to copy this code. If it has not, select it with Shift and the "
    "mouse. A friend pastes it into My rooms; line breaks and spaces do no harm."
)
HOW_TO_PROVE = "Beat it yourself from the entrance, with every disk and no alert."
ROWS_BESIDE_CODE, LOGO_ROWS = 12, 5


def share(
    screen: ArcadeScreen,
    draft: Draft,
    known: Proof | Unproved | None = None,
    beat_it: Callable[[], object] | None = None,
    rename: Callable[[str], object] | None = None,
) -> None:
    """Prove a room, unless its verdict is known, and then show its code or why it has none.

    `beat_it` lets the maker play the room, if that might prove it. `rename` keeps a new name.
    """

    def share_as(name: str) -> None:
        assert rename
        rename(name)
        share(screen, replace(draft, name=name), known, beat_it, rename)

    if known is None and screen.context.scripted:  # Its `wait` must not race the solver.
        known = verdict_on(draft, lambda: None)
    if known is None:
        then = partial(share, screen, draft, beat_it=beat_it, rename=rename)
        screen.app.push_screen(Proving(draft, then))
    elif isinstance(known, Unproved):
        why = in_words(known.fault) + (f" {HOW_TO_PROVE}" if known.needs_a_run else "")
        screen.app.push_screen(NotProved(why, beat_it if known.needs_a_run else None))
    else:
        try:
            code = code_of(replace(draft, route=known.draft.route))
        except BadCode as error:
            screen.app.push_screen(Note("No code", sentence(str(error))))
        else:
            screen.app.push_screen(ShowCode(draft, code, share_as if rename else None))


class NotProved(Note):
    def __init__(self, why: str, beat_it: Callable[[], object] | None) -> None:
        super().__init__("Not proved yet", why)
        self._beat_it = beat_it

    def items(self) -> Sequence[Item]:
        if (beat_it := self._beat_it) is None:
            return super().items()

        def play() -> None:
            self.back()
            self.arcade.attempt(beat_it)

        return [Item("Beat it now", play), *super().items()]


class Proving(Working[Proof | Unproved]):
    def __init__(
        self,
        draft: Draft,
        then: Callable[[Proof | Unproved], object],
        judge: Callable[[Draft, Pause], Proof | Unproved] = verdict_on,
    ) -> None:
        super().__init__("Proving", "The solver is trying the room…", partial(judge, draft), then)


class ShowCode(Page):
    """The code has whole rows to itself, so that selecting it takes nothing else."""

    def __init__(
        self, draft: Draft, code: str, rename: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(INFO.title, draft.name, "Share")
        self._preview, self._rename = Preview(draft), rename
        self.picture = Canvas(self._draw)
        self.code, self._part = code, 0
        self.logo = Art(words("Proved"), classes="logo")
        self.shown = Caption(self._rows_shown, classes="code")
        self.menu = Menu(self._items)

    def note(self) -> str:
        return counted(len(self.code), "character")

    def body(self) -> ComposeResult:
        yield self.logo
        online = self.context.online
        copier = "browser" if online and online.is_in_browser else "terminal"
        yield Caption(HOW_TO_SHARE.format(copier), classes="how")
        yield self.shown
        yield Horizontal(self.menu, self.picture, classes="floor")

    def _draw(self, frame: Frame) -> None:
        if frame.height >= (self._preview.draft.height + 1) // 2:
            draw_preview(frame, self._preview.timeline.at(0)[0], self.context.look)
        else:
            frame.fill(chrome(self.context.look)["night"])

    def on_mount(self) -> None:
        self.app.copy_to_clipboard(self.code)

    def on_resize(self) -> None:
        spare = self.app.size.height - ROWS_BESIDE_CODE - len(self._parts()[0])
        self.logo.display = spare >= LOGO_ROWS * (2 if self.has_class("-tall") else 1)
        self._turn(0)

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def _parts(self) -> list[list[str]]:
        width, height = self.app.size
        rows = [self.code[at : at + width - 2] for at in range(0, len(self.code), width - 2)]
        most = max(height - ROWS_BESIDE_CODE, 1)
        return [rows[at : at + most] for at in range(0, len(rows), most)]

    def _rows_shown(self) -> Content:
        parts = self._parts()
        return Content("\n".join(parts[self._part % len(parts)]))

    def _turn(self, by: int = 1) -> None:
        self._part = (self._part + by) % len(self._parts())
        self.shown.refresh(layout=True)
        self.menu.restyle()

    def _items(self) -> Sequence[Item]:
        items = [Item("Back", self.back), Item("Copy it again", self._copy)]
        if self._rename:
            items.append(Item("Change its name", partial(self._ask_for_name, self._rename)))
        if (count := len(self._parts())) > 1:
            items.append(
                Item("Part", self._turn, f"{self._part + 1} of {count}", adjust=self._turn)
            )
        return items

    def _ask_for_name(self, rename: Callable[[str], object]) -> None:
        def accept(name: str) -> None:
            self.back()
            rename(name)

        self.app.push_screen(ask_for_name(self._preview.draft.name, accept))

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self.code)
        self.tell("Asked again.", good=True)


class TakeCode(Dialog):
    """Gathers a code, which may come as one paste, as several, or as typing."""

    TAKES_TEXT = True
    HINTS = (Hint("select", "Add"), Hint("back", "Cancel"))

    def __init__(self, accept: Callable[[Draft], object], text: str = "") -> None:
        super().__init__("Add a code")
        self._accept, self._text, self._trouble = accept, text, ""
        self.tally = Caption(self._tally, classes="tally")

    def body(self) -> ComposeResult:
        yield Caption("Paste a room's code now. It starts with SNEAK1-.", classes="words")
        yield self.tally

    def on_mount(self) -> None:
        if self._text:
            self._read()

    def controls(self) -> Controls:
        return {"select": self._read, "back": self.back, "quit": self.app.exit}

    def on_paste(self, event: events.Paste) -> None:
        if self.in_front:
            is_new = "sneak" in event.text.lower()
            self._text = event.text if is_new else self._text + event.text
            self.attempt(self._read)

    def take_key(self, event: events.Key) -> None:
        if event.is_printable and event.character:
            self._show(self._text[:LONGEST_MESSAGE] + event.character)
        elif event.key == "backspace":
            self._show(self._text[:-1])
        elif control := {"enter": "select", "escape": "back"}.get(event.key):
            self.perform(control)
        else:
            super().take_key(event)

    def _read(self) -> None:
        try:
            draft = room_in(self._text)
        except BadCode as error:
            self._show(self._text if isinstance(error, ShortCode) else "", sentence(str(error)))
        else:
            self.back()
            self.arcade.attempt(partial(self._accept, draft))

    def _show(self, text: str, trouble: str = "") -> None:
        self._text, self._trouble = text, trouble
        self.tally.refresh()

    def _tally(self) -> Content:
        so_far = f"{counted(len(self._text), 'character')} so far." if self._text else ""
        if self._trouble:
            return Content.assemble((self._trouble, "bold $alarm"), " ", so_far)
        return Content.styled(so_far or "Nothing is pasted yet.", "$muted")
