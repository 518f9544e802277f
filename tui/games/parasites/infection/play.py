"""Infection in play."""

from collections.abc import Sequence
from functools import cache, partial

from textual import events
from textual.geometry import Offset

from games.engine.game import TICKS_PER_SECOND, Action, Event, clock_words
from games.parasites import INFECTION
from games.parasites.infection import numbers
from games.parasites.infection.codex import CodexStore
from games.parasites.infection.events import Mutated
from games.parasites.infection.rules import USE, VERBS
from games.parasites.infection.state import View
from games.parasites.options import is_practice
from games.parasites.steering import HEADINGS, go_to
from tui.games.parasites.infection import hud, lessons, words
from tui.games.parasites.infection.choices import card_regions
from tui.games.parasites.infection.renderer import InfectionRenderer
from tui.kit.canvas.widget import RIGHT, Canvas
from tui.kit.keys import Controls
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.base import HELP_HINT
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.game_over import Ending
from tui.screens.play.screen import PlayScreen

DEAF_TICKS = TICKS_PER_SECOND // 2
"""How long the cards ignore keys and clicks, which were meant for the cave."""
SHOWN_TICKS = 3 * TICKS_PER_SECOND
"""The longest that a choice lasts in a recording. After that the clock waits."""
MOVES = {"left": -1, "up": -1, "right": 1, "down": 1}
LAST_HINTS = HELP_HINT, Hint("pause", "Pause")
WIDEST_BANNER = 99_999


@cache
def _playing_hints(active: str | None) -> Sequence[Hint]:
    use = [Hint("use", words.MUTATIONS[active].name)] if active else []
    steering = Hint("left up down right", "Steer"), Hint("stop", "Stop")
    return *steering, *use, Hint("zoom_out zoom_in", "Zoom"), *LAST_HINTS


class InfectionPlay(PlayScreen[View]):
    renderer: InfectionRenderer

    def __init__(self, ui: GameUi, match: Match) -> None:
        # Its help opens on its own rules, and not on Classic's.
        super().__init__(ui._replace(lessons=lessons.RUN, more_lessons=lessons.MORE), match)
        self.codex = CodexStore(self.context.profile)
        self._known = set(self.codex.export().met)
        self._stored: object = None
        if self.run.tick == 0 and not self._known:
            self.renderer.scene.effects.advise("Eat three quarters of the flesh to open the way on")

    def new_canvas(self) -> Canvas:
        return Canvas(self.renderer.draw, point=self.point, zoom=self.zoom)

    def controls(self) -> Controls:
        own: Controls = {action: partial(self.steer, action) for action in HEADINGS}
        own["use"], own["select"] = partial(self.act, USE), self.select
        return own | super().controls()

    def hints(self) -> Sequence[Hint]:
        view = self.run.view()
        if view.journey.offers:
            return Hint("left right", "Choose"), Hint("select", "Select"), *LAST_HINTS
        if view.phase in ("ending", "won"):
            return LAST_HINTS
        return _playing_hints(view.body.active)

    def time_flows(self) -> bool:
        view = self.run.view()
        return not view.journey.offers or view.waited < SHOWN_TICKS

    @property
    def _is_deaf(self) -> bool:
        view = self.run.view()
        return view.phase == "mutating" and view.waited < DEAF_TICKS

    def steer(self, action: Action) -> None:
        offers = self.run.view().journey.offers
        if not offers:
            self.act(action)
        elif not self._is_deaf:
            self.renderer.chosen = (self.renderer.chosen + MOVES.get(action, 0)) % len(offers)
            self.redraw()

    def select(self) -> None:
        view = self.run.view()
        if not view.journey.offers:
            self.act(USE)
        elif not self._is_deaf:
            self.act(f"{VERBS[view.phase]} {view.journey.offers[self.renderer.chosen]}")

    def point(self, cell: Offset) -> None:
        if self.run.view().phase == "playing":
            self.act(go_to(self.renderer.scene.camera.tile_at(cell.x, cell.y - hud.ROWS)))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Only a fresh press takes a card: not a drag from the cave, or half a double click."""
        if self.in_front and event.button == RIGHT:
            self.act(USE)
        elif self._point_at_card(event) and self.run.view().waited >= DEAF_TICKS // 2:
            self.select()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at_card(event)

    def _point_at_card(self, event: events.MouseEvent) -> bool:
        view, cell = self.run.view(), event.screen_offset - self.canvas.region.offset
        if self.in_front and view.journey.offers:
            for index, region in enumerate(card_regions(view, *self.canvas.size)):
                if region.contains_point(cell):
                    self.renderer.chosen = index
                    return True
        return False

    def show(self, happened: Sequence[Event]) -> None:
        super().show(happened)
        view, advise = self.run.view(), self.renderer.scene.effects.advise
        for event in happened:
            if isinstance(event, Mutated) and event.mutation == view.body.active:
                key, name = self.arcade.keymap.label("use"), words.MUTATIONS[event.mutation].name
                advise(f"{name} is on {key} and the right button")
        for name in view.journey.met if happened else ():
            if name not in self._known:
                self._known.add(name)
                if name in words.THREATS:
                    advise(words.THREATS[name].tip)

    def save_progress(self) -> None:
        view = self.run.view()
        has_won = view.phase == "won" and not is_practice(self.run.setup.options)
        found = tuple(view.journey.met), view.journey.strain if has_won else 0
        if found != self._stored:
            self.codex.add(*found)
            self._stored = found

    def ending(self) -> Ending:
        view, time = self.run.view(), clock_words(self.run.tick)
        journey = view.journey
        score = journey.score
        banner = str(score) if score <= WIDEST_BANNER else f"{score // 1000}K"
        points = self.ui.info.words_for(score)
        if view.phase != "won":
            organ = words.ORGANS[view.cave.organ].name.lower()
            how = f"Killed by {words.CAUSES[journey.killed_by]}" if journey.killed_by else "Gave up"
            where = f"Cave {journey.depth} of {numbers.CAVES}, the {organ}, at {time}"
            summary = f"{how}\n{where}"
            return Ending("The host recovers", banner, summary, shared=f"{points}. {summary}")
        harder = journey.strain + 1
        is_open = harder in self.codex.export().strains_open
        items = [Item(f"Begin strain {harder}", partial(self._begin, harder))] if is_open else []
        summary = f"Strain {journey.strain} won in {time}"
        return Ending("The host falls", banner, summary, items, shared=f"{points}. {summary}")

    def _begin(self, strain: int) -> None:
        options = {"mode": INFECTION, "strain": strain}
        self.arcade.play(self.context.fresh_game(self.ui.info.id, options))
