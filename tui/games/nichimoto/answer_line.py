"""The line where a room is answered: what is being typed, or the readings to choose from."""

from collections.abc import Sequence

from textual.geometry import Region

from games.engine.game import Event
from games.nichimoto.deck import Card
from games.nichimoto.events import (
    Missed,
    NearlyRight,
    OtherScript,
    RoomCleared,
    Stepped,
    TakenBack,
    TimeRanOut,
)
from games.nichimoto.numbers import CHOICES
from games.nichimoto.state import Level, Room
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.layout import Layout
from tui.games.nichimoto.room_scene import grid_of
from tui.kit.canvas.frame import Frame
from tui.kit.look.clusters import shortened
from tui.kit.look.depth import Look

ASKED = {"greek": "letter's name", "kanji": "meaning"}
PROMPT = "Type a {} to step onto its symbol, or pick a tile."
CORRIDOR_PROMPTS = {
    "level": "Before the door: what you missed, or have yet to read without help.",
    "review": "Type each {}, or pick its tile and choose from four.",
    "drill": "Type each {}, or pick its tile and choose from four.",
    "placement": "Type each {} to skip this level. A second miss ends the test.",
}
OTHER_SCRIPT = "No answer has that letter. Switch your keyboard or input method."


def buttons(room: Room, layout: Layout) -> dict[Region, int]:
    """Place each reading's button. A tall tile has them too, to spare the mouse the journey."""
    if room.picked is None or room.reveal:
        return {}
    places = list(enumerate(layout.choices(), 1))
    tile = grid_of(room, layout).region_of(room.beside_cat(room.picked))
    if tile.height > CHOICES:
        rows = range(tile.bottom - CHOICES, tile.bottom)
        places += enumerate((Region(tile.x, y, tile.width, 1) for y in rows), 1)
    return {region: number for number, region in places}


class AnswerLine:
    """The last row of a room: the answer under way or, when there is none, word of the last."""

    def __init__(self, set_id: str) -> None:
        self._asked = ASKED.get(set_id, "reading")
        self._remark: tuple[str, str] | None = None
        """Its words and its ink."""

    def show(self, happened: Sequence[Event], level: Level) -> None:
        for event in happened:
            match event:
                case Stepped(_, symbol, reading, meaning):
                    self._remark = f"✓ {_gloss(symbol, reading, meaning)}", "right"
                case TakenBack(symbol, reading):
                    self._remark = f"× {symbol} is only {reading}", "alarm"
                case NearlyRight(symbol, reading, typed):
                    self._remark = f"Nearly: here {symbol} is {reading}, not {typed}.", "gold"
                case OtherScript():
                    self._remark = OTHER_SCRIPT, "gold"
                case Missed() if level.room:
                    self._remark = "Go on with what the cat has beside it now.", "muted"
                case RoomCleared() | TimeRanOut():
                    self._remark = None
        if not level.room:
            self._remark = None

    def draw(
        self, frame: Frame, layout: Layout, level: Level, room: Room, prompts: bool, look: Look
    ) -> None:
        palette, y = inks(look), layout.answers.bottom - 1

        def say(words: str, ink: str) -> None:
            frame.centred(y, shortened(words, frame.width), palette[ink], verbatim=True)

        if room.reveal:
            say(f"× {_correction(level, room)}", "alarm")
        elif room.typed:
            frame.centred(y, f" {room.typed}_ ", palette["print"], palette["gold"], verbatim=True)
        elif offer := room.picked_offer:
            for region, number in buttons(room, layout).items():
                _draw_button(frame.window(*region), number, offer.choices[number - 1], look)
        elif self._remark:
            say(*self._remark)
        elif room.offers and prompts:
            prompt = PROMPT if room.queue is None else CORRIDOR_PROMPTS[level.mode]
            say(prompt.format(self._asked), "muted")


def _gloss(symbol: str, reading: str, meaning: str) -> str:
    return f"{symbol} {reading}: {meaning}" if meaning else f"{symbol} {reading}"


def _correction(level: Level, room: Room) -> str:
    offer, taken_for = room.picked_offer, level.answers[-1].taken_for
    if offer is None:
        return f"None of these is “{room.said}”."
    other = next((card for card in level.deck if card.symbol == taken_for), None)
    words = f"{offer.card.symbol} is {offer.card.reading}"
    return f"{words}, and {other.symbol} is {other.reading}" if other else words


def _draw_button(button: Frame, number: int, card: Card, look: Look) -> None:
    palette = inks(look)
    button.fill(palette["paper"])
    button.text(0, 0, f" {number} ", palette["print"], palette["gold"])
    button.text(4, 0, shortened(card.reading, button.width - 4), palette["print"], verbatim=True)
