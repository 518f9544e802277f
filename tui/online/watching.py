"""Spectators: the list of who is playing, and following one game."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from games import game_info, spec_of
from games.engine.game import TICKS_PER_SECOND, Event
from games.engine.log import Entry, Move
from games.engine.run import AnyRun
from saves.changes import PLAYING, game_topic, table_topic
from saves.database import Refused
from saves.presence import Feed, Playing, Presence, SoloFeed
from saves.profile import Profile
from saves.tables import Table, Tables
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.widgets.menu import Item
from tui.online.subscriptions import PROMPT_SECONDS
from tui.screens.base import BACK_HINT, ArcadeScreen, Page
from tui.screens.game_ui import ZOOM_KEYS
from tui.screens.links import Link
from tui.screens.listing import Listing
from tui.screens.spoilers import ask_before_watching

LIST_SECONDS = 1
FURTHEST_BEHIND = TICKS_PER_SECOND


class WatchList(Listing):
    def __init__(self, presence: Presence, tables: Tables) -> None:
        super().__init__("Playing now", "Watch")
        self.presence, self.tables = presence, tables

    def on_mount(self) -> None:
        if online := self.context.online:
            self.endings.append(online.follow(PLAYING, self.menu.restyle, LIST_SECONDS))

    def items(self) -> Sequence[Item]:
        about = "You see only what an onlooker may."
        watch = partial(watch_live, self, self.presence, self.tables)
        items = [
            Item(
                it.name, partial(watch, it), game_info(it.game).short_title, about, subject=it.game
            )
            for it in self.presence.others()
        ]
        alone = "" if items else "Nobody else is playing."
        return [*items, Item("Back", self.back, alone, after_gap=True)]


def watch_live(screen: ArcadeScreen, presence: Presence, tables: Tables, playing: Playing) -> None:
    """Follow one of the games that `Presence.others` lists."""

    def join() -> tuple[AnyRun, Feed, int | None]:
        if table := tables.with_uid(playing.uid):
            table.news()
            return table.run().copy(), table, table.status().seat_of(playing.profile)
        feed = SoloFeed(Profile(screen.context.profile.database, playing.profile), playing.uid)
        if not (run := feed.join()):
            raise Refused("That game has just ended.")
        return run, feed, None

    def ask(joined: tuple[AnyRun, Feed, int | None]) -> None:
        spectating = partial(Spectating, presence, playing, *joined)
        ask_before_watching(screen, joined[0].setup, lambda: screen.app.push_screen(spectating()))

    screen.wait_for(join, ask)


class Spectating(Page):
    def __init__(
        self, presence: Presence, playing: Playing, run: AnyRun, feed: Feed, seat: int | None
    ) -> None:
        """`seat` is the watched player's, at a table."""
        super().__init__(game_info(playing.game).title)
        self._seat = seat
        self.presence, self.playing, self.run, self.feed = presence, playing, run, feed
        self.link = Link("game", playing.uid)
        self.renderer = self.arcade.ui_of(playing.game).new_renderer(self.context, run)
        self.renderer.keep_secrets()
        self.footer.show_hints([ZOOM_KEYS, BACK_HINT] if self.renderer.ZOOMS else [BACK_HINT])
        self.canvas = Canvas(self.renderer.draw, zoom=self._zoom)
        self._entries: deque[Entry] = deque()
        self._known_tick = run.tick
        self._ticks = self._last_step = 0
        self._is_welcome = True

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        if self.run.over:
            return self._result()
        name = self.playing.name
        return f"Watching {name}" if self._is_welcome else f"{name} has gone"

    def _result(self) -> str:
        name, status = self.playing.name, self.run.status
        if self._seat is None:
            return f"{name} ends on {self.run.game.info.words_for(status.score)}"
        outcome = spec_of(self.playing.game).seats.outcome_for(self._seat, status)
        return f"{name} has {'drawn' if outcome == 'draw' else outcome}"

    def controls(self) -> Controls:
        zooms: Controls = {"zoom_in": partial(self._zoom, +1), "zoom_out": partial(self._zoom, -1)}
        return zooms | super().controls()

    def on_mount(self) -> None:
        self.attempt(partial(self.presence.watch, self.playing.uid))
        topics = [game_topic(self.playing.uid)]
        if isinstance(self.feed, Table):
            topics.append(table_topic(self.feed.code))
        if online := self.context.online:
            self.endings += [online.follow(it, self._follow, PROMPT_SECONDS) for it in topics]

    def on_screen_resume(self) -> None:
        self.arcade.clock.follow(self)

    def back(self) -> None:
        self.presence.idle()
        super().back()

    def _zoom(self, steps: int) -> None:
        self.renderer.zoom(steps)
        self.canvas.redraw()

    def redraw(self) -> None:
        if self.run.keeps_time or self._is_moving:
            self.canvas.redraw()

    @property
    def _is_moving(self) -> bool:
        return self._ticks <= self._last_step + self.renderer.TICKS_A_STEP

    def tick(self) -> None:
        self._ticks += 1
        behind = self._known_tick - self.run.tick
        if self.run.keeps_time:
            for _ in range(1 + behind // FURTHEST_BEHIND):
                self._step()
        elif self._entries and (behind > 2 or not self._is_moving):
            self._step()
        self.renderer.animate_one_tick()

    def _follow(self) -> None:
        """Once the player has left or refused spectators, only the end is still shown."""
        if self._is_welcome:
            self.fetch(self._read, self._take, key=self)

    def _read(self) -> tuple[bool, list[Entry], int]:
        """The feed is read last, since it hands each entry out only once."""
        return self.presence.may_watch(self.playing.uid), *self.feed.news()

    def _take(self, news: tuple[bool, list[Entry], int]) -> None:
        if self._is_welcome:
            self._is_welcome, entries, self._known_tick = news
            self._entries += entries
            if not self._is_welcome:
                self.refresh_note()

    def _step(self) -> None:
        happened: list[Event] = []
        tick, was_over = self.run.tick, self.run.over
        while self._entries and self._entries[0].tick <= tick:
            if isinstance(entry := self._entries.popleft(), Move):
                happened += self.run.follow(entry)
        if self.run.tick < self._known_tick:
            happened += self.run.advance()
        self._last_step = self._ticks
        self.renderer.show(happened)
        if self.run.over and not was_over:
            self.refresh_note()
            self.tell(f"Game over: {self._result()}.", good=True)
