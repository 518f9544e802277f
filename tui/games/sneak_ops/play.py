"""Sneak Ops in play."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from textual.geometry import Offset

from games.engine.game import Event
from games.engine.log import Setup
from games.sneak_ops import SneakOpsSettings, events
from games.sneak_ops.checkpoints import RETRY
from games.sneak_ops.last_moments import Death, LastMoments, last_death_in
from games.sneak_ops.mission import Mission
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.tracker import CareerTracker
from saves.suspended import SaveSlot
from textfiles.text import BadFile
from tui.games.sneak_ops.advice import WALK_STOPPED, death_note, locker_note
from tui.games.sneak_ops.aids import Aids, Note
from tui.games.sneak_ops.coach import Coach, intel
from tui.games.sneak_ops.dialogs import Offer, Rate, Tip, last_save
from tui.games.sneak_ops.ending import show_ending
from tui.games.sneak_ops.first_release import FirstReleaseView
from tui.games.sneak_ops.footer import CLOSING_A_BRIEFING, LAST_HINTS, playing_hints
from tui.games.sneak_ops.layout import usual_zoom
from tui.games.sneak_ops.month import months_later
from tui.games.sneak_ops.racing import Race
from tui.games.sneak_ops.renderer import SneakOpsRenderer
from tui.games.sneak_ops.sheets import GLYPH_ZOOM
from tui.games.sneak_ops.starting import again, has_first_release_options, read_chunk
from tui.games.sneak_ops.steering import Steering
from tui.games.sneak_ops.tries import TryCounter
from tui.games.sneak_ops.working import Working
from tui.kit.canvas.widget import Canvas, Drag
from tui.kit.keys import Controls
from tui.kit.look.glyphs import printable
from tui.kit.today import today
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import Confirm
from tui.screens.game_ui import GameUi
from tui.screens.match import LocalMatch, Match
from tui.screens.play.pause import PauseOptions
from tui.screens.play.screen import PlayScreen

RETRY_COST = "It counts as a death. Disks stay collected."
GIVING_UP = "You will have to begin the level again."
GIVING_UP_AFTER_A_SAVE = "You can continue from your last save. Disks taken since go back."
NEWS_TICKS, DEATH_NEWS_TICKS, RELOAD_TICKS = 120, 300, 10


class Play(PlayScreen[Mission]):
    renderer: SneakOpsRenderer

    def __init__(self, ui: GameUi, match: Match) -> None:
        super().__init__(ui, match)
        context, renderer, setup = self.context, self.renderer, self.run.setup
        self.mission, self.field = renderer.mission, renderer.field
        self.state = self.mission.state
        self.store = CareerStore(context.profile)
        self.tracker = CareerTracker(self.store, setup, self.mission, today())
        self.tries = TryCounter(context, self.slot)
        has_tooltips = self.tracker.wants_tooltips(today())
        self.coach = Coach(self.mission, self.store, self.arcade.keymap, has_tooltips)
        self.steering = Steering(renderer, self.act, self._finish_turn, self.tell)
        self.race = Race(context, self.run)
        self.last_moments = LastMoments(self.run)
        self.news: tuple[Note, int] | None = None
        """A note that shows until a tick."""
        self.rate_sign = False
        self.is_first_release = context.scripted and has_first_release_options(setup)
        """Whether a key script counts on unstopped walks, fixed targets and whole briefings."""
        if self.is_first_release:
            renderer.first_release_view = FirstReleaseView()
        is_new, is_still = self.run.tick == 0, context.look.reduced_motion
        renderer.has_shutter = is_new and not (context.scripted or is_still)
        renderer.aids = self._aids
        # A game that is resumed may be of some other chunk than the one in this file.
        begun_now = is_new and self.state.blueprint.kind == "chunk"
        self._chunk_file = context.flags.get("chunk") if begun_now else None
        self._read_calendar()

    @property
    def now(self) -> int:
        return self.field.effects.now

    def new_canvas(self) -> Canvas:
        return Canvas(
            self.renderer.draw, point=self.point, zoom=self.zoom, hover=self.hover, drag=self.drag
        )

    def controls(self) -> Controls:
        own: Controls = {
            "rate": self._rate,
            "look": self.renderer.look_further,
            "last_moments": self._show_death,
            "try_again": self._try_again,
        }
        if self._can_close_briefing:
            own["select"] = self._close_briefing
        controls = self.steering.controls | super().controls() | own
        if self.is_first_release and not self.state.numbers.can_knock:
            del controls["knock"]
        return controls

    def hints(self) -> Sequence[Hint]:
        if self._can_close_briefing:
            return CLOSING_A_BRIEFING
        if self.state.briefing:
            return LAST_HINTS
        is_one_room = self.state.blueprint.kind == "room" or self.tries.counts
        return playing_hints(self.steering.has_target, is_one_room, self.state.numbers.can_knock)

    def note(self) -> str:
        if self.state.blueprint.is_endless and not self.run.unranked:
            return " · ".join(filter(None, ("The Gauntlet", self.audience.words)))
        if not self.tries.counts:
            return super().note()
        room = printable(self.mission.level.chunks[1].name)
        return " · ".join(filter(None, (f"Workshop: {room}", self.audience.words)))

    def perform(self, control: str) -> None:
        self.steering.pointer = None
        super().perform(control)
        self._redraw_if_open()

    def _redraw_if_open(self) -> None:
        if self.is_attached and self in self.app.screen_stack:
            self.redraw_soon()

    def _finish_turn(self) -> None:
        while self.state.player.is_busy and not (self.mission.is_frozen or self.run.over):
            self.ticker.tick()

    @property
    def _can_close_briefing(self) -> bool:
        return self.state.briefing > 0 and self.state.pace == "turns" and not self.is_first_release

    def _close_briefing(self) -> None:
        while self.state.briefing:
            self.ticker.tick()

    def point(self, cell: Offset) -> None:
        if self._can_close_briefing:
            self.perform("select")
        else:
            self.steering.click(cell, self.perform)
            self._redraw_if_open()

    def hover(self, cell: Offset | None) -> None:
        self.steering.pointer = cell
        self.redraw_soon()

    def drag(self, drag: Drag) -> None:
        self.steering.drag(drag)
        self.redraw_soon()

    def zoom(self, steps: int) -> None:
        """Zoom and, where glyphs are usual, remember whether the player prefers sprites."""
        super().zoom(steps)
        wants_sprites = self.field.viewport.zoom > GLYPH_ZOOM
        is_a_choice = usual_zoom(*self.canvas.size) == GLYPH_ZOOM
        if is_a_choice and wants_sprites != self._settings.always_sprites:
            self.attempt(partial(self.context.change_setting, "always_sprites", wants_sprites))

    def pause_options(self) -> PauseOptions:
        if self.state.blueprint.is_endless:
            return super().pause_options()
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

    def _rate(self) -> None:
        if self.rate_sign and self.tracker.date:
            self.rate_sign = False
            self.app.push_screen(Rate(self.tracker.date, self.tracker.generator))

    def _show_death(self) -> None:
        if self.last_moments.death or not self.state.deaths:
            self._replay(self.last_moments.death)
        else:  # It came before the game was resumed.
            find = partial(last_death_in, self.run)
            self.app.push_screen(Working("Your last death", "Rewinding…", find, self._replay))

    def _replay(self, death: Death | None) -> None:
        from tui.games.sneak_ops.death_replay import DeathReplay  # A mission starts sooner so.

        if death:
            self.last_moments.death = death
            self.app.push_screen(DeathReplay(death, self.renderer))
        else:
            self.tell("This game has no death to show.")

    def _try_again(self) -> None:
        self.wait_for(partial(again, self.context, self.run.setup), self._start_over)

    def _start_over(self, setup: Setup | None) -> None:
        if setup:
            self.wait_for(partial(self.context.begin, setup), self._give_way_to)

    def _give_way_to(self, slot: SaveSlot) -> None:
        """Discard this game only as it closes, or its next save would bring it back."""
        self.save()
        self.context.profile.database.worker.save(self.slot.discard)
        self.arcade.play_match(LocalMatch(slot))

    def time_flows(self) -> bool:
        state = self.state
        if (state.offer and not state.briefing) or state.outcome:
            return False
        return state.pace == "real" or state.player.is_busy or self.mission.is_frozen

    def show(self, happened: Sequence[Event]) -> None:
        if not happened:
            return
        super().show(happened)
        self.last_moments.note(happened)
        if self.tracker.note(happened):
            self.save()
        for event in happened:
            match event:
                case events.Spotted():
                    self.renderer.look_back()
                    if self._stops_walks:
                        self.steering.stop_walking()
                case events.RoomLeft(index):
                    self.coach.note_room_left(index)
                case events.Died(cause) if cause != "retry":
                    note = death_note(cause, self._key("last_moments"))
                    self._announce(note, DEATH_NEWS_TICKS)
                case events.CheckpointSaved() if self.tracker.date:
                    self.rate_sign = self.tracker.wants_rating()
                case events.Stepped() if self.mission.here not in self.mission.level.checkpoints:
                    self.rate_sign = False
                case events.Respawned(tip) if tip and self._settings.tips:
                    self.app.push_screen(Tip(tip))
        self.coach.update()

    def after_tick(self) -> None:
        self.last_moments.tick()
        if self.state.pace == "turns" and self._stops_walks and self.steering.stop_short():
            self._announce(WALK_STOPPED)
        if self.state.offer and not self.state.briefing and not self.run.over:
            self.open_aside(Offer(self.state, self.act, starts_on_pay=self.is_first_release))
        elif self._chunk_file and self.now % RELOAD_TICKS == 0:
            self._reload_chunk(Path(self._chunk_file))

    def _reload_chunk(self, path: Path) -> None:
        try:
            text = read_chunk(path, self.state.blueprint.twist)
        except BadFile as error:
            where = f", line {error.line}" if error.line else ""
            self._announce(Note("News", f"Not reloaded{where}: {error.cause}"))
            return
        if text != self.state.blueprint.chunk:
            setup = self.run.setup
            self._start_over(self.context.fresh_game(setup.game, setup.options | {"chunk": text}))

    def save_progress(self) -> None:
        self.coach.save()
        self.tries.save()
        if news := self.tracker.commit(today()):
            self._announce(Note("News", " ".join(news)))
            self._read_calendar()

    def begin_new_day(self) -> None:
        self._read_calendar()

    def _read_calendar(self) -> None:
        date = self.run.setup.date
        self.renderer.show_days(
            today(), self.store.days(months_later(date, -1), months_later(date, 1))
        )

    def show_ending(self) -> None:
        show_ending(self, self.tracker, self._show_death if self.last_moments.death else None)

    def on_screen_suspend(self) -> None:
        self.renderer.has_shutter = False

    @property
    def _settings(self) -> SneakOpsSettings:
        return self.context.settings_of(SneakOpsSettings)

    @property
    def _stops_walks(self) -> bool:
        return self._settings.stop_when_spotted and not self.is_first_release

    def _key(self, control: str) -> str:
        return self.arcade.keymap.label(control)

    def _announce(self, note: Note, ticks: int = NEWS_TICKS) -> None:
        self.news = note, self.now + ticks

    def _aids(self) -> Aids:
        lessons = self.coach.notes or [intel(self.mission)]
        return replace(
            self.steering.aids(self.arcade.keymap, self._prompt(), lessons),
            pointers=self.coach.pointers,
            rival=self.race.rival(),
            lead=self.race.lead(),
            is_machine_busy=self.arcade.clock.is_busy,
        )

    def _prompt(self) -> Note | None:
        if self.steering.about_to_run:
            return Note("Run", "Which way?")
        if self.rate_sign:
            words = f"Press {self._key('rate')} or this note to give stars."
            return Note("RATE THIS LEVEL", words, "rate")
        if self.field.viewport.is_looking_ahead:
            words = f"{self._key('look')} looks further. Any move comes back."
            return Note("Looking ahead", words, "look")
        if self.mission.is_in_locker and not self.state.dying:
            return locker_note(self.state.player.was_seen_hiding)
        return self.news[0] if self.news and self.now < self.news[1] else None
