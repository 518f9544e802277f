"""The whole of the editor's canvas: the room, and the panels round it."""

from functools import partial
from typing import Protocol

from textual.geometry import Size

from games.sneak_ops.editor.grid import Refusal
from games.sneak_ops.editor.session import Session
from games.sneak_ops.editor.settings import Setting
from games.sneak_ops.editor.trial import Trial
from tui.games.sneak_ops.editor import panels
from tui.games.sneak_ops.editor.checker import Checker
from tui.games.sneak_ops.editor.focus import Focus
from tui.games.sneak_ops.editor.layout import Layout, layout_of, usual_zoom, zooms_for
from tui.games.sneak_ops.editor.moment import Moment
from tui.games.sneak_ops.editor.mouse import EditorCanvas, Mouse
from tui.games.sneak_ops.editor.palette import draw_palette
from tui.games.sneak_ops.editor.surface import Surface
from tui.games.sneak_ops.editor.verdict import Verdict, verdict_of
from tui.games.sneak_ops.editor.view import Markings, RoomView
from tui.kit.canvas.frame import Frame
from tui.kit.look.chrome import chrome
from tui.screens.host import Host


class DrawnEditor(Protocol):
    """The editor's screen, as its picture sees it."""

    session: Session
    moment: Moment
    checker: Checker
    keys: Focus
    mouse: Mouse
    canvas: EditorCanvas

    @property
    def arcade(self) -> Host: ...

    def perform(self, control: str) -> None: ...


class EditorPicture:
    def __init__(self, editor: DrawnEditor, view: RoomView) -> None:
        self._editor, self.view = editor, view
        self._session, self._moment, self._mouse = editor.session, editor.moment, editor.mouse
        self._checker, self._keys = editor.checker, editor.keys
        self.last_trial: Trial | None = None
        self._chosen_zoom: int | None = None

    @property
    def layout(self) -> Layout:
        return layout_of(*self._size, self._zoom)

    def change_zoom(self, steps: int) -> None:
        zooms = zooms_for(self._size.width)
        self._chosen_zoom = zooms[min(max(zooms.index(self._zoom) + steps, 0), len(zooms) - 1)]

    def go_to_fault(self) -> None:
        """Move the cursor to the next of the faults on show."""
        tiles = list(dict.fromkeys(fault.at for fault in self._verdict().faults if fault.at))
        cursor = self._session.cursor
        if not tiles:
            raise Refusal("No tile has a fault.")
        self._session.cancel()
        after = tiles.index(cursor) + 1 if cursor in tiles else 0
        self._session.move_to(tiles[after % len(tiles)])

    def draw(self, frame: Frame) -> None:
        session, moment, mouse = self._session, self._moment, self._mouse
        look, keymap = self._editor.arcade.context.look, self._editor.arcade.keymap
        self.view.zoom, layout, verdict = self._zoom, self.layout, self._verdict()
        hovered, mouse.targets, mouse.room = mouse.target, [], layout.room
        surface = partial(Surface, frame, look=look, targets=mouse.targets)
        frame.fill(chrome(look)["night"])
        shown = session, moment.preview, moment.timeline, moment.tick, self._markings(verdict)
        self.view.draw(frame.window(*layout.room), look, *shown)
        has_keys = self._keys.part == "palette"
        draw_palette(surface(layout.palette), session.tool, has_keys, session.take)
        panels.draw_verdict(surface(layout.verdict), verdict, self.go_to_fault)
        self._draw_settings(surface(layout.settings), hovered.about if hovered else None)
        if layout.keys:
            panels.draw_keys(surface(layout.keys), keymap)
        buttons = panels.Buttons(keymap, self._editor.perform, self._button_styles())
        panels.draw_buttons(surface(layout.buttons), buttons)
        time = moment.tick, moment.timeline.length, moment.is_running
        bar = panels.draw_time(surface(layout.time), buttons, *time)
        mouse.time_bar = bar.translate(layout.time.offset)

    @property
    def _size(self) -> Size:
        return self._editor.canvas.size

    @property
    def _zoom(self) -> int:
        return min(self._chosen_zoom or usual_zoom(*self._size), zooms_for(self._size.width)[-1])

    def _verdict(self) -> Verdict:
        preview, cursor = self._moment.preview, self._mouse.tile or self._session.cursor
        findings = self._checker.findings if preview.draft == self._session.draft else None
        at_cursor = next((fault for fault in preview.faults if fault.at == cursor), None)
        key = self._editor.arcade.keymap.label("prove_room")
        return verdict_of(preview.draft, preview.faults, findings, at_cursor, key)

    def _markings(self, verdict: Verdict) -> Markings:
        moment, trial = self._moment, self.last_trial
        unwatched = self._checker.findings.unwatched if "show_unwatched" in moment.overlays else 0
        return Markings(
            faults=[fault.at for fault in verdict.faults if fault.at],
            hovered=self._mouse.tile,
            has_keys=self._keys.part == "room",
            earshot="show_earshot" in moment.overlays,
            unwatched=unwatched or 0,
            ghost_path=moment.ghost.path if moment.ghost else (),
            trail=trial.trail if trial else (),
            seen_at=trial.seen_at if trial else None,
        )

    def _draw_settings(self, surface: Surface, hovered: tuple[str, str] | None) -> None:
        session, gesture, settings = self._session, self._session.gesture, self._keys.settings
        if gesture and gesture.title:
            stop = Setting("Finish" if gesture.then else "Cancel", lambda _: session.cancel())
            panels.draw_advice(surface, gesture.title, gesture.prompt, [stop])
        elif hovered:
            panels.draw_advice(surface, *hovered)
        elif settings and self._keys.part != "palette":
            chosen = self._keys.row if self._keys.part == "settings" else None
            panels.draw_settings(surface, settings, chosen)
        else:
            panels.draw_advice(surface, session.tool.name, session.tool.about)

    def _button_styles(self) -> dict[str, str]:
        session, history = self._session, self._session.history
        lit = {"box": session.is_box, "mirror": session.is_mirrored}
        lit |= dict.fromkeys(self._moment.overlays, True)
        able = {
            "undo_edit": history.can_undo,
            "redo_edit": history.can_redo,
            "paste_tiles": bool(session.clip),
            "share_room": bool(self._checker.findings.proof),
        }
        styles = {name: "night on mint" for name, is_on in lit.items() if is_on}
        return styles | {name: "muted on card" for name, can in able.items() if not can}
