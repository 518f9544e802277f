"""The briefing: fifteen seconds of intelligence on what lies ahead."""

import datetime
import textwrap

from textual.app import ComposeResult

from chunks import chunk as marks
from chunks.chunk import WIDTH, Chunk, Twist
from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.level import Level
from games.sneak_ops.numbers import BRIEFING_TIME
from games.sneak_ops.options import level_on
from games.sneak_ops.progress import CareerStore
from maps.grid import Point
from tui.games.sneak_ops.advice import MECHANIC_NOTES
from tui.games.sneak_ops.people import gauge
from tui.games.sneak_ops.poster import SWEEP_FRAMES, TICKS_A_SWEEP_FRAME, sweeping_poster
from tui.games.sneak_ops.twists import TWIST_WORDS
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
PLURALS = {"marksman": "marksmen"}
TEXT_ROWS, LEAST_PICTURE_ROWS = 18, 12
PLAN_STYLES = dict.fromkeys(marks.SOLID, ("██", "rule")) | dict.fromkeys(
    marks.DOORS, ("▬▬", "gold")
)
PLAN_STYLES |= {marks.DISK: ("▣ ", "mint"), marks.GAS: ("≈ ", "muted"), marks.HOLE: ("╲╲", "rule")}
PLAN_STYLES |= dict.fromkeys(marks.RED_BEAM + marks.PINK_BEAM, ("──", "alarm"))
PLAN_STYLES |= dict.fromkeys(marks.POINTS, ("× ", "alarm"))
PLAN_STYLES |= {marks.LOCKER: ("╓╖", "sky"), marks.CARD: ("▭ ", "paper")}
PLAN_STYLES |= {marks.CARD_DOOR: ("▭▭", "mint")}
POST_STYLES = {"dozer": ("z ", "alarm"), "marksman": ("M ", "alarm"), "card": ("×▭", "alarm")}
"""The posts of guards who are out of the ordinary."""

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
    posts = _special_posts(level, ahead)
    plan = tuple(
        tuple(
            posts.get((x, y)) or PLAN_STYLES.get(mark, ("  ", "rule")) for x, mark in enumerate(row)
        )
        for y, row in enumerate(level.rows[top : top + rows], top)
    )
    draw_panel(frame.window(left, 0, plan_width, frame.height), "Stolen plans", plan, look)

    text_width = width - plan_width - 4
    seconds = -(-ticks_left // TICKS_PER_SECOND)
    clock = (gauge(elapsed, BRIEFING_TIME, text_width - 5), "gold"), (f" {seconds:2} s", "paper")
    chunks, letters = [level.chunks[it] for it in ahead], elapsed * LETTERS_A_TICK
    report = _typed(chunks, level.plan.twist, text_width, 10**6 if still else letters)
    window = frame.window(left + plan_width, 0, width - plan_width, frame.height)
    is_roomy = frame.height >= TEXT_ROWS + LEAST_PICTURE_ROWS
    text_rows = TEXT_ROWS if is_roomy else frame.height
    lines = (LEGEND, *_second_legend(chunks), clock, (), *report)
    draw_panel(window.window(0, 0, window.width, text_rows), "Briefing", lines, look, "gold")
    if is_roomy:
        picture = window.window(0, text_rows, window.width, frame.height)
        sweep = 0 if still else elapsed // TICKS_A_SWEEP_FRAME % SWEEP_FRAMES
        show_picture(picture, sweeping_poster(look, picture.width, picture.height, sweep))


def _special_posts(level: Level, indices: list[int]) -> dict[Point, tuple[str, str]]:
    return {
        level.place(index, it.waypoints[0]): POST_STYLES["card" if it.has_card else it.kind]
        for index in indices
        for it in level.chunks[index].patrols
        if it.has_card or it.kind != "plain"
    }


def _second_legend(chunks: list[Chunk]) -> list[Line]:
    """Explain whatever these rooms have of what rules 2 added."""
    styles = POST_STYLES | {"locker": PLAN_STYLES[marks.LOCKER], "keycard": PLAN_STYLES[marks.CARD]}
    met = {name for chunk in chunks for name, count in _census(chunk).items() if count}
    line = tuple(
        piece
        for name, style in styles.items()
        if name in met
        for piece in (style, (f" {name}  ", "muted"))
    )
    return [line] if line else []


def _census(chunk: Chunk) -> dict[str, int]:
    kinds = [patrol.kind for patrol in chunk.patrols]
    return {
        "guard": kinds.count("plain"),
        "dozer": kinds.count("dozer"),
        "marksman": kinds.count("marksman"),
        "camera": len(chunk.cameras),
        "laser": len(chunk.lasers),
        "locker": len(chunk.find(marks.LOCKER)),
        "keycard": len(chunk.find(marks.CARD)) + sum(it.has_card for it in chunk.patrols),
        "disk": chunk.disk_count,
    }


def _counted(count: int, name: str) -> str:
    return f"{count} {name if count == 1 else PLURALS.get(name, name + 's')}"


def _typed(chunks: list[Chunk], twist: Twist | None, width: int, letters: int) -> list[Line]:
    paragraphs = []
    for chunk in chunks:
        census = ", ".join(_counted(count, name) for name, count in _census(chunk).items() if count)
        paragraphs += [
            (chunk.name.upper(), "gold"),
            (census, "muted"),
            (chunk.idea, "paper"),
            ("", "paper"),
        ]
    heading, advice = TWIST_WORDS[twist] if twist else ("Tip", MECHANIC_NOTES[chunks[0].mechanic])
    paragraphs.append((f"{heading}: {advice}", "mint"))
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
