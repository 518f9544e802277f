"""Publishing a room, which the server proves afresh whatever My rooms says of it."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from chunks.codes import BadCode, code_of
from chunks.draft import Draft
from chunks.writer import text_of
from games.sneak_ops import INFO
from games.sneak_ops.editor.likeness import layout_of
from games.sneak_ops.editor.proof import TOO_MUCH_WORK, Fault, Proof, Unproved
from games.sneak_ops.my_rooms import OwnRoom
from saves.database import Refused
from saves.workshop.rooms import Room
from textfiles.text import BadFile
from tui.games.sneak_ops.editor.checker import Pause, verdict_on
from tui.games.sneak_ops.editor.menu import ask_for_name
from tui.games.sneak_ops.editor.saving import DraftSaver, my_rooms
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
NOT_YOUR_OWN = (
    "This room came from a code, an example or the Workshop, and still plays just the same. To "
    "publish it, first change its walls, guards or other things. New words are not enough."
)


def verdict_within(cpu_seconds: float, draft: Draft, pause: Pause) -> Proof | Unproved:
    """Prove a room within the solver's own budget of work, and within the server's of CPU."""
    deadline = time.thread_time() + cpu_seconds

    def pause_or_stop() -> None:
        if time.thread_time() > deadline:
            raise Unproved(Fault(TOO_MUCH_WORK), needs_a_run=not draft.route)
        pause()

    return verdict_on(draft, pause_or_stop)


def publish(screen: ArcadeScreen, own: OwnRoom, then: Callable[[Room], object]) -> None:
    """Ask whether to publish a room, prove it, and hand it on once it is published."""
    check = partial(screen.context.workshop.check_allowance, today())
    screen.arcade.wait_for(check, lambda _: _ask_to_publish(screen, own, then))


def _ask_to_publish(screen: ArcadeScreen, own: OwnRoom, then: Callable[[Room], object]) -> None:
    workshop, push = screen.context.workshop, screen.app.push_screen
    try:
        saver = DraftSaver(screen.context, own.text, own)
    except BadFile as error:
        raise Refused(sentence(f"that room is damaged: {error.cause}")) from None
    draft = saver.saved
    if own.borrowed == layout_of(draft):
        push(Note("Not published", NOT_YOUR_OWN))
        return

    def rename(name: str) -> None:
        saver.rename(name)
        _ask_to_publish(screen, saver.room or own, then)

    def finish(verdict: Proof | Unproved) -> None:
        if isinstance(verdict, Unproved):
            share(screen, draft, verdict)
        else:
            screen.arcade.wait_for(partial(store, replace(draft, route=verdict.draft.route)), show)

    def store(proved: Draft) -> Room | str:
        """Return the published room, or why there is none."""
        try:
            code_of(proved)  # Anyone may ask for it later.
            return workshop.publish(INFO.id, draft.name, text_of(proved), layout_of(draft), today())
        except BadCode as error:
            return sentence(str(error))
        except Refused as refusal:
            return str(refusal)

    def show(outcome: Room | str) -> None:
        if isinstance(outcome, str):
            push(Note("Not published", outcome))
        else:
            then(outcome)

    judge = partial(verdict_within, workshop.allowance.proof_cpu_seconds)
    push(ConfirmPublishing(draft.name, lambda: push(Proving(draft, finish, judge)), rename))


class ConfirmPublishing(Confirm):
    def __init__(
        self, name: str, proceed: Callable[[], object], rename: Callable[[str], object]
    ) -> None:
        super().__init__(f"Publish {printable(name)}?", FOR_GOOD, "Publish", proceed)
        self._room_name, self._rename = name, rename

    def items(self) -> Sequence[Item]:
        return [*super().items(), Item("Change its name", self._ask_for_name)]

    def _ask_for_name(self) -> None:
        self.app.push_screen(ask_for_name(self._room_name, self._take_name))

    def _take_name(self, name: str) -> None:
        self.back()
        self._rename(name)


class RoomToPublish(MenuDialog):
    def __init__(
        self, choose: Callable[[OwnRoom], object], make_room: Callable[[], object]
    ) -> None:
        super().__init__("Publish a room")
        self._choose, self._make_room = choose, make_room
        self._rooms = my_rooms(self.context).rooms()
        self.words = "Which of yours?" if self._rooms else "You have no room yet."

    def items(self) -> Sequence[Item]:
        rooms = [
            Item(printable(it.name), partial(self._pick, it), "proved" if it.is_proved else "")
            for it in self._rooms
        ]
        make = Item("Make one now", self._make_room)
        return [*(rooms or [make]), Item("Back", self.back, after_gap=True)]

    def _pick(self, room: OwnRoom) -> None:
        self.back()
        self.arcade.attempt(partial(self._choose, room))
