"""Nichimoto in play."""

from collections.abc import Sequence
from functools import partial

from textual import events
from textual.geometry import Offset

from games.nichimoto.course import learn_from
from games.nichimoto.items import as_typed
from games.nichimoto.progress import LearningStore
from games.nichimoto.rules import ERASE, GO_ON, UNPICK
from games.nichimoto.state import Level
from maps.grid import Direction
from tui.games.nichimoto import answer_line, room_scene
from tui.games.nichimoto.gallery import Gallery
from tui.games.nichimoto.layout import DOOR_COLUMNS
from tui.games.nichimoto.renderer import NichimotoRenderer
from tui.games.nichimoto.reward import Reward
from tui.games.nichimoto.starting import play_on
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls, is_bare_modifier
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
    "room": (Hint("left up down right", "Pick a tile, then 1 to 4"), *PAUSE_HINTS),
    "door": (Hint("left up down right", "Move"), Hint("select", "Choose"), *PAUSE_HINTS),
}


class Play(PlayScreen[Level]):
    renderer: NichimotoRenderer

    @property
    def level(self) -> Level:
        return self.run.view()

    def new_canvas(self) -> Canvas:
        return Canvas(self.renderer.draw, point=self.point, hover=self.hover)

    def controls(self) -> Controls:
        steps: Controls = {way.value: partial(self._step, way) for way in Direction}
        return steps | {"select": self._confirm, "stop": self._confirm} | super().controls()

    def take_key(self, event: events.Key) -> None:
        """Handle a key. Letters are answers here, so they steer nothing."""
        level, typed = self.level, event.character if event.is_printable else None
        leaves = self.arcade.keymap.control_for(event.key, ("back", "mute", "help", "quit"))
        if leaves and not (typed and (typed.isalnum() or self._continues_a_reading(typed))):
            super().take_key(event)
        elif level.phase == "map":
            if not is_bare_modifier(event.key):
                self.act(GO_ON)
        elif typed and not typed.isspace() and level.phase in ("card", "room"):
            self._type(typed)
        elif event.key == "backspace":
            self.renderer.copied = self.renderer.copied[:-1]
            self.act(UNPICK if level.room and level.room.picked else ERASE)
        elif not typed or typed.isspace():
            super().take_key(event)

    def _continues_a_reading(self, character: str) -> bool:
        room = self.level.room
        begun = as_typed(room.typed + character) if room else ""
        spellings = (it for offer in room.offers for it in offer.card.spellings) if room else ()
        return any(spelling.startswith(begun) for spelling in spellings)

    def _type(self, character: str) -> None:
        room = self.level.room
        if room is None:
            self._copy(character)
        elif character in "1234" and room.picked:
            self.act(f"choose {character}")
        elif character.isdigit() and not self._continues_a_reading(character):
            self.tell("Pick a tile first, by arrow or click.")
        else:
            self.act(f"type {character}")

    def _copy(self, character: str) -> None:
        spellings, copied = (
            self.level.cards[0].spellings,
            as_typed(self.renderer.copied + character),
        )
        self.renderer.copied = copied if any(it.startswith(copied) for it in spellings) else ""
        if copied in spellings:
            self._confirm()
        self.redraw()

    def _confirm(self) -> None:
        self.renderer.copied = ""
        self.act(f"choose {self.renderer.cursor + 1}" if self.level.door else GO_ON)

    def _step(self, way: Direction) -> None:
        if door := self.level.door:
            row, column = divmod(self.renderer.cursor, DOOR_COLUMNS)
            rows = -(-len(door.cells) // DOOR_COLUMNS)
            cell = (row + way.dy) % rows * DOOR_COLUMNS + (column + way.dx) % DOOR_COLUMNS
            self.renderer.cursor = min(cell, len(door.cells) - 1)
            self.redraw()
        else:
            self.act(f"pick {way.value}")

    def hover(self, cell: Offset | None) -> None:
        if cell is not None and (index := self._door_cell_under(cell)) is not None:
            self.renderer.cursor = index

    def point(self, cell: Offset) -> None:
        level = self.level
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
            self._confirm()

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
        cost = "You will start the level afresh. What you have learned is kept."
        return super().pause_options()._replace(cost_of_giving_up=cost)

    def ending(self) -> Ending:
        level, won = self.level, self.level.phase == "won"
        was_tested = any(not answer.hinted for answer in level.answers)
        summary = f"Level {level.number}"
        if was_tested:
            summary += f", {level.accuracy // 10}% right"
        return Ending("The door is open" if won else "Game over", "Won" if won else "Lost", summary)

    def show_ending(self) -> None:
        level, options = self.level, self.run.setup.options
        if level.phase == "won" and options["course"] == "on":
            result = f"Level {level.number} cleared, {self.run.status.progress}"
            go_on = partial(play_on, self.arcade, options["set"])
            self.arcade.go(Reward(level.overall, result, self.slot, go_on))
        else:
            super().show_ending()
