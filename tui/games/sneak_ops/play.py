"""Sneak Ops in play."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from textual.geometry import Offset

from games.engine.game import Event
from games.sneak_ops import SneakOpsSettings, events, orders
from games.sneak_ops.checkpoints import RETRY
from games.sneak_ops.mission import Mission
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.tracker import CareerTracker
from maps.grid import Point
from textfiles.text import BadFile
from tui.games.sneak_ops.advice import tooltip
from tui.games.sneak_ops.dialogs import Offer, Rate, Tip, last_save
from tui.games.sneak_ops.ending import show_ending
from tui.games.sneak_ops.hud import NOTE_ROWS
from tui.games.sneak_ops.month import months_later
from tui.games.sneak_ops.renderer import SneakOpsRenderer
from tui.games.sneak_ops.starting import read_chunk
from tui.games.sneak_ops.steering import Steering
from tui.games.sneak_ops.targets import meant_by
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.today import today
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.base import HELP_HINT
from tui.screens.dialogs import Confirm
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.pause import PauseOptions
from tui.screens.play.screen import PlayScreen

RETRY_COST = "It counts as a death. Disks stay collected."
GIVING_UP = "You will have to begin the level again."
GIVING_UP_AFTER_A_SAVE = "You can continue from your last save. Disks taken since go back."
NEWS_TICKS, RELOAD_TICKS = 120, 10


class Play(PlayScreen[Mission]):
    renderer: SneakOpsRenderer
    HINTS = (
        Hint("left up down right", "Step"),
        Hint("run", "Run"),
        Hint("next", "Target"),
        Hint("select", "Go"),
        Hint("stop", "Stop"),
        Hint("wait", "Wait"),
        HELP_HINT,
        Hint("pause", "Pause"),
    )

    def __init__(self, ui: GameUi, match: Match) -> None:
        super().__init__(ui, match)
        self.mission = self.renderer.mission
        self.state = self.mission.state
        self.store = CareerStore(self.context.profile)
        self.tracker = CareerTracker(self.store, self.run.setup, self.mission, today())
        self.has_tooltips = self.tracker.wants_tooltips(today())
        self.field, self.hud = self.renderer.field, self.renderer.hud
        self.steering = Steering(self.mission, self.field, self.act, self._finish_turn)
        self.pointer: Offset | None = None
        self.news = "", 0
        self.rate_sign = False
        is_new, is_still = self.run.tick == 0, self.context.look.reduced_motion
        self.renderer.has_shutter = is_new and not (self.context.scripted or is_still)
        self.renderer.notes = self._notes
        self.renderer.preview = lambda: self.steering.preview(self._tile_under(self.pointer))
        # A game that is resumed may be of some other chunk than the one in this file.
        begun_now = is_new and self.state.blueprint.kind == "chunk"
        self._chunk_file = self.context.flags.get("chunk") if begun_now else None
        self._read_calendar()

    @property
    def now(self) -> int:
        return self.field.effects.now

    def new_canvas(self) -> Canvas:
        return Canvas(self.renderer.draw, point=self.point, zoom=self.zoom, hover=self.hover)

    def controls(self) -> Controls:
        return self.steering.controls() | super().controls() | {"rate": self._rate}

    def perform(self, control: str) -> None:
        self.pointer = None
        super().perform(control)
        self.redraw()

    def _finish_turn(self) -> None:
        while self.state.player.is_busy and not (self.mission.is_frozen or self.run.over):
            self.ticker.tick()

    def _tile_under(self, cell: Offset | None) -> Point | None:
        if (
            cell is not None
            and 0 <= (column := cell.x - self.renderer.field_left) < self.field.columns
        ):
            return meant_by(self.mission, self.field.tile_at(column, cell.y))
        return None

    def point(self, cell: Offset) -> None:
        if tile := self._tile_under(cell):
            self.pointer = None
            self.steering.order(orders.go_to(tile))
        elif cell.x > self.renderer.field_left and cell.y >= self.canvas.size.height - NOTE_ROWS:
            self._rate()

    def hover(self, cell: Offset | None) -> None:
        self.pointer = cell
        self.redraw()

    def zoom(self, steps: int) -> None:
        super().zoom(steps)
        self.field.aim(self.mission)

    def pause_options(self) -> PauseOptions:
        place, date = last_save(self.state), self.tracker.date
        ask = partial(Confirm, f"Back to {place}?", RETRY_COST, "Go back", self._retry)
        items = [
            Item(f"Back to {place}", lambda: self.app.push_screen(ask())),
            Item("Calendar", self._open_calendar),
        ]
        cost = GIVING_UP_AFTER_A_SAVE if date and self.state.save else GIVING_UP
        return super().pause_options()._replace(cost_of_giving_up=cost, items=items)

    def _open_calendar(self) -> None:
        from tui.games.sneak_ops.calendar import Calendar  # A mission starts sooner without it.

        self.arcade.go(Calendar(self.ui, self.tracker.date))

    def _retry(self) -> None:
        self.app.pop_screen()
        self.act(RETRY)

    def hints(self) -> Sequence[Hint]:
        return self.HINTS[-2:] if self.state.briefing else self.HINTS

    def _rate(self) -> None:
        if self.rate_sign and self.tracker.date:
            self.rate_sign = False
            self.app.push_screen(Rate(self.tracker.date))

    def time_flows(self) -> bool:
        state = self.state
        if (state.offer and not state.briefing) or state.outcome:
            return False
        return state.pace == "real" or state.player.is_busy or self.mission.is_frozen

    def show(self, happened: Sequence[Event]) -> None:
        if not happened:
            return
        super().show(happened)
        if self.tracker.note(happened):
            self.save()
        for event in happened:
            match event:
                case events.CheckpointSaved() if self.tracker.date:
                    self.rate_sign = self.tracker.wants_rating()
                case events.Stepped() if self.mission.here not in self.mission.level.checkpoints:
                    self.rate_sign = False
                case events.Respawned(tip) if (
                    tip and self.context.settings_of(SneakOpsSettings).tips
                ):
                    self.app.push_screen(Tip(tip))

    def after_tick(self) -> None:
        self.field.aim(self.mission)
        if self.state.offer and not self.state.briefing and not self.run.over:
            self.open_aside(Offer(self.state, self.act))
        elif self._chunk_file and self.now % RELOAD_TICKS == 0:
            self._reload_chunk(Path(self._chunk_file))

    def _reload_chunk(self, path: Path) -> None:
        try:
            text = read_chunk(path)
        except BadFile as error:
            where = f", line {error.line}" if error.line else ""
            self.news = f"Not reloaded{where}: {error.cause}", self.now
            return
        if text != self.state.blueprint.chunk:
            self.save()
            self.slot.discard()
            self.arcade.play(
                self.context.fresh_game(
                    self.run.setup.game, self.run.setup.options | {"chunk": text}
                )
            )

    def save_progress(self) -> None:
        if news := self.tracker.commit(today()):
            self.news = " ".join(news), self.now
            self._read_calendar()

    def begin_new_day(self) -> None:
        self._read_calendar()

    def _read_calendar(self) -> None:
        date = self.hud.date
        self.hud.show_days(self.store.days(date.replace(day=1), months_later(date, 1)), today())

    def show_ending(self) -> None:
        show_ending(self, self.ui, self.slot, self.tracker)

    def on_screen_suspend(self) -> None:
        self.renderer.has_shutter = False

    def _notes(self) -> list[tuple[str, str]]:
        chunk = self.mission.level.chunks[self.mission.here]
        can_punch = any(not patrol.immune for patrol in chunk.patrols)
        notes = [self._prompt(can_punch), ("Hint", chunk.hint) if chunk.hint else None]
        return [note for note in notes if note]

    def _prompt(self, among_guards: bool) -> tuple[str, str] | None:
        keymap = self.arcade.keymap
        if self.steering.about_to_run:
            return "Run", "Which way?"
        if self.rate_sign:
            return "RATE THIS LEVEL", f"Click here or press {keymap.label('rate')} to give stars."
        if self.news[0] and self.now < self.news[1] + NEWS_TICKS:
            return "News", self.news[0]
        words = self.has_tooltips and tooltip(self.state, keymap, among_guards)
        return ("Try it", words) if words else None
