"""Drawing a case: the crowd, the dossier, and a panel that says what is selected or proved."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from textual.geometry import Offset, Region

from games.espionage.cases.clues import described_by
from games.espionage.cases.explaining import Explanation
from games.espionage.cases.rules import time_words
from games.espionage.cases.state import CaseView, ClueMark, Mark
from games.espionage.cases.suspects import SIDE, SUSPECTS, Suspect, column_of, row_of
from games.espionage.cases.wording import sentence_of, terms_of, title_of
from tui.games.espionage.cases.faces import LARGE_TILE, PIN_INKS, Portrait, draw_key, portrait_cells
from tui.games.espionage.inks import inks
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import Line, draw_panel
from tui.kit.look.clusters import wrapped
from tui.kit.look.depth import Look

LABEL_COLUMNS, LEAD_COLUMNS, BORDER = 2, 3, 2
LEAST_SIDE, MOST_SIDE = 43, 64
USUAL_LINES = 5
CLUE_SIGNS: dict[ClueMark, tuple[str, str, str]] = {
    "none": (" ", "paper", "paper"),
    "true": ("✓", "mint", "paper"),
    "lie": ("×", "alarm", "alarm"),
    "done": ("·", "muted", "muted"),
    "maybe": ("?", "gold", "paper"),
}
"""A mark's sign, the sign's ink and the sentence's."""


class CaseScene(NamedTuple):
    view: CaseView
    heading: str
    text: str
    more: str = ""
    """It follows the text, if there is room."""
    lit: Collection[Suspect] = ()
    pointed: Suspect | None = None
    chosen: Collection[int] = ()
    """The clues that stand out. If room is short, the dossier shows only these."""
    is_in_dossier: bool = False
    buttons: Mapping[str, str] = {}
    """The words of each button under the crowd, by its control."""
    is_shut: bool = False
    tips: Sequence[str] = ()
    """They have a panel of their own in a tall window."""


def explaining(view: CaseView, explanation: Explanation, heading: str = "") -> CaseScene:
    text, lit = explanation.text, explanation.suspects
    return CaseScene(view, heading or explanation.heading, text, lit=lit, chosen=explanation.clues)


def marked_as_proved(view: CaseView, explanation: Explanation) -> CaseView:
    """Put the marks that an explanation has proved in place of the player's."""
    known = explanation.known
    marks: dict[Suspect, Mark] = dict.fromkeys(known.cleared, "cleared")
    marks |= dict.fromkeys(known.spies, "spy")
    clues: dict[int, ClueMark] = {it: "maybe" for clash in known.clashes for it in clash}
    clues |= dict.fromkeys(known.trusted, "true")
    clues |= dict.fromkeys(known.lies, "lie")
    return replace(
        view,
        marks=tuple(marks.get(who, "none") for who in SUSPECTS),
        clue_marks=tuple(clues.get(at, "none") for at in range(len(view.clue_marks))),
        pins=(),
    )


