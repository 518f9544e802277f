"""The editor's panels: the verdict, settings or advice, the buttons, and the bar of time."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from textual.geometry import Region

from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.editor.settings import Setting, Settings
from games.sneak_ops.numbers import BEAT
from tui.games.sneak_ops.editor.layout import BUTTON_ROWS
from tui.games.sneak_ops.editor.lessons import UNSEEN_KEYS
from tui.games.sneak_ops.editor.surface import Surface
from tui.games.sneak_ops.editor.verdict import Verdict
from tui.kit.keys import Keymap

BUTTONS = {
    "pause": ("Play", "Plays the room from the cursor, at the moment shown. The same key returns."),
    "prove_room": (
        "My run",
        "You play from the entrance. Take every disk unseen, and that run is the room's proof.",
    ),
    "share_room": ("Share", "Gives a proved room's code: one line, to paste into any chat."),
    "undo_edit": ("Undo", "Takes back the last change."),
    "redo_edit": ("Redo", "Makes again what was undone."),
    "turn_watcher": ("Turn", "Turns the sentry or the camera under the cursor."),
    "box": ("Box", "While this is on, a brush fills a rectangle from corner to corner."),
    "mirror": ("Mirror", "While this is on, a brush paints both sides of the room at once."),
    "flip_room": ("Flip", "Swaps left and right, in the selection or in the whole room."),
    "add_row": ("+Row", "Adds a row above the cursor."),
    "delete_row": ("-Row", "Deletes the cursor's row."),
    "paste_tiles": ("Paste", "Pastes what was copied. To copy, use the Select tool."),
}
OVERLAYS = {
    "show_earshot": (
        "○ Earshot",
        "Rings each tile from which a guard would hear a knock or a creak now.",
    ),
    "show_unwatched": ("✓ Never seen", "Ticks each tile on which no cone or beam ever falls."),
    "show_ghost": ("∙ Ghost", "Shows the route that proves the room. Run time to watch it."),
}
TIME = "Time", "Drag along the bar, or let it run, to see where the cones fall at each moment."
ACROSS = 3


class Buttons:
    """Draws controls with their keys. A click on one performs it."""

    def __init__(
        self, keymap: Keymap, perform: Callable[[str], object], styles: Mapping[str, str]
    ) -> None:
        """`styles` has the inks of those that are lit or dimmed."""
        self._keymap, self._perform, self._styles = keymap, perform, styles

    def draw(self, surface: Surface, place: Region, control: str, about: tuple[str, str]) -> None:
        key, style = self._keymap.label(control), self._styles.get(control, "paper on card")
        key = key if len(key) == 1 else " "
        surface.text(place.x, place.y, f"{key} {about[0]}".ljust(place.width), style)
        if style.endswith("card"):
            surface.text(place.x, place.y, key, "gold")
        surface.target(place, partial(self._perform, control), about=about)


def draw_buttons(surface: Surface, buttons: Buttons) -> None:
    width, spacing = (surface.width - 1) // ACROSS, surface.height // BUTTON_ROWS
    for at, (control, about) in enumerate(BUTTONS.items()):
        row, column = divmod(at, ACROSS)
        place = Region(1 + column * width, row * spacing, max(width - 1, 8), 1)
        buttons.draw(surface, place, control, about)


def draw_time(
    surface: Surface, buttons: Buttons, tick: int, length: int, is_running: bool
) -> Region:
    """Draw the bar of time and the overlays' buttons, and return the bar's place in the surface."""
    buttons.draw(
        surface, Region(1, 0, 7, 1), "run_time", ("Stop" if is_running else "Time", TIME[1])
    )
    x = surface.width
    for control, about in reversed(OVERLAYS.items()):
        x -= len(about[0]) + 4
        buttons.draw(surface, Region(x, 0, len(about[0]) + 3, 1), control, about)
    clock = f"{tick / TICKS_PER_SECOND:4.1f}/{length / TICKS_PER_SECOND:.1f} s"
    surface.text(x - 13, 0, clock if length > BEAT else "  all still", "muted")
    bar = Region(9, 0, x - 23, 1)
    done = tick * bar.width // length
    surface.text(bar.x, 0, "─" * bar.width, "rule")
    surface.text(bar.x, 0, "━" * done + "●", "gold")
    return bar


def draw_verdict(surface: Surface, verdict: Verdict, go_to_fault: Callable[[], object]) -> None:
    inside, y = surface.panel(verdict.title, verdict.edge), 0
    for words, ink in verdict.lines:
        y = inside.words(y, words, ink)
    if any(fault.at for fault in verdict.faults):
        inside.target(Region(0, 0, inside.width, inside.height), go_to_fault)


def draw_keys(surface: Surface, keymap: Keymap) -> None:
    """List as many keys as fit, of those that have no button."""
    inside = surface.panel("Keys")
    for y, hint in enumerate(UNSEEN_KEYS[: inside.height]):
        keys = " ".join(
            keymap.label(it) if keymap.control(it) else it for it in hint.controls.split()
        )
        inside.text(1, y, hint.label, "muted")
        inside.text(inside.width - 1 - len(keys), y, keys, "gold")


def draw_advice(surface: Surface, title: str, words: str, rows: Sequence[Setting] = ()) -> None:
    inside = surface.panel(title, "sky" if rows else "rule")
    y = inside.words(0, words, "paper") + 1
    for at, row in enumerate(rows, y):
        _draw_row(inside, at, row, is_chosen=False)


def draw_settings(surface: Surface, settings: Settings, chosen: int | None) -> None:
    inside = surface.panel(settings.title, "rule" if chosen is None else "gold")
    rows, height = settings.rows, inside.height
    first = max((chosen or 0) - height + 1, 0)
    for at, row in enumerate(rows[first : first + height], first):
        gap = row.removes and len(rows) < height
        _draw_row(inside, at - first + gap, row, at == chosen)


def _draw_row(surface: Surface, y: int, row: Setting, is_chosen: bool) -> None:
    width, lit = surface.width, "night on gold" if is_chosen else ""
    label = f"{'▸' if is_chosen else ' '}{row.label}".ljust(width)
    ink = "alarm" if row.removes else "sky" if row.value is None else "muted"
    surface.text(0, y, label, lit or ink)
    if is_chosen:
        surface.frame.place_cursor(0, y)
    wheel = None if row.value is None else row.step
    surface.target(Region(0, y, width, 1), partial(row.step, 1), wheel)
    if row.value is not None:
        x = width - 16
        surface.text(x, y, f"‹{'':13}›", lit or "gold")
        surface.text(x + 1, y, row.value.center(13), lit or "paper")
        surface.target(Region(x - 1, y, 5, 1), partial(row.step, -1), wheel)
