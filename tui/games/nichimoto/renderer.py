"""The picture of Nichimoto, in play or in a replay."""

from collections.abc import Sequence
from typing import Any

from games.engine.game import TICKS_PER_SECOND, Event
from games.engine.run import Run
from games.nichimoto import numbers
from games.nichimoto.events import Collected, JewelsMoved, Teleported
from games.nichimoto.state import Level
from maps.grid import Point
from tui.games.nichimoto import room_scene
from tui.games.nichimoto.answer_line import AnswerLine
from tui.games.nichimoto.bars import draw_bars
from tui.games.nichimoto.cards import draw_new_card
from tui.games.nichimoto.door_scene import draw_door
from tui.games.nichimoto.floors import floor_of
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.layout import DOOR_COLUMNS, Layout, Widths, widths_of
from tui.games.nichimoto.level_map import draw_map
from tui.kit.canvas.frame import Frame
from tui.screens.context import PlayerContext
from tui.screens.renderer import Renderer

SPARKLE_TICKS = TICKS_PER_SECOND // 3


class NichimotoRenderer(Renderer[Level]):
    MARKS = {  # noqa: RUF012
        "Missed": ("!", "A miss"),
        "TimeRanOut": ("×", "Out of time"),
        "RoomCleared": ("◆", "A room is cleared"),
        "Unlocked": ("★", "A lock opens"),
    }

    def __init__(self, context: PlayerContext, run: Run[Any, Level]) -> None:
        super().__init__(context, run)
        self.layout_now = Layout(80, 22, Widths())
        self.cursor = 0
        """The index of the door's symbol that the cursor is on."""
        self.copied = ""
        """What has been typed of a new symbol's reading, on its card."""
        self.is_played = self.is_covered = False
        """Under a dialog `is_covered` shows the map, so that a pause is no time to read in."""
        self._answers = AnswerLine(run.setup.options["set"])
        self._sparkles: dict[Point, int] = {}
        self._ticks_of_card: dict[str, int] = {}
        """How long the card that is showing has shown for, by its symbol."""

    @property
    def level(self) -> Level:
        return self.run.view()

    def jump(self, run: Run[Any, Level]) -> None:
        self.run, self._answers, self._sparkles = run, AnswerLine(run.setup.options["set"]), {}

    def show(self, happened: Sequence[Event]) -> None:
        sparkling: list[Point] = []
        for event in happened:
            match event:
                case Collected(_, at) | Teleported(at):
                    sparkling.append(at)
                case JewelsMoved(tiles):
                    sparkling += tiles
        if not self.context.look.reduced_motion:
            self._sparkles |= dict.fromkeys(sparkling, SPARKLE_TICKS)
        self._answers.show(happened, self.level)

    def animate_one_tick(self) -> None:
        self._sparkles = {at: left - 1 for at, left in self._sparkles.items() if left > 1}
        showing = self.level.cards[:1] if self.level.phase == "card" else []
        self._ticks_of_card = {card.symbol: self._card_ticks() + 1 for card in showing}

    def _card_ticks(self) -> int:
        return self._ticks_of_card.get(self.level.cards[0].symbol, 0)

    def draw(self, frame: Frame) -> None:
        level, look = self.level, self.context.look
        layout = self.layout_now = Layout(frame.width, frame.height, widths_of(level.deck, look))
        frame.fill(inks(look)["night"])
        if level.phase == "card":
            draw_new_card(frame, level.cards, self.copied, self._card_ticks(), look)
        elif self.is_covered or not (stage := level.door or level.room):
            draw_map(frame, level, look)
        else:
            draw_bars(frame.window(*layout.bars), level, look)
            if level.door:
                draw_door(frame, layout, level.door, numbers.locks(level.number), self.cursor, look)
                cell = self.cursor % DOOR_COLUMNS, self.cursor // DOOR_COLUMNS
                frame.place_cursor(*layout.door(len(level.door.cells))[1].region_of(cell).offset)
            elif level.room:
                floor = floor_of(level)
                room_scene.draw_room(frame, layout, level.room, floor, self._sparkles, look)
                self._answers.draw(frame, layout, level, level.room, self.is_played, look)
                cat = room_scene.grid_of(level.room, layout).region_of(level.room.cat)
                frame.place_cursor(*cat.offset)
            if level.wait:
                self._draw_banner(frame.window(*layout.answers), out_of_time=not stage.bar.left)

    def _draw_banner(self, frame: Frame, out_of_time: bool) -> None:
        palette, door = inks(self.context.look), self.level.door
        good = "Unlocked!" if door else "Room cleared!"
        bad = "Out of time. " + ("The locks close again." if door else "Try this room again.")
        if self.level.mode == "placement":
            good, bad = "You know that level.", "Out of time."
        frame.fill(palette["night"])
        words, paper = (bad, "alarm") if out_of_time else (good, "right")
        frame.centred(1, f"   {words}   ", palette["print"], palette[paper])
