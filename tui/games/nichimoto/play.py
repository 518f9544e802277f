"""Nichimoto in play."""

import unicodedata
from collections.abc import Sequence
from functools import partial

from textual import events
from textual.geometry import Offset

from games.engine.game import TICKS_PER_SECOND
from games.nichimoto.answers import folded
from games.nichimoto.course import learn_from
from games.nichimoto.judging import attempts
from games.nichimoto.progress import LearningStore
from games.nichimoto.rules import ENTER, ERASE, GO_ON, UNPICK
from games.nichimoto.state import Level
from maps.grid import Direction
from tui.games.nichimoto import answer_line, room_scene
from tui.games.nichimoto.gallery import Gallery
from tui.games.nichimoto.layout import DOOR_COLUMNS
from tui.games.nichimoto.renderer import NichimotoRenderer
from tui.games.nichimoto.results import Results, missed_words
from tui.games.nichimoto.reward import Reward
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls, is_bare_modifier
from tui.kit.look.clusters import padded
from tui.kit.today import today
from tui.kit.widgets.footer import Hint
from tui.screens.base import HELP_HINT
from tui.screens.play.game_over import Ending
from tui.screens.play.pause import PauseOptions
from tui.screens.play.screen import PlayScreen

PAUSE_HINTS = HELP_HINT, Hint("back", "Pause")
HINTS_BY_PHASE = {
    "map": (Hint("select", "Go on"), *PAUSE_HINTS),
    "card": (Hint("select", "Go on"), *PAUSE_HINTS),
    "room": (Hint("left up down right", "Pick a tile and then 1 to 4, or just type"), *PAUSE_HINTS),
    "door": (Hint("left up down right", "Move"), Hint("select", "Choose"), *PAUSE_HINTS),
}
TICKS_TO_SEE = TICKS_PER_SECOND // 3
"""An answer that comes sooner than this after a room or a lock was meant for what went before."""
TICKS_TO_READ = TICKS_PER_SECOND
"""So was an Enter that would leave a card, or choose at the door, sooner than this."""


