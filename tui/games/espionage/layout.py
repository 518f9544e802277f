"""Where the crowd, the hand and the panels go."""

from textual.geometry import Offset, Region

from games.espionage.crowd import CROWD, Person, place_of
from games.espionage.numbers import NUMBERS, SIDE

SIDE_COLUMNS = 26
END_COLUMNS = 8
BORDER = 2
LEAST_LOG = 1 + BORDER
ROWS_OF_SPIES = 4
"""What the list of spies keeps to in a small window, if its own group leaves room."""


class Layout:
    def __init__(self, width: int, height: int, seats: int) -> None:
        card_rows = 7 if height >= 43 else 5 if height >= 29 else 4
        self.tile = min((width - SIDE_COLUMNS) // SIDE, 15), min((height - card_rows) // SIDE, 6)
        across, down = (side * SIDE for side in self.tile)
        whole = min(width, across + 2 * SIDE_COLUMNS), down + card_rows
        room = Region((width - whole[0]) // 2, (height - whole[1]) // 2, *whole)
        above, self.hand = room.split_horizontal(down)
        self.crowd, side = above.split_vertical(across)
        self.is_roomy = down >= 24
        self.text_width = side.width - 2 * BORDER
        self.spies, self._below_spies = side.split_horizontal(BORDER + self._spy_rows(seats, down))
        self.make_room(0)

    def _spy_rows(self, seats: int, rows: int) -> int:
        """Count a row for each spy and each teammate's hand or, if that is too many, fewer."""
        own = seats // 2
        if self.is_roomy and (every := seats + own - 1) <= rows - 16:
            return every
        return seats if self.is_roomy else max(min(2 * own, ROWS_OF_SPIES), own + 1)

    def make_room(self, message_lines: int | None) -> None:
        """Give the Informer room for so many lines, and the log the rest, or with `None` all."""
        height = self._below_spies.height
        usual = min(8 if self.is_roomy else 6, height - LEAST_LOG)
        rows = 0 if message_lines is None else max(usual, message_lines + BORDER)
        rows = rows if rows <= height - LEAST_LOG else height
        self.informer, self.log = self._below_spies.split_horizontal(rows)

    @property
    def log_rows(self) -> int:
        return max(self.log.height - BORDER, 0)

    def tile_of(self, person: Person) -> Region:
        (x, y), (width, height) = place_of(person), self.tile
        return Region(x * width, y * height, width, height).translate(self.crowd.offset)

    def person_under(self, cell: Offset) -> Person | None:
        return next((person for person in CROWD if self.tile_of(person).contains(*cell)), None)

    def slots(self, cards: int) -> list[Region]:
        """Return a region for each card, and a last for the button that ends the turn."""
        hand = self.hand
        pitch = min((hand.width - END_COLUMNS) // max(cards, NUMBERS[1].hand_limit), 17)
        places = [
            Region(hand.x + at * pitch, hand.y, pitch - 1, hand.height) for at in range(cards)
        ]
        return [*places, Region(hand.right - END_COLUMNS, hand.y, END_COLUMNS, hand.height)]
