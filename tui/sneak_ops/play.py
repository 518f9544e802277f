"""Sneak Ops in play."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from textual.geometry import Offset

from games.engine.game import Event
from games.sneak_ops import events, orders
from games.sneak_ops.checkpoints import RETRY
from games.sneak_ops.keeping import CareerStore
from games.sneak_ops.mission import Mission
from maps.grid import Point
from maps.textfile import BadFile
from saves.suspended import Slot
from tui.cabinet import Cabinet
from tui.canvas.frame import Frame
from tui.look.chrome import chrome
from tui.screens.base import HELP_HINT, Controls
from tui.screens.choice import Confirm
from tui.screens.play import PlayScreen
from tui.sneak_ops.advice import tooltip
from tui.sneak_ops.dialogs import Offer, Rate, Tip, last_save
from tui.sneak_ops.hud import NOTE_ROWS
from tui.sneak_ops.ledger import Ledger
from tui.sneak_ops.month import months_later
from tui.sneak_ops.starting import read_chunk
from tui.sneak_ops.steering import Steering
from tui.sneak_ops.targets import meant_by
from tui.sneak_ops.watcher import Watcher
from tui.today import today
from tui.widgets.footer import Hint
from tui.widgets.menu import Item

RETRY_COST = "It counts as a death. Disks stay collected."
NEWS_TICKS, SHUTTER_TICKS, RELOAD_TICKS = 120, 8, 10


class Play(PlayScreen[Mission]):
    watcher: Watcher
    HOVERS = True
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

    def __init__(self, cabinet: Cabinet, slot: Slot) -> None:
        super().__init__(cabinet, slot)
        self.mission = self.watcher.mission
        self.state = self.mission.state
        self.store = CareerStore(self.visit.profile)
        self.ledger = Ledger(self.store, self.run.setup, self.mission)
        career = self.store.career()
        career.note_playing(today())
        kind = self.state.blueprint.kind
        self.has_tooltips = kind == "tutorial" or (
            kind == "generated" and career.wants_tooltips(today())
        )
        self.field, self.hud = self.watcher.field, self.watcher.hud
        self.steering = Steering(self.mission, self.field, self.act, self._finish_turn)
        self.pointer: Offset | None = None
        self.news = "", 0
        self.rate_sign = False
        self.shutters = self.run.tick == 0 and not (
            self.visit.scripted or self.visit.look.reduced_motion
        )
        # A game that is resumed may be of some other chunk than the one in this file.
        begun_now = kind == "chunk" and self.run.tick == 0
        self._chunk_file = self.visit.flags.get("chunk") if begun_now else None
        self._read_calendar()

    @property
    def now(self) -> int:
        return self.field.effects.now

    def controls(self) -> Controls:
        return self.steering.controls() | super().controls() | {"rate": self._rate}

    def perform(self, control: str) -> None:
        self.pointer = None
        super().perform(control)
        self.redraw()

    def _finish_turn(self) -> None:
        while self.state.player.is_busy and not (self.mission.is_frozen or self.run.over):
            self.tick()

    def _tile_under(self, cell: Offset | None) -> Point | None:
        if (
            cell is not None
            and 0 <= (column := cell.x - self.watcher.field_left) < self.field.columns
        ):
            return meant_by(self.mission, self.field.tile_at(column, cell.y))
        return None

    def point(self, cell: Offset) -> None:
        if tile := self._tile_under(cell):
            self.pointer = None
            self.steering.order(orders.go_to(tile))
        elif cell.x > self.watcher.field_left and cell.y >= self.canvas.size.height - NOTE_ROWS:
            self._rate()

    def hover(self, cell: Offset | None) -> None:
        self.pointer = cell
        self.redraw()

    def zoom(self, steps: int) -> None:
        super().zoom(steps)
        self.field.aim(self.mission)

    def action_is_on_the_left(self) -> bool:
        return False

    def cost_of_giving_up(self) -> str:
        if self.ledger.date and self.state.save:
            return "You can continue from your last save. Disks taken since go back."
        return "You will have to begin the level again."

    def extra_pause_items(self) -> list[Item]:
        from tui.sneak_ops.calendar import Calendar

        place = last_save(self.state)
        ask = partial(Confirm, f"Back to {place}?", RETRY_COST, "Go back", self._retry)
        calendar = partial(Calendar, self.cabinet, self.ledger.date)
        return [
            Item(f"Back to {place}", lambda: self.app.push_screen(ask())),
            Item("Calendar", lambda: self.arcade.go(calendar())),
        ]

    def _retry(self) -> None:
        self.app.pop_screen()
        self.act(RETRY)

    def hints(self) -> Sequence[Hint]:
        return self.HINTS[-2:] if self.state.briefing else self.HINTS

    def _rate(self) -> None:
        if self.rate_sign and self.ledger.date:
            self.rate_sign = False
            self.app.push_screen(Rate(self.ledger.date))

    def time_flows(self) -> bool:
        state = self.state
        if (state.offer and not state.briefing) or state.outcome:
            return False
        return state.pace == "real" or state.player.is_busy or self.mission.is_frozen

    def show(self, happened: Sequence[Event]) -> None:
        if not happened:
            return
        super().show(happened)
        if self.ledger.note(happened):
            self.save()
        for event in happened:
            match event:
                case events.CheckpointSaved() if self.ledger.date:
                    day = self.store.day(self.ledger.date)
                    self.rate_sign = self.store.career().asked_to_rate and not (day and day.rating)
                case events.Stepped() if self.mission.here not in self.mission.level.checkpoints:
                    self.rate_sign = False
                case events.Respawned(tip) if tip and self.visit.settings.tips:
                    self.app.push_screen(Tip(tip))

    def animate_one_tick(self) -> None:
        super().animate_one_tick()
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
                self.visit.fresh_game(self.run.setup.game, self.run.setup.options | {"chunk": text})
            )

    def save_progress(self) -> None:
        if news := self.ledger.commit():
            self.news = " ".join(news), self.now
            self._read_calendar()

    def _read_calendar(self) -> None:
        date = self.hud.date
        self.hud.show_days(self.store.days(date.replace(day=1), months_later(date, 1)), today())

    def show_ending(self) -> None:
        from tui.sneak_ops.calendar import Calendar
        from tui.sneak_ops.results import Results

        if self.state.outcome == "won":
            self.arcade.go(Results(self.cabinet, self.slot, self.ledger.achievements))
        elif self.ledger.date:
            self.arcade.go(Calendar(self.cabinet, self.ledger.date))
        else:
            self.arcade.go_to_title(self.cabinet.info.id)

    def draw(self, frame: Frame) -> None:
        self.watcher.draw_with(
            frame, self._notes(), lambda: self.steering.preview(self._tile_under(self.pointer))
        )
        if self.shutters and self.now < SHUTTER_TICKS and self.in_front:
            # The level opens from the agent upwards, and can be played at once.
            shut = frame.height * 2 // 3 * (SHUTTER_TICKS - self.now) // SHUTTER_TICKS
            shutter = frame.window(self.watcher.field_left, 0, self.field.columns, shut)
            shutter.fill(chrome(self.visit.look)["night"])

    def _notes(self) -> list[tuple[str, str]]:
        chunk = self.mission.level.chunks[self.mission.here]
        can_punch = any(not patrol.immune for patrol in chunk.patrols)
        notes = [self._prompt(can_punch), ("Hint", chunk.hint) if chunk.hint else None]
        return [note for note in notes if note]

    def _prompt(self, among_guards: bool) -> tuple[str, str] | None:
        keymap = self.visit.keymap
        if self.steering.about_to_run:
            return "Run", "Which way?"
        if self.rate_sign:
            return "RATE THIS LEVEL", f"Click here or press {keymap.label('rate')} to give stars."
        if self.news[0] and self.now < self.news[1] + NEWS_TICKS:
            return "News", self.news[0]
        words = self.has_tooltips and tooltip(self.state, keymap, among_guards)
        return ("Try it", words) if words else None
