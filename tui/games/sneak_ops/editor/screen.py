"""The room editor."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult

from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops import INFO
from games.sneak_ops.editor import gestures
from games.sneak_ops.editor.grid import Refusal
from games.sneak_ops.editor.session import Session
from games.sneak_ops.editor.settings import turn
from games.sneak_ops.editor.trial import Trial
from games.sneak_ops.my_rooms import OwnRoom
from games.sneak_ops.progress import CareerStore
from maps.grid import Point
from saves.database import Refused, StoreError
from tui.games.sneak_ops.editor import panels
from tui.games.sneak_ops.editor.checker import Checker
from tui.games.sneak_ops.editor.focus import Focus
from tui.games.sneak_ops.editor.lessons import KEY_HELP, PAGES, hints_for
from tui.games.sneak_ops.editor.menu import EditorMenu
from tui.games.sneak_ops.editor.moment import Moment
from tui.games.sneak_ops.editor.mouse import EditorCanvas, Mouse
from tui.games.sneak_ops.editor.palette import next_tool
from tui.games.sneak_ops.editor.picture import EditorPicture
from tui.games.sneak_ops.editor.saving import DraftSaver
from tui.games.sneak_ops.editor.sharing import share
from tui.games.sneak_ops.editor.trial import TrialScreen
from tui.games.sneak_ops.editor.verdict import in_words, why_no_proof
from tui.games.sneak_ops.editor.view import RoomView
from tui.games.sneak_ops.skins import WARDROBE
from tui.kit.keys import WAYS, Controls, steering
from tui.kit.widgets.footer import Hint
from tui.screens.base import Page
from tui.screens.help import Help
from tui.screens.unsaved import LeaveUnsaved

QUIET_TICKS = TICKS_PER_SECOND // 5
"""How long after the last change the solver starts."""
SAVE_TICKS = TICKS_PER_SECOND

Publish: TypeAlias = Callable[[Page, OwnRoom], object]


class Editor(Page):
    def __init__(
        self,
        saver: DraftSaver,
        leave: Callable[[DraftSaver], object],
        publish: Publish | None = None,
    ) -> None:
        super().__init__(INFO.title, "Editor")
        self.saver, self._leave = saver, leave
        self._publish = publish and partial(self._leave_and_publish, publish)
        self.session = session = Session(saver.saved, saver.history())
        self.moment = Moment(session.draft)
        self.checker = Checker(self.context, session.draft, self._take_news)
        self.keys = Focus(session)
        view = RoomView(WARDROBE[CareerStore(self.context.profile).career().skin])
        self.mouse = Mouse(session, view, self.moment.scrub, self._pick_tool)
        self.picture = EditorPicture(self, view)
        self.canvas = EditorCanvas(self.picture.draw, self.mouse, self.attempt, self._on_press)
        self._followed = session.draft
        self._check_in, self._save_in = 1, 0
        self._noted = ""

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        saver, draft = self.saver, self.session.draft
        is_saved = saver.saved == draft and (saver.file or saver.room)
        return f"{draft.name} · {draft.height} rows" + (" · saved" if is_saved else "")

    # Keys.

    def controls(self) -> Controls:
        session, moment = self.session, self.moment
        return {
            **super().controls(),
            **steering(self._steer),
            **{f"draw_{name}": partial(self._draw_towards, way) for name, way in WAYS.items()},
            **{name: partial(self._toggle_overlay, name) for name in panels.OVERLAYS},
            "select": self.keys.use,
            "stop": self.keys.use,
            "next": partial(self.keys.pass_on, +1),
            "previous": partial(self.keys.pass_on, -1),
            "page_up": lambda: session.move_by((0, -self.picture.view.page)),
            "page_down": lambda: session.move_by((0, self.picture.view.page)),
            "tool_before": lambda: session.take(next_tool(session.tool, -1)),
            "tool_after": lambda: session.take(next_tool(session.tool, +1)),
            "pick_tool": self._pick_tool,
            "erase": session.erase,
            "undo_edit": session.undo,
            "redo_edit": session.redo,
            "box": lambda: setattr(session, "is_box", not session.is_box),
            "mirror": lambda: setattr(session, "is_mirrored", not session.is_mirrored),
            "flip_room": session.flip,
            "turn_watcher": partial(turn, session),
            "copy_tiles": self._copy,
            "paste_tiles": session.paste,
            "add_row": session.add_row,
            "delete_row": session.delete_row,
            "run_time": self._run_time,
            "time_back": partial(moment.step, -1),
            "time_on": partial(moment.step, +1),
            "zoom_in": partial(self.picture.change_zoom, +1),
            "zoom_out": partial(self.picture.change_zoom, -1),
            "pause": lambda: self._play(session.cursor, moment.tick),
            "prove_room": self.prove,
            "next_fault": self.picture.go_to_fault,
            "share_room": self._share,
            "save_room": self.save,
        }

    def hints(self) -> Sequence[Hint]:
        return hints_for(self.session, self.keys)

    def take_key(self, event: events.Key) -> None:
        self.mouse.forget()
        super().take_key(event)

    def attempt(self, callback: Callable[[], object]) -> None:
        """Do what the player asks, and then bring up to date all that follows the draft."""
        try:
            super().attempt(callback)
        except Refusal as refusal:
            self.tell(str(refusal))
        self._follow_draft()

    def back(self) -> None:
        session = self.session
        if self.keys.part != "room":
            self.keys.part = "room"
        elif session.gesture:
            session.cancel()
        elif session.selection:
            session.selection = None
        else:
            self.app.push_screen(
                EditorMenu(session, self.perform, self._save_and_leave, self._publish)
            )

    def show_help(self) -> None:
        self.app.push_screen(Help(PAGES, KEY_HELP))

    def _steer(self, way: Point) -> None:
        self.keys.steer(way, self.picture.layout.palette)

    def _draw_towards(self, way: Point) -> None:
        self.keys.part = "room"
        self.session.draw_towards(way)

    def _on_press(self) -> None:
        self.tell("")
        self.keys.part = "room"

    # What the keys and the buttons do.

    def _pick_tool(self) -> None:
        self.session.take(gestures.tool_for(self.session.draft, self.session.cursor))

    def _copy(self) -> None:
        self.session.copy()
        what = "Copied" if self.session.selection else "Copied this row"
        self.tell(f"{what}: {self.arcade.keymap.label('paste_tiles')} pastes.", good=True)

    def _run_time(self) -> None:
        self.moment.is_running = not self.moment.is_running
        self.arcade.clock.follow(self)

    def _toggle_overlay(self, name: str) -> None:
        self.moment.overlays ^= {name}
        if (
            name == "show_ghost"
            and name in self.moment.overlays
            and not self.checker.findings.proof
        ):
            self.tell("The ghost comes once the room is proved.")

    def _play(self, start: Point, tick: int, then_share: bool = False) -> None:
        self.session.cancel()
        self.moment.show(self.session.draft, self.checker.findings.proof)
        if faults := self.moment.preview.faults:
            self.session.move_to(faults[0].at or self.session.cursor)
            raise Refusal(in_words(faults[0]))
        on_end = partial(self._end_trial, then_share=then_share)
        self.app.push_screen(TrialScreen(self.session.draft, start, tick, on_end))

    def prove(self, then_share: bool = False) -> None:
        """Let the maker play from the entrance."""
        self._play(self.session.draft.entrance, 0, then_share)

    def _end_trial(self, trial: Trial, then_share: bool) -> None:
        if routed := trial.with_route():
            self.session.change(routed)
            self.tell("Proved! Your run is now the room's route.", good=True)
        elif trial.has_left:
            words = why_no_proof(trial, self.arcade.keymap.label("prove_room"))
            self.tell(words, good=not trial.is_from_entrance)
        self._follow_draft()
        self.picture.last_trial = trial
        if routed:
            self.arcade.speaker.sound(INFO.id, ["won"])
        if routed and then_share:
            self._share()

    def _share(self) -> None:
        self.session.cancel()
        beat_it = partial(self.prove, then_share=True)
        share(self, self.session.draft, self.checker.findings.verdict, beat_it, self._rename)

    def _rename(self, name: str) -> None:
        self.session.change(replace(self.session.draft, name=name))
        self.save()

    # Following the draft: the solver, and saving.

    def _follow_draft(self) -> None:
        session = self.session
        if session.draft != self._followed:
            self._followed, self.picture.last_trial = session.draft, None
            self.checker.follow(session.draft)
            self.arcade.speaker.sound(INFO.id, ["Stepped"])
            was_waiting = self._check_in or self._save_in or self.moment.is_running
            self._check_in, self._save_in = QUIET_TICKS, self._save_in or SAVE_TICKS
            if self.in_front and not was_waiting:
                self.arcade.clock.follow(self)
        self.keys.follow_draft()
        self.redraw()

    def _take_news(self) -> None:
        if self.is_attached and self.checker.findings.verdict and not self._save_in:
            self.save()
        self.redraw()

    @property
    def wants_ticks(self) -> bool:
        return self.in_front and bool(self._check_in or self._save_in or self.moment.is_running)

    def tick(self) -> None:
        if self.moment.is_running:
            self.moment.advance()
        if self._check_in:
            self._check_in -= 1
            if not self._check_in and self.checker.is_due:
                self.checker.begin()
        if self._save_in:
            self._save_in -= 1
            if not self._save_in:
                self.save()

    def stalled(self) -> None:
        self.tick()

    def save(self, *, trust_state: bool = True) -> None:
        self.checker.follow(self.session.draft)  # The menu may have changed it.
        findings = self.checker.findings
        is_proved = None if findings.verdict is None else findings.proof is not None
        try:
            trouble = self.saver.save(self.session.draft, is_proved)
        except StoreError as error:
            self.arcade.failure, trouble = error, f"Not saved: the store {error.trouble}"
        else:
            self.arcade.failure = None
            with suppress(StoreError):  # The room itself is safe.
                self.saver.save_history(self.session.history)
        if trouble:
            self.footer.announce(trouble)

    def _save_and_leave(self) -> None:
        self.save()
        leave = partial(self._leave, self.saver)
        if self.saver.saved == self.session.draft:
            leave()
        else:
            words = "The store would not take your last changes, and they would be lost."
            self.app.push_screen(LeaveUnsaved(words, leave))

    def _leave_and_publish(self, publish: Publish) -> None:
        """Leave first, since publishing may rename the room."""
        self.save()
        room = self.saver.room
        if not room:
            raise Refused("Change something first, to make the room your own.")
        if self.saver.saved == self.session.draft:
            self._leave(self.saver)
            publish(self, room)

    def on_screen_resume(self) -> None:
        self._follow_draft()
        self.arcade.clock.follow(self)

    def on_screen_suspend(self) -> None:
        self.mouse.forget()
        if self in self.app.screen_stack:
            self.save()

    def on_unmount(self) -> None:
        self.checker.stop()

    def redraw(self) -> None:
        if not (self.is_mounted and self.is_attached and self.in_front):
            return
        session = self.session
        proof = self.checker.findings.proof if session.shown == session.draft else None
        self.moment.show(session.shown, proof)
        self.footer.show_hints(self.hints())
        if self._noted != (note := self.note()):
            self._noted = note
            self.refresh_note()
        self.canvas.redraw()
