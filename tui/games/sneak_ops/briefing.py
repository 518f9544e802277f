"""The briefing: fifteen seconds of intelligence on what lies ahead."""

import datetime
import textwrap

from textual.app import ComposeResult

from chunks import chunk as marks
from chunks.chunk import WIDTH, Chunk
from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.level import Level
from games.sneak_ops.numbers import BRIEFING_TIME
from games.sneak_ops.options import level_on
from games.sneak_ops.progress import CareerStore
from tui.games.sneak_ops.advice import MECHANIC_NOTES
from tui.games.sneak_ops.people import gauge
from tui.games.sneak_ops.poster import SWEEP_FRAMES, TICKS_A_SWEEP_FRAME, sweeping_poster
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import Line, draw_panel
from tui.kit.canvas.pixels import show_picture
from tui.kit.canvas.widget import Canvas
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look
from tui.kit.widgets.footer import Hint
from tui.screens.base import Page

LETTERS_A_TICK = 2
ROOMS_COVERED = 2
TEXT_ROWS, LEAST_PICTURE_ROWS = 18, 12
PLAN_STYLES = dict.fromkeys(marks.SOLID, ("██", "rule")) | dict.fromkeys(
    marks.DOORS, ("▬▬", "gold")
)
PLAN_STYLES |= {marks.DISK: ("▣ ", "mint"), marks.GAS: ("≈ ", "muted"), marks.HOLE: ("╲╲", "rule")}
PLAN_STYLES |= dict.fromkeys(marks.RED_BEAM + marks.PINK_BEAM, ("──", "alarm"))
PLAN_STYLES |= dict.fromkeys(marks.POINTS, ("× ", "alarm"))


LEGEND: Line = tuple(
    piece
    for mark, name in (("a", "post"), (marks.DISK, "disk"), ("+", "door"), ("-", "laser"))
    for piece in (PLAN_STYLES[mark], (f" {name}  ", "muted"))
)


def draw_briefing(frame: Frame, level: Level, here: int, ticks_left: int, look: Look) -> None:
    elapsed, still = BRIEFING_TIME - ticks_left, look.reduced_motion
    ahead = [
        index
        for index in range(here + 1, len(level.chunks))
        if level.chunks[index].kind not in marks.SAFE_KINDS
    ]
    ahead = ahead[:ROOMS_COVERED] or [len(level.chunks) - 1]
    frame.fill(chrome(look)["night"])
    width = min(frame.width - 2, 110)
    left, plan_width = (frame.width - width) // 2, 2 * WIDTH + 4

    # The plan scrolls up through the rooms ahead.
    rows, bottom = frame.height - 2, level.tops[ahead[0]] + level.chunks[ahead[0]].height
    travel = max(bottom - level.tops[ahead[-1]] - rows, 0)
    top = max(bottom - rows - (0 if still else travel * elapsed // BRIEFING_TIME), 0)
    plan = tuple(
        tuple(PLAN_STYLES.get(mark, ("  ", "rule")) for mark in row)
        for row in level.rows[top : top + rows]
    )
    draw_panel(frame.window(left, 0, plan_width, frame.height), "Stolen plans", plan, look)

    text_width = width - plan_width - 4
    seconds = -(-ticks_left // TICKS_PER_SECOND)
    clock = (gauge(elapsed, BRIEFING_TIME, text_width - 5), "gold"), (f" {seconds:2} s", "paper")
    report = _typed(
        [level.chunks[index] for index in ahead],
        text_width,
        10**6 if still else elapsed * LETTERS_A_TICK,
    )
    window = frame.window(left + plan_width, 0, width - plan_width, frame.height)
    is_roomy = frame.height >= TEXT_ROWS + LEAST_PICTURE_ROWS
    text_rows = TEXT_ROWS if is_roomy else frame.height
    lines = (LEGEND, clock, (), *report)
    draw_panel(window.window(0, 0, window.width, text_rows), "Briefing", lines, look, "gold")
    if is_roomy:
        picture = window.window(0, text_rows, window.width, frame.height)
        sweep = 0 if still else elapsed // TICKS_A_SWEEP_FRAME % SWEEP_FRAMES
        show_picture(picture, sweeping_poster(look, picture.width, picture.height, sweep))


def _typed(chunks: list[Chunk], width: int, letters: int) -> list[Line]:
    paragraphs = []
    for chunk in chunks:
        counts = {
            "guard": len(chunk.patrols),
            "camera": len(chunk.cameras),
            "laser": len(chunk.lasers),
            "disk": chunk.disk_count,
        }
        census = ", ".join(
            f"{count} {name}{'' if count == 1 else 's'}" for name, count in counts.items() if count
        )
        paragraphs += [
            (chunk.name.upper(), "gold"),
            (census, "muted"),
            (chunk.idea, "paper"),
            ("", "paper"),
        ]
    paragraphs.append((f"Tip: {MECHANIC_NOTES[chunks[0].mechanic]}", "mint"))
    lines: list[Line] = []
    for text, ink in paragraphs:
        for line in textwrap.wrap(text, width) or [""]:
            lines.append(((line[: max(letters, 0)], ink),))
            letters -= len(line)
    return lines


class Unlocking(Page):
    """The briefing that opens a missed day."""

    HINTS = (Hint("back", "Cancel"),)

    def __init__(self, date: datetime.date) -> None:
        super().__init__("Sneak Ops", f"Briefing for {date}")
        self.date = date
        self.level = level_on(date)
        self.ticks_left = BRIEFING_TIME
        self.canvas = Canvas(
            lambda frame: draw_briefing(frame, self.level, 0, self.ticks_left, self.context.look)
        )

    def body(self) -> ComposeResult:
        yield self.canvas

    def on_screen_resume(self) -> None:
        self.arcade.clock.follow(self)

    def tick(self) -> None:
        self.ticks_left -= 1
        if self.ticks_left == 0:
            self.back()
            self.arcade.attempt(self._unlock)

    def _unlock(self) -> None:
        CareerStore(self.context.profile).unlock(self.date)
        self.arcade.tell("Unlocked.", good=True)

    def redraw(self) -> None:
        self.canvas.redraw()