class Play(PlayScreen[Level]):
    renderer: NichimotoRenderer
    _on_card = ""
    """What has been typed on a card, with any rest of the last card's reading."""
    _is_enter_spent = False
    """Whether the next Enter only ends what was typed, on a card that has turned or at the door."""
    _ticks_in_view = TICKS_TO_READ
    """How long ago the map, or the pause after a room or a lock, gave way."""

    @property
    def level(self) -> Level:
        return self.run.view()

    def after_tick(self) -> None:
        self._ticks_in_view += 1
        if self.level.wait:
            self._ticks_in_view, self._is_enter_spent = 0, False

    def _is_too_soon(self, ticks: int) -> bool:
        """Tell whether input was meant for the scene before. A key script is promised its keys."""
        return (
            self._ticks_in_view < ticks and self.level.phase != "map" and not self.context.scripted
        )

    def new_canvas(self) -> Canvas:
        return Canvas(self.renderer.draw, point=self.point, hover=self.hover)

    def controls(self) -> Controls:
        steps: Controls = {way.value: partial(self._step, way) for way in Direction}
        return steps | {"select": self._confirm, "stop": self._press_space} | super().controls()

    def take_key(self, event: events.Key) -> None:
        """Handle a key. Letters are answers here, so they steer nothing."""
        level, typed = self.level, event.character if event.is_printable else None
        leaves = self.arcade.keymap.control_for(
            event.key, ("back", "mute", "help", "quit", "answer")
        )
        if leaves and not (typed and (typed.isalnum() or self._continues_a_reading(typed))):
            super().take_key(event)
        elif level.phase == "map":
            if not is_bare_modifier(event.key):
                self._go_on()
        elif typed and level.room and self._is_too_soon(TICKS_TO_SEE):
            return
        elif typed and not typed.isspace() and level.phase in ("card", "room"):
            self._type(typed)
        elif typed and typed.isalpha() and level.door:
            self._is_enter_spent = True
            self.tell("At the door you choose symbols, and type nothing.")
        elif event.key == "backspace":
            self._on_card, self.renderer.copied = self._on_card[:-1], self.renderer.copied[:-1]
            self.act(UNPICK if level.room and level.room.picked and not level.room.typed else ERASE)
            self.redraw()
        elif not typed or typed.isspace():
            super().take_key(event)

    def _continues_a_reading(self, character: str) -> bool:
        """Tell whether a key that has another use is part of an answer here."""
        level, room = self.level, self.level.room
        cards = [offer.card for offer in room.offers] if room else level.cards[:1]
        spellings = [*level.tails, *(it for card in cards for it in card.spellings)]
        tried = attempts(folded((room.typed if room else self._on_card) + character), level.tails)
        return any(spelling.startswith(it) for it in tried if it for spelling in spellings)

    def _type(self, character: str) -> None:
        room, character = self.level.room, unicodedata.normalize("NFKC", character)
        if room is None:
            self._copy(character)
        elif character in tuple("1234") and room.picked and not room.typed:
            self.act(f"choose {character}")
        elif character.isdigit() and not (room.typed or self._is_answered_in_digits(character)):
            self.tell("Pick a tile first, and then one of its readings.")
        else:
            for letter in character:
                self.act(f"type {letter}")

    def _is_answered_in_digits(self, digit: str) -> bool:
        has_numbers = any(card.reading[0].isdigit() for card in self.level.deck)
        return self._continues_a_reading(digit) or (has_numbers and self.level.rules > 1)

    def _copy(self, character: str) -> None:
        level, typed = self.level, folded(self._on_card + character)
        spellings, tried = level.cards[0].spellings, attempts(typed, level.tails)
        begun = next((it for it in tried if any(each.startswith(it) for each in spellings)), None)
        self._on_card, self.renderer.copied = ("", "") if begun is None else (typed, begun)
        self._is_enter_spent &= not all(tried)
        if begun is None and character.isalpha() and not character.isascii():
            self.tell(answer_line.OTHER_SCRIPT)
        if copied := next((it for it in tried if it in spellings), None):
            self._on_card, self.renderer.copied, self._is_enter_spent = "", "", True
            self._ticks_in_view = TICKS_TO_READ
            self.act(f"{GO_ON} {copied}" if level.rules > 1 else GO_ON)
        self.redraw()

    def _press_space(self) -> None:
        """Do as Enter does, unless the space may be part of an answer."""
        if not (self.level.room or self._on_card or self._is_enter_spent):
            self._confirm()

    def _confirm(self) -> None:
        if self.level.room:
            self.act(ENTER)
        elif not (self._is_enter_spent or self._is_too_soon(TICKS_TO_READ)):
            self._go_on()
        self._is_enter_spent = False

    def _go_on(self) -> None:
        if self.level.phase == "map":
            self._ticks_in_view = 0
        self._on_card, self.renderer.copied, self._is_enter_spent = "", "", False
        self.act(f"choose {self.renderer.cursor + 1}" if self.level.door else GO_ON)

    def _step(self, way: Direction) -> None:
        if door := self.level.door:
            row, column = divmod(self.renderer.cursor, DOOR_COLUMNS)
            rows = -(-len(door.cells) // DOOR_COLUMNS)
            cell = (row + way.dy) % rows * DOOR_COLUMNS + (column + way.dx) % DOOR_COLUMNS
            self._ticks_in_view, self._is_enter_spent = TICKS_TO_READ, False
            self.renderer.cursor = min(cell, len(door.cells) - 1)
            self.redraw()
        else:
            self.act(f"pick {way.value}")

    def hover(self, cell: Offset | None) -> None:
        if cell is not None and (index := self._door_cell_under(cell)) is not None:
            self.renderer.cursor = index

    def point(self, cell: Offset) -> None:
        level = self.level
        if self._is_too_soon(TICKS_TO_READ if level.cards else TICKS_TO_SEE):
            return
        if level.room:
            room, layout = level.room, self.renderer.layout_now
            tile = room_scene.grid_of(room, layout).place_under(cell)
            for button, number in answer_line.buttons(room, layout).items():
                if button.contains(*cell):
                    self.act(f"choose {number}")
                    return
            for way in Direction:
                if tile == room.beside_cat(way):
                    self._step(way)
        elif not level.door or self._door_cell_under(cell) is not None:
            self.hover(cell)
            self._go_on()

    def _door_cell_under(self, cell: Offset) -> int | None:
        cells = len(self.level.door.cells) if self.level.door else 0
        place = self.renderer.layout_now.door(cells)[1].place_under(cell)
        index = place[1] * DOOR_COLUMNS + place[0] if place else cells
        return index if index < cells else None

    def time_flows(self) -> bool:
        return self.level.phase != "card"

    def hints(self) -> Sequence[Hint]:
        return HINTS_BY_PHASE.get(self.level.phase, PAUSE_HINTS)

    def on_screen_suspend(self) -> None:
        self.renderer.is_covered = True
        self.canvas.restyle()

    def on_screen_resume(self) -> None:
        self.renderer.is_covered, self.renderer.is_played = False, True
        self.canvas.restyle()

    def save_progress(self) -> None:
        learn_from(LearningStore(self.context.profile), self.slot.uid, self.run, today())

    def open_pause(self) -> None:
        earned = LearningStore(self.context.profile).learner(self.run.setup.options["set"]).cleared
        self.app.push_screen(Gallery(self.ui, self.pause_options(), earned))

    def pause_options(self) -> PauseOptions:
        afresh = "You will start the level afresh. " if self.level.mode == "level" else ""
        cost = f"{afresh}What you have learned is kept."
        return super().pause_options()._replace(cost_of_giving_up=cost)

    def ending(self) -> Ending:
        level, won = self.level, self.level.phase == "won"
        was_tested = any(not answer.hinted for answer in level.answers)
        summary = f"Level {level.number}"
        if was_tested:
            summary += f", {level.accuracy // 10}% right"
        summary = padded("\n".join(filter(None, (summary, missed_words(level)))))
        return Ending("The door is open" if won else "Game over", "Won" if won else "Lost", summary)

    def show_ending(self) -> None:
        level, options = self.level, self.run.setup.options
        if level.mode != "level":
            self.open_aside(Results(level, options["set"]))
        elif level.phase == "won" and options["course"] == "on":
            self.arcade.go(Reward(self.slot))
        else:
            super().show_ending()
