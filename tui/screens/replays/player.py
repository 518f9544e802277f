"""A recording being shown: its speed, its marks, and the picture with its timeline."""

from collections.abc import Sequence
from fractions import Fraction

from games.engine.game import Event, clock_words
from games.engine.playback import Playback
from games.engine.unranked import Unranked
from tui.kit.canvas.frame import Frame
from tui.kit.look.chrome import chrome
from tui.kit.look.clusters import shortened, text_width
from tui.kit.look.glyphs import printable
from tui.screens.context import PlayerContext
from tui.screens.game_ui import GameUi

SPEEDS = {Fraction(1, 4): "1/4×", Fraction(1, 2): "1/2×"} | {
    Fraction(it): f"{it}×" for it in (1, 2, 4, 8, 16)
}
LEFT_COLUMNS, RIGHT_COLUMNS, NAME_COLUMNS = 9, 16, 24
RUN_UP_TICKS = 45
"""A jump to a mark lands this long before it, so that it is seen to happen."""


def _outside_bots_side(ui: GameUi, playback: Playback) -> str:
    """Say which side an outside bot played, if one did."""
    setup, label = playback.setup, Unranked.OUTSIDE_BOT
    seats = [seat for seat, bot in enumerate(playback.bots) if bot == label]
    if setup.unranked == label:
        seats = ui.spec.seats.opposing(setup.options)
    if not (seats and ui.table):
        return ""
    is_every_side = len({*map(ui.spec.seats.team_of, seats)}) > 1
    return f"{label}s" if is_every_side else f"{ui.table.seat_name(seats[0])}: {label}"


class ReplayPlayer:
    def __init__(
        self, ui: GameUi, context: PlayerContext, playback: Playback, whose: str = ""
    ) -> None:
        """Show a playback. `whose` names its players, beside the timeline."""
        self.context, self.playback = context, playback
        self.renderer = ui.new_renderer(context, playback.run)
        self.marks = {
            at: self.renderer.MARKS[cue] for at, cue in playback.cues if cue in self.renderer.MARKS
        }
        self.speed = Fraction(1)
        self.is_playing = True
        self._ticks_due = Fraction(0)
        self._ticks_on_step = 0
        self._width = 80
        whose = _outside_bots_side(ui, playback) or whose
        self._whose = f"  {shortened(printable(whose), NAME_COLUMNS)}" if whose else ""

    def tick(self) -> list[Event]:
        """Play one tick. Playback stops by itself at the end, once the last step has been shown."""
        happened: list[Event] = []
        self._ticks_due += self.speed
        while self._ticks_due >= 1 and self.is_playing:
            self._ticks_due -= 1
            self._ticks_on_step += 1
            if self._ticks_on_step >= self.renderer.TICKS_A_STEP:
                self.is_playing = not self.playback.at_end
                happened += self.step()
            self.renderer.animate_one_tick()
        return happened

    def step(self) -> Sequence[Event]:
        self._ticks_on_step = 0
        if self.playback.at_end:
            return ()
        happened = self.playback.step()
        self.renderer.show(happened)
        return happened

    def seek(self, position: int) -> None:
        self.playback.seek(position)
        self.renderer.jump(self.playback.run)
        self._ticks_on_step, self._ticks_due = 0, Fraction(0)

    def change_speed(self, steps: int) -> None:
        speeds = list(SPEEDS)
        self.speed = speeds[min(max(speeds.index(self.speed) + steps, 0), len(speeds) - 1)]

    def jump_to_mark(self, way: int) -> str:
        """Jump to the next mark, or past the last to the end or start, and return its words."""
        lead = RUN_UP_TICKS // self.renderer.TICKS_A_STEP if self.is_playing else 0
        here = self.playback.position + lead - (lead if way < 0 else 0)
        beyond = (at for at in list(self.marks)[::way] if (at - here) * way > 0)
        mark = next(beyond, None)
        end = self.playback.length if way > 0 else 0
        self.seek(end if mark is None else mark - lead)
        return "" if mark is None else f"{'Coming up: ' if lead else ''}{self.marks[mark][1]}"

    def ending_words(self) -> str:
        final, info = self.playback.final, self.playback.run.game.info
        score = "" if info.counts_wins else f"{info.words_for(final.score)}, "
        endings = {"won": "Won", "draw": "A draw", "lost": "Game over", None: "Unfinished"}
        return f"{endings[final.outcome]}: {score}{final.progress}"

    def position_under(self, column: int) -> int | None:
        along, span = column - LEFT_COLUMNS, self._span()
        return round(along * self.playback.length / span) if 0 <= along <= span else None

    def draw(self, frame: Frame) -> None:
        self._width = frame.width
        self.renderer.draw(frame.window(0, 1, frame.width, frame.height - 1))
        self._draw_timeline(frame.window(0, 0, frame.width, 1))

    def _span(self) -> int:
        return self._width - LEFT_COLUMNS - RIGHT_COLUMNS - text_width(self._whose) - 1

    def _draw_timeline(self, line: Frame) -> None:
        playback, colors, span = self.playback, chrome(self.context.look), self._span()

        def column(position: int) -> int:
            return LEFT_COLUMNS + round(position * span / max(playback.length, 1))

        line.fill(colors["card"])
        line.text(1, 0, f"{'▶ ' if self.is_playing else '││'} {SPEEDS[self.speed]}", colors["gold"])
        line.text(LEFT_COLUMNS, 0, "─" * (span + 1), colors["rule"])
        line.text(LEFT_COLUMNS, 0, "━" * (column(playback.position) - LEFT_COLUMNS), colors["mint"])
        for position, (glyph, _) in self.marks.items():
            line.text(column(position), 0, glyph, colors["alarm" if glyph in "×!†" else "gold"])
        line.text(column(playback.position), 0, "●", colors["paper"])
        line.text(LEFT_COLUMNS + span + 1, 0, self._whose, colors["paper"])
        words = clock_words if playback.run.keeps_time else str
        times = f"{words(playback.position)} / {words(playback.length)}"
        line.text(line.width - len(times) - 1, 0, times, colors["muted"])
