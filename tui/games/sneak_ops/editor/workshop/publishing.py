"""Publishing a room, which the server proves afresh whatever My rooms says of it."""

import hashlib
import time
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from chunks.codes import BadCode, code_of
from chunks.draft import Draft, read_draft
from chunks.writer import text_of
from games.sneak_ops import INFO
from games.sneak_ops.editor.proof import TOO_MUCH_WORK, Fault, Proof, Unproved
from saves.database import Refused
from saves.workshop.rooms import Room
from textfiles.text import BadFile
from tui.games.sneak_ops.editor.checker import Pause, verdict_on
from tui.games.sneak_ops.editor.keeping import my_rooms
from tui.games.sneak_ops.editor.sharing import Proving, share
from tui.kit.look.glyphs import printable, sentence
from tui.kit.today import today
from tui.kit.widgets.menu import Item
from tui.screens.base import ArcadeScreen
from tui.screens.dialogs import Confirm, MenuDialog, Note

FOR_GOOD = (
    "Everyone here can play it, and copy it. A published room never changes, but you can withdraw "
    "it, or publish a new edition."
)


def layout_of(draft: Draft) -> str:
    """Digest what decides a room's play, so that a new name does not make a new room."""
    bare = Draft(
        name="Room",
        rows=draft.rows,
        rules=draft.rules,
        guards=draft.guards,
        cameras=draft.cameras,
        timers=dict(sorted(draft.timers.items())),
        switches=dict(sorted(draft.switches.items())),
    )
    return hashlib.sha256(text_of(bare).encode()).hexdigest()


def verdict_within(cpu_seconds: float, draft: Draft, pause: Pause) -> Proof | Unproved:
    """Prove a room within the solver's own budget of work, and within the server's of CPU."""
    deadline = time.thread_time() + cpu_seconds

    def pause_or_stop() -> None:
        if time.thread_time() > deadline:
            raise Unproved(Fault(TOO_MUCH_WORK), needs_a_run=not draft.route)
        pause()

    return verdict_on(draft, pause_or_stop)


def publish(screen: ArcadeScreen, text: str, then: Callable[[Room], object]) -> None:
    """Ask whether to publish a room, prove it, and hand it on once it is published."""
    workshop, push = screen.context.workshop, screen.app.push_screen
    workshop.check_allowance(today())
    try:
        draft = read_draft(text)
    except BadFile as error:
        raise Refused(sentence(f"that room is damaged: {error.cause}")) from None

    def finish(verdict: Proof | Unproved) -> None:
        if isinstance(verdict, Unproved):
            share(screen, draft, verdict)
            return
        proved = replace(draft, route=verdict.draft.route)
        try:
            code_of(proved)  # Anyone may ask for it later.
            room = workshop.publish(INFO.id, draft.name, text_of(proved), layout_of(draft), today())
        except BadCode as error:
            push(Note("Not published", sentence(str(error))))
        except Refused as refusal:
            push(Note("Not published", str(refusal)))
        else:
            then(room)

    judge = partial(verdict_within, workshop.allowance.proof_cpu_seconds)
    heading = f"Publish {printable(draft.name)}?"
    push(Confirm(heading, FOR_GOOD, "Publish", lambda: push(Proving(draft, finish, judge))))


class RoomToPublish(MenuDialog):
    def __init__(self, choose: Callable[[str], object]) -> None:
        super().__init__("Publish a room")
        self._choose, self._rooms = choose, my_rooms(self.context).rooms()
        self.words = "Which of yours?" if self._rooms else "Make one first, in My rooms."

    def items(self) -> Sequence[Item]:
        rooms = (
            Item(printable(it.name), partial(self._pick, it.text), "proved" * it.is_proved)
            for it in self._rooms
        )
        return [*rooms, Item("Back", self.back, after_gap=True)]

    def _pick(self, text: str) -> None:
        self.back()
        self.arcade.attempt(partial(self._choose, text))
