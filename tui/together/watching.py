"""Spectators: the list of who is playing, and following one game."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from games import game_info
from games.engine.game import TICKS_PER_SECOND, Event
from games.engine.log import Entry, Move
from saves.presence import Feed, Playing, SoloFeed
from saves.profile import Profile
from saves.suspended import AnyRun
from tui.cabinet import ZOOM_KEYS, cabinet_of
from tui.canvas.widget import Canvas
from tui.screens.base import BACK_HINT, Controls, Page
from tui.screens.listing import Listing, Row
from tui.together.remote import Remote
from tui.widgets.masthead import Masthead
from tui.widgets.menu import Item

POLL_TICKS = TICKS_PER_SECOND // 5
FURTHEST_BEHIND = TICKS_PER_SECOND


class WatchList(Listing):
    POLL_SECONDS = 1

    def __init__(self, remote: Remote) -> None:
        super().__init__("Playing now", "Watch")
        self.remote = remote

    def rows(self) -> Sequence[Row]:
        about = "You see only what an onlooker may."
        rows: list[Row] = [
            (
                it.game,
                Item(it.name, partial(self._watch, it), game_info(it.game).short_title, about),
            )
            for it in self.remote.presence.others()
        ]
        alone = "" if rows else "Nobody else is playing."
        return [*rows, (None, Item("Back", self.back, alone, after_gap=True))]

    def _watch(self, playing: Playing) -> None:
        feed: Feed
        if table := self.remote.tables.with_uid(playing.uid):
            table.news()
            feed = table
            run: AnyRun | None = table.run().copy()
        else:
            feed = solo = SoloFeed(
                Profile(self.visit.profile.database, playing.profile), playing.uid
            )
            run = solo.join()
        if run:
            self.app.push_screen(Spectating(self.remote, playing, run, feed))


class Spectating(Page):
    def __init__(self, remote: Remote, playing: Playing, run: AnyRun, feed: Feed) -> None:
        super().__init__(game_info(playing.game).title)
        self.remote, self.playing, self.run, self.feed = remote, playing, run, feed
        self.watcher = cabinet_of(playing.game).watcher(self.visit, run)
        self.watcher.keep_secrets()
        self.footer.show_hints([*[ZOOM_KEYS] * self.watcher.ZOOMS, BACK_HINT])
        self.canvas = Canvas(self.watcher.draw, zoom=self._zoom)
        self._entries: deque[Entry] = deque()
        self._known_tick = run.tick
        self._ticks = self._last_step = 0
        self._is_welcome = True

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        return (
            f"Watching {self.playing.name}" if self._is_welcome else f"{self.playing.name} has gone"
        )

    def controls(self) -> Controls:
        zooms: Controls = {"zoom_in": partial(self._zoom, +1), "zoom_out": partial(self._zoom, -1)}
        return zooms | super().controls()

    def on_mount(self) -> None:
        self.attempt(partial(self.remote.presence.watch, self.playing.uid))

    def on_screen_resume(self) -> None:
        self.arcade.metronome.follow(self)

    def back(self) -> None:
        self.remote.presence.idle()
        super().back()

    def _zoom(self, steps: int) -> None:
        self.watcher.zoom(steps)
        self.canvas.redraw()

    def redraw(self) -> None:
        if self.run.keeps_time or self._is_moving:
            self.canvas.redraw()

    @property
    def _is_moving(self) -> bool:
        return self._ticks <= self._last_step + self.watcher.TICKS_A_STEP

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks % POLL_TICKS == 0:
            self.attempt(self._poll)
        behind = self._known_tick - self.run.tick
        if self.run.keeps_time:
            for _ in range(1 + behind // FURTHEST_BEHIND):
                self._step()
        elif self._entries and (behind > 2 or not self._is_moving):
            self._step()
        self.watcher.animate_one_tick()

    def _poll(self) -> None:
        """Nothing more is shown once the player has left or refused spectators, except the end."""
        entries, tick = self.feed.news() if self._is_welcome else ([], self._known_tick)
        self._entries += entries
        self._known_tick = tick
        if self._is_welcome and self.playing.uid not in [
            it.uid for it in self.remote.presence.others()
        ]:
            self._is_welcome = False
            self.query_one(Masthead).refresh()

    def _step(self) -> None:
        happened: list[Event] = []
        tick = self.run.tick
        while self._entries and self._entries[0].tick <= tick:
            if isinstance(entry := self._entries.popleft(), Move):
                happened += self.run.follow(entry)
        if self.run.tick < self._known_tick:
            happened += self.run.advance()
        self._last_step = self._ticks
        self.watcher.show(happened)