class CaseLayout:
    """Where the parts go. The places of clues and buttons are known once they are drawn."""

    def __init__(self, width: int, height: int) -> None:
        across, down = (width - LEAST_SIDE - LABEL_COLUMNS) // SIDE, (height - 2) // SIDE
        is_large = across >= LARGE_TILE[0] and down >= LARGE_TILE[1]
        self.tile = (min(across, 15), min(down, 8)) if is_large else (min(across, 9), min(down, 5))
        left = LABEL_COLUMNS + SIDE * self.tile[0]
        whole = min(width, left + MOST_SIDE), SIDE * self.tile[1] + 2
        room = Region((width - whole[0]) // 2, (height - whole[1]) // 2, *whole)
        self.board, self.side = room.split_vertical(left)
        self.clues: dict[int, Region] = {}
        self.buttons: dict[str, Region] = {}

    def tile_of(self, who: Suspect) -> Region:
        (width, height), corner = self.tile, self.board.offset + Offset(LABEL_COLUMNS, 1)
        return Region(column_of(who) * width, row_of(who) * height, width, height).translate(corner)

    def suspect_under(self, cell: Offset) -> Suspect | None:
        return next((who for who in SUSPECTS if self.tile_of(who).contains(*cell)), None)

    def clue_under(self, cell: Offset) -> int | None:
        return next((at for at, region in self.clues.items() if region.contains(*cell)), None)

    def button_under(self, cell: Offset) -> str | None:
        return next((name for name, it in self.buttons.items() if it.contains(*cell)), None)


def draw_case(frame: Frame, scene: CaseScene, look: Look) -> CaseLayout:
    layout = CaseLayout(frame.width, frame.height)
    frame.fill(inks(look)["night"])
    _draw_crowd(frame, layout, scene, look)
    _draw_labels(frame, layout, scene.view, look)
    _draw_buttons(frame, layout, scene, look)
    _draw_side(frame, layout, scene, look)
    draw_key(frame.window(*layout.side.split_horizontal(-1)[1]), look)
    chosen = [region for at, region in layout.clues.items() if at in scene.chosen]
    if scene.pointed is not None:
        frame.place_cursor(*layout.tile_of(scene.pointed).offset)
    elif chosen:
        frame.place_cursor(*chosen[0].offset)
    return layout


def _draw_crowd(frame: Frame, layout: CaseLayout, scene: CaseScene, look: Look) -> None:
    view, case = scene.view, scene.view.case
    pinned = {
        at: () if case.clues[at].is_relation else described_by(case.clues[at], case.outfits)
        for at in view.pins
    }
    for who in SUSPECTS:
        pins = tuple(str(at + 1) if who in described else "" for at, described in pinned.items())
        portrait = Portrait(
            who, case.outfits[who], view.marks[who], who in scene.lit, who == scene.pointed, pins
        )
        frame.paste(portrait_cells(portrait, layout.tile, look), *layout.tile_of(who).offset)


def _draw_labels(frame: Frame, layout: CaseLayout, view: CaseView, look: Look) -> None:
    """Number the rows and columns, and put each search's answer by its number."""
    palette, heard = inks(look), {(it.line, it.number): it.notice for it in view.searches}
    signs = {True: ("!", "alarm"), False: ("×", "mint"), None: ("?", "stock")}
    for number in range(1, SIDE + 1):
        tile = layout.tile_of((number - 1) * (SIDE + 1))
        x, y = tile.x + (tile.width - 2) // 2, tile.y + 1
        frame.text(x, layout.board.y, str(number), palette["muted"])
        frame.text(layout.board.x, y, str(number), palette["muted"])
        for line, at in (("column", (x + 1, layout.board.y)), ("row", (layout.board.x, y + 1))):
            for (searched, its_number), notice in heard.items():
                if (searched, its_number) == (line, number):
                    sign, paper = signs[notice]
                    frame.text(*at, sign, palette["night"], palette[paper])


def _draw_buttons(frame: Frame, layout: CaseLayout, scene: CaseScene, look: Look) -> None:
    palette, x, y = inks(look), layout.board.x + LABEL_COLUMNS, layout.board.bottom - 1
    for control, words in scene.buttons.items():
        end = frame.text(x, y, f" {words} ", palette["print"], palette["stock"])
        layout.buttons[control], x = Region(x, y, end - x, 1), end + 1
    clock = time_words(scene.view.seconds)
    frame.text(layout.board.right - len(clock) - 1, y, clock, palette["muted"])


def _draw_side(frame: Frame, layout: CaseLayout, scene: CaseScene, look: Look) -> None:
    side, case = layout.side, scene.view.case
    width = side.width - 2 * BORDER
    title = f"{title_of(case)}: {terms_of(case)}"
    title = title if len(title) <= width - 2 else f"Dossier: {terms_of(case)}"
    if scene.is_shut:
        words = wrapped("The dossier is shut while the clock is stopped.", width)
        draw_panel(frame.window(*side), title, _in_ink(words, "muted"), look)
        return
    text = _in_ink(wrapped(scene.text, width), "paper")
    entries = {at: _entry(scene, at, width) for at in range(len(case.clues))}
    room = side.height - 2 * BORDER - len(text)
    if sum(map(len, entries.values())) > room:
        entries = {at: entries[at] for at in sorted(scene.chosen)}
    is_spaced = sum(len(it) + 1 for it in entries.values()) + 4 <= room
    lines: list[Line] = [()] * is_spaced
    for at, entry in entries.items():
        layout.clues[at] = Region(side.x + BORDER, side.y + 1 + len(lines), width, len(entry))
        lines += [*entry, *[()] * is_spaced]
    dossier, below = side.split_horizontal(len(lines) + BORDER)
    edge = "gold" if scene.is_in_dossier else "rule"
    draw_panel(frame.window(*dossier), title, tuple(lines), look, edge)
    tips = _in_ink([it for tip in scene.tips for it in ("", *wrapped(tip, width))][1:], "muted")
    if tips and below.height >= max(len(text), USUAL_LINES) + len(tips) + 2 * BORDER:
        below, last = below.split_horizontal(-len(tips) - BORDER)
        draw_panel(frame.window(*last), "How to reason", tips, look)
    more = _in_ink(wrapped(scene.more, width), "muted")
    more = more if len(text + more) <= below.height - BORDER else ()
    draw_panel(frame.window(*below), scene.heading, text + more, look)


def _entry(scene: CaseScene, at: int, width: int) -> list[Line]:
    view = scene.view
    sign, sign_ink, ink = CLUE_SIGNS[view.clue_marks[at]]
    number = f"night on {PIN_INKS[view.pins.index(at)]}" if at in view.pins else "sky"
    if at in scene.chosen:
        ink = "night on gold" if scene.is_in_dossier else "night on muted"
    width -= LEAD_COLUMNS
    first, *others = wrapped(sentence_of(view.case.clues[at], view.case.spies), width)
    lead: Line = (str(at + 1), number), (f"{sign} ", sign_ink)
    indent = " " * LEAD_COLUMNS, "paper"
    return [
        (*lead, (first.ljust(width), ink)),
        *((indent, (it.ljust(width), ink)) for it in others),
    ]


def _in_ink(lines: Sequence[str], ink: str) -> tuple[Line, ...]:
    return tuple(((line, ink),) for line in lines)
